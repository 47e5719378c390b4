import Database from 'libsql';
import { expect, test } from 'vitest';
import { migrate, MIGRATIONS } from '../../src/server/schema.ts';

test('schema 2 tells each rematch of the game before it, and leaves a damaged game alone', () => {
  const database = new Database(':memory:');
  migrate(database, MIGRATIONS.slice(0, 1));
  const sheets = { a: '{"rematch":"b"}', b: '{"rematch":null}', c: '{"rematch":"d"}', d: '{' };
  for (const row of Object.entries(sheets))
    database.prepare('INSERT INTO games VALUES (?, 0, ?)').run(row);
  migrate(database);
  const after = database.prepare('SELECT id, sheet FROM games').raw().all() as string[][];
  expect(Object.fromEntries(after)).toEqual({ ...sheets, b: '{"rematch":null,"previous":"a"}' });
});
