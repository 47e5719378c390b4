// Kills a real server under a campaign, and holds what survives to what its members were told.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  gamesPlayedBy,
  type Backup,
  type Entry,
} from '../../../src/mordheim/campaign/core/index.ts';
import { CAMPAIGN_PATHS } from '../../../src/online/campaigns/api.ts';
import { begin, Player, post, type Site } from '../player.ts';
import { serve } from '../process.ts';
import { arrange, finishSequences, found, resultOf, type Tab } from './members.ts';

const LONGEST_LIFE_MS = 150;
const RESULTS_IN_LIFE = 3;

export interface CampaignTally {
  entered: number;
  /** Results that a kill left in an outbox. */
  resent: number;
  online: number;
}

/** A game whose concession was cut off is conceded again, but only if the server never had it. */
async function finishGame(site: Site, loser: Tab, battle: string): Promise<void> {
  const player = await Player.join(site, await loser.seat(battle));
  if (!player.session.result) await player.must({ type: 'concede', conceding: true });
  await player.leave();
  await loser.until(({ campaign }) => campaign!.battles.find(({ id }) => id === battle)?.result);
}

async function audit(site: Site, organiser: Tab, battles: string[], told: readonly Entry[]) {
  const { campaign, archive, chronicle } = (await post(site, CAMPAIGN_PATHS.backup, organiser.link))
    .body as Backup;
  const stored = [...archive, ...campaign.battles].filter(({ result }) => result);
  assert.deepEqual(
    stored.map(({ id }) => id).sort(),
    battles.toSorted(),
    'A result was lost or doubled.',
  );
  const played = campaign.bands.reduce((sum, band) => sum + gamesPlayedBy(band), 0);
  assert.deepEqual(
    [campaign.games, played],
    [battles.length, 2 * battles.length],
    'A result was miscounted.',
  );
  assert.equal(chronicle.length, campaign.entries, 'The chronicle has a gap or a repeat.');
  for (const entry of told)
    assert.deepEqual(chronicle[entry.number - 1], entry, 'An entry was lost.');
  assert.deepEqual(
    campaign,
    (await organiser.settled()).campaign,
    'A page differs from the server.',
  );
}

/** Throws at the first result that is lost or counted twice. */
export async function killUnderCampaign(data: string, kills: number): Promise<CampaignTally> {
  const tally: CampaignTally = { entered: 0, resent: 0, online: 0 };
  const battles: string[] = [];
  let [tabs, told, online]: [Tab[], readonly Entry[], string?] = [[], []];
  for (let life = 0; life <= kills; life++) {
    const server = await serve(data);
    try {
      if (life > 0) tabs = tabs.map(({ browser, id }) => browser.open(server, id));
      else
        tabs = await found(server, ['Anna', 'Bruno', 'Carla', 'Dora']).then((club) => [
          club.organiser,
          ...club.members,
        ]);
      const [organiser, anna, bruno, carla, dora] = tabs as [Tab, Tab, Tab, Tab, Tab];
      await Promise.all(
        tabs.map((tab) =>
          tab.until(
            ({ status, unsent }) => status === 'live' && unsent.every(({ refused }) => refused),
          ),
        ),
      );
      assert.deepEqual(organiser.get().unsent, []);
      if (online) await finishGame(server, bruno, online);
      await audit(server, organiser, battles, told);
      if (life === kills) break;

      await finishSequences([anna, bruno, carla, dora]);
      const { battle, links } = await arrange(await anna.settled(), bruno);
      const players = await Promise.all(links.map((link) => Player.join(server, link)));
      await begin(players);
      battles.push((online = battle));
      tally.online++;

      const soon = () => sleep(Math.random() * LONGEST_LIFE_MS);
      const results = Array.from({ length: RESULTS_IN_LIFE }, () =>
        resultOf(carla.band, dora.band),
      );
      battles.push(...results.map(({ battle }) => battle));
      tally.entered += results.length;
      const [log] = await Promise.all([
        soon().then(() => server.stop('SIGKILL')),
        soon().then(() => players[1]!.send({ type: 'concede', conceding: true, id: 'last' })),
        ...results.map((result) => soon().then(() => void organiser.send(result))),
      ]);
      assert.equal(log, '');
      await Promise.all(tabs.map((tab) => tab.until(({ status }) => status === 'lost')));
      tally.resent += organiser.get().unsent.length;
      told = tabs.flatMap((tab) => tab.get().latest!.items);
    } catch (cause) {
      throw new Error(`After ${life} kills. The server’s log: ${await server.stop()}`, { cause });
    } finally {
      for (const tab of tabs) tab.close();
      await server.stop();
    }
  }
  return tally;
}
