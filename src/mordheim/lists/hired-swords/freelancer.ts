import { warhorse } from '../mounts/bestiary.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { row, skillLists } from '../rows.ts';

export const freelancer = defineHiredSword({
  ...RULEBOOK,
  place: 5,
  warrior: row('freelancer', 'Freelancer', 50, '4 4 3 4 3 1 4 1 7', {
    emblem: 'mounted-knight',
    skillLists: skillLists('C St'),
    skills: [warhorse.ride],
  }),
  serves: { only: ['tag:mercenary', 'tag:witch-hunter'] },
  upkeep: 20,
  rating: 21,
  kits: ['sword shield lance heavy-armour warhorse'],
});
