import type Database from 'libsql';
import { fromLaterRelease, InputError } from '../engine/errors.ts';

/** Tells our files from other programs': "Wyrd". */
const APPLICATION_ID = 0x57797264;

/** Entry n takes a database from version n to n + 1. One that has been released never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE games (
     id TEXT PRIMARY KEY,
     busy INTEGER NOT NULL, -- the next decision is the computer's
     sheet TEXT NOT NULL
   ) STRICT;
   CREATE INDEX busy_games ON games (id) WHERE busy;
   CREATE TABLE forces (
     game TEXT NOT NULL,
     seat INTEGER NOT NULL,
     force TEXT NOT NULL,
     PRIMARY KEY (game, seat)
   ) STRICT;
   CREATE TABLE moves (
     game TEXT NOT NULL,
     number INTEGER NOT NULL,
     seat INTEGER, -- who made it by hand, if anyone did
     format INTEGER NOT NULL,
     rules INTEGER NOT NULL,
     change TEXT NOT NULL,
     PRIMARY KEY (game, number)
   ) STRICT;
   CREATE TABLE chat (game TEXT NOT NULL, line TEXT NOT NULL) STRICT;
   CREATE INDEX chat_of_game ON chat (game);
   CREATE TABLE requests (
     game TEXT NOT NULL,
     seat INTEGER NOT NULL,
     id TEXT NOT NULL,
     PRIMARY KEY (game, seat, id)
   ) STRICT, WITHOUT ROWID;`,

  `CREATE TABLE campaigns (id TEXT PRIMARY KEY, links TEXT NOT NULL, state TEXT NOT NULL) STRICT;
   CREATE TABLE campaign_patches ( -- what has changed since the state was stored
     campaign TEXT NOT NULL,
     revision INTEGER NOT NULL,
     patch TEXT NOT NULL,
     PRIMARY KEY (campaign, revision)
   ) STRICT;
   CREATE TABLE campaign_entries (
     campaign TEXT NOT NULL,
     number INTEGER NOT NULL,
     kind TEXT NOT NULL,
     battle TEXT,
     bands TEXT NOT NULL,
     entry TEXT NOT NULL
   ) STRICT;
   CREATE INDEX entries_in_order ON campaign_entries (campaign, number, kind, battle, bands);
   CREATE TABLE campaign_battles ( -- the closed ones
     campaign TEXT NOT NULL,
     id TEXT NOT NULL,
     number INTEGER,
     bands TEXT NOT NULL,
     battle TEXT NOT NULL,
     PRIMARY KEY (campaign, id)
   ) STRICT;
   CREATE INDEX games_in_order ON campaign_battles (campaign, number, bands);
   CREATE TABLE campaign_requests (
     campaign TEXT NOT NULL,
     player TEXT NOT NULL,
     id TEXT NOT NULL,
     PRIMARY KEY (campaign, player, id)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE subscriptions (
     link TEXT NOT NULL, -- the hash of a seat's secret, or a member's
     endpoint TEXT NOT NULL,
     subscription TEXT NOT NULL,
     site TEXT NOT NULL,
     PRIMARY KEY (link, endpoint)
   ) STRICT;
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

   -- A rematch now names the game before it, so that a link can be replaced there too.
   UPDATE games SET sheet = json_set(games.sheet, '$.previous', earlier.id)
   FROM (SELECT id, sheet ->> 'rematch' AS rematch FROM games WHERE json_valid(sheet)) AS earlier
   WHERE games.id = earlier.rematch AND json_valid(games.sheet);`,
];

function numberFrom(database: Database.Database, query: string): number {
  return (database.prepare(query).raw().get() as [number])[0];
}

/** Brings a database up to date, wholly or not at all. One that is not ours is left untouched. */
export function migrate(database: Database.Database, migrations = MIGRATIONS): void {
  const isEmpty = numberFrom(database, 'SELECT count(*) FROM sqlite_schema') === 0;
  if (!isEmpty && numberFrom(database, 'PRAGMA application_id') !== APPLICATION_ID)
    throw new InputError('This is not a Wyrdtable database.');
  const version = numberFrom(database, 'PRAGMA user_version');
  if (version > migrations.length) {
    throw new InputError(fromLaterRelease('It', version, migrations.length, 'schema version'));
  }
  if (version === migrations.length) return;
  database.transaction(() => {
    for (const migration of migrations.slice(version)) database.exec(migration);
    database.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  })();
}
