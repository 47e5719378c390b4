import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { duel } from '../support/battle.ts';
import { button, link, press, settled } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, PHONE, stage } from './staged.ts';

async function middleOf(control: Locator): Promise<[number, number]> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

async function clickFast(page: Page, control: Locator, clickCount: number): Promise<void> {
  await page.mouse.click(...(await middleOf(control)), { clickCount });
}

test('a double click ends one phase, and ending one in which nobody has acted asks first', async () => {
  const game = duel(
    { kit: ['bow'] },
    { at: [30, 20] },
    { us: { Otto: { at: [10, 10] } }, stage: 'moves' },
  );
  const page = await stage(app, game, { hasty: true });
  await press(page, 'ArrowDown', 'Enter');
  await settled(page);
  await clickFast(page, button(page, 'End movement'), 2);
  expect(await answersOn(page)).toHaveLength(2);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await button(page, 'End shooting').click();
  await page.getByText('1 warrior could still act in it.').waitFor();
  await button(page, 'Cancel').click();
  expect(await answersOn(page)).toHaveLength(2);
  await press(page, 'e', 'Enter');
  expect(await answersOn(page)).toHaveLength(3);
});

test('routing by choice asks first', async () => {
  const us = { Otto: { at: [10, 10], place: 'outOfAction' } };
  const page = await stage(app, duel({}, { at: [30, 20] }, { us, stage: 'recovery' }));
  await button(page, 'Rout and lose').click();
  expect((await settled(page)).result).toBeFalsy();
  await page.getByRole('dialog').getByRole('button', { name: 'Rout and lose' }).click();
  await page.locator('.ending').waitFor();
  expect((await settled(page)).result).toMatchObject({ winners: [1] });
});

test('a double click makes one army and removes one unit, and three on a recruit add three', async () => {
  const page = await app.visit({ route: 'armies', hasty: true });
  await clickFast(page, button(page, 'New army'), 2);
  await clickFast(page, page.locator('dialog .list-grid button').first(), 2);
  await clickFast(page, page.getByRole('button', { name: /^Add / }).last(), 3);
  const units = page.locator('.army-entry');
  expect(await units.count()).toBe(3);
  await clickFast(page, button(page, 'Remove').first(), 2);
  expect(await units.count()).toBe(2);
  await link(page, '← Armies').click();
  await link(page, 'Open').first().waitFor();
  expect(await link(page, 'Open').count()).toBe(1);
});

test('a refusal appears beside the button that was pressed, until the next press', async () => {
  const page = await app.visit({ ...PHONE, route: 'referee' });
  await link(page, 'Betrayal').click();
  await page.getByLabel('Heroes').first().fill('6');
  await page.getByLabel('Models').first().fill('3');
  const begin = button(page, 'Set up the table');
  await begin.tap();
  const refusal = page.getByRole('alert');
  expect(await refusal.innerText()).toContain('6 Heroes, but only 3 models');
  const [pressed, said] = [(await begin.boundingBox())!, (await refusal.boundingBox())!];
  const gap = Math.max(said.y - pressed.y - pressed.height, pressed.y - said.y - said.height);
  expect(Math.abs(gap)).toBeLessThan(2);
  await page.getByLabel('Models').first().fill('8');
  expect(await refusal.count()).toBe(0);
});

test('at a real table, a double tap enters no die and ends one turn, and digits can be typed fast', async () => {
  const page = await app.visit({ route: 'referee', hasty: true });
  const named = (name: RegExp): Locator => page.getByRole('button', { name }).first();
  await link(page, 'The Gauntlet').click();
  for (const name of [/^Set up/, /^Muster/, /^Build/]) await named(name).click();
  await page.getByText('D3', { exact: true }).waitFor();
  await press(page, '1');
  for (const name of [/^Deploy/, /^Roll for the first/]) await named(name).click();
  await press(page, '6', '1');
  await named(/^Begin/).click();
  await named(/^Hero A2/).click();
  await clickFast(page, named(/^6"/), 2);
  expect(await page.locator('.pad').count()).toBe(1);
  await press(page, '3');
  await clickFast(page, named(/^End turn/), 2);
  expect(await page.locator('h1').innerText()).toMatch(/Round 1\s+Blue/i);
});
