import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { checkBackup, findBattle, statusOf } from '../../../src/mordheim/campaign/core/index.ts';
import { PATHS } from '../../../src/online/api.ts';
import { CAMPAIGN_PATHS, SHARING_LIMITS } from '../../../src/online/campaigns/api.ts';
import type { OnlineOptions } from '../../../src/server/online.ts';
import { catalogue } from '../../../src/session/catalogue.ts';
import { findScenario, withScenarios } from '../../../src/session/setup.ts';
import { scratchFolder } from '../../cli/run.ts';
import { openClub } from '../club.ts';
import { begin, Player, post, type Site } from '../player.ts';
import { pushService } from '../push-service.ts';
import {
  arrange,
  Browser,
  emptyBackup,
  finishSequences,
  found,
  publish,
  resultOf,
  Tab,
} from './members.ts';

const scratch = scratchFolder();

async function club(options: OnlineOptions = {}) {
  const data = join(scratch, randomUUID());
  const site = await openClub({ catalogue, data, ...options });
  const { campaign, organiser, members } = await found(site, ['Anna', 'Bruno', 'Carla']);
  const tabs = [organiser, ...members];
  onTestFinished(() => tabs.forEach((tab) => tab.close()));
  function visit(secret?: string, browser = new Browser(), at: Site = site) {
    tabs.push(browser.open(at, campaign, secret));
    return tabs.at(-1)!;
  }
  const [anna, bruno, carla] = members as [Tab, Tab, Tab];
  return { site, data, campaign, organiser, anna, bruno, carla, visit };
}

const renaming = ({ campaign }: Tab, band: string, name: string) => {
  const { revision } = campaign.bands.find(({ id }) => id === band)!;
  return {
    type: 'editBand' as const,
    band,
    revision,
    edits: [{ deal: 'describe' as const, name }],
  };
};

test('each link does only what it is for, and everyone sees a change live', async () => {
  const { site, organiser, anna, bruno, visit } = await club();
  const { readers, invitation } = organiser.get().access!;
  const reader = await visit(readers!).opened();
  expect(anna.get().access).toMatchObject({ invitation: null, readers, mayJoin: false });
  expect(reader.get().access).toMatchObject({ player: null, invitation: null, readers: null });

  const rename = renaming(anna, anna.band, '<b>Ravens</b>');
  expect(await reader.send(rename)).toMatch(/for reading/);
  expect(await (await visit(invitation!).opened()).send(rename)).toMatch(/for reading/);
  await expect(reader.join('Dora')).rejects.toThrow(/invitation/);
  expect(await bruno.send(rename)).toBeTypeOf('string');
  await expect(bruno.replaceLink({ player: anna.player })).rejects.toThrow(/organiser/);
  expect((await post(site, CAMPAIGN_PATHS.backup, reader.link)).status).toBe(403);
  expect((await visit('wrong').opened()).get().ended!.code).toBe('link');

  await anna.must(rename);
  expect(await anna.send(rename)).toBeTypeOf('string');
  await reader.settled();
  const newcomer = await visit(readers!).opened();
  expect(reader.campaign.bands[0]!.roster.name).toBe('<b>Ravens</b>');
  expect([reader.campaign, reader.get().latest]).toEqual([
    newcomer.campaign,
    newcomer.get().latest,
  ]);
  expect(site.faults).toEqual([]);
});

test('a personal link works on several devices until it is replaced, and is not on disk', async () => {
  const { site, data, organiser, anna, bruno, visit } = await club();
  const old = anna.link.secret;
  const laptop = await visit(old).opened();
  const again = await visit(organiser.get().access!.invitation!, anna.browser).opened();
  expect([laptop.player, again.player]).toEqual([anna.player, anna.player]);

  const secret = await anna.replaceLink({ player: anna.player });
  await laptop.until(({ ended }) => ended);
  expect((await visit(old).opened()).get().ended!.code).toBe('link');
  expect((await visit(undefined, anna.browser).opened()).link.secret).toBe(secret);
  await anna.must(renaming(anna, anna.band, 'Still mine'));

  await organiser.must({ type: 'removePlayer', player: bruno.player });
  await bruno.until(({ ended }) => ended);
  const { invitation } = organiser.get().access!;
  await organiser.replaceLink('invitation');
  expect((await visit(invitation!).opened()).get().ended!.code).toBe('link');

  await site.server.close();
  const disk = readFileSync(join(data, 'games.db'), 'latin1');
  for (const each of [old, secret, organiser.link.secret]) expect(disk).not.toContain(each);
});

