import { catalogue, Session } from 'wyrdtable';
import { benchmarkOf } from './games.ts';
import { percentile, row } from './measure.ts';

const SCENARIOS = ['betrayal', 'gauntlet', 'horrors', 'eerie-downs', 'into-the-depths'];

/** The processor seconds that the strong bot thinks for in each round of one game. */
function secondsByRound(scenario: string, game: number): number[] {
  const { seats, ...setup } = benchmarkOf(scenario);
  const players = seats.map(({ force }, seat) => ({
    force,
    player: seat === game % 2 ? 'strong' : 'quick',
  }));
  const session = Session.start({ ...setup, game, seats: players }, catalogue);
  const seconds: number[] = [];
  while (session.decision) {
    const { round } = session.state;
    const isStrong = session.player === 'strong';
    const start = process.cpuUsage();
    session.playBot();
    if (isStrong && round > 0)
      seconds[round - 1] = (seconds[round - 1] ?? 0) + process.cpuUsage(start).user / 1e6;
  }
  return seconds;
}

export default function strong(): void {
  console.log('\nA turn of the strong bot, over a game from each seat, in processor seconds');
  secondsByRound(SCENARIOS[0]!, 3);
  for (const scenario of SCENARIOS) {
    const seconds = [1, 2].flatMap((game) => secondsByRound(scenario, game));
    row(
      scenario,
      `${percentile(seconds, 0.5).toFixed(2)} median, ${percentile(seconds, 1).toFixed(2)} at most`,
    );
  }
}
