import { defineWarband } from '../../pack.ts';
import { abstinent, corpseTakers } from '../../customs.ts';
import { special } from '../../define.ts';
import { cannotRun, naturalWeapons, noExperience, unliving } from '../../natures.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row, skillLists } from '../../rows.ts';
import { warriorWizard } from '../../skills/academic.ts';
import { apprentice, apprenticeLore, licheLore } from './necromancy.ts';
import { animated, construct, CONTROLLERS, noSubstance } from './scarecrow.ts';
import { feedUponMagic, LICHE, restlessSkills } from './skills.ts';

const eternal = special(
  'eternal',
  'Eternal',
  'He may lose a Wound for good in place of any serious injury, if he has more than one. In place of death he loses D3, and dies only if none is left.',
  { between: { paysInWounds: true } },
);

const ancientLore = special(
  'ancient-lore',
  'Ancient lore',
  'He starts with two spells, and may learn a skill in place of an advance of +1 Wound.',
  { aka: ['Advancement'], extraSpells: 1, between: { skillForWound: true } },
);

const gofer = special(
  'gofer',
  'Gofer',
  'He rolls three dice to find a rare item, and keeps the best two.',
  { between: { seeking: 'spareDie' } },
);

const wightBlades = special(
  'wight-blades',
  'Wight blades',
  'If he is a Hero, a 6 to hit in combat wounds with no roll.',
  {
    attacking(attack, { card }) {
      if (attack.kind === 'blow' && card.rank !== 'henchman') attack.poisoned = true;
    },
  },
);

const noDeal = special('no-deal', 'No deal', 'He never looks for rare items.', {
  between: { seeking: 'never' },
});

const ARMOUR = 'shield buckler helmet light heavy';
const equipment = prices(`dagger club axe sword spear halberd 2H short-bow bow ${ARMOUR}`);
const BARROW = {
  equipment,
  race: race('grave-guard', '5 5 5 4 4 4 5 4 10'),
  rules: [unliving, cannotRun, wightBlades, noDeal],
};

export const restlessDead = defineWarband({
  id: 'restless-dead',
  name: 'The Restless Dead',
  source: 'Border Town Burning',
  grade: '1c',
  aka: ['Restless Dead', 'Undead Liche'],
  tags: ['evil', 'undead'],
  maxSize: 12,
  rules: [corpseTakers, abstinent],
  skills: [restlessSkills],
  entries: [
    row('liche', 'Liche', 125, '4 2 2 2 2 4 4 1 8', {
      emblem: 'crowned-skull',
      aka: ['Lich'],
      ...leader('A restless-dead'),
      race: LICHE,
      equipment: prices(ARMOUR),
      never: ['melee', 'missile'],
      rules: [unliving, naturalWeapons, licheLore, ancientLore, eternal, feedUponMagic],
      skills: [warriorWizard],
    }),
    row('necromancer', 'Necromancer', 40, '4 3 3 3 3 1 3 1 7', {
      emblem: 'skull-staff',
      ...heroes(1, 8, 'A Sp restless-dead'),
      equipment,
      rules: [apprentice, apprenticeLore, gofer],
    }),
    row('grave-guard', 'Grave Guard', 35, '4 3 2 3 3 1 2 1 6', {
      emblem: 'black-knight-helm',
      ...heroes(3, 6, 'C St'),
      ...BARROW,
    }),
    row('zombie', 'Zombie', 15, '4 2 0 3 3 1 1 1 5', {
      emblem: 'raise-zombie',
      rules: [unliving, cannotRun, naturalWeapons, noExperience],
    }),
    row('skeleton', 'Skeleton', 20, '4 2 2 3 3 1 2 1 5', {
      emblem: 'bone-mace',
      max: 8,
      equipment,
      rules: [unliving, cannotRun, noExperience],
    }),
    row('wight', 'Wight', 30, '4 2 2 3 3 1 2 1 6', {
      emblem: 'ghost',
      max: 3,
      ...BARROW,
      promotedSkillLists: skillLists('C St'),
    }),
    row('scarecrow', 'Scarecrow', 65, '5 3 0 3 3 1 3 2 10', {
      emblem: 'voodoo-doll',
      max: 2,
      limitedBy: { kinds: CONTROLLERS, each: 1 },
      rules: [unliving, naturalWeapons, noExperience, noSubstance, construct, animated],
    }),
  ],
  readyMade: {
    name: 'Barrow Host',
    about: 'A Liche and the dead that he has dug up.',
    units: [
      ['liche', 'Ancient Morvane', ''],
      ['necromancer', 'Ambrose Pike', 'club dagger'],
      ['grave-guard', 'The Thane', 'axe club dagger'],
      ['grave-guard', 'The Reeve', 'club club dagger'],
      ['grave-guard', 'The Shieldmaid', 'axe club dagger'],
      ['zombie', 'Zombies', '', 'The Tanner, The Pedlar, The Cooper, The Nurse, The Ostler'],
      ['scarecrow', 'Scarecrows', '', 'Old Tatters, Crowbait'],
    ],
  },
});
