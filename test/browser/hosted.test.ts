import { once } from 'node:events';
import { afterAll, expect } from 'vitest';
import { scratchFolder, start } from '../cli/run.ts';
import { button } from './app.ts';
import { app, test } from './fixture.ts';

const server = start(
  'serve',
  '--port',
  '0',
  '--data',
  scratchFolder(),
  '--scenario',
  'templates/scenario.ts',
  '--scenario',
  'test/fixtures/unlisted-rule.ts',
  '--scenario',
  'test/fixtures/namesake.ts',
);
// Listened for at once, since it may be said before the test begins.
const greeting = once(server.stdout, 'data');
afterAll(() => void server.kill());

test('a scenario that the host added is played in the page and in its worker', async () => {
  const [url] = String(await greeting).match(/http:\S+/);
  const page = await app.visit({ route: 'print' });
  await page.goto(url);
  await page.locator('.cover[href$="/starter"]').click();
  await page.getByRole('button', { name: /^Begin/ }).click();
  await button(page, 'Deploy for me').click();
  await page.getByText('feels the ground shake').first().waitFor();
  await button(page, 'Hint').click();
  await page.getByText(/^Hint: /).waitFor();
  expect(await page.getByText('Points').count()).toBeGreaterThan(0);
});

test('it prints with its map, and with a rule that it defines but does not list', async () => {
  const [url] = String(await greeting).match(/http:\S+/);
  const page = await app.visit({ route: 'print' });
  await page.goto(`${url}#/print/belfry`);
  await page.getByText('It tolls at midnight.').waitFor();
  expect(await page.getByRole('img', { name: /^Map/ }).getAttribute('aria-label')).toBe(
    'Map: North, Deploy, Deploy, 48", 48", 8", 8"',
  );
});

test('and it is refereed at a real table', async () => {
  const [url] = String(await greeting).match(/http:\S+/);
  const page = await app.visit({ route: 'print' });
  await page.goto(`${url}#/referee/new/starter`);
  const tap = async (...names: string[]) => {
    for (const name of names)
      await page
        .getByRole('button', { name: new RegExp(`^${name}`) })
        .first()
        .click();
  };
  await tap('Set up the table', 'Muster', 'Set out', 'Mark the square', 'Roll for the edges');
  await tap('6', '1', 'I do', '\\d The west', 'Deploy', 'Roll for the first', '6', '1', 'Begin');
  await tap('6', 'End turn', '6', 'End turn', 'Hero A2', 'Done', '6');
  await page.getByText('holds the square').first().waitFor();
});

test('one whose ids are taken is the one that plays, and is told in its own words', async () => {
  const [url] = String(await greeting).match(/http:\S+/);
  const page = await app.visit({ route: 'print' });
  await page.goto(`${url}#/new/wyrdstone-hunt`);
  await page.getByRole('button', { name: /^Begin/ }).click();
  await button(page, 'Deploy for me').click();
  await page.getByText('The bell tolls').first().waitFor();
  await page.getByText('The watch clears the streets.').first().waitFor();
});
