import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Summary } from '../../src/lab/summary.ts';
import { ended, scratchFolder, start, wyrdtable } from './run.ts';

const COIN = 'test/cli/coin.js';
const scratch = scratchFolder();

async function simulate(command: string): Promise<Summary> {
  const { status, stdout, stderr } = await wyrdtable('simulate', '--json', ...command.split(' '));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { ...JSON.parse(stdout), seconds: 0 };
}

test('the games are the same on one worker and on two', async () => {
  const command =
    'BETRAYAL --force Skaven --force undead --games 80 --seed 5 --swap --heat --workers';
  const summary = await simulate(`${command} 1`);
  expect(await simulate(`${command} 2`)).toEqual(summary);
  expect(summary).toMatchObject({
    ...{ scenario: 'betrayal', games: 80, seed: 5, interrupted: false },
    sides: [
      { force: 'skaven', bot: 'quick' },
      { force: 'undead', bot: 'quick' },
    ],
    roles: { betrayer: expect.any(Number), defender: expect.any(Number) },
  });
  const { sides, draws, unfinished } = summary;
  expect(sides[0]!.wins + sides[1]!.wins + draws + unfinished).toBe(80);
});

test('the result is a table, and a page if asked', async () => {
  const report = join(scratch, 'reports', 'report.html');
  const bots = ['--bot', 'quick', '--bot', 'random'];
  const { stdout } = await wyrdtable(
    'simulate',
    'skirmish',
    '--games',
    '2',
    ...bots,
    '--report',
    report,
  );
  expect(stdout).toMatch(/2\. .+ \(random\) +\d +[\d.]+% +[\d.]+% to [\d.]+%/);
  expect(readFileSync(report, 'utf8')).toMatch(/<h1>Skirmish<\/h1>[^]*<svg/);
});

test("a module's scenario runs on threads", async () => {
  const { scenario, games, sides } = await simulate(`${COIN} --games 600 --workers 2`);
  expect({ scenario, games }).toEqual({ scenario: 'coin', games: 600 });
  expect(sides[0]!.wins).toBeGreaterThan(240);
  expect(sides[1]!.wins).toBeGreaterThan(240);
});

test('a comparison keeps the records of its two settings apart', async () => {
  const folder = join(scratch, 'compared');
  const results = await simulate(`${COIN} --games 3 --compare BOT2=random --records ${folder}`);
  expect(results).toMatchObject({
    ...{ study: 'comparison', games: 6 },
    settings: [{ label: 'bot2=quick' }, { label: 'bot2=random', differences: { pairs: 3 } }],
  });
  const names = ['coin-1-000001.json', 'coin-1-000002.json', 'coin-1-000003.json'];
  expect(['1', '2'].map((setting) => readdirSync(join(folder, setting)))).toEqual([names, names]);
});

test.each([
  ['--sweep bot1=quick,random', /bot1=quick .* baseline\n +bot1=random .* \+0\.0/],
  ['--grid --force skaven --force undead --force orcs', /Row beats column, % +1 +2 +3\n/],
])('%s prints its table and writes its page', async (flags, table) => {
  const report = join(scratch, 'study.html');
  const { stdout } = await wyrdtable(
    'simulate',
    COIN,
    '--games',
    '20',
    '--report',
    report,
    ...flags.split(' '),
  );
  expect(stdout).toMatch(table);
  expect(readFileSync(report, 'utf8')).toMatch(/Is it fair\?[^]*<svg/);
});

test('a report that cannot be written is refused before any game is played', async () => {
  const run = await wyrdtable('simulate', 'skirmish', '--games', '1000000', '--report', scratch);
  expect(run).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/directory\n$/),
  });
});

test('a game that throws is named, fails the run, and can be played alone', async () => {
  const command = ['simulate', COIN, '--option', 'ones=throw', '--json', '--games'];
  const { status, stdout, stderr } = await wyrdtable(...command, '30');
  const { games, failed, failures, draws } = JSON.parse(stdout) as Summary;
  expect({ status, draws, all: games + failed }).toEqual({ status: 1, draws: 0, all: 30 });
  const { game } = failures.at(-1)!;
  const line = `wyrdtable: Game ${game} of seed 1 threw Error: The coin is lost.\n`;
  expect(stderr).toContain(line);
  expect((await wyrdtable(...command, '1', '--first', String(game))).stderr).toBe(line);
});

test.each(['1', '2'])('Ctrl-C with %s workers prints the results so far', async (workers) => {
  const folder = join(scratch, `stopped-${workers}`);
  const flags = ['--games', '1000000000', '--workers', workers, '--records', folder, '--json'];
  const child = start('simulate', COIN, ...flags);
  const run = ended(child);
  try {
    await vi.waitFor(() => expect(readdirSync(folder).length).toBeGreaterThan(100), 60_000);
  } finally {
    child.kill('SIGINT');
  }
  const { status, stdout, stderr } = await run;
  expect({ status, stderr }).toEqual({ status: 130, stderr: '' });
  const summary = JSON.parse(stdout) as Summary;
  expect(summary.interrupted).toBe(true);
  expect(summary.games).toBeGreaterThan(0);
});
