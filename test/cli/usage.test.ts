import { expect, test } from 'vitest';
import { wyrdtable } from './run.ts';

test('--help lists the commands', async () => {
  const { status, stdout } = await wyrdtable('--help');
  expect(status).toBe(0);
  expect(stdout).toMatch(/serve[^]*scenarios[^]*simulate[^]*replay[^]*roster/);
});

test('scenarios are listed in words and as JSON', async () => {
  expect((await wyrdtable('scenarios')).stdout).toMatch(/^betrayal: /m);
  expect(JSON.parse((await wyrdtable('scenarios', '--json')).stdout)).toContainEqual(
    expect.objectContaining({ id: 'skirmish', title: 'Skirmish', options: expect.any(Array) }),
  );
});

test.each([
  ['simulat', /Unknown command "simulat"/],
  ['simulate', /missing required argument 'SCENARIO'/],
  ['simulate siege', /Unknown scenario "siege". Choose from: .*betrayal/],
  ['simulate missing.js', /missing\.js: no such file/],
  ['simulate eslint.config.js', /eslint\.config\.js: Its default export is not a scenario/],
  ['simulate skirmish --game 5', /unknown option '--game'/],
  ['simulate skirmish --games 0', /--games.*whole number from 1/],
  ['simulate skirmish --seed 1.5', /--seed.*whole number/],
  ['simulate skirmish --force elves --force skaven', /Unknown force "elves".*reikland/],
  ['simulate skirmish --force skaven', /takes 2.* sides, not 1/],
  ['simulate skirmish --bot person', /Unknown bot "person"/],
  ['simulate skirmish --bot quick --bot quick --bot quick', /once per side/],
  ['simulate skirmish --option fog', /KEY=VALUE/],
  ['simulate skirmish --option fog=on', /Unknown option "fog"/],
  ['simulate skirmish --records package.json', /package\.json: file already exists/],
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
  const { status, stdout, stderr } = await wyrdtable(...command.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^wyrdtable: .*\n$/);
  expect(stderr).toMatch(cause);
});
