import { readFileSync, statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { button, settled, setUp } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';

// Content must not tax those who do not use it.

const SCRIPT = /assets\/[\w.-]+\.js/g;
const LAST = READY_MADE.at(-1)!;

const textOf = (file: string): string => readFileSync(`dist/web/${file}`, 'utf8');

/** Compressed, as they are sent. */
function kilobytesOf(scripts: Iterable<string>): number {
  return [...scripts].reduce((sum, file) => sum + statSync(`dist/web/${file}.br`).size / 1000, 0);
}

async function askForHint(page: Page): Promise<void> {
  await button(page, 'Hint').click();
  await page.getByText(/^Hint: /).waitFor();
}

test('the first screen needs under 160 kB of script', () => {
  const scripts = new Set(textOf('index.html').match(SCRIPT));
  expect(scripts.size).toBeGreaterThan(0);
  expect(kilobytesOf(scripts)).toBeLessThan(160);
});

test('Play takes under 700 kB with its worker, and no list that it does not use', async ({
  annotate,
}) => {
  const page = await app.visit({ script: INSTANT, painted: true });
  const scripts = new Set<string>();
  page.on('request', (request) => {
    for (const file of request.url().match(SCRIPT) ?? []) scripts.add(file);
  });
  await page.reload();
  await page.getByRole('button', { name: /^Play/ }).click();
  await askForHint(page);

  await annotate(`${kilobytesOf(scripts).toFixed(0)} kB`);
  expect([...scripts].join()).toContain('think.worker');
  // If this fails, a module of the game's screen imports lists/index.ts or session/catalogue.ts.
  expect([...scripts].filter((file) => textOf(file).includes(LAST.name))).toEqual([]);
  expect(kilobytesOf(scripts)).toBeLessThan(700);
});

test('a saved game of any list opens in a fresh page, and in its worker', async () => {
  const page = await app.visit();
  await setUp(page, { seed: 1, scenario: 'Skirmish', warbands: [LAST.id, 'skaven'] });
  await settled(page);
  await page.reload();
  await askForHint(page);
  expect((await settled(page)).setup.seats[0]!.force.id).toBe(LAST.id);
});
