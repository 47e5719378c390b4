// A shared campaign of 32 warbands, with a long history: npm run bench -- campaign
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CAMPAIGN_LIMITS, type Backup } from '../src/mordheim/campaign/core/index.ts';
import { CAMPAIGN_PATHS } from '../src/online/campaigns/api.ts';
import type { CampaignLink } from '../src/online/campaigns/protocol.ts';
import { prepareTables, Tables } from '../src/server/campaigns/tables.ts';
import { createServer } from '../src/server/server.ts';
import { hashOf, newSecret } from '../src/server/secrets.ts';
import { Store } from '../src/server/store.ts';
import { Browser, found, resultOf, ROSTERS, type Tab } from '../test/server/campaigns/members.ts';
import { post, type Site } from '../test/server/player.ts';
import { serve } from '../test/server/process.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { lengthened } from './history.ts';
import { percentile, row } from './measure.ts';
import { STOPWATCH } from './stopwatch.ts';

const GAMES = 500;
/** Those that are really played, and then told over. Fewer is quicker, but the warbands are younger. */
const PLAYED = Number(process.env['PLAYED'] ?? GAMES);
const TIMED_GAMES = 16;
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Enters a result and does both sequences. Gives the time to each command's acknowledgement. */
async function playGame(organiser: Tab, n: number): Promise<number[]> {
  const { bands } = organiser.campaign;
  const apart = 1 + (Math.floor(n / bands.length) % (bands.length - 1));
  const [winner, loser] = [n, n + apart].map((i) => bands[i % bands.length]!.id) as [
    string,
    string,
  ];
  const moments = [performance.now()];
  await organiser.must(resultOf(winner, loser));
  moments.push(performance.now());
  for (const band of [winner, loser])
    while (await organiser.stepSequence(band)) moments.push(performance.now());
  return moments.slice(1).map((moment, i) => moment - moments[i]!);
}

async function playedCampaign(): Promise<Backup> {
  const server = await createServer(tmpdir(), {
    limits: { messagesInBurst: 1e7, slowSeconds: 1e4, moveSeconds: 60 },
  });
  const site = { url: await server.listen({ host: '127.0.0.1', port: 0 }) };
  const { organiser } = await found(site, []);
  for (let n = 0; n < CAMPAIGN_LIMITS.bands; n++) {
    const roster = { ...ROSTERS[n % ROSTERS.length]!, name: `Warband ${n + 1}` };
    await organiser.must({ type: 'bringBand', band: `band-${n}`, roster });
  }
  for (let n = 0; n < PLAYED; n++) await playGame(organiser, n);
  const { body } = await post(site, CAMPAIGN_PATHS.backup, organiser.link);
  organiser.close();
  await server.close();
  return body as Backup;
}

/** Straight into the database, since so long a history may be more than can be published. */
function store(data: string, backup: Backup): CampaignLink {
  const { id, players } = backup.campaign;
  const [disk, secret] = [new Store(data), newSecret()];
  const members = [{ player: players[0]!.id, hash: hashOf(secret) }];
  new Tables(id, prepareTables(disk)).create(backup, {
    invitation: newSecret(),
    readers: newSecret(),
    members,
  });
  disk.close();
  return { campaign: id, secret };
}

async function openOnPhone({ url }: Site, { campaign, secret }: CampaignLink): Promise<void> {
  const browser = await launchChromium();
  try {
    const times: number[] = [];
    for (let i = 0; i < 5; i++) {
      const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
      await page.addInitScript(`${STOPWATCH} window.standings = painted('.standings');`);
      await page.goto(`${url}#/campaigns/${campaign}/key.${secret}`);
      times.push(await page.evaluate<number>('standings'));
      await page.close();
    }
    row('Opens on a phone, nothing cached', `${percentile(times, 0.5).toFixed(0)} ms (limit 1000)`);
  } finally {
    await browser.close();
  }
}

async function measure(backup: Backup): Promise<void> {
  const { bands, games } = backup.campaign;
  const megabytes = (value: unknown): string => (JSON.stringify(value).length / 1e6).toFixed(2);
  console.log(`A campaign of ${bands.length} warbands and ${games} games`);
  row('Size', `${megabytes(backup.campaign)} MB, and ${megabytes(backup)} MB with its history`);
  const data = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  const link = store(data, backup);
  const server = await serve(data);
  const tabs = bands.map(() => new Browser().open(server, link.campaign, link.secret));
  try {
    const [organiser] = await Promise.all(tabs.map((tab) => tab.opened()));
    const times: number[] = [];
    for (let n = 0; n < TIMED_GAMES; n++) times.push(...(await playGame(organiser!, n)));
    const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
    row(`A command, with ${tabs.length} watching`, `${median} ms (95% within ${slow}; limit 50)`);
    const began = performance.now();
    await organiser!.history({ battle: backup.archive[0]!.id });
    row('The chronicle of the first game', `${(performance.now() - began).toFixed(0)} ms`);
    await openOnPhone(server, link);
  } finally {
    for (const tab of tabs) tab.close();
    assert.equal(await server.stop(), '');
    rmSync(data, { recursive: true });
  }
}

export default async function campaign(): Promise<void> {
  const played = await playedCampaign();
  for (const times of [1, 10])
    await measure(lengthened(played, Math.round((times * GAMES) / PLAYED)));
}
