import { expect, test } from 'vitest';
import { LISTS } from '../../src/mordheim/lists/index.ts';
import { problemsOf, unknownOf } from '../../src/mordheim/roster/index.ts';
import { League, readyMade } from './league.ts';

const ids = Object.keys(LISTS);
const half = Math.ceil(ids.length / 2);
/** Raise it for a longer search. */
const GAMES = Number(process.env.GAMES ?? 3);
const pairs: [string, string, number, number][] = [
  ...ids.slice(0, half).map((id, i) => [id, ids[(i + half) % ids.length]!, GAMES, i + 1] as never),
  ['undead', 'dwarf-rangers', 20, 7],
  ['reikland', 'skaven', 20, 1],
];

test.each(pairs)('%s and %s stay legal and solvent over %i games', (first, second, games, seed) => {
  const league = League.ofRivals([readyMade(first), readyMade(second)], seed);
  for (let game = 1; game <= games; game++) {
    league.playRound(game % 10 === 0 ? 'eerie-downs' : 'skirmish');
    for (const { roster } of league.campaign.bands) {
      expect(roster.gold).toBeGreaterThanOrEqual(0);
      expect(unknownOf(roster)).toEqual([]);
      expect(problemsOf(roster)).toEqual([]);
    }
  }
  expect(league.archive.size).toBe(games);
  const members = league.campaign.bands.flatMap(({ roster }) => roster.members);
  if (games >= 20) expect(members.some(({ skills }) => skills.length > 0)).toBe(true);
});
