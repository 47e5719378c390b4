import { stopwatch, withTimeLimit } from './time-limit.ts';
import type { Store } from './store.ts';

/** After so long, no more moves are begun: the first must not wait on all of a backlog. */
export const SLICE_MS = 8;

/** A move in its two parts: the rules, which may be stopped at any point, and the writes, which must not. */
export interface QueuedMove {
  /** Gives the second part. */
  play(): () => void;
  /** `rest` is that part, or throws what stopped the first. `ms` is how long the first took. */
  finish(rest: () => void, ms: number): void;
}

interface Played {
  readonly move: QueuedMove;
  readonly worked: () => number;
  outcome?: { readonly rest: () => void; readonly ms: number };
}

const throwing = (error: unknown) => (): never => {
  throw error;
};

function attempt(move: QueuedMove): () => void {
  try {
    return move.play();
  } catch (error) {
    return throwing(error);
  }
}

/**
 * People's moves, at most one a game. None could be acknowledged before the next flush to disk, so
 * they wait for it and share a time limit: setting one starts a thread, which costs half a move.
 */
export class MoveQueue {
  readonly #store: Store;
  readonly #seconds: number;
  #waiting = new Map<string, QueuedMove>();
  #isPlanned = false;

  constructor(store: Store, seconds: number) {
    this.#store = store;
    this.#seconds = seconds;
  }

  add(game: string, move: QueuedMove): void {
    this.catchUp(game);
    this.#waiting.set(game, move);
    this.#plan();
  }

  /** So that a game's messages take effect in the order that they came. */
  catchUp(game: string): void {
    while (this.#waiting.has(game)) this.#playSlice();
  }

  #plan(): void {
    if (this.#isPlanned || this.#waiting.size === 0) return;
    this.#isPlanned = true;
    this.#store.beforeFlush(() => {
      this.#isPlanned = false;
      if (this.#waiting.size > 0) this.#playSlice();
      this.#plan();
    });
  }

  #playSlice(): void {
    const moves = [...this.#waiting];
    const played: Played[] = [];
    const start = performance.now();
    let overtime: Played['outcome'];
    try {
      withTimeLimit(this.#seconds, () => {
        for (const [, move] of moves) {
          const turn: Played = { move, worked: stopwatch() };
          played.push(turn);
          turn.outcome = { rest: attempt(move), ms: turn.worked() };
          if (performance.now() - start > SLICE_MS) return;
        }
      });
    } catch (error) {
      overtime = { rest: throwing(error), ms: played.at(-1)?.worked() ?? 0 };
    }
    // A map that loses entries keeps them from the collector until they are old.
    this.#waiting = new Map(moves.slice(played.length));
    for (const { move, outcome = overtime! } of played) move.finish(outcome.rest, outcome.ms);
  }
}
