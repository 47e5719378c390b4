import { best } from '../../engine/collections.ts';
import { inlineContext } from '../../engine/context.ts';
import type { Choice, Decision } from '../../engine/decision.ts';
import { facesInBulk } from '../../engine/dice.ts';
import { ExactDice } from '../../engine/odds/exact-dice.ts';
import { Ledger, TooManyOutcomes } from '../../engine/odds/ledger.ts';
import { Walk, type Outcome } from '../../engine/odds/walk.ts';
import { Random } from '../../engine/random.ts';
import type { Battle, Referee } from '../battle/battle.ts';
import { cloneBattle } from '../battle/copies.ts';

/** Each is as many as can be played while a player points at a target. */
const MOST_PATHS = 1500;
const TRIALS = 2000;

export interface Odds<T> {
  readonly ways: readonly Outcome<T>[];
  /** False if there were too many ways to count, so that they were sampled. */
  readonly exact: boolean;
}

function advised(decision: Decision): string {
  return best((decision as Choice).options, ({ worth = 0 }) => worth)!.id;
}

/** How some rules can turn out. Each run of `play` gets its own copy of the battle, and gives plain data. */
export function oddsOf<T>(battle: Battle, play: (copy: Battle, ctx: Referee) => T): Odds<T> {
  // The same seed every time, so that a preview neither flickers nor tells of the game's own dice.
  const random = Random.seeded(0, 0, 'dice');
  const sources = { faces: facesInBulk(random), scenery: random, answer: advised };
  const run = (dice?: ExactDice): T => {
    const copy = cloneBattle(battle);
    const ctx = inlineContext(copy, sources);
    return play(copy, dice ? { ...ctx, dice } : ctx);
  };
  try {
    const walk = new Walk(new Ledger(), { mostPaths: MOST_PATHS, keepsTracks: false });
    const dice = new ExactDice(walk, sources.faces);
    return { ways: walk.survey(() => run(dice)).ways, exact: true };
  } catch (error) {
    if (!(error instanceof TooManyOutcomes)) throw error;
    const ways = Array.from({ length: TRIALS }, () => ({ chance: 1 / TRIALS, value: run() }));
    return { ways, exact: false };
  }
}

/** The average of a number, or the chance of a truth. */
export function meanOf<T>({ ways }: Odds<T>, read: (value: T) => number | boolean): number {
  return ways.reduce((mean, { chance, value }) => mean + chance * +read(value), 0);
}
