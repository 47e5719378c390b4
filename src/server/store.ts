import type { Force } from '../engine/scenario.ts';
import { LIMITS } from '../online/api.ts';
import type { Change, ChatLine } from '../online/messages.ts';
import { FORMAT_VERSION, RULES_VERSION } from '../session/record.ts';
import { openDatabase, prepare, type OpenDatabase, type Value } from './database.ts';
import type { Sheet } from './sheet.ts';

/** Flushes to disk begin at least this far apart, so that on a busy server many writes share one. */
const GATHER_MS = 12;

const QUERIES = {
  sheet: 'SELECT sheet FROM games WHERE id = ?',
  busy: 'SELECT id FROM games WHERE busy',
  forces: 'SELECT force FROM forces WHERE game = ? ORDER BY seat',
  moves: 'SELECT seat, format, rules, change FROM moves WHERE game = ? ORDER BY number',
  chat: `SELECT line FROM chat WHERE game = ? ORDER BY rowid DESC LIMIT ${LIMITS.chatLinesShown}`,
  request: 'SELECT 1 FROM requests WHERE game = ? AND seat = ? AND id = ?',
  putSheet: `INSERT INTO games VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET busy = excluded.busy, sheet = excluded.sheet`,
  putForce: 'REPLACE INTO forces VALUES (?, ?, ?)',
  addMove: `INSERT INTO moves VALUES (?, ?, ?, ${FORMAT_VERSION}, ${RULES_VERSION}, ?)`,
  dropMoves: 'DELETE FROM moves WHERE game = ? AND number >= ?',
  addChat: 'INSERT INTO chat VALUES (?, ?)',
  addRequest: 'INSERT INTO requests VALUES (?, ?, ?)',
};

/** Some prepared queries, by name. Their writes share the store's transaction and flush. */
export interface Queries<Name extends string> {
  rows<Row>(query: Name, ...values: Value[]): Row[];
  write(query: Name, ...values: Value[]): void;
}

export interface StoredMove {
  readonly seat: number | null;
  /** The versions of the record that it was made under. */
  readonly format: number;
  readonly rules: number;
  readonly change: Change;
  readonly bytes: number;
}

/** The games on disk. A write can be read back at once, but must not be told of until `whenSaved`. */
export class Store {
  /** Writes since the last commit have been lost, so whatever remembers them must be forgotten. */
  readonly onLoss = new Set<(error: unknown) => void>();
  readonly #open: OpenDatabase;
  readonly #queries: Queries<keyof typeof QUERIES>;
  /** Undefined unless something has been written since the last commit. */
  #waiting: ((saved: boolean) => void)[] | undefined;
  readonly #beforeFlush: (() => void)[] = [];
  #willFlush = false;
  #flushedAt = 0;

  constructor(folder: string | undefined) {
    this.#open = openDatabase(folder);
    this.#queries = this.prepare(QUERIES);
  }

  prepare<Name extends string>(queries: Readonly<Record<Name, string>>): Queries<Name> {
    const statements = new Map(
      Object.entries<string>(queries).map(([name, sql]) => [
        name,
        prepare(this.#open.database, sql),
      ]),
    );
    return {
      rows: <Row>(query: Name, ...values: Value[]) => statements.get(query)!(values) as Row[],
      write: (query, ...values) => this.#write(() => statements.get(query)!(values)),
    };
  }

  sheet(game: string): Sheet | undefined {
    const [row] = this.#queries.rows<{ sheet: string }>('sheet', game);
    return row && (JSON.parse(row.sheet) as Sheet);
  }

  busyGames(): string[] {
    return this.#queries.rows<{ id: string }>('busy').map(({ id }) => id);
  }

  forces(game: string): Force[] {
    return this.#queries
      .rows<{ force: string }>('forces', game)
      .map(({ force }) => JSON.parse(force) as Force);
  }

  moves(game: string): StoredMove[] {
    return this.#queries
      .rows<Omit<StoredMove, 'change' | 'bytes'> & { change: string }>('moves', game)
      .map((row) => ({
        ...row,
        change: JSON.parse(row.change) as Change,
        bytes: row.change.length,
      }));
  }

  chat(game: string): ChatLine[] {
    const latest = this.#queries.rows<{ line: string }>('chat', game);
    return latest.reverse().map(({ line }) => {
      try {
        return JSON.parse(line) as ChatLine;
      } catch {
        return { seat: null, text: 'A line is damaged on the server’s disk.', time: 0 };
      }
    });
  }

  hasRequest(game: string, seat: number, id: string): boolean {
    return this.#queries.rows('request', game, seat, id).length > 0;
  }

  putSheet(sheet: Sheet, busy = false): void {
    this.#queries.write('putSheet', sheet.game, Number(busy), JSON.stringify(sheet));
  }

  putForce(game: string, seat: number, force: Force): void {
    this.#queries.write('putForce', game, seat, JSON.stringify(force));
  }

  /** `change` is JSON already, since the same text goes to the players. */
  addMove(game: string, number: number, seat: number | null, change: string): void {
    this.#queries.write('addMove', game, number, seat, change);
  }

  dropMoves(game: string, from: number): void {
    this.#queries.write('dropMoves', game, from);
  }

  addChat(game: string, line: ChatLine): void {
    this.#queries.write('addChat', game, JSON.stringify(line));
  }

  addRequest(game: string, seat: number, id: string): void {
    this.#queries.write('addRequest', game, seat, id);
  }

  /** Calls back, in the order asked, once all that has been written so far is on disk or lost. */
  whenSaved(then: (saved: boolean) => void): void {
    if (this.#waiting) this.#waiting.push(then);
    else then(true);
  }

  /** Does work at the last moment at which its writes still go with the next flush. */
  beforeFlush(work: () => void): void {
    this.#beforeFlush.push(work);
    this.#planFlush();
  }

  close(): void {
    this.#commit();
    this.#open.close();
  }

  #write(run: () => void): void {
    try {
      if (!this.#waiting) {
        this.#waiting = [];
        this.#planFlush();
        this.#open.database.exec('BEGIN IMMEDIATE');
      }
      run();
    } catch (error) {
      this.#lose(error);
      throw error;
    }
  }

  #planFlush(): void {
    if (this.#willFlush) return;
    this.#willFlush = true;
    const wait = this.#flushedAt + GATHER_MS - performance.now();
    if (wait < 1) setImmediate(() => this.#flush());
    else setTimeout(() => this.#flush(), wait);
  }

  #flush(): void {
    this.#flushedAt = performance.now();
    for (const work of this.#beforeFlush.splice(0)) work();
    this.#willFlush = false;
    this.#commit();
    if (this.#beforeFlush.length > 0) this.#planFlush();
  }

  #commit(): void {
    if (!this.#waiting) return;
    try {
      this.#open.database.exec('COMMIT');
    } catch (error) {
      return this.#lose(error);
    }
    this.#tellWaiting(true);
  }

  #lose(error: unknown): void {
    const { database } = this.#open;
    if (database.inTransaction) database.exec('ROLLBACK');
    this.#tellWaiting(false);
    for (const listener of this.onLoss) listener(error);
  }

  #tellWaiting(saved: boolean): void {
    const waiting = this.#waiting!;
    this.#waiting = undefined;
    for (const then of waiting) then(saved);
  }
}
