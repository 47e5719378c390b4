import type { Page } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { writeRoster } from '../../src/rosters/own.ts';
import { button, link } from './app.ts';
import { checkAccess } from './axe.ts';
import {
  choice,
  concede,
  finishSequence,
  group,
  MARKUP,
  region,
  reiklanders,
  standings,
} from './campaigns.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { buy } from './rosters.ts';

const PHONE = { viewport: { width: 390, height: 844 }, script: INSTANT };
const VETERANS = Buffer.from(
  writeRoster({ kind: 'warband', roster: { ...reiklanders('Ravens'), wyrdstone: 3 } }),
);
const PATIENTLY = { timeout: 30_000 };

afterEach(async () => {
  await app.leave();
  // A browser logs each connection that fails.
  const errors = app.errors.splice(0).filter((line) => !line.includes('WebSocket connection to'));
  expect(errors).toEqual([]);
});

function addressOf(page: Page, label: string): Promise<string> {
  return page.getByRole('textbox', { name: label }).inputValue();
}

async function organise(name: string): Promise<[Page, invitation: string]> {
  const page = await app.visit({ ...PHONE, route: 'campaigns' });
  await button(page, 'New campaign').click();
  await page.getByLabel('Campaign name').fill('Thursday club');
  await page.getByRole('button', { name: /^Shared/ }).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Begin the campaign').click();
  return [page, await addressOf(page, 'The invitation')];
}

async function follow(address: string): Promise<Page> {
  return app.visit({ ...PHONE, route: new URL(address).hash.slice('#/'.length) });
}

async function join(invitation: string, name: string): Promise<Page> {
  const page = await follow(invitation);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  return page;
}

async function bring(page: Page, warband: string): Promise<void> {
  await button(page, 'Bring a warband').click();
  await page
    .getByRole('listitem', { name: warband, exact: true })
    .getByRole('button')
    .first()
    .click();
  await link(page, warband).waitFor();
}

async function enterWin(page: Page, winner: string): Promise<void> {
  await page.getByLabel('Scenario').selectOption('Skirmish');
  await choice(group(page, 'Who won'), winner).click();
  await button(page, 'Enter the result').click();
}

test('four members play a round, with one game online and one entered by hand', async () => {
  const [anna, invitation] = await organise('Anna');
  await checkAccess(anna, 'a new shared campaign');
  const [bruno, carla, dan] = [
    await join(invitation, 'Bruno'),
    await join(invitation, 'Carla'),
    await join(invitation, MARKUP),
  ];
  expect(bruno.url()).not.toContain(invitation.split('.').at(-1));
  await bring(anna, 'Reikland');
  await bring(bruno, 'Middenheim');
  await bring(carla, 'Marienburg');
  await button(dan, 'Bring a warband').click();
  await dan.getByLabel('Build a new one').selectOption('reikland');
  await buy(dan, 'Captain', 'Warrior', 'Marksman');
  await dan.getByLabel('Warband name').fill('Ravens');
  await button(dan, 'Bring it to the campaign').click();
  await link(anna, 'Ravens').waitFor();

  await link(anna, 'Start round 1').click();
  for (const name of ['Reikland', 'Middenheim'])
    await anna.getByLabel(name).selectOption('Sits out');
  for (const name of ['Marienburg', 'Ravens']) await anna.getByLabel(name).selectOption('Table 1');
  await anna.getByLabel('Reikland').selectOption('A new table');
  await anna.getByLabel('Middenheim').selectOption('Table 2');
  await checkAccess(anna, 'the pairings');
  await button(anna, 'Start the round').click();

  await link(anna, 'Play').click();
  await checkAccess(anna, 'the ways to play');
  await anna.getByRole('link', { name: /^Online/ }).click();
  await button(anna, 'Begin the battle').click();
  await link(bruno, 'Go on').click();
  await button(bruno, 'Go to the game').click();
  for (const page of [anna, bruno]) await button(page, 'I am ready').click();
  await concede(bruno);

  // The form finds her pairing, so that none is left open at the end.
  await link(carla, 'Enter a result').click();
  await choice(group(region(carla, 'Ravens'), 'Out of action'), 'Marksman').click();
  await enterWin(carla, 'Marienburg');
  await carla.getByText('It stands once an opponent').waitFor();
  expect(await button(carla, 'Confirm').count()).toBe(0);
  await link(dan, 'See the result').click();
  await region(dan, 'Entered result').getByText('Marksman went out of action').waitFor();
  await checkAccess(dan, 'a result to confirm');
  await button(dan, 'Confirm').click();

  // All four sequences are open at once.
  const members = [anna, bruno, carla, dan];
  for (const page of members) await link(page, 'Post-battle sequence').click();
  for (const page of members.toReversed()) await finishSequence(page);

  await link(anna, 'Members').click();
  await checkAccess(anna, 'the members');
  const reader = await follow(await addressOf(anna, 'The public page'));
  const table = {
    Reikland: '1-0-0 3',
    Marienburg: '1-0-0 3',
    Middenheim: '0-0-1 0',
    Ravens: '0-0-1 0',
  };
  for (const page of [reader, bruno, carla, dan])
    await expect.poll(() => standings(page), PATIENTLY).toEqual(table);
  expect(await region(reader, 'Battles').count()).toBe(0);
  expect(await reader.getByRole('table').innerText()).toContain(MARKUP);
  expect(await reader.locator('img, main button').count()).toBe(0);
  await link(reader, 'Chronicle').click();
  await reader
    .getByText(/\d+ rolls/)
    .first()
    .waitFor();
}, 120_000);

