import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { rosterOf, warbandOf } from '../../src/mordheim/roster/index.ts';
import { button, chooseScenario, link, seatPlayers, settled, stored } from './app.ts';
import { checkAccess } from './axe.ts';
import {
  backUp,
  backupWith,
  choice,
  concede,
  finishSequence,
  group,
  MARKUP,
  region,
  reiklanders,
  standings,
  typeDice,
} from './campaigns.ts';
import { app, test } from './fixture.ts';
import { INSTANT } from './launch.ts';
import { buy, downloaded, drop, raise, warrior } from './rosters.ts';
import { PHONE } from './staged.ts';

async function restore(page: Page, backup: string): Promise<void> {
  const before = page.url();
  await drop(page, 'campaign.json', backup);
  await page.waitForURL(({ href }) => href !== before);
  await page.getByRole('table', { name: 'Standings' }).waitFor();
}

function readyMade(id: string) {
  return rosterOf(READY_MADE.find((each) => each.id === id)!);
}

test('a usual game is entered on a phone in under 20 taps', async () => {
  const [ours, theirs] = [readyMade('reikland'), readyMade('undead')];
  const page = await app.visit(PHONE);
  await restore(page, backupWith('Tithe', [ours], [theirs]));
  let taps = 0;
  const tap = (target: Locator) => (taps++, target.tap());
  const fell = async (side: string, models: number[], heroes: number[]) => {
    const panel = region(page, side);
    for (const model of models)
      await tap(group(panel, 'Out of action').getByRole('button').nth(model));
    for (const [i, hero] of heroes.entries())
      await tap(
        panel
          .getByRole('group', { name: / fell to$/ })
          .nth(i)
          .getByRole('button')
          .nth(hero),
      );
  };

  await tap(link(page, 'Enter a result'));
  await tap(choice(group(page, 'Who fought'), theirs.name));
  taps += 2;
  await page.getByLabel('Scenario').selectOption('Wyrdstone Hunt');
  await tap(choice(group(page, 'Who won'), ours.name));
  await fell(ours.name, [1, 6], [0]);
  await fell(theirs.name, [2, 6, 7, 8], [0, 0, 1]);
  for (let times = 0; times < 2; times++)
    await tap(choice(group(region(page, ours.name), 'Wyrdstone carried off'), 'More'));
  await checkAccess(page, 'the results form');
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await tap(button(page, 'Enter the result'));
  expect(taps).toBeLessThan(20);

  await link(page, '← Tithe').click();
  const { reports } = (await backUp(page)).campaign.battles[0]!.result!.outcome;
  const fallen = reports.map(({ fates }) => fates.filter(({ end }) => end === 'outOfAction'));
  expect(fallen.map(({ length }) => length)).toEqual([2, 4]);
  expect(fallen.map((fates) => fates.filter(({ felledBy }) => felledBy?.hero).length)).toEqual([
    1, 3,
  ]);
  expect(reports[0]).toMatchObject({ won: true, spoils: [{ kind: 'wyrdstone', count: 2 }] });
});

