import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { judged } from '../../src/lab/findings/fairness.ts';
import { include, meanOf, noMoments, pairedChange, wilson } from '../../src/lab/statistics.ts';

test.each([
  [512, 1000, [0.481, 0.5429]],
  [0, 10, [0, 0.2775]],
  [10, 10, [0.7225, 1]],
  [0, 0, [0, 1]],
])("Wilson's interval for %i of %i", (wins, games, interval) => {
  expect(wilson(wins, games)).toEqual(interval);
});

function mean(...values: number[]) {
  const moments = noMoments();
  for (const value of values) include(moments, value);
  return meanOf(moments);
}

test("a mean's interval is Student's", () => {
  // The standard error is the root of 2.5 / 5, and t is 2.776 with four degrees of freedom.
  const { value, interval } = mean(1, 2, 3, 4, 5);
  expect(value).toBe(3);
  expect(interval![1] - 3).toBeCloseTo(2.776 * Math.sqrt(0.5), 2);
  expect(mean(1, 2).interval).toBeNull();
});

test('pairs that never differ still leave some doubt', () => {
  // 1.96 times the root of 2, over 100.
  expect(pairedChange(0, 0, 98)).toEqual({ value: 0, interval: [-0.0277, 0.0277] });
});

test.each([
  [0.3, 0.2, 100],
  [0.25, 0.25, 20],
  [0.08, 0.02, 200],
])('a paired interval holds the truth 19 times in 20: gain %d, loss %d', (gain, loss, pairs) => {
  const random = Random.seeded(1, 1, 'dice');
  const trials = Array.from({ length: 2000 }, () => {
    const draws = Array.from({ length: pairs }, () => random.between(0, 1));
    const gained = draws.filter((draw) => draw < gain).length;
    const lost = draws.filter((draw) => draw > 1 - loss).length;
    const [low, high] = pairedChange(gained, lost, pairs).interval!;
    return low <= gain - loss && gain - loss <= high;
  });
  const covered = trials.filter(Boolean).length / trials.length;
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.98);
});

test.each([
  [0, 0, /^No game/],
  [7, 3, /^Too close to call after 10 games/],
  [510, 490, /^Even/],
  [4800, 5200, /^Nearly even: the hound wins 52.0%/],
  [600, 400, /^Uneven, yet the hound has a fair chance: the fox/],
  [65, 35, /^Uneven, and may be lopsided: the fox/],
  [250, 750, /^Lopsided: the hound/],
])('%i wins to %i is judged by its whole interval', (fox, hound, verdict) => {
  expect(judged(['the fox', fox], ['the hound', hound])).toMatch(verdict);
});
