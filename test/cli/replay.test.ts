import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import type { GameRecord } from '../../src/session/index.ts';
import { scratchFolder, start, wyrdtable } from './run.ts';

const scratch = scratchFolder();
const file = join(scratch, 'betrayal-1-000001.json');
let record: GameRecord;

beforeAll(async () => {
  await wyrdtable('simulate', 'betrayal', '--games', '1', '--records', scratch);
  record = JSON.parse(readFileSync(file, 'utf8'));
});

test('a battle report tells every event and the result', async () => {
  const { status, stdout } = await wyrdtable('replay', file);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Set-up$[^]*^Round 1: /m);
  expect(stdout.match(/^ {2}.*\]$/gm)).toHaveLength(record.events.length);
  expect(stdout).toContain(record.step.state.result!.summary);
});

test('--events prints one JSON event a line', async () => {
  const { stdout } = await wyrdtable('replay', file, '--events');
  const events = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events).toEqual(record.events.map((event) => ({ ...event, changes: undefined })));
});

test('a damaged file is named and left alone, and the others are still told', async () => {
  const damaged = join(scratch, 'cut.json');
  const half = readFileSync(file, 'utf8').slice(0, 5000);
  writeFileSync(damaged, half);
  const { status, stdout, stderr } = await wyrdtable('replay', damaged, file);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^wyrdtable: .*cut\.json: The saved game is cut short.*\n$/);
  expect(stdout).toContain('Round 1');
  expect(readFileSync(damaged, 'utf8')).toBe(half);
});

test('control characters in names do not reach the terminal', async () => {
  const odd = join(scratch, 'odd.json');
  const name = 'A\x1b[2J\x9b\nB';
  const seats = record.setup.seats.map((seat) => ({ ...seat, force: { ...seat.force, name } }));
  writeFileSync(odd, JSON.stringify({ ...record, setup: { ...record.setup, seats } }));
  expect((await wyrdtable('replay', odd)).stdout).toContain('A\\u001b[2J\\u009b\\u000aB');
});

test('a reader that stops early is not an error', async () => {
  const child = start('replay', ...new Array<string>(20).fill(file));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test("the record of a module's game needs that module", async () => {
  await wyrdtable('simulate', 'test/cli/coin.js', '--games', '1', '--records', scratch);
  const tossed = join(scratch, 'coin-1-000001.json');
  expect((await wyrdtable('replay', tossed)).stderr).toMatch(/Unknown scenario "coin"/);
  const { stdout } = await wyrdtable('replay', tossed, '--scenario', 'test/cli/coin.js');
  expect(stdout).toMatch(/The toss: rolls \d\. \[COIN-1\]/);
});
