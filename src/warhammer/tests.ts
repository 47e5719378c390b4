import { chanceWithReroll, type Dice, type Test } from '../engine/dice.ts';
import type { Rule } from '../engine/rule.ts';

/** A 6 always fails, so no value counts for more than 5. */
const BEST = 5;

export function characteristicTest(dice: Dice, value: number, test: Test): boolean {
  if (value <= BEST) return dice.atMost(value, test);
  const reasons = [...(test.reasons ?? []), { text: 'a 6 always fails' }];
  return dice.atMost(BEST, { ...test, reasons });
}

export function chanceOfCharacteristicTest(value: number, reroll?: Rule): number {
  return chanceWithReroll(Math.min(BEST, value) / 6, reroll);
}

const FACES = [1, 2, 3, 4, 5, 6];
const LOWEST_TWO = FACES.flatMap((a) =>
  FACES.flatMap((b) => FACES.map((c) => a + b + c - Math.max(a, b, c))),
);

export function leadershipTest(dice: Dice, leadership: number, test: Test): boolean {
  return dice.atMost(leadership, test, 2);
}

/** With a `spareDie`, of the lowest two of three. */
export function chanceOf2D6AtMost(target: number, spareDie?: Rule): number {
  if (spareDie) return LOWEST_TWO.filter((total) => total <= target).length / LOWEST_TWO.length;
  let ways = 0;
  for (let first = 1; first <= 6; first++) ways += Math.min(6, Math.max(0, target - first));
  return ways / 36;
}
