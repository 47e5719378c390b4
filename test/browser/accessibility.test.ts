// The tests of online play, campaigns and the referee check their own screens as they pass.
import type { Page } from 'playwright-core';
import { button, link, setUp, settled } from './app.ts';
import { checkAccess } from './axe.ts';
import { app, test } from './fixture.ts';
import { buy, raise } from './rosters.ts';

async function open(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => {
    document.querySelector('main')!.dataset['left'] = '';
    location.hash = hash;
  }, `#/${route}`);
  await page.locator('main:not([data-left]) h1').first().waitFor();
}

test('no page has a serious fault of accessibility', async () => {
  const page = await app.visit({ painted: true });
  await raise(page, 'Reikland Mercenaries');
  await buy(page, 'Captain');
  await checkAccess(page, 'warband builder');
  const routes = ['', 'warbands', 'new/horrors', 'rules/CHG-3', 'print', 'odds', 'print/gauntlet'];
  for (const route of routes) {
    await open(page, route);
    await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
    await checkAccess(page, `#/${route}`);
  }

  /** Checks a page, and then what some buttons lead to. */
  async function follow(route: string, buttons: string[], shown: string): Promise<void> {
    await open(page, route);
    await checkAccess(page, `#/${route}`);
    if (route === 'lab') await page.getByLabel('Games', { exact: true }).fill('4');
    if (route === 'referee') await link(page, 'The Gauntlet').click();
    for (const name of buttons) await page.getByRole('button', { name }).first().click();
    await page.getByText(shown).first().waitFor();
    await checkAccess(page, `#/${route} after ${buttons.at(-1)}`);
  }
  await follow('armies', ['New army', 'Slayers of Karak Kadrin', 'Add Troll Slayers'], 'Models');
  await follow(
    'campaigns',
    ['New campaign', 'Begin the campaign', 'Add warbands', 'As a rival', 'Done'],
    'Reikland',
  );
  await follow('lab', ['Play the games'], 'Every game is played.');
  await follow('referee', ['Set up the table'], 'Muster');
  await follow('online', ['Get the links'], 'For spectators');
});

test('nor has a game of Mordheim, from its guide to its replay', async () => {
  const page = await app.visit({ painted: true });
  await page.getByRole('button', { name: 'Learn to play' }).click();
  await button(page, 'Instant').click();
  await button(page, 'Deploy for me').click();
  await settled(page);
  await button(page, 'Normal').click();
  await page.keyboard.press('ArrowRight');
  await checkAccess(page, 'a preview and the guide');
  await page.keyboard.press('Enter');
  await checkAccess(page, 'a move');
  await settled(page);
  await button(page, 'Menu').click();
  await checkAccess(page, 'the menu');
  await button(page, 'Concede').click();
  await button(page, 'Concede').click();
  await page.locator('.ending').waitFor();
  await checkAccess(page, 'the end');
  await link(page, 'Replay').click();
  await page.getByRole('slider').waitFor();
  await checkAccess(page, 'the replay');
});

test('nor has a game of Fantasy Battle on a tablet', async () => {
  const page = await app.visit({
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    painted: true,
  });
  await setUp(page, { seed: 1, scenario: 'Into the Depths' });
  await button(page, 'Deploy for me').click();
  await settled(page);
  await checkAccess(page, 'a unit');
  await button(page, 'Armies').click();
  await checkAccess(page, 'the armies');
  await page
    .getByRole('button', { name: /^Butcher/ })
    .first()
    .click();
  await page
    .getByRole('region', { name: 'Unit' })
    .getByRole('heading', { name: 'Butcher' })
    .waitFor();
});
