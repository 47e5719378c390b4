import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { spotsOf } from '../../src/fantasy/battle/formation.ts';
import { unitOf, type Battle } from '../../src/fantasy/planning/index.ts';
import { staged } from '../fantasy/kit.ts';
import { button, clickAt, pixelOf, press, settled, tapAt } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, PHONE, stage } from './staged.ts';

const onPhone = (game: { battle: Battle }) => stage(app, game, PHONE, 'into-the-depths');
const stateOf = async (page: Page) => (await settled(page)).state as unknown as Battle;
const MOVES = { depths: true, stage: 'moves' } as const;

test('skirmishers go together at one press, and then model by model', async () => {
  const page = await onPhone(
    staged(['8 gnoblar-trappers @24,30'], ['10 troll-slayers @40,4'], MOVES),
  );
  const { at } = unitOf(await stateOf(page), 'u1');
  await tapAt(page, { x: at.x - 3.5, y: at.y });
  await button(page, 'Move').tap();
  const unit = unitOf(await stateOf(page), 'u1');
  expect(unit.at).toMatchObject({ x: expect.closeTo(at.x - 3.5, 0), uy: -1 });

  await button(page, 'Model by model').tap();
  const [first, second] = spotsOf(unit);
  await tapAt(page, { x: first.x, y: first.y - 3 });
  expect(await page.locator('.palette').innerText()).toContain('one group');
  await page.mouse.move(...(await pixelOf(page, { x: first.x, y: first.y - 3 })));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, { x: second.x, y: second.y - 2.9 })), { steps: 3 });
  await page.mouse.up();
  await tapAt(page, { x: second.x + 0.6, y: second.y - 1.4 });
  await button(page, 'Move').tap();
  expect((await answersOn(page)).at(-1)).toMatchObject({
    steps: [{ type: 'scatter', ways: [{ model: 'u1.1' }, { model: 'u1.2' }] }],
  });
});

test('keys move skirmishers model by model', async () => {
  const game = staged(['8 gnoblar-trappers @24,30'], ['10 troll-slayers @40,4'], MOVES);
  const page = await stage(app, game, {}, 'into-the-depths');
  await press(page, 'i', 'ArrowUp', 'Enter', 'a');
  expect(await answersOn(page)).toMatchObject([{ steps: [{ type: 'scatter' }] }]);
});

test('a joined character is warned of a chasm, and shifts along the front rank', async () => {
  const page = await onPhone(
    staged(['3 bulls @24,30', 'bruiser @u1'], ['10 troll-slayers @40,4'], {
      ...MOVES,
      features: [['chasm', 24, 26, 12, 1.5]],
    }),
  );
  await button(page, 'Select Bruiser').tap();
  await page.getByText('to cross').first().waitFor();
  await button(page, 'Shift right').tap();
  await settled(page);
  await button(page, 'Shift right').tap();
  expect((await answersOn(page)).at(-1)).toEqual({ type: 'shift', who: 'u2', file: 3 });
});

test('Charges opens on the regiment, and its character goes alone only at a second click', async () => {
  const game = staged(['3 bulls @24,30', 'bruiser general @u1'], ['10 troll-slayers @24,24'], {
    depths: true,
    stage: 'charges',
  });
  [game.battle.units[0], game.battle.units[1]] = [game.battle.units[1], game.battle.units[0]];
  const page = await stage(app, game, {}, 'into-the-depths');
  expect(await page.locator('.card h2').innerText()).toBe('Bulls');
  await button(page, 'Select Bruiser').click();
  await clickAt(page, game.unit('u3').at);
  await page.getByText('This takes Bruiser away from Bulls.').waitFor();
  expect(await answersOn(page)).toEqual([]);
  await button(page, 'Charge alone').click();
  await expect
    .poll(async () => (await answersOn(page))[0])
    .toMatchObject({ type: 'charge', who: 'u2' });
});

test('Join across a chasm shows its odds before any die is rolled', async () => {
  const page = await onPhone(
    staged(['bruiser @24,32', '3 bulls @24,24'], ['10 troll-slayers @40,4'], {
      ...MOVES,
      features: [['chasm', 24, 29, 12, 1.5]],
    }),
  );
  await tapAt(page, { x: 24, y: 32.8 });
  await button(page, 'Join Bulls').tap();
  expect(await page.locator('.preview').innerText()).toContain('to cross');
  expect(await answersOn(page)).toEqual([]);
  await button(page, 'Risk it').tap();
  await expect.poll(async () => (await answersOn(page))[0]).toMatchObject({ type: 'join' });
});

test('a unit leaves the table by its own button', async () => {
  const page = await onPhone(
    staged(['3 bulls @3,44 south', 'bruiser @30,20'], ['10 troll-slayers @40,4'], MOVES),
  );
  await button(page, 'Leave the table').tap();
  await button(page, 'Leave').tap();
  await expect.poll(async () => unitOf(await stateOf(page), 'u1').place).toBe('exited');
});

test('a surge is aimed round what is in its way', async () => {
  const game = staged(['10 troll-slayers @24,42'], ['3 bulls @40,4'], {
    depths: true,
    features: [['rocks', 26.2, 40, 1, 1]],
  });
  // The last step of setting up is the surge.
  Object.assign(game.battle, { round: 0, stage: 'setUp', setUpSteps: 3 });
  const page = await onPhone(game);
  await tapAt(page, { x: 21, y: 39 });
  await button(page, 'More right').tap();
  await page.getByRole('button', { name: /^Go: wheel \d+° left/ }).tap();
  expect(unitOf(await stateOf(page), 'u1').at.ux).toBeLessThan(0);
});
