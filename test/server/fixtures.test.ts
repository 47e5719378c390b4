import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { checkBackup } from '../../src/mordheim/campaign/core/index.ts';
import { CAMPAIGN_PATHS } from '../../src/online/campaigns/api.ts';
import type { CampaignLink } from '../../src/online/campaigns/protocol.ts';
import type { Link } from '../../src/online/protocol.ts';
import { DATABASE_FILE } from '../../src/server/database.ts';
import { MIGRATIONS } from '../../src/server/schema.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { scratchFolder } from '../cli/run.ts';
import { openClub } from './club.ts';
import { Browser, finishSequences, publish } from './campaigns/members.ts';
import { begin, joinAll, playOn, Player, post, type Site } from './player.ts';

interface StoredCampaign {
  links: CampaignLink[];
  seat: Link;
  backup: unknown;
}

async function playCampaign(club: Site, { links, seat, backup }: StoredCampaign) {
  expect((await post(club, CAMPAIGN_PATHS.backup, links[0])).body).toEqual(checkBackup(backup));
  const tabs = links.map(({ campaign, secret }) => new Browser().open(club, campaign, secret));
  onTestFinished(() => tabs.forEach((tab) => tab.close()));
  const first = await tabs[0]!.opened();
  await (await Player.join(club, seat)).must({ type: 'concede', conceding: true });
  await first.until(({ campaign }) => campaign!.games === 3);
  await finishSequences(tabs);
  expect((await first.games()).items).toHaveLength(3);
}

// A released fixture is never made again: if this fails, the code needs a migration.
test.each(MIGRATIONS.map((_, i) => [i + 1, scratchFolder()] as const))(
  'a database of schema %i opens whole, and its games go on',
  async (version, data) => {
    const name = `test/fixtures/online/schema-${version}`;
    writeFileSync(join(data, DATABASE_FILE), gunzipSync(readFileSync(`${name}.db.gz`)));
    const club = await openClub({ data, catalogue });
    const games = JSON.parse(readFileSync(`${name}.expected`, 'utf8'));
    expect(games).toHaveLength(4);

    for (const { created, room, chat, standing, played } of games) {
      const players = await joinAll(club, created);
      const [first] = players as [Player];
      // No concession waits now, so a page is not told of one.
      for (const seat of room.seats) delete seat.conceding;
      expect(first.mirror).toMatchObject({ room, chat, you: { role: 0, standing } });
      if (played) {
        const rules = first.session.events.map(({ rule }) => rule).join(' ');
        expect(rules.slice(0, played.rules.length)).toBe(played.rules);
        expect(first.session.record().inputs.length).toBeGreaterThanOrEqual(played.inputs);
        expect(first.session.result).toEqual(played.result);
      } else await begin(players);

      const { at } = first;
      await playOn(players, () => first.at > at + 5);
      expect(first.at > at).toBe(!played?.result);
    }
    if (version === 1) await publish(club);
    else
      await playCampaign(club, JSON.parse(String(gunzipSync(readFileSync(`${name}.campaign.gz`)))));
    expect(club.faults).toEqual([]);
  },
);
