import { expect, test } from 'vitest';
import { diceStatistics } from '../../src/online/statistics.ts';
import { resolveSetup, type Input } from '../../src/session/index.ts';
import { raceBetween, toys } from '../session/toy.ts';

const setup = resolveSetup(raceBetween('person', 'person'), toys);
const events = [{ seq: 0, rule: 'TOY-3', round: 1, who: 'r1', side: 1 }];
const roll = (actor: string | number | null, faces: number[], sides = 6): Input => ({
  kind: 'roll',
  rule: 'TOY-3',
  actor,
  sides,
  faces,
});

test('each six-sided die counts for the seat whose player or model threw it', () => {
  const inputs = [roll(0, [1, 2]), roll('r1', [6, 6, 3]), roll(null, [4]), roll(0, [5], 12)];
  expect(diceStatistics({ setup, inputs, events })).toMatchObject({
    all: { faces: [1, 1, 1, 1, 0, 2], count: 6, unusual: null },
    seats: [
      { count: 2, mean: 1.5 },
      { count: 3, mean: 5 },
    ],
  });
});

test('dice are called unusual once chi-squared passes 11.07', () => {
  const verdict = (counts: number[]) => {
    const faces = counts.flatMap((count, i) => Array<number>(count).fill(i + 1));
    return diceStatistics({ setup, inputs: [roll(0, faces)], events }).all.unusual;
  };
  // (7² + 7²) / 10 = 9.8, and (8² + 8²) / 10 = 12.8.
  expect(verdict([17, 3, 10, 10, 10, 10])).toBe(false);
  expect(verdict([18, 2, 10, 10, 10, 10])).toBe(true);
});
