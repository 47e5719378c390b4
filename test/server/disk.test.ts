import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { copyDatabase, openDatabase } from '../../src/server/database.ts';
import { scratchFolder } from '../cli/run.ts';
import { openClub, started } from './club.ts';

const scratch = scratchFolder();

test.each(['empty', 'missing'])('a games.db that is %s beside a full log is refused', (how) => {
  const [live, broken] = [join(scratch, `live ${how}`), join(scratch, how)];
  const open = openDatabase(live);
  open.database.exec(`INSERT INTO chat VALUES ('game', 'line')`);
  mkdirSync(broken);
  const log = join(broken, 'games.db-wal');
  copyFileSync(join(live, 'games.db-wal'), log);
  open.close();
  if (how === 'empty') writeFileSync(join(broken, 'games.db'), '');
  const before = readFileSync(log);

  expect(() => openDatabase(broken)).toThrow(/games.db is empty or missing/);
  expect(() => copyDatabase(broken, join(scratch, 'copy'))).toThrow(/empty or missing/);
  expect(readFileSync(log).equals(before)).toBe(true);
});

test('a server stops cleanly on a full disk, and has its games when it starts again', async () => {
  const data = join(scratch, 'full');
  const first = await openClub({ data });
  const { hare, snapshot } = await started(first);
  await hare.answer('dash');
  const before = await snapshot();
  const { exec } = Database.prototype;
  const full = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
    if (/COMMIT|checkpoint/.test(sql)) throw new Error('database or disk is full');
    return exec.call(this, sql);
  });
  await first.server.close();
  expect(full).toHaveBeenCalledWith(expect.stringContaining('checkpoint'));
  full.mockRestore();
  expect(await snapshot(await openClub({ data }))).toEqual(before);
});
