import type { Cause } from '../../engine/event.ts';
import { findRule } from '../../engine/rule.ts';
import { capitalised } from '../../engine/words.ts';
import { add, type Counts } from '../counts.ts';
import type { Reward } from '../observer.ts';
import { MAX_ROUNDS } from '../play.ts';
import type { Summary, Winnings } from '../summary.ts';
import { fairnessOf, sideLabel } from './fairness.ts';
import {
  estimateRow,
  hundredths,
  INTERVAL,
  scaleFor,
  shareRow,
  shareTable,
  tenths,
  type Findings,
  type Table,
} from './table.ts';

const CAUSES: Readonly<Record<string, string>> = {
  blow: 'Close combat',
  shot: 'Shooting',
  spell: 'Magic',
  prayer: 'Prayers',
  accident: 'Accidents',
} satisfies Record<Extract<Cause, string>, string>;

const REWARDS: Readonly<Record<Reward, string>> = {
  experience: 'Experience earned a game',
  victoryPoints: 'Victory points a game',
};

const nameOf = (id: string): string => findRule(id)?.name ?? id;

interface Party extends Winnings {
  readonly label: string;
  readonly heading: string;
  readonly side?: number;
}

function partiesOf({ sides, byRole = {} }: Summary): Party[] {
  return [
    ...sides.map((each, side) => ({
      ...each,
      side,
      label: sideLabel(each, side),
      heading: `Side ${side + 1}`,
    })),
    ...Object.entries(byRole).map(([role, each]) => ({
      ...each,
      label: capitalised(role),
      heading: capitalised(role),
    })),
  ];
}

function casualtyTable(summary: Summary): Table {
  const parties = partiesOf(summary);
  const totals: Counts = {};
  for (const { casualties = {} } of summary.sides) {
    for (const [cause, lost] of Object.entries(casualties)) add(totals, cause, lost);
  }
  const rows = Object.entries(totals)
    .sort(([, a], [, b]) => b - a)
    .map(([cause, value]) => ({
      label: CAUSES[cause] ?? nameOf(cause),
      cells: parties.map(({ casualties }) => {
        const lost = casualties?.[cause] ?? 0;
        return lost > 0 && lost < 0.005 ? '<0.01' : hundredths(lost);
      }),
      estimate: { value, interval: null },
    }));
  const columns = parties.map(({ heading }) => heading);
  return { title: 'Models lost a game', columns, rows, scale: scaleFor(rows) };
}

function rewardTable(summary: Summary, reward: Reward): Table {
  const rows = partiesOf(summary).flatMap(({ label, side, [reward]: earned }) =>
    earned ? estimateRow(label, earned, tenths, side) : [],
  );
  return { title: REWARDS[reward], columns: ['Mean', INTERVAL], rows, scale: scaleFor(rows) };
}

export function batchFindings(summary: Summary): Findings {
  const { games, sides, roles = {}, endings, draws, unfinished } = summary;
  const bySide = [
    ...sides.map((each, side) => shareRow(sideLabel(each, side), each.wins, games, side)),
    ...(sides.length > 1 ? [shareRow('Drawn', draws, games)] : []),
    ...(unfinished > 0
      ? [shareRow(`Unfinished after ${MAX_ROUNDS} rounds`, unfinished, games)]
      : []),
  ];
  const byRole = Object.entries(roles).map(([role, wins]) =>
    shareRow(capitalised(role), wins, games),
  );
  const byEnding = Object.entries(endings)
    .sort(([, a], [, b]) => b - a)
    .map(([id, count]) => shareRow(`${nameOf(id)} (${id})`, count, games));
  const tables = [
    shareTable('Wins by side', bySide, 1 / sides.length),
    shareTable('Wins by role', byRole, 1 / byRole.length),
    shareTable('How games ended', byEnding),
    casualtyTable(summary),
    rewardTable(summary, 'experience'),
    rewardTable(summary, 'victoryPoints'),
  ];
  return { verdicts: fairnessOf(summary), tables: tables.filter(({ rows }) => rows.length > 0) };
}

/** The earliest game of each kind that a player might like to watch, with its number. */
export function examplesOf(summary: Summary): [label: string, game: number][] {
  const { sides, roles = {}, endings, lengths, examples } = summary;
  const rounds = Object.keys(lengths).map(Number);
  const ways = Object.keys(endings);
  const labels = [
    ...sides.map((_, side) => [`side/${side}`, `Side ${side + 1} wins`]),
    ...Object.keys(roles).map((role) => [`role/${role}`, `The ${role} wins`]),
    ['drawn', 'A draw'],
    ['unfinished', 'Unfinished'],
    ...(ways.length > 1 ? ways.map((id) => [`ending/${id}`, nameOf(id)]) : []),
    ...(rounds.length > 1
      ? [
          [`rounds/${Math.min(...rounds)}`, 'The shortest'],
          [`rounds/${Math.max(...rounds)}`, 'The longest'],
        ]
      : []),
  ] as [string, string][];
  return labels.flatMap(([mark, label]) => (mark in examples ? [[label, examples[mark]!]] : []));
}

export function examplesText(summary: Summary): string {
  const examples = examplesOf(summary).map(([label, game]) => `${label}: game ${game}.`);
  return examples.length > 0 ? `To replay. ${examples.join(' ')}` : '';
}
