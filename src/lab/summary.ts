import type { Options } from '../engine/scenario.ts';
import type { Batch } from './batch.ts';
import { sorted, type Counts } from './counts.ts';
import type { Heat } from './heat.ts';
import type { Reward } from './observer.ts';
import {
  include,
  meanOf,
  noMoments,
  rounded,
  wilson,
  type Estimate,
  type Interval,
} from './statistics.ts';
import type { Account, Failure, Tally } from './tally.ts';

/** For the mean finished game: models lost by cause, and what was earned. */
export type Fortunes = { readonly casualties?: Counts } & Partial<Record<Reward, Estimate>>;

export interface Winnings extends Fortunes {
  readonly wins: number;
  /** The 95% interval of its share of all games. */
  readonly interval: Interval;
}

export interface SideSummary extends Winnings {
  readonly force: string;
  readonly name: string;
  readonly bot: string;
}

/** What `simulate --json` prints. */
export interface Summary extends Pick<Tally, 'games' | 'draws' | 'unfinished' | 'failed'> {
  readonly scenario: string;
  readonly seed: number;
  /** The number of the first game. */
  readonly first: number;
  readonly options: Options;
  readonly swap: boolean;
  readonly seconds: number;
  readonly sides: readonly SideSummary[];
  /** Wins by role, and all else that is known of each. */
  readonly roles?: Counts;
  readonly byRole?: Readonly<Record<string, Winnings>>;
  /** Wins by seat. */
  readonly seats: readonly number[];
  /** Wins by who went first. It is left out if that was always the same side. */
  readonly turns?: Counts;
  /** Of finished games. */
  readonly meanRounds: number;
  readonly roundsInterval: Interval | null;
  readonly endings: Counts;
  readonly lengths: Counts;
  readonly examples: Counts;
  readonly heat: Heat;
  readonly failures: readonly Failure[];
  /** The run was stopped before its last game. */
  readonly interrupted: boolean;
}

function mapped<A, B>(
  byKey: Record<string, A>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  const entries = Object.entries(sorted(byKey));
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)]));
}

function winningsOf(wins: number, games: number, account: Account | undefined): Winnings {
  const winnings = { wins, interval: wilson(wins, games) };
  if (!account) return winnings;
  const { count } = Object.values(account.earned)[0]!;
  const casualties = mapped(account.casualties, (lost) => rounded(lost / count));
  return { ...winnings, casualties, ...mapped(account.earned, meanOf) };
}

export function summarise(batch: Batch, tally: Tally, seconds: number): Summary {
  const { scenario, seed, game, options, seats } = batch.setup;
  const { games, draws, unfinished, lengths, accounts, heat, failed, failures } = tally;
  const rounds = noMoments();
  for (const [round, times] of Object.entries(lengths)) include(rounds, Number(round), times);
  const length = meanOf(rounds);
  return {
    scenario,
    games,
    seed,
    first: game,
    seconds: rounded(seconds),
    options,
    swap: batch.swap ?? false,
    sides: seats.map(({ force, player }, side) => ({
      force: force.id,
      name: force.name,
      bot: player,
      ...winningsOf(tally.wins[side] ?? 0, games, accounts.sides[side]),
    })),
    ...(Object.keys(tally.roles).length > 0 && {
      roles: sorted(tally.roles),
      byRole: mapped(tally.roles, (wins, role) => winningsOf(wins, games, accounts.roles[role])),
    }),
    seats: seats.map((_, seat) => tally.seats[seat] ?? 0),
    ...(Object.keys(tally.starts).length > 1 && { turns: sorted(tally.turns) }),
    draws,
    unfinished,
    meanRounds: length.value,
    roundsInterval: length.interval,
    endings: sorted(tally.endings),
    lengths: { ...lengths },
    examples: sorted(tally.examples),
    heat,
    failed,
    failures,
    interrupted: games + failed < batch.games,
  };
}
