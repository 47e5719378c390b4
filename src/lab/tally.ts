import type { Played } from './play.ts';

export interface Failure {
  readonly seed: number;
  readonly game: number;
  readonly message: string;
}

/** A broken rule tends to fail thousands of games in the same way. */
const FAILURES_KEPT = 10;

type Counts = Record<string, number>;

/** Counts of games. Its size does not grow with them, and tallies merge in any order. */
export interface Tally {
  /** Leaves out the games that threw. */
  games: number;
  draws: number;
  unfinished: number;
  /** By side: a force and its bot, wherever they sat. */
  wins: Counts;
  /** Wins by role. */
  roles: Counts;
  /** Finished games by the id of the rule that ended them, and by their last round. */
  endings: Counts;
  lengths: Counts;
  failed: number;
  /** The earliest few. */
  failures: Failure[];
}

export function emptyTally(): Tally {
  const counts = { wins: {}, roles: {}, endings: {}, lengths: {} };
  return { games: 0, draws: 0, unfinished: 0, ...counts, failed: 0, failures: [] };
}

function add(counts: Counts, key: string | number, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** `sides` says which side had each seat. */
export function countGame(
  tally: Tally,
  { result, rounds }: Played,
  sides: readonly number[],
): void {
  tally.games++;
  if (!result) {
    tally.unfinished++;
    return;
  }
  const { winners, roles = [] } = result;
  // Playing alone, a game with no winner is simply lost.
  if (winners.length === 0 && sides.length > 1) tally.draws++;
  for (const seat of winners) add(tally.wins, sides[seat]!, 1);
  const winningRoles = winners.map((seat) => roles[seat]);
  for (const role of new Set(roles)) add(tally.roles, role, winningRoles.includes(role) ? 1 : 0);
  add(tally.endings, result.rule, 1);
  add(tally.lengths, rounds, 1);
}

export function countFailure(tally: Tally, failure: Failure): void {
  mergeInto(tally, { ...emptyTally(), failed: 1, failures: [failure] });
}

export function mergeInto(tally: Tally, other: Tally): void {
  for (const field of ['games', 'draws', 'unfinished', 'failed'] as const) {
    tally[field] += other[field];
  }
  for (const field of ['wins', 'roles', 'endings', 'lengths'] as const) {
    for (const [key, count] of Object.entries(other[field])) add(tally[field], key, count);
  }
  tally.failures = [...tally.failures, ...other.failures]
    .sort((a, b) => a.game - b.game)
    .slice(0, FAILURES_KEPT);
}
