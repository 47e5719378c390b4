import { sorted } from '../lab/counts.ts';
import { examplesText } from '../lab/findings/batch.ts';
import { meetingsOf } from '../lab/findings/grid.ts';
import { findingsOf, lengthText, notesOn, STOPPED } from '../lab/findings/index.ts';
import type { Table } from '../lab/findings/table.ts';
import type { Results } from '../lab/results.ts';
import { aligned } from './output.ts';

function tableLines({ title, columns, rows }: Table): string[] {
  const body = rows.map(({ label, cells }) => [`  ${label}`, ...cells]);
  return ['', ...aligned([[title, ...columns], ...body], 3)];
}

function matrixLines(results: Results): string[] {
  const { ranking = [] } = results;
  const rows = meetingsOf(results).map((meetings, i) => [
    `  ${i + 1}. ${ranking[i]!.name}`,
    ...meetings.map((meeting) => (meeting ? String(Math.round(meeting.value * 100)) : '-')),
  ]);
  const heading = ['Row beats column, %', ...ranking.map((_, i) => String(i + 1).padStart(3))];
  return ['', ...aligned([heading, ...rows], 1)];
}

export function resultLines(results: Results): string[] {
  const { study, title, settings, games, interrupted } = results;
  const { verdicts, tables } = findingsOf(results);
  const first = settings[0]!;
  return [
    title,
    ...notesOn(results),
    ...(interrupted ? [STOPPED] : []),
    ...tables.flatMap(tableLines),
    ...(study === 'grid' && games > 0 ? matrixLines(results) : []),
    ...(study === 'batch' && games > first.unfinished
      ? ['', lengthText(first), examplesText(first)]
      : []),
    ...(verdicts.length > 0
      ? ['', 'Is it fair?', ...verdicts.map((verdict) => `  ${verdict}`)]
      : []),
  ];
}

/** The heat maps would be most of the output, so they come only when asked for. */
export function resultData(results: Results, withHeat: boolean): object {
  const settings = results.settings.map(({ heat, ...rest }) => ({
    ...rest,
    ...(withHeat && { heat: { fell: sorted(heat.fell), stood: sorted(heat.stood) } }),
  }));
  return results.study === 'batch'
    ? { ...settings[0], label: undefined }
    : { ...results, settings };
}
