import { expect, test } from 'vitest';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { problemsOf, unknownOf } from '../../src/mordheim/roster/index.ts';
import { campaignOf, playRound, readyMade } from './league.ts';

const ids = Object.keys(LISTS);
const half = Math.ceil(ids.length / 2);
const pairs = ids
  .slice(0, half)
  .map((id, i) => [id, ids[(i + half) % ids.length]!, i + 1] as const);

test.each(pairs)('%s and %s stay legal and solvent over 20 games', (first, second, seed) => {
  let campaign = campaignOf([readyMade(first), readyMade(second)], true, seed);
  for (let game = 1; game <= 20; game++) {
    campaign = playRound(campaign, game % 10 === 0 ? 'eerie-downs' : 'skirmish');
    for (const { roster } of campaign.bands) {
      expect(roster.gold).toBeGreaterThanOrEqual(0);
      expect(unknownOf(roster)).toEqual([]);
      expect(problemsOf(roster)).toEqual([]);
    }
  }
  expect(campaign.games).toHaveLength(20);
  const members = campaign.bands.flatMap(({ roster }) => roster.members);
  expect(members.some(({ skills }) => skills.length > 0)).toBe(true);
});
