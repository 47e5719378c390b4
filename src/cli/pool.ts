import { setImmediate as nextTurn } from 'node:timers/promises';
import { partsOf } from '../lab/batch.ts';
import { emptyTally, mergeInto, type Tally } from '../lab/tally.ts';
import { InputError } from '../engine/errors.ts';
import work, { type Done, type Job } from './worker.ts';

/** Few enough that threads finish together and Ctrl-C is heard soon. */
const GAMES_A_PART = 10;

/** A thread takes about as long to start and warm up as this many games take to play. */
const GAMES_WORTH_A_THREAD = 40;

interface Runner {
  run(job: Job): Promise<Done>;
  destroy(): Promise<void>;
}

const mainThread: Runner = {
  // Signals are only heard between turns of the event loop.
  run: (job) => nextTurn(job).then(work),
  destroy: () => Promise.resolve(),
};

async function threadPool(threads: number): Promise<Runner> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./worker.js', import.meta.url).href;
  // A game keeps a few megabytes alive. With no cap, V8 lets garbage pile up as a long run goes on.
  const resourceLimits = { maxOldGenerationSizeMb: 256 };
  return new Piscina<Job, Done>({
    filename,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits,
  });
}

export interface Watch {
  /** Stops the run, which then gives the tally so far. */
  readonly signal: AbortSignal;
  onProgress(games: number): void;
}

/** Parts are made as they are needed and merged as they end, so memory stays flat. */
export async function runJob(job: Job, workers: number, watch: Watch): Promise<Tally> {
  const threads = Math.min(workers, Math.floor(job.batch.games / GAMES_WORTH_A_THREAD));
  const runner = threads > 1 ? await threadPool(threads) : mainThread;
  const parts = partsOf(job.batch, GAMES_A_PART);
  const tally = emptyTally();

  async function feed(): Promise<void> {
    for (const batch of parts) {
      const done = await runner.run({ ...job, batch });
      if ('badInput' in done) throw new InputError(done.badInput);
      mergeInto(tally, done.tally);
      watch.onProgress(tally.games + tally.failed);
      if (watch.signal.aborted) return;
    }
  }

  const stopped = new Promise((resolve) => watch.signal.addEventListener('abort', resolve));
  // Two feeds a thread, so that its next part is always waiting.
  const feeds = Array.from({ length: threads > 1 ? 2 * threads : 1 }, feed);
  try {
    await Promise.race([Promise.all(feeds), stopped]);
  } finally {
    await runner.destroy();
  }
  return tally;
}