test('the sequence takes typed dice, goes back, survives a reload and trades, and its game can be struck out', async () => {
  const roster = { ...reiklanders(MARKUP), gold: 100 };
  const page = await app.visit();
  await restore(page, backupWith('Tithe', [roster]));
  await link(page, 'Enter a result').click();
  await button(page, '+ An outsider').click();
  await page.getByLabel('Scenario').selectOption('Another, by name…');
  await page.getByLabel('Its name').fill('The Pool');
  await choice(group(page, 'Who won'), MARKUP).click();
  await choice(group(page, 'Out of action'), 'Champion').click();
  await button(page, 'Enter the result').click();
  await link(page, 'Post-battle sequence').click();

  const changes = page.getByRole('complementary', { name: 'Changes' });
  await typeDice(page, '7');
  expect(await page.getByRole('alert').innerText()).toContain('from 1 to 6');
  await checkAccess(page, 'a roll of the sequence');
  await typeDice(page, '1', '1');
  await changes.getByText('Champion: gone').waitFor();
  for (let times = 0; times < 2; times++) {
    await button(page, 'Back a step').click();
    await typeDice(page);
  }
  await typeDice(page, '22');
  await page.reload();
  await changes.getByText('M 4 → 3').waitFor();
  await typeDice(page, '1', '2');
  await checkAccess(page, 'a choice of the sequence');
  await button(page, 'Keep it all').click();
  await typeDice(page, '3 4');
  await button(page, 'Nothing').click();
  await warrior(page, 'Captain').getByRole('button', { name: 'Equip' }).click();
  await buy(page, 'Sword');
  await checkAccess(page, 'trading');
  await button(page, 'Recruit').click();
  await buy(page, 'Marksman');
  await button(page, 'Finish trading').click();
  await button(page, 'Apply the changes').click();

  expect((await backUp(page)).campaign.bands[0]!.roster.gold).toBe(65);
  await checkAccess(page, 'a campaign after a game');
  expect(await standings(page)).toEqual({ [MARKUP]: '1-0-0 3' });
  expect(await page.locator('img').count()).toBe(0);
  await link(page, 'Games').click();
  await link(page, '1. The Pool').click();
  await button(page, 'Strike it out').click();
  await choice(page.getByRole('dialog'), 'Strike it out').click();
  await link(page, 'Enter it again').waitFor();
  await link(page, '← Tithe').click();
  expect((await backUp(page)).campaign.bands[0]!.roster).toEqual(roster);
  expect(await standings(page)).toEqual({ [MARKUP]: '0-0-0 0' });
});

test('a one-off game takes one warband into a campaign, once, and the warband plays again with its results', async () => {
  const page = await app.visit({ script: INSTANT });
  await raise(page, 'Reikland Mercenaries');
  await buy(page, 'Captain', 'Sword', 'Champion', 'Axe', 'Warrior');
  await link(page, 'Play a battle').click();
  await chooseScenario(page, 'Skirmish');
  await seatPlayers(page);
  await button(page, 'Begin the battle').click();
  await settled(page);
  await concede(page);
  const [game, file] = [page.url(), await downloaded(page, 'Export')];
  await button(page, 'Post-battle sequence').click();
  await finishSequence(page);
  const home = page.url();

  await drop(page, 'game.json', file);
  await page.getByText('These results are part of').waitFor();
  await page.goto(game);
  await button(page, 'Rematch').click();
  await page.waitForURL(({ href }) => href !== game);
  await settled(page);
  await concede(page);
  await button(page, 'Post-battle sequence').click();
  await page.getByRole('alert').getByText('has moved on').waitFor();

  await page.goto(home);
  const { campaign } = await backUp(page);
  expect([campaign.bands.length, campaign.games]).toEqual([1, 1]);
  await link(page, 'Settings').click();
  await page.getByLabel('Shields are').check();
  await button(page, 'Save the settings').click();
  await link(page, 'Overview').click();
  await link(page, 'Fight a battle').click();
  await button(page, 'Begin the battle').click();
  const { seats, options } = (await settled(page)).setup;
  expect(seats[0]!.force).toEqual(warbandOf(campaign.bands[0]!.roster, campaign.bands[0]!.id));
  expect(options['shields']).toBe('on');
});

