import { defineSpecialRule, type SpecialRule } from '../battle/special.ts';

export const oldBattleWound: SpecialRule = defineSpecialRule({
  id: 'PRE-2',
  name: 'Old battle wound',
  explanation:
    'Roll a D6 before each battle. On a 1 he misses it, and does not count towards the warband’s size.',
  says: '{name} tries his old wound',
  outcomes: { passed: 'fit to fight', failed: 'misses the battle' },
  beforeSetUp(warrior, battle, ctx) {
    const test = { rule: oldBattleWound, side: warrior.side, facts: { name: warrior.card.name } };
    if (!ctx.dice.atLeast(2, test))
      battle.warriors = battle.warriors.filter((other) => other !== warrior);
  },
});
