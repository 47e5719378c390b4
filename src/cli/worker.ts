import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { playPart, type Part } from '../lab/part.ts';
import type { PartPlayed } from '../lab/run.ts';
import { writeRecord } from '../session/file.ts';
import type { GameRecord } from '../session/record.ts';
import { catalogueWith } from './module.ts';
import { fileError } from './output.ts';

export interface Job {
  /** The paths of the user's modules. */
  readonly modules: readonly string[];
  /** The folder for each setting's records, if they are wanted. */
  readonly folders: readonly string[] | undefined;
}

export interface Task extends Job {
  readonly part: Part;
}

/** An error loses its class between threads, so bad input comes back as its message. */
export type Done = PartPlayed | { readonly badInput: string };

function save(folder: string, record: GameRecord): void {
  const { scenario, seed, game } = record.setup;
  const path = join(folder, `${scenario}-${seed}-${String(game).padStart(6, '0')}.json`);
  try {
    writeFileSync(path, writeRecord(record));
  } catch (error) {
    throw fileError(path, error);
  }
}

export default async function work({ part, modules, folders }: Task): Promise<Done> {
  try {
    const catalogue = await catalogueWith(modules);
    const start = performance.now();
    const scores = playPart(
      part,
      catalogue,
      folders && ((record, setting) => save(folders[setting]!, record)),
    );
    return { scores, seconds: (performance.now() - start) / 1000 };
  } catch (error) {
    if (error instanceof InputError) return { badInput: error.message };
    throw error;
  }
}
