import { once } from 'node:events';
import { Piscina } from 'piscina';
import { InputError } from '../engine/errors.ts';
import type { Part } from '../lab/part.ts';
import type { PartPlayed, Run } from '../lab/run.ts';
import type { Done, Job, Task } from './worker.ts';

/** A game keeps a few megabytes alive. With no cap, V8 lets garbage pile up as a long run goes on. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 256 };

/** Even one worker gets a thread, so that `signal` can stop it in the middle of a slow game. */
export async function playOnThreads(
  run: Run,
  job: Job,
  threads: number,
  signal: AbortSignal,
): Promise<void> {
  const pool = new Piscina<Task, Done>({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: RESOURCE_LIMITS,
  });

  async function play(part: Part): Promise<PartPlayed> {
    const done = await pool.run({ ...job, part });
    if ('badInput' in done) throw new InputError(done.badInput);
    return done;
  }

  // Two feeds a thread, so that its next part is always waiting.
  const feeds = Array.from({ length: 2 * threads }, () => run.feed(play));
  try {
    await Promise.race([Promise.all(feeds), once(signal, 'abort')]);
  } finally {
    await pool.destroy();
  }
}
