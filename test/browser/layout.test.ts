import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { staged } from '../fantasy/kit.ts';
import { button, link, pixelOf } from './app.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { measureLayout } from './layout.ts';
import { positions } from './positions.ts';
import { importText, PHONE, stage } from './staged.ts';

const UPRIGHT = { width: 360, height: 740 };
const PHONES = [UPRIGHT, { width: 740, height: 360 }];
const TABLETS = [
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
];
const POSITIONS = positions();

function visit(script = INSTANT): Promise<Page> {
  return app.visit({ viewport: UPRIGHT, hasTouch: true, isMobile: true, script });
}

async function open(page: Page, name: string): Promise<void> {
  await page.evaluate(() => (location.hash = '#/'));
  await importText(page, POSITIONS.get(name)!);
  await page.locator('[data-asking]').waitFor();
}

/** At each size no control is covered, and on a phone the map has more than that share. */
async function checkSizes(page: Page, what: string, least = 0.5): Promise<void> {
  for (const size of [...TABLETS, ...PHONES.toReversed()]) {
    await page.setViewportSize(size);
    const { covered, share } = await page.evaluate(measureLayout);
    const where = `${what}, at ${size.width}x${size.height}`;
    expect.soft(covered, where).toEqual([]);
    if (PHONES.includes(size)) expect.soft(share, where).toBeGreaterThan(least);
  }
}

async function checkTabs(page: Page): Promise<void> {
  for (const name of (await page.locator('.tabs button').allTextContents()).slice(1)) {
    await button(page, name).and(page.locator('.tabs *')).tap();
    await checkSizes(page, `the tab ${name}`, 0.3);
  }
}

test('at every kind of decision no control is covered, and the map has most of a phone', async () => {
  const kinds = new Set([...POSITIONS.keys()].map((name) => name.split(' ')[1]));
  expect([...kinds].sort().join(' ')).toBe(
    'allocation choice deployment orders scenery selection site',
  );
  const page = await visit();
  for (const name of POSITIONS.keys()) {
    await open(page, name);
    await checkSizes(page, name);
  }
});

test('a unit by the table’s edge stays in view when the dock grows over it', async () => {
  const game = staged(['20 troll-slayers @5,43'], ['3 bulls @40,4'], { stage: 'moves' });
  const page = await stage(app, game, { ...PHONE, viewport: UPRIGHT }, 'pitched-battle');
  await button(page, 'Armies').tap();
  const [, y] = await pixelOf(page, { x: 5, y: 46 });
  expect(y).toBeLessThan((await page.locator('.sides').boundingBox())!.y);
});

test('a preview leaves the map where it was, and covers nothing', async () => {
  const page = await visit();
  await open(page, 'regiments orders moves');
  const before = await pixelOf(page, { x: 0, y: 0 });
  await page.touchscreen.tap(200, 200);
  await page.locator('.preview.held').waitFor();
  expect(await pixelOf(page, { x: 0, y: 0 })).toEqual(before);
  await checkSizes(page, 'a preview');
  await checkTabs(page);
});

test('the dice are shown off the map', async () => {
  const page = await visit('');
  await open(page, 'warriors orders shooting');
  await button(page, 'Shoot').tap();
  await page.locator('.tray li:last-child').waitFor();
  for (const size of PHONES) {
    await page.setViewportSize(size);
    const isOffTheMap = () => {
      const [tray, map] = ['.tray', '.clear'].map((part) =>
        document.querySelector(part)!.getBoundingClientRect(),
      );
      return tray!.height > 0 && (tray!.top >= map!.bottom || tray!.left >= map!.right);
    };
    await page.waitForFunction(isOffTheMap);
  }
  await page.locator('[data-asking]').waitFor();
  await checkSizes(page, 'after a shot');
});

test('a lesson covers nothing', async () => {
  const page = await visit();
  await page.getByRole('button', { name: 'Learn to play' }).tap();
  await page.getByRole('region', { name: 'Guide' }).waitFor();
  // The dice may put a choice's buttons above it.
  await checkSizes(page, 'a lesson', 0.4);
});

test('an online game has the same layout, with its chat', async () => {
  const [host, guest] = [await visit(), await app.visit()];
  await link(host, 'Play online').tap();
  await button(host, 'Get the links').tap();
  await guest.goto(await host.getByRole('textbox', { name: 'For Player 2' }).inputValue());
  for (const page of [host, guest]) await button(page, 'I am ready').click();
  await host.locator('.screen').waitFor();
  await checkSizes(host, 'online');
  await checkTabs(host);
});
