import type { Options } from '../engine/scenario.ts';
import type { Batch } from './batch.ts';
import type { Tally } from './tally.ts';

export type Interval = readonly [low: number, high: number];

export interface SideSummary {
  readonly force: string;
  readonly bot: string;
  readonly wins: number;
  /** The 95% interval of its share of all games. */
  readonly interval: Interval;
}

/** What `simulate --json` prints. */
export interface Summary extends Omit<Tally, 'wins' | 'roles'> {
  readonly scenario: string;
  readonly seed: number;
  readonly options: Options;
  readonly swap: boolean;
  readonly seconds: number;
  readonly sides: readonly SideSummary[];
  readonly roles?: Tally['roles'];
  /** Of finished games. */
  readonly meanRounds: number;
  /** The run was stopped before its last game. */
  readonly interrupted: boolean;
}

const Z_95 = 1.959964;

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

/** Wilson's 95% interval, which stays honest for few games and for shares near 0 or 1. */
export function wilson(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const z2 = Z_95 * Z_95;
  const centre = (wins + z2 / 2) / (games + z2);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + z2 / 4)) / (games + z2);
  return [rounded(Math.max(0, centre - half)), rounded(Math.min(1, centre + half))];
}

/** Keys arrive in whatever order the threads finish. */
function sorted(counts: Tally['roles']): Tally['roles'] {
  return Object.fromEntries(Object.entries(counts).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function summarise(batch: Batch, tally: Tally, seconds: number): Summary {
  const { scenario, seed, options, seats } = batch.setup;
  const { games, draws, unfinished, lengths, failed, failures } = tally;
  const rounds = Object.entries(lengths).reduce((sum, [round, n]) => sum + Number(round) * n, 0);
  return {
    scenario,
    games,
    seed,
    seconds: rounded(seconds),
    options,
    swap: batch.swap ?? false,
    sides: seats.map(({ force, player }, side) => {
      const wins = tally.wins[side] ?? 0;
      return { force: force.id, bot: player, wins, interval: wilson(wins, games) };
    }),
    ...(Object.keys(tally.roles).length > 0 && { roles: sorted(tally.roles) }),
    draws,
    unfinished,
    meanRounds: games > unfinished ? rounded(rounds / (games - unfinished)) : 0,
    endings: sorted(tally.endings),
    lengths,
    failed,
    failures,
    interrupted: games + failed < batch.games,
  };
}
