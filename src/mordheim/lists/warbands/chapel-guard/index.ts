import { addEffect } from '../../../battle/effects.ts';
import { defineHatred, frenzy } from '../../../battle/psychology.ts';
import { special } from '../../define.ts';
import { idsOf } from '../../list.ts';
import { warhorse } from '../../mounts/bestiary.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { BARDING, squiresPlace } from '../bretonnians/chivalry.ts';
import { ARMS } from './arms.ts';
import { chapelKnight, impetuous, knightlySkills, vain, vowOfPoverty } from './knights.ts';
import { ladysPrayers } from './prayers.ts';

const ERRANTRY = [chapelKnight, vain, impetuous];

const knighted = special(
  'knighted',
  'Knight Errant',
  'He has a Knight Errant’s rules and equipment, and may learn the Knightly skills.',
  {
    between: {
      amends: {
        equipmentOf: 'knight-errant',
        skillLists: [knightlySkills.id],
        rules: idsOf(ERRANTRY),
      },
    },
  },
);

const knighthood = special(
  'knighthood',
  'Knighthood',
  'If he becomes a Hero he may be made a Knight Errant, in place of his first advance.',
  { between: { promotedTo: knighted } },
);

const hatred = defineHatred(
  { id: 'hates-heretics', name: 'Hates heretics', whom: 'every enemy' },
  () => true,
);

const zeal = special(
  'pilgrims-zeal',
  'Pilgrim’s zeal',
  'He re-rolls failed Leadership tests. With a holy relic he is frenzied.',
  {
    aka: ['Stubborn', 'Holy Relics'],
    rerolls: (_, __, on) => on === 'Ld',
    musters(who, battle) {
      if (who.equipment.includes('holy-relic')) addEffect(battle, who, frenzy);
    },
  },
);

const KNIGHTS =
  'dagger club spear sword broadsword 2H morning-star flail light heavy shield kite-shield helmet bretonnian-barding warhorse lucky-charm';
const PILGRIMS = 'dagger club axe shortsword sword spear halberd 2H light shield helmet buckler';
const PEASANTS = 'dagger club axe shortsword spear';
const BOWMEN = `${PEASANTS} bow long-bow light helmet`;

export const chapelGuard = defineWarband({
  id: 'chapel-guard',
  name: 'Bretonnian Chapel Guard',
  source: 'A fans’ list, edited by David Seidman-Joria and Malte Lund Adamson after Tom Merrigan',
  grade: '1c',
  aka: ['Chapel Guard'],
  peoples: ['Bretonnian'],
  tags: ['human', 'bretonnian'],
  items: [...ARMS, BARDING],
  skills: [knightlySkills],
  entries: [
    row('questing-knight', 'Questing Knight', 75, '4 4 3 4 3 1 4 1 8', {
      emblem: 'holy-grail',
      ...leader('C A St Sp knightly'),
      equipment: prices(KNIGHTS),
      rules: [chapelKnight, vowOfPoverty],
      skills: [warhorse.ride],
    }),
    row('damsel', 'Damsel', 35, '4 2 3 3 3 1 4 1 7', {
      emblem: 'candle-light',
      ...heroes(1, 12, 'A Sp'),
      equipment: prices(`${PEASANTS} horse`),
      rules: [ladysPrayers],
    }),
    row('knight-errant', 'Knight Errant', 35, '4 3 3 3 3 1 3 1 7', {
      emblem: 'visored-helm',
      aka: ['Knights Errant'],
      ...heroes(3, 8, 'C St Sp knightly'),
      equipment: prices(KNIGHTS, { lance: 20 }),
      rules: ERRANTRY,
    }),
    row('squire', 'Squire', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'hunting-horn',
      max: 5,
      promotedSkillLists: ['combat', 'academic', 'strength', 'speed'],
      equipment: prices(`${PILGRIMS} ${BOWMEN} horse`),
      rules: [squiresPlace, knighthood],
    }),
    row('battle-pilgrim', 'Battle Pilgrim', 30, '4 3 3 3 3 1 3 1 7', {
      emblem: 'pilgrim-hat',
      max: 5,
      talent: 'reroll',
      equipment: prices(PILGRIMS, { 'holy-relic': 25 }),
      rules: [hatred, zeal],
    }),
    row('bowman', 'Bowman', 15, '4 2 3 3 3 1 3 1 4', {
      emblem: 'bow-arrow',
      aka: ['Bowmen'],
      max: 7,
      talent: 'reroll',
      equipment: prices(BOWMEN),
    }),
  ],
  readyMade: {
    name: 'The Guard of Sainte Ysolde',
    about: 'Knights, pilgrims and peasant bowmen, with a Damsel to pray for them.',
    units: [
      ['questing-knight', 'Sir Renaud', 'mace mace dagger warhorse'],
      ['damsel', 'Damsel Ysolde', 'hammer dagger'],
      ['knight-errant', 'Enguerrand', 'mace dagger'],
      ['knight-errant', 'Lothaire', 'mace dagger'],
      [
        'battle-pilgrim',
        'Pilgrims',
        'mace mace dagger',
        'Mad Guillot, Frère Sec, Barnabé, Old Anselme',
      ],
      ['bowman', 'Bowmen', 'hammer dagger bow', 'Crapaud, Navet, Pou, Gros Jean'],
    ],
  },
});
