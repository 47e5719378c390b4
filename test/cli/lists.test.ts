import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BINARY, scratchFolder, wyrdtable } from './run.ts';

const scratch = scratchFolder();
const CATCHERS = ['--module', 'templates/warband.ts'];

function written(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** Plays a force against Reikland, and gives the first game's file. */
async function simulate(force: string, module: string[]): Promise<string> {
  const folder = join(scratch, force);
  const flags = ['--force', force, '--force', 'reikland', '--games', '4', '--records', folder];
  expect((await wyrdtable('simulate', 'skirmish', ...flags, ...module)).status).toBe(0);
  return join(folder, readdirSync(folder)[0]!);
}

test('listing the scenarios loads none of the lists', () => {
  const folder = join(scratch, 'coverage');
  execFileSync(process.execPath, [BINARY, 'scenarios'], { env: { NODE_V8_COVERAGE: folder } });
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]!), 'utf8'));
  const ours = result.filter(({ url }) => url.includes('/dist/node/'));
  expect(ours.length).toBeGreaterThan(0);
  expect(ours.reduce((sum, { url }) => sum + statSync(new URL(url)).size, 0)).toBeLessThan(100_000);
});

describe('the example list', () => {
  test('is offered in the scenarios, after the built-in ones', async () => {
    const forcesWith = async (...flags: string[]) =>
      JSON.parse((await wyrdtable('scenarios', '--json', ...flags)).stdout)[0].forces;
    expect(await forcesWith(...CATCHERS)).toEqual([...(await forcesWith()), 'rat-catchers']);
  });

  test('plays in workers, and its games are read only with its module', async () => {
    const game = await simulate('rat-catchers', CATCHERS);
    const replayed = await wyrdtable('replay', game, ...CATCHERS);
    expect([replayed.stdout, replayed.stderr]).toEqual([expect.stringContaining('Old Gnaw'), '']);
    const without = await wyrdtable('replay', game);
    expect([without.status, without.stderr]).toEqual([2, expect.stringContaining('catchers-')]);
  });

  test('has its rosters read and priced, with its hired sword', async () => {
    const roster = written(
      'gang.yml',
      `warband: Gang (Rat Catchers)
heros:
  - hero: Gnaw (Master Catcher) [20XP]
    weapons: Dagger, Catching pole
  - hero: Jack (Sewerjack)
henchmen:
  - group: Dogs (2 Terriers)
`,
    );
    const report = JSON.parse(
      (await wyrdtable('roster', 'check', roster, '--json', ...CATCHERS)).stdout,
    );
    expect(report).toMatchObject({ cost: 60 + 8 + 25 + 2 * 10, problems: [], unknown: [] });
  });

  test('has its rules in the odds: a Ratter hits an animal on 2+, not 3+', async () => {
    const [catcher, dog] = ['Catcher', 'Terrier'].map((type) =>
      written(`${type}.yml`, `warband: Rat Catchers\nwarrior: ${type}\n`),
    );
    const { stdout } = await wyrdtable('odds', catcher!, dog!, '--round', '--json', ...CATCHERS);
    expect(JSON.parse(stdout).lines[0].toHit).toBe(2);
  });
});

test('a list whose ids are taken is the one that plays, and the command says so', async () => {
  const module = ['--module', 'test/fixtures/namesake-list.ts'];
  const { stdout, stderr } = await wyrdtable('replay', await simulate('skaven', module), ...module);
  expect(stdout).toContain('Wyatt feels lucky');
  expect(stderr).toContain('replaces "skaven", "elf", "luck", "throwing-stars" in every game');
});

test('one module may have a list and a scenario', async () => {
  const [list, scenario] = ['warband', 'scenario'].map((name) =>
    JSON.stringify(join(process.cwd(), `templates/${name}.ts`)),
  );
  const both = written('both.js', `import ${list}; export { default } from ${scenario};`);
  const flags = ['--force', 'rat-catchers', '--force', 'skaven', '--games', '2'];
  expect((await wyrdtable('simulate', both, ...flags)).stdout).toContain('The Drain Gang');
});

const SOUND = `{ id: 'few', name: 'Few', source: '', tags: [],
  entries: [row('one', 'One', 9, '4 4 4 3 3 1 4 1 8', leader('C'))],
  readyMade: { name: 'Few', about: '', units: [['one', 'Otto', '']] } }`;

test.each([
  ["id: 'a/b'", 'id: use up to 40 letters'],
  ['readyMade: undefined', 'readyMade'],
  ["rules: ['fear']", 'rules.0'],
  ["rules: [special('soulfire', 'Zeal', 'No spell.')]", '"soulfire" is the id of a spell'],
  ["entries: [row('one', 'One', 9, '4 4')]", '"4 4" is not a profile'],
  ["readyMade: { name: '', about: '', units: [['one', 'Otto', 'spork']] }", '"spork" is neither'],
])('a list with %s is refused in one line', async (fault, message) => {
  const module = written(
    'unfit.js',
    `import { defineWarband, leader, row, special } from 'wyrdtable/kit/lists';
    defineWarband({ ...${SOUND}, ${fault} });`,
  );
  const { status, stderr } = await wyrdtable('scenarios', '--module', module);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
});

test('a list is not taken for a scenario', async () => {
  const { status, stderr } = await wyrdtable('simulate', 'templates/warband.ts');
  expect([status, stderr]).toEqual([2, expect.stringContaining('Give a list with --module')]);
});
