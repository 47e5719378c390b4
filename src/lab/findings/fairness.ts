import { shareOf } from '../statistics.ts';
import type { SideSummary, Summary } from '../summary.ts';
import { gamesText, percent, span, stated } from './table.ts';

/** Of decided games: a winner's share up to this is even, and from that on it is lopsided. */
const EVEN = 0.55;
const LOPSIDED = 2 / 3;

type Party = readonly [name: string, wins: number];

/** Every word rests on the whole interval, so that a short run claims little. */
export function judged(one: Party, other: Party): string {
  const [[leader, wins], [trailer]] = one[1] >= other[1] ? [one, other] : [other, one];
  const decided = one[1] + other[1];
  if (decided === 0) return 'No game has been decided.';
  const share = shareOf(wins, decided);
  const [low, high] = share.interval;
  const figure = `${leader} wins ${stated(share, percent)} of decided games`;
  if (high <= EVEN) return `${low > 0.5 ? 'Nearly even' : 'Even'}: ${figure}.`;
  if (low <= 0.5) return `Too close to call after ${gamesText(decided)}: ${figure}.`;
  if (low >= LOPSIDED) return `Lopsided: ${figure}.`;
  if (high < LOPSIDED) return `Uneven, yet ${trailer} has a fair chance: ${figure}.`;
  return `Uneven, and may be lopsided: ${figure}.`;
}

export function sideLabel({ name, bot }: SideSummary, side: number): string {
  return `${side + 1}. ${name} (${bot})`;
}

function onSides({ sides, games, seats, swap }: Summary): string[] {
  const parties = sides.map(({ name, wins }, side): Party => [`side ${side + 1} (${name})`, wins]);
  if (sides.length === 1) {
    return [`Playing alone, it wins ${stated(shareOf(sides[0]!.wins, games), percent)} of games.`];
  }
  if (sides.length === 2) {
    const bySide = judged(parties[0]!, parties[1]!);
    const bySeat = judged(['seat 1', seats[0]!], ['seat 2', seats[1]!]);
    return swap ? [bySide, bySeat] : [bySide];
  }
  const decided = sides.reduce((sum, { wins }) => sum + wins, 0);
  const fair = 1 / sides.length;
  const outliers = parties.flatMap(([name, wins]) => {
    const { interval } = shareOf(wins, decided);
    const way = interval[0] > fair ? 'more' : interval[1] < fair ? 'less' : undefined;
    return way ? `${name} takes ${way} (${span(interval, percent)})` : [];
  });
  const found = outliers.join('; ') || 'no side is shown to take more or less';
  return [`A fair share of the wins is ${percent(fair)}: ${found}.`];
}

export function fairnessOf(summary: Summary): string[] {
  const { sides, roles = {}, turns = {}, games, draws, unfinished } = summary;
  if (games === 0) return [];
  const parts = Object.entries(roles).map(([role, wins]): Party => [`the ${role}`, wins]);
  const first: Party = ['whoever goes first', turns['first'] ?? 0];
  const second: Party = ['whoever goes second', turns['later'] ?? 0];
  const unequal = new Set(sides.map(({ force, bot }) => `${force} ${bot}`)).size > 1;
  const undecided = (draws + unfinished) / games;
  return [
    parts.length === 2 && judged(parts[0]!, parts[1]!),
    ...onSides(summary),
    parts.length === 0 && sides.length === 2 && first[1] + second[1] > 0 && judged(first, second),
    undecided >= 0.1 && `Nobody wins ${percent(undecided)} of games.`,
    unequal && 'The sides differ in force or bot, so this judges them as well as the scenario.',
  ].filter((verdict) => verdict !== false);
}
