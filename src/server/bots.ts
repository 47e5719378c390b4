import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { LIMITS } from '../online/api.ts';
import { solve, type Puzzle, type Solution } from '../session/puzzle.ts';
import type { Catalogue } from '../session/setup.ts';

export interface Asker {
  readonly client: string;
  /** The answer is no longer wanted. */
  readonly calledOff: AbortSignal;
  progress(share: number): void;
}

export type Think = (puzzle: Puzzle, asker: Asker) => Promise<Solution>;

/** What a thread is sent. It writes how far it has come into `progress`, which is shared. */
export interface Task {
  readonly puzzle: Puzzle;
  readonly progress: Float64Array;
}

const MOST_THREADS = 4;
const PROGRESS_MS = 400;
const QUICK = Symbol('quick');

/** For a catalogue that no other thread could load, such as a test's. */
export function thinkHere(catalogue: Catalogue): Think {
  return (puzzle) => nextTurn().then(() => solve(puzzle, catalogue));
}

/** `worker` is a module that solves a `Task`, and is started with `workerData`. */
export function thinkInThreads(
  worker: URL,
  workerData: unknown,
  seconds: number = LIMITS.botSeconds,
): Think {
  const poolOf = (maxThreads: number): Piscina<Task, Solution> =>
    new Piscina({
      filename: worker.href,
      workerData,
      minThreads: 0,
      maxThreads,
      idleTimeout: 120_000,
      resourceLimits: { maxOldGenerationSizeMb: 256 },
    });
  // The quick bot takes a moment, and must not wait behind a search.
  const quick = poolOf(1);
  const strong = poolOf(Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)));
  const lines = new Map<string | symbol, Promise<unknown>>();

  async function run(pool: typeof quick, puzzle: Puzzle, asker: Asker): Promise<Solution> {
    // A search that has begun runs on, since stopping it would cost its thread.
    asker.calledOff.throwIfAborted();
    const progress = new Float64Array(new SharedArrayBuffer(8));
    const telling = setInterval(() => asker.progress(progress[0]!), PROGRESS_MS).unref();
    const signal = AbortSignal.timeout(seconds * 1000);
    return pool.run({ puzzle, progress }, { signal }).finally(() => clearInterval(telling));
  }

  function inLine(line: string | symbol, work: () => Promise<Solution>): Promise<Solution> {
    const solution = Promise.resolve(lines.get(line)).then(work);
    const ended: Promise<unknown> = Promise.allSettled([solution]).then(
      () => lines.get(line) === ended && lines.delete(line),
    );
    lines.set(line, ended);
    return solution;
  }

  // One search at a time for each client, so that none can crowd the others out. The quick bot's
  // time starts with its turn, or one game that stalled it would leave the rest to the random bot.
  return (puzzle, asker) =>
    puzzle.bot === 'strong'
      ? inLine(asker.client, () => run(strong, puzzle, asker))
      : inLine(QUICK, () => run(quick, puzzle, asker));
}
