import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Scenario } from '../../src/engine/scenario.ts';
import { playBatch, sliceOf } from '../../src/lab/batch.ts';
import { playGame, recordGame } from '../../src/lab/play.ts';
import { emptyTally, mergeInto } from '../../src/lab/tally.ts';
import { resolveSetup, Session } from '../../src/session/index.ts';
import { race, raceBetween, toys, type Race } from '../session/toy.ts';

const setup = resolveSetup(raceBetween('random', 'random'), toys);
const withStep = (step: Scenario<Race>['step']) => ({ ...toys, scenarios: [{ ...race, step }] });

test('a game played inline is the game that a session plays', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const session = Session.start({ ...setup, seed }, toys);
      while (session.decision) session.playBot();
      expect({ ...recordGame(session.setup, toys).record, trail: [] }).toEqual(session.record());
      expect(playGame(session.setup, toys).result).toEqual(session.result);
    }),
    { numRuns: 30 },
  );
});

describe('a batch', () => {
  test('gives the same tally however it is cut', () => {
    const batch = { setup, games: 50, swap: true };
    const tally = emptyTally();
    for (const [skip, games] of [
      [31, 19],
      [0, 7],
      [7, 24],
    ])
      mergeInto(tally, playBatch(sliceOf(batch, skip, games), toys));
    expect(tally).toEqual(playBatch(batch, toys));
    expect(tally.games).toBe(50);
  });

  test('counts wins by side when the seats are swapped', () => {
    // Between quick bots, whoever goes first wins.
    const even = resolveSetup(raceBetween('quick', 'quick'), toys);
    expect(playBatch({ setup: even, games: 5 }, toys).wins).toEqual({ 0: 5 });
    expect(playBatch({ setup: even, games: 5, swap: true }, toys).wins).toEqual({ 0: 3, 1: 2 });
  });

  test('keeps each force with its bot', () => {
    const seats: string[] = [];
    const mixed = resolveSetup(raceBetween('quick', 'random'), toys);
    playBatch({ setup: mixed, games: 2, swap: true }, toys, (record) =>
      seats.push(...record.setup.seats.map(({ force, player }) => `${force.id} ${player}`)),
    );
    expect(seats).toEqual(['hare quick', 'tortoise random', 'tortoise random', 'hare quick']);
  });

  test('counts draws, and wins by role', () => {
    const endIn = (winners: number[]) =>
      withStep((state) => {
        Object.assign(state, { result: { winners, rule: 'TOY-4', roles: ['fox', 'hound'] } });
      });
    expect(playBatch({ setup, games: 2 }, endIn([1])).roles).toEqual({ fox: 0, hound: 2 });
    expect(playBatch({ setup, games: 2 }, endIn([]))).toMatchObject({ draws: 2, wins: {} });
  });

  test('calls a game unfinished after 60 rounds', () => {
    const long = { ...setup, options: { goal: '1000' } };
    expect(playGame(long, toys)).toEqual({ result: null, rounds: 61 });
    expect(playBatch({ setup: long, games: 2 }, toys)).toMatchObject({ unfinished: 2, draws: 0 });
  });

  test('reports a game that throws, and never counts it', () => {
    const faulty = withStep(() => {
      throw new Error('fault');
    });
    const tally = playBatch({ setup: { ...setup, game: 5 }, games: 20 }, faulty);
    expect(tally).toMatchObject({ games: 0, draws: 0, failed: 20 });
    expect(tally.failures).toHaveLength(10);
    expect(tally.failures[0]).toEqual({ seed: 1, game: 5, message: 'Error: fault' });
  });

  test('reports rules that go round in circles', () => {
    const { failures } = playBatch(
      { setup, games: 1 },
      withStep(() => undefined),
    );
    expect(failures[0]?.message).toMatch(/Still in round 0/);
  });
});
