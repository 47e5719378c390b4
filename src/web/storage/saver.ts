import { Store } from '../common/store.ts';
import { messageOf } from '../common/text.ts';

export interface SaveState {
  /** `overtaken`: another tab has changed or deleted the thing, so this one may not write. */
  readonly status: 'saved' | 'saving' | 'failed' | 'overtaken';
  readonly cause?: string;
}

/** Stores the revision after the one given. False, with nothing stored, if that is not the one there. */
type Write = (revision: number) => Promise<boolean>;

/** Why a write failed. */
export function causeOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? 'The browser’s storage is full.' : messageOf(error);
}

/** Keeps one thing stored. A change that comes during a write goes out in the next. */
export class Saver extends Store<SaveState> {
  readonly #write: Write;
  #revision: number;
  #stale = false;
  #writing = false;

  constructor(write: Write, revision: number) {
    super({ status: 'saved' });
    this.#write = write;
    this.#revision = revision;
  }

  /** While the store lags behind or has failed, the only true copy is the one in memory. */
  get isAhead(): boolean {
    return ['saving', 'failed'].includes(this.get().status);
  }

  save(): void {
    this.#stale = true;
    if (!this.#writing && this.get().status !== 'overtaken') void this.#flush();
  }

  async #flush(): Promise<void> {
    this.#writing = true;
    // A failure stays on show until a write has worked.
    if (this.get().status === 'saved') this.set({ status: 'saving' });
    try {
      while (this.#stale) {
        this.#stale = false;
        if (!(await this.#write(this.#revision))) return this.set({ status: 'overtaken' });
        this.#revision++;
      }
      this.set({ status: 'saved' });
    } catch (error) {
      this.set({ status: 'failed', cause: causeOf(error) });
    } finally {
      this.#writing = false;
    }
  }
}
