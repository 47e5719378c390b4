import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { duel } from '../support/battle.ts';
import { button, press, settled } from './app.ts';
import { app, test } from './fixture.ts';
import { answersOn, stage } from './staged.ts';

const TIRELESS = { A: 10, S: 1, T: 10 };

/** Blue has ended his turn, and a long, harmless combat is being played out. Red's moves are next. */
async function watchingACombat(): Promise<Page> {
  const us = { Otto: { at: [6, 24] }, Kurt: { at: [6, 28] } };
  const them = { Snag: { at: [40, 40] } };
  const game = duel(TIRELESS, TIRELESS, { us, them, side: 1, stage: 'moves' });
  const page = await stage(app, game, { hasty: true, script: '' });
  await press(page, 'e', 'Enter');
  await button(page, 'Skip').waitFor();
  return page;
}

/** The second press of a pair does nothing. A later one follows, to show what it would have done. */
async function onlySkips(page: Page, [x, y]: [number, number]): Promise<void> {
  await page.mouse.click(x, y, { clickCount: 2 });
  expect((await settled(page)).state).toMatchObject({ side: 0, stage: 'moves' });
  expect([await answersOn(page), await page.getByRole('dialog').count()]).toEqual([
    [{ type: 'done' }],
    0,
  ]);
  await page.waitForTimeout(600);
  await page.mouse.click(x, y);
}

test('a double press on Skip does not press the button that takes its place', async () => {
  const page = await watchingACombat();
  const { x, y, width, height } = (await button(page, 'Skip').boundingBox())!;
  await onlySkips(page, [x + width / 2, y + height / 2]);
  await page.getByText('2 warriors could still act in it.').waitFor();
});

test('a double press on the map skips, and moves nobody', async () => {
  const page = await watchingACombat();
  // On the map now, and within Otto’s walk once the view has moved to him.
  await onlySkips(page, [560, 400]);
  expect((await answersOn(page))[1]).toMatchObject({ type: 'move' });
});
