import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import type Database from 'libsql';
import { InputError } from '../engine/errors.ts';
import { migrate } from './schema.ts';

export const DATABASE_FILE = 'games.db';

const UTF8 = new TextDecoder();

export interface OpenDatabase {
  readonly database: Database.Database;
  close(): void;
}

/** Loaded only when wanted, since it has no build for some machines that can run all the rest. */
function library(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Database;
  } catch (cause) {
    const machine = `${process.platform} on ${process.arch}`;
    throw new InputError(
      `Online play is off: its database library, libsql, does not load on this server (${machine}).`,
      { cause },
    );
  }
}

export function whyNoDatabase(): string | undefined {
  try {
    library();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export type Value = string | number | null;

/** Runs a query, and gives its rows if it has any. */
type Statement = (values: Value[]) => unknown;

/** Text is fetched as bytes, since one bad byte in it would have the library abort the process. */
export function prepare(database: Database.Database, sql: string): Statement {
  const plain = database.prepare(sql);
  const names = plain.columns().map(({ name }) => name);
  if (names.length === 0) return (values) => plain.run(values);
  const columns = names.map(
    (name) => `iif(typeof("${name}") = 'text', CAST("${name}" AS BLOB), "${name}")`,
  );
  const statement = database.prepare(`SELECT ${columns.join(', ')} FROM (${sql})`).raw();
  const decoded = (value: unknown): unknown =>
    typeof value === 'object' && value ? UTF8.decode(value as ArrayBuffer) : value;
  return (values) =>
    (statement.all(values) as unknown[][]).map((row) =>
      Object.fromEntries(names.map((name, i) => [name, decoded(row[i])])),
    );
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** SQLite would take it for a new database, and delete the log. */
function requireWhole(path: string): void {
  if (sizeOf(path) > 0 || sizeOf(`${path}-wal`) === 0) return;
  throw new InputError(
    `Its ${DATABASE_FILE} is empty or missing, though ${DATABASE_FILE}-wal has moves in it. Put ${DATABASE_FILE} back, or restore a backup in a new folder.`,
  );
}

/** The library says only "ConnectionFailed", so the system is asked first for any cause. */
function connect(path: string, access: number, options?: Database.Options): Database.Database {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new InputError(`Its ${basename(path)} is a folder.`);
  accessSync(found ? path : dirname(path), access);
  return new (library())(path, options);
}

/**
 * Keeps a second server out, and gives the way to let it in. The system drops SQLite's lock when a
 * process dies. It is on a file of its own, so that a backup can read the games meanwhile.
 */
function lock(folder: string): () => void {
  const file = connect(join(folder, 'lock'), constants.W_OK);
  try {
    file.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new InputError(
      'It is already in use by another Wyrdtable server. Stop that one, or give this one its own --data and --port.',
    );
  }
  return () => file.close();
}

function prepared(database: Database.Database): Database.Database {
  migrate(database);
  // FULL has every commit flushed to the disk; macOS flushes only as far as its cache without fullfsync.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  return database;
}

/** The games in a folder, which is made if need be. Without one they last only until closed. */
export function openDatabase(folder: string | undefined): OpenDatabase {
  if (folder === undefined) {
    const database = prepared(new (library())(':memory:'));
    return { database, close: () => database.close() };
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // An absolute path cannot be taken for a URL, which the library would connect to.
  const unlock = lock(resolve(folder));
  try {
    const path = resolve(folder, DATABASE_FILE);
    requireWhole(path);
    // Chat is private, and SQLite would let every user of the machine read it.
    if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600 });
    const database = prepared(connect(path, constants.R_OK | constants.W_OK));
    return {
      database,
      close() {
        try {
          // Leaves everything in the one file.
          database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        } catch {
          // On a full disk it all stays in the log, as after a kill, and the next start reads it.
        }
        database.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Writes a whole, consistent copy to a new or empty file, even while a server is at work. */
export function copyDatabase(folder: string, file: string): void {
  const path = resolve(folder, DATABASE_FILE);
  requireWhole(path);
  if (!existsSync(path)) throw new InputError('There are no games here. Is --data right?');
  const database = connect(path, constants.R_OK, { timeout: 5000 });
  try {
    database.prepare('VACUUM INTO ?').run([resolve(file)]);
  } finally {
    database.close();
  }
}
