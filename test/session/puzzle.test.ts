import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import type { SearchingBot } from '../../src/engine/scenario.ts';
import { playGame } from '../../src/lab/play.ts';
import { resolveSetup, Session, solve } from '../../src/session/index.ts';
import { raceBetween, toys, type Race } from './toy.ts';

const withStrong = (strong: SearchingBot<Race>) => ({ ...toys, bots: { ...toys.bots, strong } });

const always = (face: number, inches: number) => () => ({
  faces: () => [face],
  scenery: Random.seeded(9, 9, 'terrain'),
  answer: () => inches,
});

describe('a searching bot', () => {
  test('forks with dice of its own, and leaves the game as it was', () => {
    const reached: number[] = [];
    const catalogue = withStrong((_state, _decision, _random, foresight) => {
      for (const face of [1, 6]) reached.push(foresight.fork('dash', always(face, 3)).runners[0].x);
      return 'walk';
    });
    const session = Session.start(raceBetween('strong', 'quick'), catalogue);
    const before = JSON.stringify(session.record());
    expect(solve(structuredClone(session.puzzle('strong')), catalogue).answer).toBe('walk');
    expect(reached).toEqual([3, 5]);
    expect(JSON.stringify(session.record())).toBe(before);
  });

  test('keeps the rolls that the step has already made, in a session and in a simulation', () => {
    const gains: number[] = [];
    const catalogue = withStrong((state, { kind, side }, _random, foresight) => {
      if (kind === 'choice') return 'dash';
      gains.push(foresight.fork(2, always(1, 3)).runners[side].x - state.runners[side].x);
      return 1;
    });
    const request = raceBetween('strong', 'strong');
    const session = Session.start(request, catalogue);
    while (session.decision) session.playBot();
    const inSession = gains.length;
    expect(playGame(resolveSetup(request, catalogue), catalogue).result).toEqual(session.result);
    expect(gains).toEqual(Array(2 * inSession).fill(2));
  });
});

test('a session takes its dice from the source that it is given', () => {
  const session = Session.start(raceBetween('person', 'person'), toys, () => [6]);
  session.answer('dash');
  expect(session.events.at(-1)).toMatchObject({ dice: [6], outcome: 'passed' });
});
