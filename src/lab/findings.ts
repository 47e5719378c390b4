import { findRule } from '../engine/rule.ts';
import { MAX_ROUNDS } from './play.ts';
import { wilson, type Interval, type Summary } from './summary.ts';

export interface Share {
  readonly label: string;
  readonly count: number;
  /** Of all games. */
  readonly share: number;
  readonly interval: Interval;
}

/** A summary put into words once, for the terminal and the report alike. */
export interface Findings {
  readonly notes: readonly string[];
  readonly tables: readonly { readonly title: string; readonly rows: readonly Share[] }[];
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function intervalText([low, high]: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

function notesOn(summary: Summary): string[] {
  const { games, seed, seconds, meanRounds, failed } = summary;
  const options = Object.entries(summary.options).map(([key, value]) => `${key}=${value}`);
  return [
    `${games} ${games === 1 ? 'game' : 'games'} between bots from seed ${seed}, in ${seconds.toFixed(1)} s.`,
    meanRounds > 0 && `A finished game lasts ${meanRounds.toFixed(1)} rounds on average.`,
    options.length > 0 && `Options: ${options.join(', ')}.`,
    summary.swap && 'The seats rotate from game to game.',
    summary.interrupted && 'The run was stopped early; these are the results so far.',
    failed > 0 && `Games that threw an error, and are not counted: ${failed}.`,
  ].filter((note) => note !== false);
}

export function findingsOf(summary: Summary): Findings {
  const { games, sides, roles = {}, endings } = summary;
  const row = (label: string, count: number): Share => ({
    label,
    count,
    share: games > 0 ? count / games : 0,
    interval: wilson(count, games),
  });
  const tables = [
    {
      title: 'Wins by side',
      rows: [
        ...sides.map(({ force, bot, wins }, i) => row(`${i + 1}. ${force} (${bot})`, wins)),
        row('Drawn', summary.draws),
        row(`Unfinished after ${MAX_ROUNDS} rounds`, summary.unfinished),
      ],
    },
    { title: 'Wins by role', rows: Object.entries(roles).map(([role, wins]) => row(role, wins)) },
    {
      title: 'How games ended',
      rows: Object.entries(endings).map(([id, count]) => row(findRule(id)?.name ?? id, count)),
    },
  ];
  return { notes: notesOn(summary), tables: tables.filter(({ rows }) => rows.length > 0) };
}
