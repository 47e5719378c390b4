import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { button, link } from './app.ts';
import { checkAccess } from './axe.ts';
import { launchApp, type App } from './launch.ts';

// One phone for all the tests, which has visited once and has had no network since.
let app: App;
let page: Page;

beforeAll(async () => {
  app = await launchApp();
  const viewport = { width: 360, height: 740 };
  page = await app.visit({ viewport, hasTouch: true, isMobile: true, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
});
afterEach(() => expect(app.errors.splice(0)).toEqual([]));
afterAll(() => app.close());

/** A number is the face of a real die, and text the start of a button's name. */
async function tap(...targets: (string | number)[]) {
  for (const target of targets) {
    const within = page.locator('dialog[open], main:not(:has(dialog[open]))');
    const name = typeof target === 'number' ? `^${target}$` : `^${target}`;
    await within
      .getByRole('button', { name: new RegExp(name) })
      .first()
      .tap();
  }
}

async function start(scenario: string, sides: string[] = []) {
  await page.goto(page.url().replace(/(#.*)?$/, '#/referee'));
  await link(page, scenario).tap();
  for (const [i, side] of sides.entries())
    await page.getByRole('combobox', { name: 'Warband' }).nth(i).selectOption(side);
  await tap('Set up the table');
}

async function reload() {
  await page.waitForSelector('[data-save=saved]', { state: 'attached' });
  await page.reload();
}

/** It is on the screen, and nothing there is too wide for the phone or too small for a thumb. */
async function sees(text: string | RegExp) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll('.referee button')]
      .map((each) => ({ text: each.textContent, box: each.getBoundingClientRect() }))
      .filter(
        ({ box }) => box.width > 0 && (box.right > 360 || Math.min(box.width, box.height) < 44),
      )
      .map((each) => each.text),
  );
  expect(faults).toEqual([]);
}

test('the Gauntlet: a trap test in three taps, a refused 7, a reload in mid-roll, and undo', async () => {
  await start('The Gauntlet');
  await sees('16"');
  await tap('Muster', 'Build the dungeon', 1, 'Deploy', 'Roll for the first turn', 6, 1, 'Begin');
  await tap('Hero A2', '6"', 3);
  await sees('safe');
  await checkAccess(page, 'the table');

  await tap('Leader A1', '6"');
  await page.keyboard.press('7');
  await sees('A D6 shows a whole number from 1 to 6.');
  await checkAccess(page, 'a roll');
  await tap(4, 6);
  await reload();
  await tap(6);
  await sees('Poisoned: out of action in 4 of his turns.');

  await tap('Undo', 'Log');
  await page.locator('.undone', { hasText: 'Leader A1 is poisoned' }).waitFor();
  await checkAccess(page, 'the log');
  await tap('Table', 'Hero A2', 'Picks up the golden idol', 'End turn', 'End turn');
  await sees('Hero A2 wins at the start of their next turn');
  await tap('End turn', 'End turn', 1, 2, 3);
  await sees('Takes home 30 gold crowns');
  await checkAccess(page, 'the end');
});

test('Betrayal: a barred edge, reserves, a casualty, the Rout test and the post-battle sequence', async () => {
  await start('Betrayal', ['reikland']);
  await tap(
    'Muster',
    'Set out',
    'Choose the reserves',
    'Gunther',
    'Otto',
    'Klaus',
    'Hans',
    'Greta',
    'Done',
  );
  await sees('Choose exactly 6');
  await checkAccess(page, 'a choice of warriors');
  await reload();
  await tap('Emil', 'Done', 'Hero B3', 'Hero B4', 'Warrior B5', 'Warrior B6', 'Warrior B7', 'Done');
  await tap('Deploy', 'Roll for the betrayer', 6, 1, 'Begin', 'Not this turn', 'End turn');
  await tap('Call them', '\\d Bar the north edge');
  await sees('D6: 3+');
  await reload();
  await tap(3, 'Hero B3', 'Warrior B5', 'Warrior B7');
  await sees(/Hero B3, Warrior B5 and Warrior B7: Place .* the east, south or west edge/);

  await tap('Magda', 'Attacks', 'Hero B2', 'A later', 6, 1, 5, 6);
  await sees('Hero B2 is out of action');
  for (const victim of ['Warrior B8', 'Warrior B9']) await tap(victim, 'Out of action', 'Magda');
  await sees('Rout test each turn');
  await tap('End turn', 'Not this turn', 'End turn', 'Take the Rout test', 6, 6);
  await sees(/Enemies put out of action\s\+3/);
  await tap('Post-battle sequence');
  await page.waitForURL(/campaigns\/\w+\/after/);
  await page.getByText('Injuries').first().waitFor();
});

test('Horrors: a tile, the egg and the Wyrm, and the game goes to a file and back', async () => {
  await start('Horrors of the Underground');
  await tap('Muster', 'Lay the tiles', 'Deploy', 'Say who');
  await sees('Who holds a torch?');
  await tap('Those with a hand to spare', 'Nobody', 'Begin', 'Hero B2', 'Explores');
  await tap('\\d North of the crossroads', 'A corner', 'Leading east', 5);
  await reload();
  await tap(5);
  await sees('4 corridors, 3 corners, 4 junctions, 4 caverns');
  await tap('Map');
  await sees('Egg');
  await checkAccess(page, 'the map');
  await tap('Table');
  await tap('Hero B2', 'Picks up the Wyrm’s egg', 'Hero B2', 'Carries the egg', 2);
  await sees('Orange: Place the Wyrm');

  await tap('More');
  const [download] = await Promise.all([page.waitForEvent('download'), tap('Export')]);
  const buffer = readFileSync(await download.path());
  await link(page, 'All games').tap();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await sees('With Hero B2');
});

test('the Eerie Downs: sight, getting lost, a wander with a direction, and an escape', async () => {
  await start('Upon the Eerie Downs');
  await tap('Muster', 'Lay out', 'Roll for the edges', 6, 1, 'I do', '\\d The west edge', 'Note');
  await tap('Deploy', 'Roll for the first turn', 6, 1, 'Begin', 1, 2, 3, 4);
  await sees('Nobody can see past 10"');
  await tap('Warrior A5', 'Is about to move', 1, 'No', 6, 6, 4, 'Pick a direction');
  await reload();
  await sees(/Warrior A5 wanders 4" (north|south|east|west)/);
  await tap('Alone', 'Hero A2', 'Escape');
  await sees('4 more to win');
  await button(page, 'Warrior A5 Lost in the fog').waitFor();
});

test('Into the Depths: the surge, a chasm, an escape and the victory points', async () => {
  await start('Into the Depths');
  await tap('Muster', 'Lay out', 'Deploy', 'Begin', 3, 4);
  await sees('go 7" straight ahead');
  await reload();
  await page.locator('.question-panel').waitFor();
  while (await button(page, 'Roll for me').isVisible()) await tap('Roll for me');
  await tap('End turn', 'Ironguts', 'Crosses the chasm');
  await sees('7 or less');
  await tap(4, 4, 4);
  await sees('which come to 2 models');
  await tap('Bruiser', 'Takes wounds', 1);
  await sees(/on \d of \d Wounds/);
  await tap('Bulls', 'Leaves by the way out');
  await sees(/escaped: -\d+/);
  await checkAccess(page, 'two armies');
});

test('a scenario that the players name: a long list says that it scrolls, and the result goes to a campaign', async () => {
  await page.goto(page.url().replace(/(#.*)?$/, '#/referee/new/another-scenario'));
  await page.getByLabel('The scenario’s name').fill('The Pool <b>');
  await tap('Set up the table', 'Muster', 'Set up, and', 'Orange', 'Begin');
  const list = page.locator('.body');
  await list.and(page.locator('[data-more=true]')).waitFor();
  await list.evaluate((each) => each.scrollTo(0, each.scrollHeight));
  await list.and(page.locator('[data-more=false]')).waitFor();
  expect(await button(page, 'Map').count()).toBe(0);

  await tap('More', 'Say who has won', 'Blue', 'Done');
  await sees('Does the scenario give any of these?');
  expect(await button(page, 'Concede').count()).toBe(0);
  await tap('None', 'Post-battle sequence');
  await page.getByRole('heading', { name: 'After The Pool <b>' }).waitFor();
});
