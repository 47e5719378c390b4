import { readBackup, standingsOf, writeBackup } from '../src/mordheim/campaign/index.ts';
import type { Campaign } from '../src/mordheim/campaign/index.ts';
import { campaignOf, playRound, readyMade, sure } from '../test/campaign/league.ts';
import { millisecondsOf, percentile, row } from './measure.ts';

const PLAYED = 10;

/** Its history repeats a few real games. */
function lengthened(campaign: Campaign, length: number): Campaign {
  const games = Array.from({ length }, (_, i) => ({ ...campaign.games[i % PLAYED]!, id: `${i}` }));
  return { ...campaign, games };
}

export default function campaigns(): void {
  console.log(
    '\nOpening a campaign from its backup, to the standings: the first time, and the median',
  );
  let campaign = campaignOf([readyMade('reikland'), readyMade('skaven')], true);
  while (campaign.games.length < PLAYED) campaign = playRound(campaign);
  for (const length of [200, 2000]) {
    const text = writeBackup(lengthened(campaign, length));
    const times = Array.from({ length: 11 }, () =>
      millisecondsOf(() => standingsOf(sure(readBackup(text)))),
    );
    const figures = [times[0]!, percentile(times, 0.5)].map((ms) => `${ms.toFixed(1)} ms`);
    row(`${length} games, ${(text.length / 1000).toFixed(0)} kB`, figures.join(', '));
  }
}
