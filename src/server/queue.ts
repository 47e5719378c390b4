import { within } from './overtime.ts';
import type { Store } from './store.ts';

/** Work that takes longer is charged to its client, before any more is begun. */
export const SLOW_MS = 50;

/** A move in its two parts: the rules, which may be stopped at any point, and the writes, which must not. */
export interface QueuedMove {
  /** Gives the second part. */
  play(): () => void;
  /** `rest` is that part, or throws what stopped the first. `ms` is how long the first took. */
  finish(rest: () => void, ms: number): void;
}

interface Played {
  readonly move: QueuedMove;
  readonly began: number;
  outcome?: { readonly rest: () => void; readonly ended: number };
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

  constructor(store: Store, seconds: number) {
    this.#store = store;
    this.#seconds = seconds;
  }

  add(game: string, move: QueuedMove): void {
    this.catchUp(game);
    if (this.#waiting.size === 0) this.#store.beforeFlush(() => this.#playAll());
    this.#waiting.set(game, move);
  }

  /** So that a game's messages take effect in the order that they came. */
  catchUp(game: string): void {
    if (this.#waiting.has(game)) this.#playAll();
  }

  #playAll(): void {
    const moves = [...this.#waiting.values()];
    // A map that is cleared keeps its entries from the collector until they are old.
    this.#waiting = new Map();
    while (moves.length > 0) moves.splice(0, this.#playSome(moves));
  }

  /** Gives how many it played. */
  #playSome(moves: readonly QueuedMove[]): number {
    const played: Played[] = [];
    const start = performance.now();
    let overtime: Played['outcome'];
    try {
      within(this.#seconds, () => {
        for (const move of moves) {
          const turn: Played = { move, began: performance.now() };
          played.push(turn);
          turn.outcome = { rest: attempt(move), ended: performance.now() };
          if (turn.outcome.ended - start > SLOW_MS) return;
        }
      });
    } catch (error) {
      overtime = { rest: throwing(error), ended: performance.now() };
    }
    for (const { move, began, outcome = overtime! } of played)
      move.finish(outcome.rest, outcome.ended - began);
    return played.length;
  }
}
