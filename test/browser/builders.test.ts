import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button } from './app.ts';
import { app, test } from './fixture.ts';
import { drop } from './rosters.ts';

async function start(route: string, ...presses: (string | RegExp)[]): Promise<Page> {
  const page = await app.visit({ route });
  for (const name of presses) await page.getByRole('button', { name }).last().click();
  return page;
}

test('Undo takes back a whole rename, and then a change of terms', async () => {
  const page = await start('warbands', 'New warband', 'Ready-made', /Reikland/);
  await page.getByLabel('Judged as').selectOption('veteran');
  await page.getByLabel('Gold crowns').fill('77');
  await page.getByLabel('Judged as').selectOption('oneOff');
  const name = page.getByLabel('Name', { exact: true }).first();
  const before = await name.inputValue();
  await name.pressSequentially('Old ');
  await button(page, 'Undo').click();
  expect(await name.inputValue()).toBe(before);
  await page.getByText('Its own treasury of 77').waitFor();
  await button(page, 'Undo').click();
  expect(await page.getByLabel('Judged as').inputValue()).toBe('veteran');
  expect(await page.getByLabel('Gold crowns').inputValue()).toBe('77');
});

test('an army has Undo, a limit that is too high is not cut short, and Ogres meet Slayers', async () => {
  const page = await start('armies', 'New army', /Ogre.*\d/);
  const units = page.locator('.army-entry');
  await units.first().waitFor();
  const count = await units.count();
  await button(page, 'Remove').first().click();
  await button(page, 'Undo').click();
  expect(await units.count()).toBe(count);

  const limit = page.getByLabel('Points limit');
  await limit.clear();
  await limit.pressSequentially('4000');
  expect(await page.getByRole('alert').innerText()).toContain('The most is 3999');
  await limit.blur();
  expect(await limit.inputValue()).toBe('3999');
  await button(page, 'Undo').click();
  expect(await limit.inputValue()).toBe('2000');

  await button(page, 'Play a battle').click();
  expect(await page.getByRole('combobox', { name: /^Army/ }).nth(1).inputValue()).toBe(
    'slayers-2000',
  );
});

test('a list is found by searching', async () => {
  const page = await start('warbands', 'New warband');
  await page.getByLabel('Find a warband list').fill('Rat ogres');
  await button(page, 'Skaven').waitFor();
  expect(
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Sisters/ })
      .count(),
  ).toBe(0);
});

test('an unknown name is settled on the spot, and the answer is offered again', async () => {
  const page = await start('warbands');
  const file = 'warband: Watch (Reikland)\nheros:\n  - hero: Orla (Captain)\n    weapons: Swrod\n';
  const doubts = page.getByRole('note', { name: 'Not understood' });
  for (const answer of ['It is Sword', 'Settle 1 name as I did before']) {
    await page.getByRole('heading', { name: 'Your warbands' }).waitFor();
    await drop(page, 'watch.yml', file);
    await button(page, answer).click();
    await doubts.waitFor({ state: 'detached' });
    expect(await page.getByRole('list', { name: 'Warriors' }).innerText()).toContain('Sword');
    await page.getByRole('link', { name: /← .*arbands/ }).click();
  }
});
