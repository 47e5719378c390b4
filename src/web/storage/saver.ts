import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Session } from '../../session/index.ts';
import { Store } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { saveGame } from './saves.ts';

export interface SaveState {
  /** `overtaken`: another tab has changed or deleted the game, so this one may not write. */
  readonly status: 'saved' | 'saving' | 'failed' | 'overtaken';
  readonly cause?: string;
}

/** Keeps one game stored. A change that comes during a write goes out in the next. */
export class Saver extends Store<SaveState> {
  readonly #id: string;
  readonly #session: Session<Battle>;
  #revision: number;
  #stale = false;
  #writing = false;

  constructor(id: string, session: Session<Battle>, revision: number) {
    super({ status: 'saved' });
    this.#id = id;
    this.#session = session;
    this.#revision = revision;
  }

  save(): void {
    this.#stale = true;
    if (!this.#writing && this.get().status !== 'overtaken') void this.#write();
  }

  async #write(): Promise<void> {
    this.#writing = true;
    // A failure stays on show until a write has worked.
    if (this.get().status === 'saved') this.set({ status: 'saving' });
    try {
      while (this.#stale) {
        this.#stale = false;
        if (!(await saveGame(this.#id, this.#revision, this.#session))) {
          return this.set({ status: 'overtaken' });
        }
        this.#revision++;
      }
      this.set({ status: 'saved' });
    } catch (error) {
      this.set({ status: 'failed', cause: messageOf(error) });
    } finally {
      this.#writing = false;
    }
  }
}
