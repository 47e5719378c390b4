import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { writeRecord } from '../../src/session/index.ts';
import { button, idOf, link, setUp, settled, stored } from './app.ts';
import { app, test } from './fixture.ts';
import { importText } from './staged.ts';

async function started(): Promise<Page> {
  const page = await app.visit();
  await setUp(page, { seed: 3 });
  await settled(page);
  return page;
}

async function leave(page: Page): Promise<void> {
  await button(page, 'Menu').click();
  await link(page, 'Title screen').click();
  await link(page, 'Continue').first().waitFor();
}

async function exported(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  return readFile(await (await download).path(), 'utf8');
}

test('an exported game is imported beside the original, and deleted once confirmed', async () => {
  const page = await started();
  await button(page, 'Deploy for me').click();
  const original = await settled(page);
  const id = idOf(page);
  await leave(page);
  await importText(page, await exported(page));
  expect((await settled(page)).events).toEqual(JSON.parse(JSON.stringify(original.events)));
  expect(idOf(page)).not.toBe(id);

  await leave(page);
  expect(await link(page, 'Continue').count()).toBe(2);
  await button(page, 'Delete').first().click();
  await button(page, 'Delete for good').click();
  await link(page, 'Continue').nth(1).waitFor({ state: 'detached' });
  expect(await link(page, 'Continue').getAttribute('href')).toContain(id);
});

test('an unfit file is refused with its cause, and nothing is stored', async () => {
  const page = await started();
  const record = (await settled(page)).record();
  await leave(page);
  const files = {
    'cut short or damaged': writeRecord(record).slice(0, 5000),
    'a newer Wyrdtable': writeRecord({ ...record, formatVersion: 99 }),
    'Unknown scenario "<b>siege</b>"': writeRecord({
      ...record,
      setup: { ...record.setup, scenario: '<b>siege</b>' },
    }),
  };
  for (const [cause, text] of Object.entries(files)) {
    await importText(page, text);
    await page.getByRole('alert').getByText(cause).waitFor();
  }
  await page.reload();
  await link(page, 'Continue').waitFor();
  expect(await link(page, 'Continue').count()).toBe(1);
});

test('a stored game from a newer version is explained, left alone and can be exported', async () => {
  const page = await started();
  const newer = { ...(await settled(page)).record(), rulesVersion: 99 };
  await stored(page, idOf(page), newer);
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toContain('a newer Wyrdtable');
  expect(JSON.parse(await exported(page)).rulesVersion).toBe(99);
  expect(await stored(page, idOf(page))).toEqual(newer);
});

test('a tab that has been overtaken does not overwrite the other’s progress', async () => {
  const first = await started();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, 'Deploy for me').click();
  const ahead = (await settled(second)).record();

  await button(first, 'Deploy for me').click();
  expect(await first.getByRole('alert').innerText()).toContain('Another tab');
  expect((await settled(second)).record()).toEqual(ahead);
  await button(first, 'Load the saved game').click();
  expect((await settled(first)).record()).toEqual(ahead);
});

test('a failed save is shown, and the game can be exported or saved again', async () => {
  const page = await started();
  await page.evaluate(`
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException('The disk is full.') };
    undefined`);
  await button(page, 'Deploy for me').click();
  expect(await page.getByRole('alert').innerText()).toContain('The disk is full.');
  await page.waitForSelector('[data-asking]');
  expect(JSON.parse(await exported(page)).step.state.round).toBe(1);

  await page.evaluate('void (IDBObjectStore.prototype.put = window.put)');
  await button(page, 'Try again').click();
  expect((await settled(page)).state.round).toBe(1);
});

test('a fault on the screen leaves the game saved, and offers to export it', async () => {
  const page = await started();
  const saved = await stored(page, idOf(page));
  await page.evaluate(`void (Array.prototype.flatMap = () => { throw new Error('A fault') })`);
  await page.keyboard.press('Escape');
  expect(await page.getByRole('alert').innerText()).toBe('A fault');
  expect(app.errors.splice(0).join()).toContain('A fault');
  expect(JSON.parse(await exported(page)).setup.seed).toBe(3);
  expect(await stored(page, idOf(page))).toEqual(saved);
});
