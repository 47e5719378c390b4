import { add, addUp, type Counts } from './counts.ts';
import { warm, type Heat } from './heat.ts';
import type { Observations, Reward } from './observer.ts';
import type { Played } from './play.ts';
import { include, noMoments, type Moments } from './statistics.ts';

export interface Failure {
  readonly seed: number;
  readonly game: number;
  readonly message: string;
}

/** A broken rule tends to fail thousands of games in the same way. */
export const FAILURES_KEPT = 10;

/** What a side or a role lost and earned in the games that were finished. */
export interface Account {
  /** Models, by cause. */
  readonly casualties: Counts;
  readonly earned: Partial<Record<Reward, Moments>>;
}

/** Counts of games. Its size does not grow with them, and tallies merge in any order. */
export interface Tally {
  /** Leaves out the games that threw. */
  games: number;
  draws: number;
  unfinished: number;
  /** By side: a force and its bot, wherever they sat. */
  wins: Counts;
  /** Wins by role, by seat, and by whether the winner had the `first` turn or a `later` one. */
  roles: Counts;
  seats: Counts;
  turns: Counts;
  /** Finished games by the side that had the first turn. */
  starts: Counts;
  /** Finished games by the id of the rule that ended them, and by their last round. */
  endings: Counts;
  lengths: Counts;
  accounts: Record<'sides' | 'roles', Record<string, Account>>;
  heat: Heat;
  /** The number of the earliest game with each of the `marksOf` a game. */
  examples: Counts;
  failed: number;
  /** The earliest few. */
  failures: Failure[];
}

export function emptyTally(): Tally {
  return {
    ...{ games: 0, draws: 0, unfinished: 0, failed: 0, failures: [] },
    ...{ wins: {}, roles: {}, seats: {}, turns: {}, endings: {}, lengths: {}, examples: {} },
    accounts: { sides: {}, roles: {} },
    starts: {},
    heat: { fell: {}, stood: {} },
  };
}

/** What can be said of a game, such as "side/0" and "role/betrayer" for those that won it. */
export function marksOf({ result, rounds }: Played, sides: readonly number[]): string[] {
  if (!result) return ['unfinished'];
  const { winners, roles, rule } = result;
  return [
    ...winners.map((seat) => `side/${sides[seat]}`),
    ...new Set(roles && winners.map((seat) => `role/${roles[seat]}`)),
    ...(isDraw(winners, sides) ? ['drawn'] : []),
    `ending/${rule}`,
    `rounds/${rounds}`,
  ];
}

/** Playing alone, a game with no winner is simply lost. */
function isDraw(winners: readonly number[], sides: readonly number[]): boolean {
  return winners.length === 0 && sides.length > 1;
}

function charge(
  accounts: Record<string, Account>,
  key: string,
  seat: number,
  seen: Observations,
): void {
  const { casualties, earned } = (accounts[key] ??= { casualties: {}, earned: {} });
  for (const loss of seen.casualties)
    if (loss.seat === seat) add(casualties, loss.cause, loss.count);
  include((earned[seen.reward] ??= noMoments()), seen.earned[seat]!);
}

/** `sides` says which side had each seat. */
export function countGame(tally: Tally, played: Played, sides: readonly number[]): void {
  const { result, rounds, seen } = played;
  tally.games++;
  if (!result) {
    tally.unfinished++;
    return;
  }
  const { winners, roles = [] } = result;
  if (isDraw(winners, sides)) tally.draws++;
  for (const seat of winners) {
    add(tally.wins, sides[seat]!);
    add(tally.seats, seat);
    if (seen) add(tally.turns, seat === seen.firstSeat ? 'first' : 'later');
  }
  const winningRoles = winners.map((seat) => roles[seat]);
  for (const role of new Set(roles)) add(tally.roles, role, winningRoles.includes(role) ? 1 : 0);
  add(tally.endings, result.rule);
  add(tally.lengths, rounds);
  if (!seen) return;
  add(tally.starts, sides[seen.firstSeat]!);
  sides.forEach((side, seat) => charge(tally.accounts.sides, String(side), seat, seen));
  roles.forEach((role, seat) => charge(tally.accounts.roles, role, seat, seen));
  warm(tally.heat.fell, seen.casualties);
  warm(tally.heat.stood, seen.stands);
}

export function keepExample({ examples }: Tally, mark: string, game: number): void {
  examples[mark] = Math.min(examples[mark] ?? game, game);
}

export function countFailure(tally: Tally, failure: Failure): void {
  mergeInto(tally, { ...emptyTally(), failed: 1, failures: [failure] });
}

export function mergeInto(tally: Tally, { examples, failures, ...counts }: Tally): void {
  addUp(tally, counts);
  for (const [mark, game] of Object.entries(examples)) keepExample(tally, mark, game);
  tally.failures = [...tally.failures, ...failures]
    .sort((a, b) => a.game - b.game)
    .slice(0, FAILURES_KEPT);
}
