import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playBatch, type Batch } from '../lab/batch.ts';
import type { Tally } from '../lab/tally.ts';
import { InputError } from '../engine/errors.ts';
import { writeRecord } from '../session/file.ts';
import type { GameRecord } from '../session/record.ts';
import { catalogueWith } from './module.ts';
import { fileError } from './output.ts';

export interface Job {
  readonly batch: Batch;
  /** The path of the scenario's module, if it has one. */
  readonly module: string | undefined;
  /** The folder for records, if they are wanted. */
  readonly records: string | undefined;
}

/** An error loses its class between threads, so bad input comes back as its message. */
export type Done = { readonly tally: Tally } | { readonly badInput: string };

function save(folder: string, record: GameRecord): void {
  const { scenario, seed, game } = record.setup;
  const path = join(folder, `${scenario}-${seed}-${String(game).padStart(6, '0')}.json`);
  try {
    writeFileSync(path, writeRecord(record));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Runs in a thread of the pool, or on the main one. */
export default async function work({ batch, module, records }: Job): Promise<Done> {
  const keep = records === undefined ? undefined : (record: GameRecord) => save(records, record);
  try {
    return { tally: playBatch(batch, await catalogueWith(module), keep) };
  } catch (error) {
    if (error instanceof InputError) return { badInput: error.message };
    throw error;
  }
}
