// Not among the usual parts, since it takes minutes: npm run bench -- kills
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killUnderCampaign } from '../test/server/campaigns/kills.ts';
import { killUnderPlay } from '../test/server/kills.ts';
import { row } from './measure.ts';

const KILLS = 100;
const GAMES = 4;

export default async function kills(): Promise<void> {
  console.log(`A server killed ${KILLS} times at random moments, with ${GAMES} games in play`);
  const data = mkdtempSync(join(tmpdir(), 'wyrdtable-'));
  try {
    const { acknowledged, inDoubt, games } = await killUnderPlay(data, KILLS, GAMES);
    row('Acknowledged, and found once each', `${acknowledged} moves in ${games} games`);
    row(
      'Cut off by a kill, and sent again',
      `${inDoubt.saved} had been saved, ${inDoubt.unsaved} had not`,
    );
    console.log(`And ${KILLS} times under a campaign`);
    const { entered, resent, online } = await killUnderCampaign(join(data, 'campaign'), KILLS);
    row('Results found once each', `${entered} entered, ${online} from online games`);
    row('Left in an outbox by a kill', String(resent));
  } finally {
    rmSync(data, { recursive: true });
  }
}
