import { spawn } from 'node:child_process';
import { copyFileSync, mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BINARY, ended, scratchFolder, wyrdtable, type Run } from './run.ts';

function expectRefusal({ status, stdout, stderr }: Run, cause: RegExp) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^wyrdtable: .*\n$/);
  expect(stderr).toMatch(cause);
}

test('--help lists the commands', async () => {
  const { status, stdout } = await wyrdtable('--help');
  expect(status).toBe(0);
  expect(stdout).toMatch(/serve[^]*scenarios[^]*simulate[^]*replay[^]*roster/);
});

test('help gives what --help gives, for all commands or for one', async () => {
  expect(await wyrdtable('help')).toEqual(await wyrdtable('--help'));
  expect(await wyrdtable('help', 'odds')).toEqual(await wyrdtable('odds', '--help'));
});

test('scenarios are listed in words and as JSON', async () => {
  expect((await wyrdtable('scenarios')).stdout).toMatch(/^betrayal: /m);
  expect(JSON.parse((await wyrdtable('scenarios', '--json')).stdout)).toContainEqual(
    expect.objectContaining({ id: 'skirmish', title: 'Skirmish', options: expect.any(Array) }),
  );
});

test.each([
  ['simulat', /Unknown command "simulat"/],
  ['help simulat', /Unknown command "simulat"/],
  ['scenarios all', /too many arguments/],
  ['check siege', /Unknown scenario "siege"/],
  ['simulate', /missing required argument 'SCENARIO'/],
  ['simulate siege', /Unknown scenario "siege". Choose from: .*betrayal/],
  ['simulate missing.js', /missing\.js: no such file/],
  ['simulate .dependency-cruiser.js', /cruiser\.js: Its default export is not a scenario/],
  ['simulate skirmish --game 5', /unknown option '--game'/],
  ['simulate skirmish --games 0', /--games.*whole number from 1/],
  ['simulate skirmish --seed 1.5', /--seed.*whole number/],
  ['simulate skirmish --force elves --force skaven', /Unknown force "elves".*reikland/],
  ['simulate skirmish --force skaven', /takes 2.* sides, not 1/],
  ['simulate skirmish --bot person', /Unknown bot "person"/],
  ['simulate skirmish --bot quick --bot quick --bot quick', /once per side/],
  ['simulate skirmish --option fog', /KEY=VALUE/],
  ['simulate skirmish --option fog=on', /Unknown option "fog"/],
  [
    'simulate skirmish --records package.json',
    /package\.json: file already exists, and is not a folder/,
  ],
  ['simulate skirmish --compare terrain', /--compare takes KEY=VALUE/],
  ['simulate skirmish --sweep bot=quick', /2 to 100 values/],
  ['simulate skirmish --grid --force skaven', /2 to 100 forces/],
  ['replay missing.json', /missing\.json: no such file/],
  ['replay src', /src: illegal operation on a directory/],
  ['replay package.json', /package\.json: This is not a Wyrdtable saved game/],
  ['simulate skirmish --force missing.yml --force skaven', /missing\.yml: no such file/],
  ['roster', /Give: roster check FILE/],
  ['roster check', /missing required argument 'FILE'/],
  ['roster check a.yml b.yml', /too many arguments/],
  ['roster check src', /src: illegal operation on a directory/],
  ['roster check package.json', /package\.json: Line 1: This is not a roster/],
  ['serve --port 70000', /--port.*from 0 to 65535/],
])('"%s" exits with 2 and one line', async (command, cause) => {
  expectRefusal(await wyrdtable(...command.split(' ')), cause);
});

describe('among unfit files', () => {
  const cwd = scratchFolder();
  const run = (command: string) => {
    const args = command.split(' ').map((arg) => (arg === '""' ? '' : arg));
    return ended(spawn(process.execPath, [BINARY, ...args], { cwd }));
  };
  const picture = Buffer.from('\x89PNG\r\n\x1a\n'.repeat(100), 'latin1');
  const skirmishWith = (changes: string) =>
    `import { scenarios } from 'wyrdtable';
    export default { ...scenarios.find(({ id }) => id === 'skirmish'), id: 'mine', ${changes} };`;
  const files = {
    'empty.json': '',
    'empty.ts': '',
    'huge.json': '',
    'picture.png': picture,
    'throws.ts': 'throw new Error("Not today.");',
    'forceless.ts': skirmishWith('forces: []'),
    'faulty.ts': skirmishWith('whyNot() { throw new Error("A slip."); }'),
    'foreign/games.db': picture,
    'nested/games.db/file': '',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  // Sparse, so it takes no room.
  truncateSync(join(cwd, 'huge.json'), 3e9);
  copyFileSync('test/fixtures/fighters/axe-veteran.json', join(cwd, 'fighter.json'));

  test.each([
    ['serve --port 0 --data empty.json', /empty\.json: .*not a folder/],
    ['serve --port 0 --data foreign', /foreign: .*not a database/],
    ['serve --port 0 --data nested', /nested: Its games\.db is a folder/],
    ['serve --port 0 --data data --scenario missing.ts', /missing\.ts: no such file/],
    ['backup "" --data foreign', /Give a name for the backup/],
    ['backup missing/copy.db --data foreign', /missing\/copy\.db: no such file/],
    ['backup copy.db --data foreign', /foreign: .*not a database/],
    ['backup copy.db --data nested', /nested: Its games\.db is a folder/],
    ['simulate empty.ts --json', /empty\.ts: Its default export is not a scenario/],
    ['simulate throws.ts --json', /throws\.ts: .*Not today/],
    ['simulate faulty.ts --json', /faulty\.ts: .*A slip/],
    ['simulate skirmish --force huge.json --force skaven', /huge\.json: The file is too large/],
    ['simulate skirmish --sweep force=skaven,empty.json', /empty\.json: The file is empty/],
    ['simulate skirmish --report foreign', /foreign: illegal operation on a directory/],
    ['simulate skirmish --report empty.json/report.html', /empty\.json: .*not a folder/],
    ['check forceless.ts', /forceless\.ts: .*default\.forces/],
    ['check picture.png', /^wyrdtable: picture\.png: /],
    ['replay ""', /"": no such file/],
    ['replay empty.json --events', /empty\.json: The file is empty/],
    ['replay huge.json', /huge\.json: The file is too large/],
    ['replay picture.png', /picture\.png: This is not a Wyrdtable saved game/],
    ['odds fighter.json empty.json --json', /empty\.json: The file is empty/],
    ['odds huge.json fighter.json', /huge\.json: The file is too large/],
    ['odds fighter.json picture.png', /picture\.png: .*not UTF-8/],
    ['odds fighter.json foreign', /foreign: illegal operation on a directory/],
    ['roster check picture.png --json', /picture\.png: .*not UTF-8/],
    ['new empty', /empty\.ts: file already exists/],
  ])('"%s" exits with 2 and one line', async (command, cause) => {
    expectRefusal(await run(command), cause);
  });

  test('check tells of a fault in choosing a game as it does of any other', async () => {
    const { status, stdout, stderr } = await run('check faulty.ts --games 1');
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(stdout).toMatch(/^FAILS.*\n +A slip\.$/m);
  });
});
