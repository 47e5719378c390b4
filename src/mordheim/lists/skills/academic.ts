import { isSpell } from '../../battle/spell.ts';
import { skillList, special } from '../define.ts';

export const battleTongue = special(
  'battle-tongue',
  'Battle Tongue',
  'If he is the leader, his Leadership reaches 6" farther.',
  {
    only: ['rank:leader'],
    not: ['tag:undead'],
    leaderBonus: 6,
  },
);

const sorcery = special('sorcery', 'Sorcery', '+1 to his rolls to cast spells.', {
  only: ['trait:wizard'],
  modifies: (test) => Number(isSpell(test) && !test.prayer),
});

const streetwise = special('streetwise', 'Streetwise', '+2 to his rolls to find rare items.', {
  between: { rarity: 2 },
});

const haggle = special(
  'haggle',
  'Haggle',
  'Once after each battle he takes 2D6 gold crowns off the price of one item.',
  { between: { haggles: true } },
);

const arcaneLore = special(
  'arcane-lore',
  'Arcane Lore',
  'With a tome of magic he can learn Lesser Magic.',
  {
    not: ['tag:sigmarite', 'has:prayers-of-sigmar', 'tag:dwarf'],
    between: { learns: 'lesser-magic' },
  },
);

const wyrdstoneHunter = special(
  'wyrdstone-hunter',
  'Wyrdstone Hunter',
  'If he searches after a battle, one exploration die may be re-rolled.',
  { between: { exploration: 'reroll' } },
);

export const warriorWizard = special(
  'warrior-wizard',
  'Warrior Wizard',
  'He may cast spells in armour.',
  {
    only: ['trait:wizard'],
    traits: ['castsInArmour'],
  },
);
export const academicSkills = skillList('academic', 'Academic', [
  battleTongue,
  sorcery,
  streetwise,
  haggle,
  arcaneLore,
  wyrdstoneHunter,
  warriorWizard,
]);
