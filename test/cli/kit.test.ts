import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { BINARY, ended, scratchFolder } from './run.ts';

// Nothing is installed in this folder, or above it.
const cwd = scratchFolder();
const run = (...args) => ended(spawn(process.execPath, [BINARY, ...args], { cwd }));

beforeAll(async () => expect((await run('new', 'Market Square')).status).toBe(0));

/** The starter with one change, under another name. */
function variant(name, from, to) {
  const text = readFileSync(join(cwd, 'market-square.ts'), 'utf8');
  expect(text).toContain(from);
  writeFileSync(join(cwd, name), text.replace(from, to));
  return name;
}

test('bots win the starter by its own objective', async () => {
  const { stdout } = await run(
    'simulate',
    'market-square.ts',
    '--games',
    '20',
    '--option',
    'points=2',
    '--json',
  );
  const { scenario, games, endings } = JSON.parse(stdout);
  expect({ scenario, games }).toEqual({ scenario: 'market-square', games: 20 });
  expect(endings['MARKET-SQUARE-1']).toBeGreaterThan(5);
});

test('the starter passes the conformance suite', async () => {
  const { status, stdout } = await run('check', 'market-square.ts', '--games', '1');
  expect(stdout.match(/^holds/gm)).toHaveLength(5);
  expect(status).toBe(0);
});

test('the suite fails a scenario that keeps something outside the state', async () => {
  const file = variant(
    'leaky.ts',
    'ctx.note({ rule: holding, side });',
    'ctx.note({ rule: holding, side, facts: { n: Math.random() } });',
  );
  const { status, stdout } = await run('check', file, '--games', '1');
  expect(stdout).toMatch(/FAILS.*\n.*not the same game/);
  expect(status).toBe(1);
});

test.each([
  ['a slip of the pen', 'const SQUARE = {', 'const SQUARE = {{', /^wyrdtable: bad\.ts: .*line \d+/],
  ['an unknown name', '  award,', '  award as x,\n  reward as award,', /bad\.ts: .*reward/],
  [
    'one rule id twice',
    'MARKET-SQUARE-1',
    'MARKET-SQUARE-2',
    /bad\.ts: .*Two rules have the id "MARKET-SQUARE-2"/,
  ],
  [
    'an endless wait',
    'const SQUARE',
    'await new Promise(() => {});\nconst SQUARE',
    /bad\.ts: It never finishes loading/,
  ],
  [
    'an unknown default force',
    'export default defineScenario(',
    "const elvish = (plan) => ({ ...defineScenario(plan), defaultForces: ['elves', 'orcs'] });\nexport default elvish(",
    /bad\.ts: Unknown default force "elves"/,
  ],
  ['no default export', 'export default', 'export const mine =', /bad\.ts: .*not a scenario/],
])('a module with %s is refused in one line', async (_, from, to, message) => {
  const { status, stderr } = await run('check', variant('bad.ts', from, to));
  expect(stderr).toMatch(message);
  expect([status, stderr.split('\n').length]).toEqual([2, 2]);
});

test.each([
  ['market_square.ts', /market-square\.ts: file already exists/],
  ['Betrayal', /already has a scenario/],
  ['../up', /will not do as a name/],
])('new %s is refused', async (name, message) => {
  const { status, stderr } = await run('new', name);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test('a module whose ids are taken is the one that plays, in workers and in a replay', async () => {
  const module = resolve('test/fixtures/namesake.ts');
  const { stdout } = await run('simulate', module, '--games', '4', '--records', 'curfews');
  expect(stdout).toMatch(/Curfew \(HUNT-4\).*100/);
  const [file] = readdirSync(join(cwd, 'curfews'));
  const replayed = await run('replay', join('curfews', file), '--scenario', module);
  expect(replayed.stdout).toContain('The bell tolls. [HUNT-2]');
});