test('a result outlasts Back and a reload while it is entered, and with no signal is kept and sent once', async () => {
  const [anna, invitation] = await organise('Anna');
  const bruno = await join(invitation, 'Bruno');
  await bring(anna, 'Reikland');
  await bring(bruno, 'Marienburg');
  await link(bruno, 'Enter a result').click();
  await enterWin(bruno, 'Marienburg');
  await bruno.getByText('Choose its opponent too').waitFor();
  await choice(group(bruno, 'Who fought'), 'Reikland').click();
  await bruno.goBack();
  await link(bruno, 'Enter a result').click();
  await bruno.reload();
  await region(bruno, 'Reikland').waitFor();
  await app.restart(async () => {
    await enterWin(bruno, 'Marienburg');
    await bruno.getByText('not sent yet').waitFor();
    await bruno.goto('about:blank');
  });
  await bruno.goBack();
  await link(anna, 'See the result').click();
  await button(anna, 'Confirm').click();
  await expect
    .poll(() => standings(bruno), PATIENTLY)
    .toEqual({ Marienburg: '1-0-0 3', Reikland: '0-0-1 0' });
  expect(await region(bruno, 'Battles').getByRole('listitem').count()).toBe(1);
  expect(await bruno.getByText('not sent yet').count()).toBe(0);
  await link(bruno, 'Games').click();
  await link(bruno, '1. Skirmish').waitFor();
});

test('a late joiner is admitted with an imported warband, is challenged, uses a second device, and has his link replaced', async () => {
  const [anna, invitation] = await organise('Anna');
  await bring(anna, 'Reikland');
  await link(anna, 'Settings').click();
  await anna.getByLabel('Joining at once').uncheck();
  await checkAccess(anna, 'the settings');
  await button(anna, 'Save the settings').click();
  await button(anna, 'Save the settings').waitFor({ state: 'detached' });
  await link(anna, 'Overview').click();
  const bruno = await join(invitation, 'Bruno');
  await bruno.getByText('You have asked to join').waitFor();
  await button(anna, 'Admit').click();
  await button(bruno, 'Bring a warband').click();
  await bruno
    .getByRole('dialog')
    .locator('[type=file]')
    .setInputFiles({ name: 'ravens.json', mimeType: 'application/json', buffer: VETERANS });
  await button(bruno, 'Ask the organiser to admit it as it is').click();
  await link(anna, 'Look it over').click();
  await button(anna, 'Admit it as it is').click();
  await link(anna, '← Thursday club').click();

  await link(bruno, 'Members').click();
  const tablet = await follow(await addressOf(bruno, 'Your own link'));
  await button(anna, 'Challenge').click();
  await anna.getByRole('button', { name: /^Ravens/ }).click();
  await button(anna, 'Send the challenge').click();
  await button(tablet, 'Accept').click();
  await anna.getByRole('link', { name: /^On one screen/ }).waitFor();

  await choice(group(bruno, 'Your own link'), 'Replace').click();
  await button(bruno, 'Replace it').click();
  await tablet.getByRole('heading', { name: 'This campaign cannot be opened' }).waitFor();
  await bruno.reload();
  await bruno.getByText('you are Bruno · connected').waitFor();
});
