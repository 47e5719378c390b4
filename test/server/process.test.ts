import { copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PATHS } from '../../src/online/api.ts';
import { scratchFolder, wyrdtable } from '../cli/run.ts';
import { started } from './club.ts';
import { killUnderPlay } from './kills.ts';
import { post } from './player.ts';
import { serve } from './process.ts';

const scratch = scratchFolder();

async function served(data: string) {
  const server = await serve(data);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

test('a server that is killed under play loses no acknowledged move, and makes none twice', async () => {
  const { games } = await killUnderPlay(join(scratch, 'killed'), 3, 2);
  expect(games).toBeGreaterThanOrEqual(2);
});

test('serve makes its folder, has bots think in threads, and can be backed up and restored', async () => {
  const [data, copy, restored] = ['new/data', 'copy.db', 'restored'].map((name) =>
    join(scratch, name),
  ) as [string, string, string];
  const server = await served(data);
  // Windows has no such modes.
  if (process.platform !== 'win32') expect(statSync(join(data, 'games.db')).mode & 0o077).toBe(0);
  const seats = [{ player: 'person' }, { player: 'quick' }];
  const { hare: person, snapshot } = await started(server, { scenario: 'betrayal', seats });
  await person.until(() => person.mirror.head.asked === 0);
  await person.must({ type: 'delegate', at: person.at });
  await person.until(() => person.mirror.head.asked === 0);
  expect(person.session.state.round).toBe(1);
  const before = await snapshot();

  expect(await wyrdtable('backup', copy, '--data', data)).toMatchObject({ status: 0, stderr: '' });
  expect(await wyrdtable('backup', copy, '--data', data)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('replaces nothing'),
  });
  expect(await server.stop()).toBe('');
  if (process.platform !== 'win32') expect(server.child.exitCode).toBe(0);

  mkdirSync(restored);
  copyFileSync(copy, join(restored, 'games.db'));
  expect(await snapshot(await served(restored))).toEqual(before);
});

test('where the database library has no build, the app is served and online play says why not', async () => {
  const elsewhere = `data:text/javascript,Object.defineProperty(process, 'arch', { value: 'mips' })`;
  const server = await serve(join(scratch, 'unused'), [], ['--import', elsewhere]);
  onTestFinished(async () => void (await server.stop()));
  expect((await fetch(server.url)).status).toBe(200);
  expect(await post(server, PATHS.games, {})).toMatchObject({
    status: 503,
    body: { reason: expect.stringMatching(/^Online play is off: .*libsql.*mips/) },
  });
});

test('a data folder that will not do gets one line that names it', async () => {
  const folder = join(scratch, 'bad');
  mkdirSync(folder);
  const file = join(folder, 'file');
  writeFileSync(file, '');
  expect(await wyrdtable('serve', '--port', '0', '--data', join(file, 'data'))).toMatchObject({
    status: 2,
    stderr: `wyrdtable: ${join(file, 'data')}: not a directory\n`,
  });
  const missing = join(folder, 'missing');
  expect(await wyrdtable('backup', join(folder, 'copy'), '--data', missing)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${missing}: There are no games here`),
  });
  expect(readdirSync(folder)).toEqual(['file']);
});
