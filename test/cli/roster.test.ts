import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, fixturePath } from '../rosters/files.ts';
import { scratchFolder, wyrdtable } from './run.ts';

const folder = scratchFolder();
const CULT = fixturePath('cult.yml');
const REIKLANDERS = fixturePath('reiklanders.ros');

function saved(name: string, content: string): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

test('a legal roster exits with 0, and says what it is', async () => {
  const { status, stdout, stderr } = await wyrdtable('roster', 'check', CULT);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/9 models, 527 gold crowns, rating 93[^]*Silver Bell/);
});

test('--json prints the report alone', async () => {
  const { status, stdout } = await wyrdtable('roster', 'check', REIKLANDERS, '--new', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    name: 'Toll & Tithe',
    list: 'reikland',
    models: 8,
    cost: 412,
    rating: 88,
    problems: [],
    unknown: [],
  });
});

test('an army is priced in points', async () => {
  const { status, stdout } = await wyrdtable('roster', 'check', fixturePath('ogres.ros'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/5 units and characters, \d+ models, 765 points/);
});

test('an army cannot play a Mordheim scenario', async () => {
  const flags = ['--force', CULT, '--force', fixturePath('ogres.ros')];
  const { status, stderr } = await wyrdtable('simulate', 'skirmish', ...flags);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^wyrdtable: .*ogres\.ros: This is a Fantasy Battle army.*\n$/);
});

test('a veteran warband is no legal new one, and exits with 1', async () => {
  const { status, stdout } = await wyrdtable('roster', 'check', CULT, '--new', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('527') }),
  );
});

test('a malformed file exits with 2, and one line names it, the line and the cause', async () => {
  const path = saved('bad.yml', fixture('cult.yml').replace('gc: 14', 'gc: lots'));
  expect(await wyrdtable('roster', 'check', path, '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: `wyrdtable: ${path}: Line 3: "gc" must be a whole number, not "lots".\n`,
  });
});

test('names from a file do not drive the terminal', async () => {
  const text = fixture('version-1.json').replace('The Late Shift', '\\u001b[2J');
  const { stdout } = await wyrdtable('roster', 'check', saved('escape.json', text));
  expect(stdout).toMatch(/^\\u001b\[2J \(undead\)/);
});

test('files play, with a notice of broken rules and unknown things', async () => {
  const path = saved('a&b.yml', fixture('cult.yml').replace('3 Dark Souls', '6 Dark Souls'));
  const report = join(folder, 'report.html');
  const flags = ['--force', path, '--force', REIKLANDERS, '--games', '2', '--report', report];
  const { status, stdout, stderr } = await wyrdtable('simulate', 'skirmish', ...flags, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 2,
    sides: [{ force: path }, { force: REIKLANDERS }],
  });
  expect(stderr).toMatch(/a&b\.yml breaks a rule, and plays anyway: .*6/);
  expect(stderr).toMatch(/a&b\.yml: Not known.*Silver Bell/);
  expect(readFileSync(report, 'utf8')).not.toContain('a&b');
});

test('a warband with nobody in it cannot play', async () => {
  const path = saved('empty.yml', 'warband: Nobody (Undead)');
  const run = await wyrdtable('simulate', 'skirmish', '--force', path, '--force', 'skaven');
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/empty\.yml: .*nobody/) });
});