test('a result entered with no signal outlasts the page, and counts once', async () => {
  const { site, data, organiser, anna, bruno, visit } = await club();
  const before = anna.campaign;
  await expect.poll(() => anna.browser.cache.get(anna.id)!.campaign).toEqual(before);
  await site.server.close();
  await anna.until(({ status }) => status === 'lost');
  const result = resultOf(anna.band, bruno.band);
  expect(await anna.send(result)).toBeUndefined();
  expect(await anna.send(resultOf(anna.band, 'nobody'))).toBeUndefined();
  expect(await anna.send(renaming(anna, anna.band, 'Later'))).toMatch(/cannot be reached/);
  anna.close();

  const offline = await visit(undefined, anna.browser).until(({ unsent }) => unsent.length);
  expect(offline.get()).toMatchObject({ campaign: before, unsent: [{ command: result }, {}] });
  offline.close();

  const notes = { ...anna.browser.notes };
  const restarted = await openClub({ catalogue, data });
  for (let time = 0; time < 2; time++) {
    // The second time, it is as if the answers had been lost.
    Object.assign(anna.browser.notes, notes);
    const tab = visit(undefined, anna.browser, restarted);
    await tab.until(({ unsent }) => unsent[0]?.refused);
    expect(tab.get().unsent).toHaveLength(1);
    expect(tab.campaign.battles.map(({ id }) => id)).toEqual([result.battle]);
    expect(tab.campaign.revision).toBe(before.revision + 1);
    tab.close();
  }
  const back = await visit(undefined, organiser.browser, restarted).opened();
  expect(statusOf(back.campaign.battles[0]!)).toBe('reported');
});

test('history comes in pages, and a backup can be published again whole', async () => {
  const { site, organiser, anna, bruno, carla } = await club();
  const { battle } = resultOf(anna.band, bruno.band);
  await organiser.must(resultOf(anna.band, bruno.band, battle));
  await finishSequences([anna, bruno]);
  await organiser.settled();
  for (let n = 0; n < SHARING_LIMITS.pageLength; n++)
    await organiser.must(renaming(organiser, carla.band, `Name ${n}`));

  const { body: backup } = await post(site, CAMPAIGN_PATHS.backup, anna.link);
  expect(checkBackup(backup)).toEqual(backup);
  const latest = await (await anna.settled()).history();
  const older = await anna.history({ before: latest.items.at(-1)!.number });
  expect([latest.more, older.more]).toEqual([true, false]);
  expect([...latest.items, ...older.items].reverse()).toEqual(backup.chronicle);
  const ofBattle = older.items.filter((entry) => entry.battle === battle);
  expect(ofBattle.length).toBeGreaterThan(1);
  expect((await anna.history({ battle, band: anna.band })).items).toEqual(
    ofBattle.filter(({ bands }) => bands.includes(anna.band)),
  );
  expect((await anna.games({ band: bruno.band })).items).toEqual([await anna.battle(battle)]);
  expect((await anna.games({ band: carla.band })).items).toEqual([]);

  const copy = await publish(site, backup);
  const { body: copied } = await post(site, CAMPAIGN_PATHS.backup, copy);
  expect(copied.campaign).toMatchObject({ id: copy.campaign, games: 1, bands: { length: 3 } });
  expect(copied.archive).toHaveLength(1);
  expect(
    (await post(site, CAMPAIGN_PATHS.backup, { ...anna.link, campaign: copy.campaign })).status,
  ).toBe(404);
});

