import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import {
  addBand,
  beginPostBattle,
  newCampaign,
  writeBackup,
  type Campaign,
  type Report,
} from '../../src/mordheim/campaign/index.ts';
import { newRoster, recruit, warbandOf } from '../../src/mordheim/roster/index.ts';
import {
  button,
  chooseScenario,
  idOf,
  link,
  playUntil,
  seatPlayers,
  settled,
  stored,
} from './app.ts';
import { checkAccess } from './axe.ts';
import { app, test } from './fixture.ts';
import { buy, downloaded, drop, raise, saved, warrior } from './rosters.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

async function storedCampaign(page: Page, id: string): Promise<Campaign> {
  await saved(page);
  return ((await stored(page, id, undefined, 'campaigns')) as { file: Campaign }).file;
}

function campaignId(page: Page): string {
  return new URL(page.url()).hash.split('/')[2]!;
}

/** A won game in which the Champion fell, with its sequence begun. */
function afterAWin(): Campaign {
  const roster = ['captain', 'champion', 'warrior'].reduce((band, kind) => recruit(band, kind), {
    ...newRoster(MARKUP, 'reikland'),
    gold: 100,
  });
  const campaign = addBand(newCampaign('Tithe', 1), roster) as Campaign;
  const report: Report = {
    force: campaign.bands[0]!.id,
    name: roster.name,
    list: roster.list,
    rating: 0,
    won: true,
    fates: roster.members.map(({ id, kind }) => ({
      member: id,
      place: 0,
      end: kind === 'champion' ? 'outOfAction' : 'unharmed',
      usedUp: [],
      aftermath: [],
      spells: [],
    })),
    awards: [],
    spoils: [],
  };
  const outcome = { game: 'first', scenario: 'Skirmish', reports: [report] };
  return beginPostBattle(campaign, outcome) as Campaign;
}

async function type(page: Page, ...throws: string[]): Promise<void> {
  for (const faces of throws) {
    await page.getByLabel('Your own dice').fill(faces);
    await page.keyboard.press('Enter');
  }
}

test('a warband is built, plays, takes its results, and after a reload plays again with them', async () => {
  const page = await app.visit();
  // A campaign that is made on the page has a random seed.
  await drop(page, 'tithe.json', writeBackup(newCampaign('Tithe', 1)));
  await link(page, '← Campaigns').click();
  await raise(page, 'Reikland Mercenaries');
  await buy(page, 'Captain', 'Sword', 'Champion', 'Axe', 'Warrior');
  await button(page, 'Legal').waitFor();
  await link(page, 'Play a battle').click();
  await chooseScenario(page, 'Skirmish');
  await seatPlayers(page);
  await page.getByRole('spinbutton').fill('2');
  await button(page, 'Begin the battle').click();
  await button(page, 'Instant').click();
  const first = (await playUntil(page)).setup.seats[0]!.force;
  const [game, gameId] = [page.url(), idOf(page)];

  await page.getByLabel('can take these results into').selectOption('Tithe');
  await button(page, 'Post-battle sequence').click();
  await page.getByRole('region', { name: 'What to do' }).waitFor();
  await button(page, 'Do the rest for me').click();
  await button(page, 'Apply the changes').click();
  await link(page, 'Fight a battle').waitFor();
  const { bands, games } = await storedCampaign(page, campaignId(page));
  expect(games.map(({ id }) => id)).toEqual([gameId]);

  await page.reload();
  await page.getByLabel('Shields are').check();
  await link(page, 'Fight a battle').click();
  await button(page, 'Begin the battle').click();
  const { seats, options } = (await settled(page)).setup;
  expect(seats[0]!.force).toEqual(warbandOf(bands[0]!.roster, bands[0]!.id));
  expect(seats[0]!.force.description).not.toBe(first.description);
  expect(options['shields']).toBe('on');

  await page.goto(game);
  await page.getByText('These results are part of').waitFor();
  expect(await button(page, 'Post-battle sequence').count()).toBe(0);
});

test('the sequence takes typed dice, goes back, survives a reload, trades, and can be reverted', async () => {
  const before = afterAWin();
  const page = await app.visit();
  await drop(page, 'tithe.json', writeBackup(before));
  await link(page, 'Go on with it').click();
  const [id, changes] = [campaignId(page), page.getByRole('complementary', { name: 'Changes' })];
  await type(page, '7');
  expect(await page.getByRole('alert').innerText()).toContain('from 1 to 6');
  await checkAccess(page, 'a roll of the sequence');
  await type(page, '1', '1');
  expect(await changes.innerText()).toContain('Champion: gone');
  await button(page, 'Back a step').click();
  await button(page, 'Back a step').click();
  await type(page, '2', '2');
  await saved(page);

  await page.reload();
  expect(await changes.innerText()).toContain('Champion: M 4 → 3');
  await type(page, '1', '2');
  await checkAccess(page, 'a choice of the sequence');
  await button(page, 'Keep it all').click();
  await type(page, '3 4');
  await button(page, 'Nothing').click();
  await warrior(page, 'Captain').getByRole('button', { name: 'Equip' }).click();
  await buy(page, 'Sword');
  await checkAccess(page, 'trading');
  await button(page, 'Recruit').click();
  await buy(page, 'Marksman');
  await button(page, 'Finish trading').click();
  expect(await changes.innerText()).toMatch(/Captain: \+Sword.*Marksman: joins.*100 → 65/s);
  expect((await storedCampaign(page, id)).bands).toEqual(before.bands);

  await checkAccess(page, 'the changes');
  await button(page, 'Apply the changes').click();
  const backup = await downloaded(page, 'Back up to a file');
  await checkAccess(page, 'a campaign after a game');
  expect((await storedCampaign(page, id)).bands[0]!.roster.gold).toBe(65);
  expect(await page.getByRole('table').innerText()).toContain(MARKUP);
  expect(await page.locator('img').count()).toBe(0);
  await button(page, 'Revert the latest game').click();
  await button(page, 'Revert it').click();
  await drop(page, 'backup.json', backup);
  await button(page, 'Revert the latest game').waitFor();
  expect(await storedCampaign(page, campaignId(page))).toEqual(JSON.parse(backup));
  expect(await storedCampaign(page, id)).toEqual({ ...before, underWay: null });
});

test('two rivals fight on their own, and both develop', async () => {
  const page = await app.visit();
  await link(page, 'Campaigns').click();
  await button(page, 'New campaign').click();
  await button(page, 'Add warbands').click();
  for (const place of [0, 1]) await button(page, 'As a rival').nth(place).click();
  await button(page, 'Done').click();
  await button(page, 'Let two rivals fight').click();
  await button(page, 'Revert the latest game').waitFor();
  const { games } = await storedCampaign(page, campaignId(page));
  expect(games[0]!.sides.map(({ changes }) => changes.length > 0)).toEqual([true, true]);
});
