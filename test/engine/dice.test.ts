import { describe, expect, test } from 'vitest';
import {
  chanceOfAtLeast,
  chanceWithReroll,
  Dice,
  facesFrom,
  facesInBulk,
} from '../../src/engine/dice.ts';
import type { Roll } from '../../src/engine/event.ts';
import { Random } from '../../src/engine/random.ts';
import type { Rule } from '../../src/engine/rule.ts';

const rule: Rule = { id: 'TEST', name: 'Test', explanation: '' };
const again: Rule = { id: 'AGAIN', name: 'Again', explanation: '' };
const plus = (value: number) => ({ rule, modifiers: [{ name: 'luck', value }] });

/** Throws exactly these faces, and gives what the rule got and what the witness saw. */
function rolling<T>(
  script: number[],
  use: (dice: Dice) => T,
): { got: T; seen: (Roll | undefined)[] } {
  const left = [...script];
  const seen: (Roll | undefined)[] = [];
  const faces = (count: number): number[] => {
    expect(left.length, 'faces left').toBeGreaterThanOrEqual(count);
    return left.splice(0, count);
  };
  const got = use(new Dice(faces, (_, roll) => seen.push(roll)));
  expect(left, 'faces not thrown').toEqual([]);
  return { got, seen };
}

describe('a test', () => {
  test.each([
    [[4], 0, true],
    [[3], 0, false],
    [[3], 1, true],
    [[4], -1, false],
  ])('of at least 4, with %j and a modifier of %i, is %s', (faces, modifier, passed) => {
    const { got, seen } = rolling(faces, (dice) => dice.atLeast(4, plus(modifier)));
    expect(got).toBe(passed);
    const outcome = passed ? 'passed' : 'failed';
    expect(seen).toMatchObject([{ dice: faces, target: 4, needs: 'atLeast', modifier, outcome }]);
  });

  test.each([
    [[3, 4], true],
    [[4, 4], false],
  ])('of at most 7, with %j, is %s', (faces, passed) => {
    expect(rolling(faces, (dice) => dice.atMost(7, { rule }, 2)).got).toBe(passed);
  });

  test('is re-rolled whole and only once', () => {
    const test = { rule, rerollFailures: again, outcomes: ['held', 'fled'] } as const;
    const { got, seen } = rolling([6, 5, 4, 4], (dice) => dice.atMost(7, test, 2));
    expect(got).toBe(false);
    expect(seen).toMatchObject([
      { dice: [4, 4], rerolled: [6, 5], rerolledBy: 'AGAIN', outcome: 'fled' },
    ]);
  });

  test('keeps a success when only failures are re-rolled', () => {
    const { seen } = rolling([5], (dice) => dice.atLeast(4, { rule, rerollFailures: again }));
    expect(seen[0]).not.toHaveProperty('rerolled');
  });
});

describe('a pool', () => {
  test('sums up its successes', () => {
    const { got } = rolling([2, 3, 6, 6], (dice) => dice.pool(4, 4, plus(1)));
    expect(got).toEqual({ successes: 3, highest: 6, sixes: 2, nearMisses: 1 });
  });

  test.each([
    ['rerollFailures', [1, 5, 2, 6, 1], [6, 5, 1], [1, 2]],
    ['rerollSuccesses', [1, 5, 2, 3], [1, 3, 2], [5]],
  ])('with %s throws just those dice again', (kind, script, faces, rerolled) => {
    const { seen } = rolling(script, (dice) => dice.pool(3, 4, { rule, [kind]: again }));
    expect(seen).toMatchObject([{ dice: faces, rerolled, rerolledBy: 'AGAIN', needs: 'each' }]);
  });
});

describe('other rolls', () => {
  const rows = [
    [2, 'low'],
    [4, 'middle'],
    [6, 'high'],
  ] as const;

  test.each([
    [2, 0, 'low'],
    [2, 1, 'middle'],
    [1, -3, 'low'],
    [6, 3, 'high'],
  ])('a table gives a %i with a modifier of %i as %s', (face, modifier, outcome) => {
    expect(rolling([face], (dice) => dice.table(rows, plus(modifier))).got).toBe(outcome);
  });

  test('the worst of several dice is the highest', () => {
    expect(rolling([1, 4, 2], (dice) => dice.worst(rows, { rule }, 3)).got).toBe('middle');
  });

  test('a total counts its modifiers', () => {
    expect(rolling([2, 5], (dice) => dice.total(2, plus(-1))).got).toBe(6);
  });

  test('a D3 halves a D6, rounding up', () => {
    const values = [1, 2, 3, 4, 5, 6].map((face) => rolling([face], (d) => d.d3({ rule })).got);
    expect(values).toEqual([1, 1, 2, 2, 3, 3]);
  });

  test('only those tied for highest roll off again', () => {
    const { got } = rolling([5, 2, 5, 1, 3], (dice) => dice.rollOff([...'abc'], () => ({ rule })));
    expect(got).toBe('c');
  });

  test('lots are drawn without replacement, and show no die', () => {
    const drawn = rolling([2, 2], (dice) => dice.draw([...'abcd'], 2, { rule }));
    expect(drawn).toEqual({ got: ['b', 'c'], seen: [] });
  });
});

describe('chance', () => {
  test('of one die is between never and always', () => {
    expect([0, 1, 4, 6, 7, 9].map(chanceOfAtLeast)).toEqual([1, 1, 1 / 2, 1 / 6, 0, 0]);
    expect([chanceWithReroll(0.5, again), chanceWithReroll(0.5, undefined)]).toEqual([0.75, 0.5]);
  });

  test('a generator carries on from its state', () => {
    const random = Random.seeded(1, 1, 'dice');
    random.int(1, 6);
    const copy = new Random(random.state);
    expect(facesFrom(copy)(20, 6, { rule })).toEqual(facesFrom(random)(20, 6, { rule }));
  });

  test('the first two dice of neighbouring games are even and unrelated', () => {
    const counts = new Array<number>(36).fill(0);
    for (let game = 1; game <= 36_000; game++) {
      const random = Random.seeded(1, game, 'dice');
      counts[6 * random.int(0, 5) + random.int(0, 5)]!++;
    }
    const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // Fair dice pass 66.6 once in a thousand times, with 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  });
});

test('faces drawn in bulk are even, and tell nothing of the next', () => {
  const faces = facesInBulk(Random.seeded(1, 1, 'dice'))(72_000, 6, { rule });
  const pairs = new Array(36).fill(0);
  for (let i = 0; i < faces.length; i += 2) pairs[6 * (faces[i] - 1) + faces[i + 1] - 1]++;
  // Five standard errors.
  for (const count of pairs) expect(Math.abs(count - 1000)).toBeLessThan(160);
});
