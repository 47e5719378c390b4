import { expect, test } from 'vitest';
import type { GameEvent } from '../../src/engine/event.ts';
import { isSameEvent } from '../../src/session/attempt.ts';
import { narrate, narrationText, Session } from '../../src/session/index.ts';
import { dash, raceBetween, toys } from './toy.ts';

const { scene } = Session.start(raceBetween('person', 'person'), toys);
const told = (event: Partial<GameEvent>) =>
  narrate({ seq: 0, round: 1, rule: 'TOY-1', side: 0, ...event }, scene);

const dashing: Partial<GameEvent> = {
  ...{ rule: dash.id, who: 'r0', dice: [2], rerolled: [1], rerolledBy: 'TOY-2' },
  ...{ target: 4, needs: 'atLeast', modifier: 1, why: [{ name: 'wind', value: 1 }] },
  outcome: 'failed',
};

test('a roll is told in parts', () => {
  expect(told(dashing)).toEqual({
    rule: dash,
    ruling: false,
    sentence: 'Hare dashes',
    needed: '3+',
    why: [{ name: 'wind', value: 1 }],
    reasons: [{ text: 'wind +1' }],
    faces: [2],
    rerolled: { faces: [1], by: expect.objectContaining({ name: 'Walking' }) },
    outcome: 'Hare trips',
  });
});

test.each<[Partial<GameEvent>, string]>([
  [
    dashing,
    'Hare dashes: needs 3+ (wind +1), rolls 2, after re-rolling 1 (Walking): Hare trips. [TOY-3]',
  ],
  [{ rule: 'TOY-3', who: 'r0', ruled: true }, 'Hare dashes. [TOY-3, by a ruling of ours]'],
  [
    { rule: 'TOY-2', who: 'r1', inches: 2.449, wind: 1 },
    'Tortoise walks 2.4" with a wind of 1. [TOY-2]',
  ],
  [{ rule: 'TOY-4', outcome: 'won', how: 'TOY-3' }, 'Team Hare wins by Dashing. [TOY-4]'],
  [{ side: undefined }, 'The start. [TOY-1]'],
  [{ who: 'r1', outcome: 'knockedDown' }, 'Tortoise: The start: knocked down. [TOY-1]'],
  [{ dice: [3, 4], total: 7 }, 'Team Hare: The start: rolls 3 4, making 7. [TOY-1]'],
  [
    { dice: [3, 4], target: 7, needs: 'atMost' },
    'Team Hare: The start: needs 7 or less, rolls 3 4, making 7. [TOY-1]',
  ],
  [
    {
      dice: [4, 5],
      target: 7,
      needs: 'atMost',
      modifier: -2,
      why: [{ name: 'leader nearby', value: -2 }],
    },
    'Team Hare: The start: needs 9 or less (leader nearby +2), rolls 4 5, making 9. [TOY-1]',
  ],
  [
    { dice: [3, 3], target: 8, modifier: 1, total: 7, outcome: 'failed' },
    'Team Hare: The start: needs 7+, rolls 3 3, making 6: failed. [TOY-1]',
  ],
  [
    { dice: [5], total: 3, die: 'D3' },
    'Team Hare: The start: rolls 5, halved for a D3, making 3. [TOY-1]',
  ],
  [{ dice: [2, 5], total: 5 }, 'Team Hare: The start: rolls 2 5, the highest counts. [TOY-1]'],
  [
    { dice: [2, 5], target: 4, needs: 'each', successes: 1, outcome: 'hit' },
    'Team Hare: The start: needs 4+ each, rolls 2 5: hit (1 of 2). [TOY-1]',
  ],
  [
    {
      who: 'r0',
      gusts: 1,
      reasons: [{ rule: 'TOY-2', text: '{gusts|gust|gusts} for {who}[[ at {pace}]]' }],
    },
    'Hare: The start (Walking: 1 gust for Hare). [TOY-1]',
  ],
  [
    { dice: [3, 4], target: 4, needs: 'each' },
    'Team Hare: The start: needs 4+ each, rolls 3 4. [TOY-1]',
  ],
])('line %#', (event, line) => {
  expect(narrationText(told(event))).toBe(line);
});

test('a stored event may lack what a later release adds, but may not differ', () => {
  const shown = { seq: 0, round: 1, rule: 'TOY-1', dice: [4], target: 4 };
  const again = { ...shown, weapon: 'axe', reasons: [{ text: 'Strength 3' }] };
  expect(isSameEvent(again, shown)).toBe(true);
  expect(isSameEvent({ ...again, target: 5 }, shown)).toBe(false);
  expect(isSameEvent(shown, again)).toBe(false);
});
