import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import { Store } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { database, newId, type DocumentStoreName } from './database.ts';
import { download } from './download.ts';
import { askToPersist } from './persistence.ts';
import { Saver } from './saver.ts';

/** One kind of document that a player keeps. */
export interface Format<T> {
  readonly store: DocumentStoreName;
  /** In lower case, for messages. */
  readonly noun: string;
  /** The content of its own versioned file, as plain data. This is what is stored. */
  toFile(value: T): unknown;
  /** Reads any version up to ours, and throws the cause if it is damaged or newer. */
  fromFile(data: unknown): T;
  /** The part of that which is exported, if not all. It must take damaged data too. */
  exported?(data: unknown): unknown;
}

const envelopeShape = z.object({
  /** Counts the saves, so that a tab can tell when another has got ahead of it. */
  revision: z.int(),
  savedAt: z.number(),
  /** Outside the file, so that one which cannot be read can still be named. */
  name: z.string(),
  file: z.unknown(),
});

type Envelope = z.infer<typeof envelopeShape>;

/** A stored document, or why it cannot be read. */
export type Listed<T> = { readonly id: string; readonly name: string; readonly savedAt: number } & (
  { readonly value: T } | { readonly value?: undefined; readonly problem: string }
);

export function unwrapped(stored: unknown): Envelope {
  const damaged = { revision: 0, savedAt: 0, name: 'A damaged entry', file: stored };
  return envelopeShape.safeParse(stored).data ?? damaged;
}

/** A document that is open on a screen. Every change is saved. */
export class OpenDocument<T extends { readonly name: string }> extends Store<{
  readonly value: T;
}> {
  readonly documents: DocumentStore<T>;
  readonly id: string;
  readonly saver: Saver;

  constructor(documents: DocumentStore<T>, id: string, value: T, revision: number) {
    super({ value });
    this.documents = documents;
    this.id = id;
    this.saver = new Saver((stored) => documents.write(id, stored, this.get().value), revision);
  }

  readonly change = (value: T): void => {
    this.set({ value });
    this.saver.save();
  };
}

/** The player's documents of one kind. What cannot be read is never opened, so never overwritten. */
export class DocumentStore<T extends { readonly name: string }> {
  readonly format: Format<T>;
  readonly #drafts = new Map<string, OpenDocument<T>>();

  constructor(format: Format<T>) {
    this.format = format;
  }

  /** The latest first. */
  async list(): Promise<Listed<T>[]> {
    const { store } = (await database()).transaction(this.format.store);
    const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const listed = ids.map((id, i): Listed<T> => {
      const { name, savedAt, file } = unwrapped(stored[i]);
      try {
        return { id, name, savedAt, value: this.format.fromFile(file) };
      } catch (error) {
        return { id, name, savedAt, problem: messageOf(error) };
      }
    });
    return listed.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Stores it under a new id, which it gives. */
  async add(value: T): Promise<string> {
    const id = newId();
    await this.write(id, 0, value);
    return id;
  }

  async open(id: string): Promise<OpenDocument<T>> {
    const held = this.#drafts.get(id);
    if (held?.saver.isAhead) return held;
    const { file, revision } = await this.#load(id);
    const draft = new OpenDocument(this, id, this.format.fromFile(file), revision);
    this.#drafts.set(id, draft);
    return draft;
  }

  /** One change to a document that is not on the screen. */
  async update(id: string, change: (value: T) => T): Promise<void> {
    const { file, revision } = await this.#load(id);
    const written = await this.write(id, revision, change(this.format.fromFile(file)));
    if (!written) await this.update(id, change);
  }

  /** Stores the revision after `revision`. False, with nothing stored, if that is not the one there. */
  async write(id: string, revision: number, value: T): Promise<boolean> {
    const file = this.format.toFile(value);
    // What could not be read back must not replace what can.
    this.format.fromFile(file);
    void askToPersist();
    const envelope = { revision: revision + 1, savedAt: Date.now(), name: value.name, file };
    const { store, done } = (await database()).transaction(this.format.store, 'readwrite');
    const put = async (): Promise<boolean> => {
      if (unwrapped(await store.get(id)).revision !== revision) return false;
      await store.put(envelope, id);
      return true;
    };
    return (await Promise.all([put(), done]))[0];
  }

  async delete(id: string): Promise<void> {
    await (await database()).delete(this.format.store, id);
    this.#drafts.delete(id);
  }

  /** Checks nothing, so that a document which cannot be opened or saved can still be rescued. */
  async export(id: string): Promise<void> {
    const held = this.#drafts.get(id);
    const unsaved = held && held.saver.get().status !== 'saved' ? held.get().value : undefined;
    const { name, file } = unsaved
      ? { name: unsaved.name, file: this.format.toFile(unsaved) }
      : await this.#load(id);
    const content = this.format.exported?.(file) ?? file;
    download(`${name} ${this.format.noun}`, `${JSON.stringify(content, null, 1)}\n`);
  }

  async #load(id: string): Promise<Envelope> {
    const stored = await (await database()).get(this.format.store, id);
    if (stored !== undefined) return unwrapped(stored);
    throw new InputError(`No such ${this.format.noun} is saved in this browser.`);
  }
}
