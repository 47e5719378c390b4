import { wrap, type Remote } from 'comlink';
import type { Player } from './lab.worker.ts';

/**
 * Lends `work` some threads, and ends them when it is done. If `signal` stops it first, it gives
 * undefined at once, even in the middle of a slow game.
 */
export async function withThreads<T>(
  count: number,
  signal: AbortSignal,
  work: (players: Remote<Player>[]) => Promise<T>,
): Promise<T | undefined> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
  );
  const cutShort = new Promise<undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    for (const worker of workers) {
      worker.onerror = ({ message }) =>
        reject(new Error(message || 'A thread could not be started.'));
    }
  });
  try {
    return await Promise.race([work(workers.map((worker) => wrap<Player>(worker))), cutShort]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
