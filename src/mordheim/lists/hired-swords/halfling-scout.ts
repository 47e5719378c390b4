import { special } from '../define.ts';
import { small } from '../natures.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { HALFLING } from '../races.ts';
import { row, skillLists } from '../rows.ts';

const cook = special('cook', 'Cook', 'The warband may have one more warrior.', {
  between: { warbandSize: 1 },
});

export const halflingScout = defineHiredSword({
  ...RULEBOOK,
  place: 3,
  warrior: row('halfling-scout', 'Halfling Scout', 15, '4 2 4 2 2 1 4 1 8', {
    emblem: 'cooking-pot',
    aka: ['Halfling'],
    skillLists: skillLists('Sh Sp'),
    race: HALFLING,
    rules: [cook, small],
  }),
  serves: { not: ['tag:evil'] },
  upkeep: 5,
  rating: 5,
  kits: ['dagger bow helmet'],
});
