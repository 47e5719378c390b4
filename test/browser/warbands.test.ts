import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { readRoster } from '../../src/rosters/index.ts';
import { button, idOf, link, stored } from './app.ts';
import { app, test } from './fixture.ts';
import { buy, downloaded, drop, raise, saved, warrior } from './rosters.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const TOOLHEIM = `warband: ${MARKUP} (Undead)
heros:
  - hero: Boris (Vampire) [20XP]
    stats: M6, WS4, BS4, S4, T4, W2, I5, A2, Ld8, Sv-
    weapons: Sword, Moon Sickle
`;

async function withCaptain(): Promise<Page> {
  const page = await app.visit();
  await raise(page, 'Reikland Mercenaries');
  await buy(page, 'Captain');
  await saved(page);
  return page;
}

test('the builder adds up, explains what is broken, takes custom items and keeps it all', async () => {
  const page = await withCaptain();
  const reckoning = page.getByRole('region', { name: 'The reckoning' });
  expect(await reckoning.innerText()).toContain('needs at least 3 warriors');
  await buy(page, 'Warrior', 'Sword');
  await button(page, 'One more').click();
  await button(page, 'New custom item').click();
  await page.getByRole('dialog').getByLabel('Name').fill(MARKUP);
  await page.getByLabel('Cost').fill('7');
  await button(page, 'Done').click();
  await buy(page, '<img');
  await saved(page);

  await page.reload();
  await button(page, 'Legal').waitFor();
  expect(await page.locator('.figures').innerText()).toMatch(/356 gold left.*35 rating/s);
  expect(await reckoning.innerText()).toMatch(/Sword\s10 \+ <img.*>\s7: 2\s×\s42/);
  expect(await warrior(page, 'Warrior').innerText()).toContain(`${MARKUP} custom`);
  expect(await page.locator('img').count()).toBe(0);
});

test('a dropped roster opens with what was not understood; a malformed one is refused', async () => {
  const page = await app.visit();
  await drop(page, 'bad.yml', 'warband: Broken (Undead)\nheros: [\n  - oops: {\n');
  expect(await page.getByRole('alert').innerText()).toMatch(/bad\.yml was not imported\. Line \d/);

  await drop(page, 'undead.yml', TOOLHEIM);
  expect(await page.getByRole('note').innerText()).toContain('Moon Sickle');
  const exported = readRoster(Buffer.from(await downloaded(page, 'Export')), 'undead.json');
  expect(exported).toEqual({ ...readRoster(Buffer.from(TOOLHEIM), ''), format: 'wyrdtable' });
  await link(page, '← Warbands').click();
  await link(page, 'Open').waitFor();
  expect(await page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual([MARKUP]);
  expect(await page.locator('img').count()).toBe(0);
});

test('two tabs do not overwrite each other, and a full store is reported', async () => {
  const first = await withCaptain();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await buy(second, 'Champion');
  await saved(second);
  await buy(first, 'Youngblood');
  expect(await first.getByRole('alert').innerText()).toContain('Another tab');
  await button(first, 'Load the saved warband').click();
  await warrior(first, 'Champion').waitFor();
  expect(await warrior(first, 'Youngblood').count()).toBe(0);

  await first.evaluate(`void (IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  })`);
  await buy(first, 'Marksman');
  expect(await first.getByRole('alert').innerText()).toContain('storage is full');
});

test('a warband from a newer version is named, left alone and can be exported', async () => {
  const page = await withCaptain();
  const id = idOf(page);
  const ours = JSON.stringify(await stored(page, id, undefined, 'warbands'));
  const newer: unknown = JSON.parse(ours.replace(/"formatVersion":\d+/, '"formatVersion":99'));
  await stored(page, id, newer, 'warbands');
  await link(page, '← Warbands').click();
  expect(await page.locator('.documents li').innerText()).toMatch(/Reikland.*a newer Wyrdtable/s);
  expect(JSON.parse(await downloaded(page, 'Export')).formatVersion).toBe(99);
  expect(await stored(page, id, undefined, 'warbands')).toEqual(newer);
});
