import { capitalised } from '../../engine/words.ts';
import type { Differences, SettingSummary } from '../results.ts';
import { shareOf, type Estimate } from '../statistics.ts';
import type { Summary } from '../summary.ts';
import { fairnessOf } from './fairness.ts';
import {
  estimateRow,
  hundredths,
  INTERVAL,
  percent,
  points,
  scaleFor,
  signed,
  span,
  type Findings,
  type Format,
  type Row,
  type Table,
} from './table.ts';

/** One figure that is followed from setting to setting. */
interface Measure {
  readonly label: string;
  readonly side?: number;
  readonly of: (summary: Summary) => Estimate;
  readonly change: (differences: Differences) => Estimate;
}

const LENGTH: Measure = {
  label: 'Rounds a game',
  of: ({ meanRounds, roundsInterval }) => ({ value: meanRounds, interval: roundsInterval }),
  change: ({ meanRounds }) => meanRounds,
};

const DRAWS: Measure = {
  label: 'Draws',
  of: ({ draws, games }) => shareOf(draws, games),
  change: ({ draws }) => draws,
};

/** Of two parties with no draws between them, the second says nothing new. */
function sharesIn(settings: readonly Summary[]): Measure[] {
  const { sides, roles = {} } = settings[0]!;
  const drawn = settings.some(({ draws }) => draws > 0);
  const telling = <T>(parties: T[]): T[] =>
    parties.length === 2 && !drawn ? parties.slice(0, 1) : parties;
  const shared = Object.keys(roles).filter((role) =>
    settings.every((each) => role in (each.roles ?? {})),
  );
  return [
    ...telling(shared).map((role): Measure => ({
      label: `${capitalised(role)}’s wins`,
      of: (summary) => shareOf(summary.roles![role]!, summary.games),
      change: (differences) => differences.roles[role]!,
    })),
    ...telling([...sides.keys()]).map((side): Measure => ({
      label: `Side ${side + 1}’s wins`,
      side,
      of: (summary) => shareOf(summary.sides[side]!.wins, summary.games),
      change: (differences) => differences.sides[side]!,
    })),
    ...(drawn ? [DRAWS] : []),
  ];
}

function formatsOf(measure: Measure): [level: Format, change: Format] {
  return measure === LENGTH ? [hundredths, signed(hundredths)] : [percent, signed(points)];
}

function isClear({ interval }: Estimate): boolean {
  return interval !== null && (interval[0] > 0 || interval[1] < 0);
}

function changeText(measure: Measure, differences: Differences): string {
  const change = measure.change(differences);
  const [, format] = formatsOf(measure);
  const figure = `${format(change.value)}${measure === LENGTH ? '' : ' points'} (${span(change.interval, format)})`;
  return isClear(change)
    ? `${measure.label.toLowerCase()} ${change.value > 0 ? 'rise' : 'fall'}, ${figure}`
    : `${measure.label.toLowerCase()} show no clear change, ${figure}`;
}

function differenceTable(
  title: string,
  measures: readonly Measure[],
  [a, b]: readonly SettingSummary[],
): Table {
  const rows = measures.map((measure): Row => {
    const [level, change] = formatsOf(measure);
    const row = estimateRow(measure.label, measure.change(b!.differences!), change, measure.side);
    return {
      ...row,
      cells: [level(measure.of(a!).value), level(measure.of(b!).value), ...row.cells],
    };
  });
  const reach = 1.1 * Math.max(...scaleFor(rows).map(Math.abs)) || 1;
  return { title, columns: ['A', 'B', 'Change', INTERVAL], rows, scale: [-reach, reach], mark: 0 };
}

export function comparisonFindings(settings: readonly SettingSummary[]): Findings {
  const [a, b] = settings as readonly [SettingSummary, SettingSummary];
  const shares = sharesIn(settings);
  const changes = [...shares, LENGTH].map((measure) => changeText(measure, b.differences!));
  return {
    verdicts: [
      `A is ${a.label}. ${fairnessOf(a)[0] ?? ''}`,
      `B is ${b.label}. ${fairnessOf(b)[0] ?? ''}`,
      `From A to B, on the same seeds: ${changes.join('; ')}.`,
    ],
    tables: [
      differenceTable('Change in wins, in points', shares, settings),
      differenceTable('Change in length', [LENGTH], settings),
    ],
  };
}

/** An option's default comes first, as the baseline, but numbers read best in order. */
function inOrder(settings: readonly SettingSummary[]): readonly SettingSummary[] {
  const number = ({ label }: SettingSummary): number => Number(label.slice(label.indexOf('=') + 1));
  if (settings.some((setting) => Number.isNaN(number(setting)))) return settings;
  return settings.toSorted((a, b) => number(a) - number(b));
}

function sweepTable(measure: Measure, settings: readonly SettingSummary[]): Table {
  const [level, format] = formatsOf(measure);
  const rows = inOrder(settings).map((setting): Row => {
    const row = estimateRow(setting.label, measure.of(setting), level, measure.side);
    const change = setting.differences && measure.change(setting.differences);
    const cells = change ? [format(change.value), span(change.interval, format)] : ['baseline', ''];
    return { ...row, cells: [...row.cells, ...cells] };
  });
  const isShare = measure !== LENGTH;
  return {
    title: measure.label,
    columns: [isShare ? 'Share' : 'Mean', INTERVAL, 'Change', INTERVAL],
    rows,
    scale: isShare ? [0, 1] : scaleFor(rows),
    mark: isShare && measure !== DRAWS ? 1 / settings[0]!.sides.length : undefined,
  };
}

function sweepText(measure: Measure, settings: readonly SettingSummary[]): string {
  const [, ...others] = settings;
  const going = (way: string, sign: number): string[] => {
    const changed = others.filter(({ differences }) => {
      const change = measure.change(differences!);
      return isClear(change) && Math.sign(change.value) === sign;
    });
    return changed.length > 0
      ? [`${way} with ${changed.map(({ label }) => label).join(', ')}`]
      : [];
  };
  const found = [...going('rise', 1), ...going('fall', -1)].join(', and ');
  return `${measure.label.toLowerCase()} ${found || 'show no clear change'}`;
}

/** How far apart the best and the worst did, by role where there are roles. */
function unevenness({ roles, sides }: Summary): number {
  const wins = roles ? Object.values(roles) : sides.map((side) => side.wins);
  const decided = wins.reduce((sum, count) => sum + count, 0);
  return decided > 0 ? (Math.max(...wins) - Math.min(...wins)) / decided : Infinity;
}

export function sweepFindings(settings: readonly SettingSummary[]): Findings {
  const measures = [...sharesIn(settings), LENGTH];
  const { label, sides } = settings[0]!;
  const evenest = settings.reduce((best, each) =>
    unevenness(each) < unevenness(best) ? each : best,
  );
  return {
    verdicts: [
      `Against ${label}, on the same seeds: ${measures.map((each) => sweepText(each, settings)).join('; ')}.`,
      ...(sides.length > 1
        ? [`The most even in this run is ${evenest.label}. ${fairnessOf(evenest)[0] ?? ''}`]
        : []),
      'About one interval in twenty misses by chance, so confirm a lone change with another seed.',
    ],
    tables: measures.map((measure) => sweepTable(measure, settings)),
  };
}
