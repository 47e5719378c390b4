import type { Rank, Results } from '../results.ts';
import { shareOf, type Estimate } from '../statistics.ts';
import { judged } from './fairness.ts';
import { INTERVAL, percent, shareRow, stated, type Findings } from './table.ts';

/** How one force did against another. */
export interface Meeting extends Estimate {
  readonly wins: number;
  readonly losses: number;
  /** Where the pairing stands among the settings. */
  readonly setting: number;
}

/** Rows and columns are in the order of the ranking. A pairing with no decided game is undefined. */
export function meetingsOf({ ranking = [], settings }: Results): (Meeting | undefined)[][] {
  const places = new Map(ranking.map(({ force }, place) => [force, place]));
  const meetings = ranking.map(() => ranking.map((): Meeting | undefined => undefined));
  settings.forEach(({ sides }, setting) => {
    sides.forEach(({ force, wins }, side) => {
      const { force: enemy, wins: losses } = sides[1 - side]!;
      if (wins + losses === 0) return;
      const meeting = { ...shareOf(wins, wins + losses), wins, losses, setting };
      meetings[places.get(force)!]![places.get(enemy)!] = meeting;
    });
  });
  return meetings;
}

function listed(ranks: readonly Rank[]): string {
  return ranks.map(({ name }) => name).join(', ') || 'none';
}

export function gridFindings({ ranking = [], settings }: Results): Findings {
  const figure = ({ name, wins, losses }: Rank): string =>
    `${name}, with ${stated(shareOf(wins, wins + losses), percent)}`;
  const tried = ranking.filter(({ wins, losses }) => wins + losses > 0);
  const bySeat = (seat: number): number =>
    settings.reduce((sum, { seats }) => sum + seats[seat]!, 0);
  const rows = ranking.map(({ name, wins, losses }, i) =>
    shareRow(`${i + 1}. ${name}`, wins, wins + losses),
  );
  return {
    verdicts: [
      ...(tried.length > 0
        ? [
            `Of its decided games, the best is ${figure(tried[0]!)}, and the worst is ${figure(tried.at(-1)!)}.`,
          ]
        : []),
      `Clearly win more than half: ${listed(ranking.filter(({ interval }) => interval[0] > 0.5))}.`,
      `Clearly win less than half: ${listed(ranking.filter(({ interval }) => interval[1] < 0.5))}.`,
      judged(['seat 1', bySeat(0)], ['seat 2', bySeat(1)]),
    ],
    tables: [
      {
        title: 'Wins in decided games',
        columns: ['Wins', 'Share', INTERVAL],
        rows,
        scale: [0, 1],
        mark: 0.5,
      },
    ],
  };
}
