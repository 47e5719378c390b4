import { expect, test } from 'vitest';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { problemsOf, unknownOf } from '../../src/mordheim/roster/index.ts';
import { League, readyMade } from './league.ts';

const ids = Object.keys(LISTS);
const half = Math.ceil(ids.length / 2);
const pairs = ids
  .slice(0, half)
  .map((id, i) => [id, ids[(i + half) % ids.length]!, i + 1] as const);

test.each(pairs)('%s and %s stay legal and solvent over 20 games', (first, second, seed) => {
  const league = League.ofRivals([readyMade(first), readyMade(second)], seed);
  for (let game = 1; game <= 20; game++) {
    league.playRound(game % 10 === 0 ? 'eerie-downs' : 'skirmish');
    for (const { roster } of league.campaign.bands) {
      expect(roster.gold).toBeGreaterThanOrEqual(0);
      expect(unknownOf(roster)).toEqual([]);
      expect(problemsOf(roster)).toEqual([]);
    }
  }
  expect(league.archive.size).toBe(20);
  const members = league.campaign.bands.flatMap(({ roster }) => roster.members);
  expect(members.some(({ skills }) => skills.length > 0)).toBe(true);
});
