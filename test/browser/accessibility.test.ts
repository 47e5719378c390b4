import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, link, setUp, settled } from './app.ts';
import { app } from './fixture.ts';
import { buy, raise } from './rosters.ts';

/** The page asks for reduced motion, so nothing on it may move either, though things may fade. */
async function check(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const moving = document
      .getAnimations()
      .filter(({ effect }) => (effect as KeyframeEffect).getKeyframes().some((k) => !k['opacity']))
      .map(({ effect }) => `moves: ${(effect as KeyframeEffect).target!.getAttribute('class')}`);
    const { violations } = await window['axe'].run({ resultTypes: ['violations'] });
    const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    return [...moving, ...grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
  });
  expect.soft(faults, screen).toEqual([]);
}

async function open(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => {
    document.querySelector('main')!.dataset['left'] = '';
    location.hash = hash;
  }, `#/${route}`);
  await page.locator('main:not([data-left]) h1').first().waitFor();
}

test('no page has a serious fault of accessibility', async () => {
  const page = await app.visit();
  await raise(page, 'Reikland Mercenaries');
  await buy(page, 'Captain');
  await check(page, 'warband builder');
  const routes = ['', 'warbands', 'new/horrors', 'rules/CHG-3', 'print', 'odds', 'print/gauntlet'];
  for (const route of routes) {
    await open(page, route);
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
    await check(page, `#/${route}`);
  }

  /** Checks a page, and then what some buttons lead to. */
  async function follow(route: string, buttons: string[], shown: string): Promise<void> {
    await open(page, route);
    await check(page, `#/${route}`);
    if (route === 'lab') await page.getByLabel('Games', { exact: true }).fill('4');
    if (route === 'referee') await link(page, 'The Gauntlet').click();
    for (const name of buttons) await page.getByRole('button', { name }).first().click();
    await page.getByText(shown).first().waitFor();
    await check(page, `#/${route} after ${buttons.at(-1)}`);
  }
  await follow('armies', ['New army', 'Slayers of Karak Kadrin', 'Add Troll Slayers'], 'Models');
  await follow('campaigns', ['New campaign', 'Add warbands', 'As a rival', 'Done'], 'Reikland');
  await follow('lab', ['Play the games'], 'Every game is played.');
  await follow('referee', ['Set up the table'], 'Muster');
  await follow('online', ['Get the links'], 'For spectators');
});

test('nor has a game of Mordheim, from its guide to its replay', async () => {
  const page = await app.visit();
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await button(page, 'Instant').click();
  await button(page, 'Deploy for me').click();
  await settled(page);
  await button(page, 'Normal').click();
  await page.keyboard.press('ArrowRight');
  await check(page, 'a preview and the guide');
  await page.keyboard.press('Enter');
  await check(page, 'a move');
  await settled(page);
  // A player concedes before he gives any order.
  await page.keyboard.press('u');
  await button(page, 'Menu').click();
  await check(page, 'the menu');
  await button(page, 'Concede').click();
  await button(page, 'Concede').click();
  await page.locator('.ending').waitFor();
  await check(page, 'the end');
  await link(page, 'Replay').click();
  await page.getByRole('slider').waitFor();
  await check(page, 'the replay');
});

test('nor has a game of Fantasy Battle on a tablet', async () => {
  const page = await app.visit({ viewport: { width: 820, height: 1180 }, hasTouch: true });
  await setUp(page, { seed: 1, scenario: 'Into the Depths' });
  await button(page, 'Deploy for me').click();
  await settled(page);
  await check(page, 'a unit');
  await button(page, 'Armies').click();
  await check(page, 'the armies');
});
