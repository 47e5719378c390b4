import { defineRule, type Rule } from '../../engine/rule.ts';
import { setCounter, type Referee, type Warrior } from './battle.ts';
import { rulesOf, type SpecialRule } from './special.ts';

const secondChance = defineRule({
  id: 'second-chance',
  name: 'A second chance',
  explanation: 'Some re-rolls can be had only once in a battle. No die is thrown a third time.',
  ruling: 'Such a re-roll is spent on the first failure that it applies to.',
  says: '{who} has one more try: {by}',
});

export interface Reroll {
  readonly rule: SpecialRule;
  readonly who: Warrior;
}

/** The re-roll of a failed test that one of these warriors has: one that is never spent, if there is one. */
export function rerollOf(warriors: readonly Warrior[], test: Rule): Reroll | undefined {
  let once: Reroll | undefined;
  for (const who of warriors) {
    for (const rule of rulesOf(who).rerolls) {
      if (!rule.rerolls(test, who)) continue;
      if (!rule.once) return { rule, who };
      if (!who.counters[rule.id]) once ??= { rule, who };
    }
  }
  return once;
}

/** `roll` is given the rule that has its failures thrown again. `already` is one that it has anyway. */
export function withReroll(
  ctx: Referee,
  reroll: Reroll | undefined,
  roll: (rerollFailures?: Rule) => boolean,
  already?: Rule,
): boolean {
  if (already ?? !reroll?.rule.once) return roll(already ?? reroll?.rule);
  if (roll()) return true;
  const { rule, who } = reroll!;
  setCounter(who, rule.id, 1);
  ctx.note({ rule: secondChance, who, facts: { by: rule.id } });
  return roll();
}