test('an online game of the host’s own scenario takes its seats from the campaign, and brings its result', async () => {
  const own = { ...findScenario('skirmish', catalogue), id: 'club-night', title: 'Club Night' };
  const { site, campaign, anna, bruno, carla, visit } = await club({
    catalogue: withScenarios(catalogue, [own]),
  });
  const { battle, links } = await arrange(anna, bruno, 'club-night');
  expect(await (await visit(bruno.link.secret).opened()).seat(battle)).toEqual(links[1]);
  const hosted = { ...site, catalogue: withScenarios(catalogue, [own]) };
  const watcher = await Player.join(hosted, await carla.seat(battle));
  const players = await Promise.all(links.map((link) => Player.join(hosted, link)));
  const [first, second] = players as [Player, Player];
  expect([watcher, ...players].map(({ mirror }) => mirror.you.role)).toEqual(['spectator', 0, 1]);
  expect(
    await first.ask({ type: 'sit', name: 'Anna', force: 'skaven', ready: true }),
  ).toMatchObject({ code: 'forbidden' });

  await anna.must(renaming(anna, anna.band, 'Renamed'));
  await begin(players);
  expect(first.session.setup).toMatchObject({
    campaign: { id: campaign, battle },
    seats: [{ force: { name: 'Renamed' } }, {}],
  });
  expect(await bruno.send({ type: 'cancelBattle', ...(await bruno.of(battle)) })).toMatch(
    /played online/,
  );
  await expect(bruno.play({ ...(await bruno.of(battle)), scenario: 'skirmish' })).rejects.toThrow(
    /played online/,
  );

  await second.must({ type: 'concede', conceding: true });
  await carla.until(({ campaign }) => campaign!.games === 1);
  await second.must({ type: 'rematch' });
  const rematch = await Promise.all(
    links.map((link) => Player.join(hosted, { ...link, game: second.mirror.room.rematch! })),
  );
  await begin(rematch);
  expect(rematch[0]!.session.setup.campaign).toBeUndefined();
  await rematch[0]!.must({ type: 'concede', conceding: true });
  await carla.settled();
  expect(statusOf(findBattle(carla.campaign, battle)!)).toBe('postBattle');
  expect(carla.campaign.bands.map(({ record }) => [record.won, record.lost])).toEqual([
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
  expect(site.faults).toEqual([]);
});

test('a seat is lost with its member’s link, and a battle that is called off stops counting', async () => {
  const { site, organiser, anna, bruno, visit } = await club();
  const { battle, links } = await arrange(anna, bruno);
  const players = await Promise.all(links.map((link) => Player.join(site, link)));
  await begin(players);
  const secret = await organiser.replaceLink({ player: bruno.player });
  await players[1]!.until(() => players[1]!.isClosed);
  expect((await Player.join(site, links[1])).last.refused!.code).toBe('link');
  const seated = await Player.join(site, await (await visit(secret).opened()).seat(battle));
  expect(seated.mirror.you.role).toBe(1);

  await organiser.must({ type: 'cancelBattle', ...(await organiser.of(battle)) });
  await seated.must({ type: 'concede', conceding: true });
  expect(JSON.stringify(seated.mirror.chat)).toMatch(/no longer counts/);
  expect([(await anna.settled()).campaign.games, site.faults]).toEqual([0, []]);
});

test('a member is told of a challenge, a game and a result to confirm, and not of his own doings', async () => {
  const service = await pushService();
  const { site, campaign, anna, bruno, carla } = await club({
    isPushService: service.isPushService,
  });
  for (const [name, { link }] of Object.entries({ anna, bruno }))
    await post(site, PATHS.push, { link, subscription: service.subscription(name), on: true });
  await arrange(anna, bruno);
  await carla.must(resultOf(carla.band, bruno.band));
  await expect.poll(() => service.posts).toHaveLength(3);
  for (const { path, notice } of service.posts)
    expect([path, notice.route]).toEqual(['/bruno', `#/campaigns/${campaign}`]);
  const told = JSON.stringify(service.posts.map(({ notice }) => notice));
  for (const words of [/challenged/, /A game waits/, /confirm/]) expect(told).toMatch(words);
});

test('what is damaged or too large is refused with the cause, and troubles nothing else', async () => {
  const { site, data, campaign, organiser, anna, visit } = await club({
    limits: { bytesInCampaign: 40_000 },
  });
  const publishing = (backup: unknown, at: Site = site) =>
    post(at, CAMPAIGN_PATHS.campaigns, { backup, organiser: 'Olga' });
  expect((await publishing({})).body).toMatchObject({ code: 'illegal' });
  expect(
    (
      await post(
        { ...site, headers: { origin: 'https://other.example' } },
        CAMPAIGN_PATHS.backup,
        anna.link,
      )
    ).status,
  ).toBe(403);
  const { roster } = anna.campaign.bands[0]!;
  let reason;
  for (let n = 0; n < 20 && !reason; n++)
    reason = await organiser.send({ type: 'bringBand', band: randomUUID(), roster });
  expect(reason).toMatch(/0.04 MB/);

  const sound = await publish(site, emptyBackup());
  await site.server.close();
  const database = new Database(join(data, 'games.db'));
  database.prepare(`UPDATE campaigns SET state = '{' WHERE id = ?`).run([campaign]);
  database.close();
  const restarted = await openClub({ catalogue, data });
  expect((await visit(undefined, anna.browser, restarted).opened()).get().ended).toMatchObject({
    code: 'broken',
  });
  expect((await post(restarted, CAMPAIGN_PATHS.backup, sound)).status).toBe(200);
});
