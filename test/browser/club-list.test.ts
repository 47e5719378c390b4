import { once } from 'node:events';
import type { Page } from 'playwright-core';
import { afterAll, expect } from 'vitest';
import { scratchFolder, start } from '../cli/run.ts';
import { button, link, setUp } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { buy } from './rosters.ts';

const MODULE = ['--module', 'templates/warband.ts'];
const server = start('serve', '--port', '0', '--data', scratchFolder(), ...MODULE);
const greeting = once(server.stdout, 'data');
afterAll(() => void server.kill());

async function visit(hash = ''): Promise<Page> {
  const [url] = String(await greeting).match(/http:\S+/)!;
  const page = await app.visit({ route: 'print', script: INSTANT });
  await page.goto(url + hash);
  return page;
}

test('a club’s list plays in the page and in its worker, after a reload too', async () => {
  const page = await visit();
  await setUp(page, { seed: 1, scenario: 'Skirmish', warbands: ['rat-catchers', 'skaven'] });
  await page.waitForSelector('[data-save=saved]', { state: 'attached' });
  await page.reload();
  await button(page, 'Hint').click();
  await page.getByText(/^Hint: /).waitFor();
  expect(await page.getByText('The Drain Gang').count()).toBeGreaterThan(0);
});

test('the odds know its rules: a Ratter hits an animal on 2+', async () => {
  const page = await visit('#/odds');
  for (const [role, warrior] of Object.entries({ Charger: 'Catcher', Defender: 'Terrier' })) {
    const card = page.getByRole('region', { name: role, exact: true });
    await card.getByRole('combobox', { name: 'Warband' }).selectOption('rat-catchers');
    await card.getByRole('combobox', { name: 'Warrior' }).selectOption(warrior);
  }
  await page.getByText('hit 2+').first().waitFor();
});

test('it is raised for a shared campaign, which the server keeps', async () => {
  const page = await visit('#/campaigns');
  await button(page, 'New campaign').click();
  await page.getByLabel('Campaign name').fill('Thursday club');
  await page.getByRole('button', { name: /^Shared/ }).click();
  await page.getByLabel('Your name').fill('Anna');
  await button(page, 'Begin the campaign').click();
  await button(page, 'Bring a warband').click();
  await page.getByLabel('Build a new one').selectOption('rat-catchers');
  await buy(page, 'Master Catcher', 'Catching pole', 'Mudlark', 'Terrier');
  await page.getByLabel('Warband name').fill('Gnawers');
  await button(page, 'Bring it to the campaign').click();
  await link(page, 'Gnawers').waitFor();
  await page.reload();
  await link(page, 'Gnawers').click();
  await page.getByText('Catching pole').first().waitFor();
});

test('it plays online', async () => {
  const [anna, bruno] = [await visit('#/online'), await visit()];
  await button(anna, 'Get the links').click();
  await bruno.goto(await anna.getByRole('textbox', { name: 'For Player 2' }).inputValue());
  for (const [i, page] of [anna, bruno].entries()) {
    await page.getByLabel('Your name').fill(`Player ${i}`);
    await page.getByRole('combobox', { name: 'Warband' }).selectOption('rat-catchers');
    await button(page, 'I am ready').click();
  }
  await bruno.locator('.screen').getByText('The Drain Gang').first().waitFor();
});
