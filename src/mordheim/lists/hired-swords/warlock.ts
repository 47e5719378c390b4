import { special } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { row, skillLists } from '../rows.ts';
import { lesserMagic } from '../spells/lesser.ts';

const secondSpell = special('second-spell', 'Second spell', 'He starts with two spells, not one.', {
  extraSpells: 1,
});

export const warlock = defineHiredSword({
  ...RULEBOOK,
  place: 4,
  warrior: row('warlock', 'Warlock', 30, '4 2 2 3 3 1 4 1 8', {
    emblem: 'pointy-hat',
    skillLists: skillLists('A'),
    rules: [lesserMagic, secondSpell],
  }),
  serves: { not: ['tag:sigmarite'] },
  upkeep: 15,
  rating: 16,
  kits: ['staff'],
});
