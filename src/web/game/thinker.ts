import { proxy, wrap, type Remote } from 'comlink';
import { PACKS } from '../../mordheim/lists/known.ts';
import type { Puzzle } from '../../session/index.ts';
import type { Tasks, Thought } from './think.worker.ts';

export type { Thought };

export interface Listener {
  readonly explained?: boolean;
  readonly progress: (share: number) => void;
  readonly done: (thought: Thought) => void;
  readonly failed: (error: unknown) => void;
}

export interface Thread {
  readonly worker: Worker;
  readonly remote: Remote<Tasks>;
}

export function startThread(): Thread {
  const worker = new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });
  return { worker, remote: wrap<Tasks>(worker) };
}

/** Puts one puzzle at a time to a bot in a worker, which is started when it is first needed. */
export class Thinker {
  #thread: Thread | undefined;
  #listener: Listener | undefined;

  /** Gives the way to call it off. A search cannot be interrupted, so its thread goes with it. */
  think(puzzle: Puzzle, listener: Listener): () => void {
    if (this.#listener) this.close();
    const { worker, remote } = (this.#thread ??= startThread());
    const heard = (): boolean => this.#listener === listener;
    const fail = (error: unknown): void => {
      if (!heard()) return;
      this.close();
      listener.failed(error);
    };
    this.#listener = listener;
    worker.onerror = () => fail(new Error('The computer player could not be loaded.'));
    const report = proxy((share: number) => void (heard() && listener.progress(share)));
    remote.think(puzzle, PACKS.length, listener.explained ?? false, report).then((thought) => {
      if (!heard()) return;
      this.#listener = undefined;
      listener.done(thought);
    }, fail);
    return () => void (heard() && this.close());
  }

  close(): void {
    this.#thread?.worker.terminate();
    this.#thread = this.#listener = undefined;
  }
}