test('a battle’s game goes to its own campaign and not to a copy, and its rematch to neither', async () => {
  const page = await app.visit({ script: INSTANT });
  await restore(page, backupWith('Tithe', [reiklanders('Ravens')], [reiklanders('Wolves')]));
  await link(page, 'Fight a battle').click();
  await button(page, 'Begin the battle').click();
  await settled(page);
  await page.goto(page.url().replace(/#.*/, '#/campaigns'));
  await button(page, 'Duplicate').click();
  await page.getByText('Copy of Tithe').waitFor();
  await page.getByRole('listitem', { name: 'Tithe', exact: true }).getByRole('link').click();
  await link(page, 'Go on').click();
  await link(page, 'Go on with the game').click();
  await settled(page);
  await concede(page);
  const [game, notice] = [page.url(), page.locator('.after-battle')];
  await notice.getByText('await in Tithe').waitFor();
  expect(await notice.innerText()).not.toContain('Copy');
  await button(page, 'Post-battle sequence').click();
  await finishSequence(page);
  expect(await standings(page)).toEqual({ Ravens: '0-0-1 0', Wolves: '1-0-0 3' });

  await page.goto(game);
  await button(page, 'Rematch').click();
  await page.waitForURL(({ href }) => href !== game);
  await settled(page);
  await concede(page);
  await notice.getByText('does not count there').waitFor();
  expect(await notice.getByRole('button').count()).toBe(0);
});

test('a real-table result that is undone and changed is corrected in the campaign, and its import is the same game', async () => {
  const page = await app.visit({ route: 'referee' });
  const giveUp = async (side: string) => {
    await button(page, 'More').click();
    await page.getByRole('button', { name: /concede/i }).click();
    await region(page, 'Who concedes?').getByRole('button', { name: side }).click();
  };
  await link(page, 'Betrayal').click();
  await button(page, 'Set up the table').click();
  await giveUp('Orange');
  const table = page.url();
  await button(page, 'Post-battle sequence').click();
  await finishSequence(page);
  const home = page.url();
  expect(await standings(page)).toEqual({ Orange: '0-0-1 0' });

  await page.goto(table);
  await button(page, 'Undo').click();
  await giveUp('Blue');
  await button(page, 'Correct it there').click();
  await page.waitForURL(/campaigns/);
  await page.goto(table);
  await button(page, 'More').click();
  await drop(page, 'table.json', await downloaded(page, 'Export this game'));
  await page.waitForURL(({ href }) => href !== table);
  await page.getByText('These results are part of').waitFor();
  await page.goto(home);
  expect(await standings(page)).toEqual({ Orange: '1-0-0 3' });
});

test('two rivals fight on their own, and a backup with its keys re-sorted restores it all as a copy', async () => {
  const page = await app.visit({ route: 'campaigns' });
  await button(page, 'New campaign').click();
  await button(page, 'Begin the campaign').click();
  await button(page, 'Add warbands').click();
  for (const place of [0, 1]) await button(page, 'As a rival').nth(place).click();
  await button(page, 'Done').click();
  await button(page, 'Let two rivals fight').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const backup = await backUp(page);
  expect(backup.archive[0]!.sides.map(({ summary }) => summary!.changes.length > 0)).toEqual([
    true,
    true,
  ]);

  await link(page, 'Settings').click();
  const sorted = JSON.parse(await downloaded(page, 'Back up to a file'), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  await restore(page, JSON.stringify(sorted));
  const copy = await backUp(page);
  expect(copy.campaign.id).not.toBe(backup.campaign.id);
  // A copy's warbands have new ids, which a warrior's grudge follows.
  const rostersOf = ({ campaign: { bands } }: typeof copy) =>
    JSON.parse(
      bands.reduce(
        (text, { id }, i) => text.replaceAll(`"${id}"`, String(i)),
        JSON.stringify(bands.map(({ roster }) => roster)),
      ),
    );
  expect(rostersOf(copy)).toEqual(rostersOf(backup));
  expect(copy.archive).toHaveLength(1);
});

test('a campaign that release 0.1.0 stored opens whole, and one from a later release is left alone', async () => {
  const file = JSON.parse(
    String(gunzipSync(readFileSync('test/fixtures/stored/0.1.0/campaign.json.gz'))),
  );
  const later = { revision: 1, savedAt: 1, name: 'Later', file: { ...file, version: 99 } };
  const page = await app.visit({ route: 'campaigns' });
  await page.getByText('You have none yet').waitFor();
  await stored(page, 'old', { revision: 7, savedAt: 2, name: file.name, file }, 'campaigns');
  await stored(page, 'later', later, 'campaigns');
  await page.reload();
  await page.getByText('It cannot be opened').waitFor();
  await link(page, 'Open').click();
  const { campaign, archive } = await backUp(page);
  expect(campaign.bands.map(({ roster }) => roster)).toEqual(
    file.bands.map(({ roster }) => roster),
  );
  expect(archive.map(({ id }) => id)).toEqual(file.games.map(({ id }) => id));
  expect(await stored(page, 'later', undefined, 'campaigns')).toEqual(later);
});
