import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { batchStudy, gameOf, playBatch, recordGame } from '../../src/lab/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { button } from './app.ts';
import { app, test } from './fixture.ts';

function cellsOf(page: Page, table: string, row: RegExp): Promise<string[]> {
  const rows = page.getByRole('group', { name: table }).getByRole('row', { name: row });
  return rows.getByRole('cell').allTextContents();
}

test('the page plays the games that the library does, and any of them opens as a replay', async () => {
  const page = await app.visit({ route: 'lab/betrayal' });
  await page.getByRole('combobox', { name: 'Warband' }).nth(1).selectOption('skaven');
  await page.getByLabel('Games', { exact: true }).fill('8');
  await page.getByLabel('Rotate the seats').check();
  await button(page, 'Play the games').click();
  await page.getByText('Every game is played.').waitFor();

  const seats = ['reikland', 'skaven'].map((force) => ({ force, player: 'quick' }));
  const request = { scenario: 'betrayal', seed: 1, seats };
  const [batch] = batchStudy({ request, games: 8, swap: true }, catalogue).settings;
  const { wins } = playBatch(batch, catalogue);
  expect((await cellsOf(page, 'Wins by side', /^2\. /))[0]).toBe(String(wins[1] ?? 0));

  await page.getByLabel('Any, from 1 to 8').fill('6');
  await button(page, 'Watch').click();
  const { events } = recordGame(gameOf(batch, 6), catalogue).record;
  expect(await page.getByText(/Replay: event/).textContent()).toMatch(
    RegExp(` of ${events.length}$`),
  );
  await button(page, 'Back to the lab').click();
  await page.getByRole('img', { name: /Where models fell/ }).waitFor();
});

test('a long comparison shows results as they come, stops, and saves its report', async () => {
  const page = await app.visit({ route: 'lab/betrayal' });
  await button(page, 'Compare two').click();
  await page.getByLabel('In B, change').selectOption('shields');
  await page.getByRole('combobox', { name: 'To', exact: true }).selectOption('off');
  await button(page, 'Play the games').click();
  expect(await page.getByRole('alert').textContent()).toMatch(
    /the same: House rule: shields.*: off/,
  );

  await page.getByRole('combobox', { name: 'To', exact: true }).selectOption('on');
  await page.getByLabel('Games a setting').fill('1000000');
  await button(page, 'Play the games').click();
  await page.getByText(/B is House rule: shields.*: on\./).waitFor();
  await button(page, 'Stop').click();
  await page.getByText('The run was stopped early').waitFor();
  await expect.poll(() => page.workers(), { timeout: 20_000 }).toEqual([]);

  const saving = page.waitForEvent('download');
  await button(page, 'Save the report').click();
  const report = readFileSync(await (await saving).path(), 'utf8');
  expect(report).toMatch(/^<!doctype html>[^]*stopped early[^]*Change in wins/);
});
