import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PATHS } from '../../../src/online/api.ts';
import { CAMPAIGN_PATHS } from '../../../src/online/campaigns/api.ts';
import { catalogue } from '../../../src/session/catalogue.ts';
import { scratchFolder, wyrdtable } from '../../cli/run.ts';
import { openClub } from '../club.ts';
import { post, type Site } from '../player.ts';
import { killUnderCampaign } from './kills.ts';
import { found, resultOf } from './members.ts';

const scratch = scratchFolder();

test('a server that is killed under a campaign loses no result, and counts none twice', async () => {
  expect(await killUnderCampaign(join(scratch, 'killed'), 3)).toMatchObject({
    entered: 9,
    online: 3,
  });
});

test('a backup of a running server has its campaigns, their links and the key for notices', async () => {
  const [data, restored] = [join(scratch, 'data'), join(scratch, 'restored')];
  const site = await openClub({ catalogue, data });
  const { organiser, members } = await found(site, ['Anna', 'Bruno']);
  onTestFinished(() => [organiser, ...members].forEach((tab) => tab.close()));
  await organiser.must(resultOf(members[0]!.band, members[1]!.band));
  const contents = (at: Site) =>
    Promise.all([post(at, CAMPAIGN_PATHS.backup, members[0]!.link), post(at, PATHS.pushKey, {})]);
  const before = await contents(site);
  expect(before[0].body.campaign.games).toBe(1);

  mkdirSync(restored);
  expect(await wyrdtable('backup', join(restored, 'games.db'), '--data', data)).toMatchObject({
    status: 0,
  });
  expect(await contents(await openClub({ catalogue, data: restored }))).toEqual(before);
});
