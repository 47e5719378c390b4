import { shareOf, type Estimate, type Interval } from '../statistics.ts';

export interface Row {
  readonly label: string;
  readonly cells: readonly string[];
  /** Drawn as a bar, in the colour of `side`. */
  readonly estimate?: Estimate | undefined;
  readonly side?: number | undefined;
}

/** Figures put into words once, for the terminal, the report and the Lab page alike. */
export interface Table {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** What the ends of a bar's track stand for, and a value to mark on it. */
  readonly scale: Interval;
  readonly mark?: number | undefined;
}

export interface Findings {
  /** What the figures mean for fairness. */
  readonly verdicts: readonly string[];
  readonly tables: readonly Table[];
}

export type Format = (value: number) => string;

export const percent: Format = (share) => `${(share * 100).toFixed(1)}%`;
export const tenths: Format = (value) => value.toFixed(1);
export const hundredths: Format = (value) => value.toFixed(2);
/** A difference between two shares, in percentage points. */
export const points: Format = (change) => tenths(change * 100);

export function signed(format: Format): Format {
  return (value) => (value < 0 ? '-' : '+') + format(Math.abs(value));
}

export function span(interval: Interval | null, format: Format): string {
  return interval ? interval.map((end) => format(end)).join(' to ') : 'too few games';
}

/** Such as "51.2% (48.1% to 54.3%)". */
export function stated({ value, interval }: Estimate, format: Format): string {
  return `${format(value)} (${span(interval, format)})`;
}

export function gamesText(games: number): string {
  return `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'}`;
}

export const INTERVAL = '95% interval';

export function estimateRow(label: string, estimate: Estimate, format: Format, side?: number): Row {
  return {
    label,
    cells: [format(estimate.value), span(estimate.interval, format)],
    estimate,
    side,
  };
}

export function shareRow(label: string, count: number, games: number, side?: number): Row {
  const row = estimateRow(label, shareOf(count, games), percent, side);
  return { ...row, cells: [String(count), ...row.cells] };
}

export function shareTable(title: string, rows: readonly Row[], mark?: number): Table {
  return { title, columns: ['Games', 'Share', INTERVAL], rows, scale: [0, 1], mark };
}

/** From 0 to as far as any of the bars reach. */
export function scaleFor(rows: readonly Row[]): Interval {
  const ends = rows.flatMap(({ estimate }) =>
    estimate ? (estimate.interval ?? estimate.value) : [],
  );
  return [Math.min(0, ...ends), Math.max(0, ...ends)];
}
