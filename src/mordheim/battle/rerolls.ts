import { choose } from '../../engine/context.ts';
import type { Pool } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Characteristic } from '../../warhammer/profile.ts';
import { setCounter, type Referee, type Warrior } from './battle.ts';
import { rulesOf, type SpecialRule } from './special.ts';

const secondChance = defineRule({
  id: 'second-chance',
  name: 'A second chance',
  explanation: 'Some re-rolls can be had only once in a battle. No die is thrown a third time.',
  says: '{who} has one more try: {by}',
});

export interface Reroll {
  readonly rule: SpecialRule;
  readonly who: Warrior;
  readonly test: Rule;
}

/** The re-roll of a failed test that one of these warriors has: one that is never spent, if there is one. */
export function rerollOf(
  warriors: readonly Warrior[],
  test: Rule,
  on?: Characteristic,
): Reroll | undefined {
  let once: Reroll | undefined;
  for (const who of warriors) {
    for (const rule of rulesOf(who).rerolls) {
      if (!rule.rerolls(test, who, on)) continue;
      if (!rule.once) return { rule, who, test };
      if (!who.counters[rule.id]) once ??= { rule, who, test };
    }
  }
  return once;
}

/** Uses up a re-roll that works once, unless its owner would rather keep it. */
function spends(ctx: Referee, { rule, who, test }: Reroll): boolean {
  if (rule.atWill) {
    const prompt = `${who.card.name} has failed a roll (${test.name}), and may ${rule.certain ? 'turn one into a success' : 're-roll one'} in this battle.`;
    const { id } = choose(ctx, { side: who.side, rule, prompt }, [
      { id: 'use', label: `Use ${rule.name}`, worth: 1 },
      { id: 'keep', label: 'Keep it', worth: 0 },
    ]);
    if (id === 'keep') return false;
  }
  setCounter(who, rule.id, 1);
  ctx.note({ rule: secondChance, who, facts: { by: rule.id } });
  return true;
}

/** `roll` is given the rule that has its failures thrown again. `already` is one that it has anyway. */
export function withReroll(
  ctx: Referee,
  reroll: Reroll | undefined,
  roll: (rerollFailures?: Rule) => boolean,
  already?: Rule,
): boolean {
  if (already ?? !reroll?.rule.once) return roll(already ?? reroll?.rule);
  return roll() || (spends(ctx, reroll!) && (reroll!.rule.certain ?? roll()));
}

/** Dice that were thrown apart, which tells the second highest success too. */
export interface Handful extends Pool {
  readonly second?: number;
}

/** The near miss and the 1 are those of the later throw. */
export function together(a: Handful, b: Handful): Handful {
  return {
    successes: a.successes + b.successes,
    highest: Math.max(a.highest, b.highest),
    second: Math.max(Math.min(a.highest, b.highest), a.second ?? 0, b.second ?? 0),
    sixes: a.sixes + b.sixes,
    nearMisses: b.nearMisses,
    ones: b.ones ?? 0,
  };
}

const ONE_SUCCESS: Handful = { successes: 1, highest: 0, sixes: 0, nearMisses: 0 };

/** As `withReroll`, for `count` dice. A re-roll that works once is of one of them. */
export function poolWithReroll(
  ctx: Referee,
  reroll: Reroll | undefined,
  count: number,
  roll: (count: number, rerollFailures?: Rule) => Handful,
  already?: Rule,
): Handful {
  if (already ?? !reroll?.rule.once) return roll(count, already ?? reroll?.rule);
  const first = roll(count);
  if (first.successes === count || !spends(ctx, reroll!)) return first;
  return together(first, reroll!.rule.certain ? ONE_SUCCESS : roll(1));
}
