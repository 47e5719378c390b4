import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, wyrdtable } from './run.ts';

const AXE = 'test/fixtures/fighters/axe-veteran.json';
const SWORD = 'test/fixtures/fighters/sword-veteran.yml';

test('--json gives the exact odds at full precision, and --sample an estimate', async () => {
  const [exact, sampled] = await Promise.all([
    wyrdtable('odds', AXE, SWORD, '--json'),
    wyrdtable('odds', AXE, SWORD, '--json', '--sample', '50000'),
  ]);
  expect(JSON.parse(exact.stdout)).toMatchObject({
    charger: expect.closeTo(0.6047, 4),
    defender: expect.closeTo(0.3953, 4),
    exact: true,
    seconds: expect.any(Number),
  });
  expect(JSON.parse(sampled.stdout)).toMatchObject({
    charger: expect.closeTo(0.6047, 1.7),
    exact: false,
  });
});

test('a round is told under the house rules given', async () => {
  const { stdout } = await wyrdtable('odds', AXE, SWORD, '--round', '--option', 'secondWeapon=on');
  expect(stdout).toMatch(/2 × Axe +4\+ +4\+ +–\n1 × Dagger +5\+[^]*Out of action +\d/);
});

test('a shot that the rules forbid exits with 1, and says why', async () => {
  expect(await wyrdtable('odds', AXE, SWORD, '--shot', '12')).toMatchObject({
    status: 1,
    stdout: 'axe-veteran has no missile weapon.\n',
  });
});

test('an unreadable fighter exits with 2, and one line that names the file and the cause', async () => {
  const path = join(scratchFolder(), 'odd.yml');
  writeFileSync(path, 'profile: 4 3 3 3 3 1 3 1 7\nequipment: [spoon]');
  expect(await wyrdtable('odds', AXE, path, '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: `wyrdtable: ${path}: Line 2: "spoon" is not an item, a skill or a rule that we know.\n`,
  });
});
