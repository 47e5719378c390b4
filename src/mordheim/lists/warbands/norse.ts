import { daringToCharge } from '../../battle/charging.ts';
import { isA, itemOf } from '../../battle/equipment.ts';
import { heldBy } from '../../battle/hands.ts';
import { chargedByFear, fear, frenzy, immuneToPsychology } from '../../battle/psychology.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { keptBy } from '../beasts.ts';
import { skillList, special } from '../define.ts';
import { JAVELINS } from '../items/hunting.ts';
import { animal, naturalWeapons } from '../natures.ts';
import { defineWarband } from '../pack.ts';
import { race } from '../races.ts';
import { heroes, leader, prices, row } from '../rows.ts';
import { battleTongue } from '../skills/academic.ts';
import { axe, doubleHanded } from '../weapons.ts';

const seafaring = special(
  'seafaring',
  'Seafaring',
  'The Norse have +2 Strength for rowing a boat.',
  {
    playedAtTable: true,
  },
);

const barbarianCourage = special(
  'barbarian-courage',
  'Barbarian Courage',
  'He takes no All Alone tests, and re-rolls failed Fear tests.',
  {
    traits: ['neverAlone'],
    rerolls: (test) => test === chargedByFear || test === daringToCharge,
  },
);

const berserkCharge: SpecialRule = special(
  'berserk-charge',
  'Berserk Charge',
  'On the turn he charges, he re-rolls misses with an axe or a double-handed weapon.',
  {
    attacking(attack, { turn }) {
      if (turn.charged && [axe, doubleHanded].some((weapon) => isA(attack.source, weapon)))
        attack.rerollMisses ??= berserkCharge;
    },
  },
);

const crushingBlow = special('crushing-blow', 'Crushing Blow', 'His blows cannot be parried.', {
  attacking: (attack) => (attack.canBeParried = false),
});

const shieldMaster = special(
  'shield-master',
  'Shield Master',
  'He can parry with a shield, and still has its save.',
  {
    ruling: 'With a sword as well he has one parry, and no re-roll.',
    parries(parry, who) {
      if (heldBy(who).some((id) => itemOf(id).guard === 'shield')) parry.count ||= 1;
    },
  },
);

const WERECREATURE = race('werecreature', '8 6 0 6 5 4 7 4 9');
const HERO = prices('dagger club axe sword 2H flail throwing-axes shield helmet light');
const ARMS = 'dagger club axe sword spear 2H shield helmet';

export const norse = defineWarband({
  id: 'norse',
  name: 'Norse Explorers',
  source: 'Town Cryer 13, as corrected in Border Town Burning',
  grade: '1b',
  aka: ['Norse', 'Norsemen'],
  peoples: ['Norse'],
  tags: ['human', 'norse'],
  rules: [seafaring],
  skills: [
    skillList('norse', 'Norse', [
      barbarianCourage,
      battleTongue,
      berserkCharge,
      crushingBlow,
      shieldMaster,
    ]),
  ],
  items: [JAVELINS],
  entries: [
    row('jarl', 'Jarl', 70, '4 4 3 4 3 1 4 2 8', {
      emblem: 'viking-helmet',
      ...leader('C St Sp norse'),
      equipment: HERO,
    }),
    row('norse-berserker', 'Berserker', 50, '4 4 3 4 3 1 3 1 7', {
      emblem: 'crossed-axes',
      ...heroes(2, 11, 'C St norse'),
      equipment: HERO,
      never: ['armour'],
      rules: [frenzy],
    }),
    row('wulfen', 'Wulfen', 90, '6 4 0 4 4 2 4 2 7', {
      emblem: 'bestial-fangs',
      aka: ['Ulfwerenar'],
      ...heroes(1, 11, 'C St Sp norse'),
      race: WERECREATURE,
      never: ['melee', 'missile', 'armour'],
      neverLeader: true,
      rules: [naturalWeapons, fear, immuneToPsychology],
    }),
    row('bondsman', 'Bondsman', 15, '4 3 2 3 3 1 2 1 6', {
      emblem: 'bowie-knife',
      aka: ['Bondsmen'],
      ...heroes(2, 0, 'C St Sp norse'),
      equipment: HERO,
    }),
    row('norse-marauder', 'Marauder', 25, '4 4 3 3 3 1 3 1 7', {
      emblem: 'war-axe',
      equipment: prices(`${ARMS} throwing-axes light`),
    }),
    row('norse-hunter', 'Hunter', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'bow-arrow',
      max: 5,
      equipment: prices(`${ARMS} javelins bow`),
    }),
    row('norse-wolf', 'Wolf', 15, '9 3 0 3 3 1 3 1 5', {
      emblem: 'wolf-head',
      aka: ['Wolves'],
      max: 5,
      limitedBy: { kinds: ['wulfen'], each: 5 },
      rules: [animal, keptBy('wolf-pack', 'Pack leader', 'wulfen', 'Wulfen')],
    }),
  ],
  readyMade: {
    name: 'Longship Crew',
    about: 'Raiders from the north, with berserkers and a werewolf.',
    units: [
      ['jarl', 'Jarl Sigvald', 'sword axe dagger helmet'],
      ['norse-berserker', 'Red Ketil', 'axe axe dagger'],
      ['norse-berserker', 'Thyra', 'flail dagger'],
      ['wulfen', 'Greymane', ''],
      ['bondsman', 'Leif', 'axe dagger'],
      ['bondsman', 'Astrid', 'axe dagger'],
      ['norse-marauder', 'Marauders', 'axe shield dagger', 'Orm, Gudrun'],
      ['norse-hunter', 'Hunters', 'dagger bow', 'Egil, Runa'],
    ],
  },
});
