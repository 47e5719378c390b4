import { COVER, LONG_RANGE } from '../../battle/aiming.ts';
import { ignoreModifier } from '../attacks.ts';
import { special } from '../define.ts';
import { ANNUAL, defineHiredSword } from '../pack.ts';
import { row, skillLists } from '../rows.ts';

const steadyHands = special(
  'tilean-steady-hands',
  'Steady hands',
  'His crossbow has no penalty for long range.',
  {
    attacking(attack) {
      if (attack.source.id === 'crossbow') ignoreModifier(attack, LONG_RANGE);
    },
  },
);

const deadEye = special(
  'dead-eye-shot',
  'Dead eye shot',
  'His crossbow has no penalty for cover.',
  {
    traits: ['shooting:ignoresCover'],
    attacking(attack) {
      if (attack.source.id === 'crossbow') ignoreModifier(attack, COVER);
    },
  },
);

export const tileanMarksman = defineHiredSword({
  ...ANNUAL,
  warrior: row('tilean-marksman', 'Tilean Marksman', 30, '4 3 4 3 3 1 3 1 7', {
    emblem: 'crossbow',
    skillLists: skillLists('Sh'),
    rules: [steadyHands, deadEye],
  }),
  serves: { not: ['tag:skaven', 'tag:orc', 'tag:undead'] },
  upkeep: 15,
  rating: 16,
  kits: ['sword dagger crossbow light-armour'],
});
