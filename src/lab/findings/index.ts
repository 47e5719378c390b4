import type { Results } from '../results.ts';
import type { Summary } from '../summary.ts';
import { FAILURES_KEPT } from '../tally.ts';
import { batchFindings } from './batch.ts';
import { gridFindings } from './grid.ts';
import { comparisonFindings, sweepFindings } from './paired.ts';
import { gamesText, span, tenths, type Findings } from './table.ts';

export function lengthText({ meanRounds, roundsInterval }: Summary): string {
  return `A finished game lasts ${tenths(meanRounds)} rounds on average (${span(roundsInterval, tenths)}).`;
}

/** What was played. It leaves out whatever differs from setting to setting. */
export function notesOn(results: Results): string[] {
  const { study, settings, games, seconds, failed } = results;
  const { seed, swap, sides } = settings[0]!;
  const shared =
    results.chosenInWords ??
    Object.entries(results.chosen).map(([key, value]) => `${key}=${value}`);
  const seats = sides.map((_, side) => {
    const all = (key: 'name' | 'bot'): Set<string> =>
      new Set(settings.map((each) => each.sides[side]![key]));
    const [names, bots] = [all('name'), all('bot')];
    return `${names.size > 1 ? 'each force' : [...names].join()} (${[...bots].join(' or ')})`;
  });
  return [
    `${gamesText(games)} between bots from seed ${seed}, in ${tenths(seconds)} s.`,
    study === 'grid'
      ? `Every force is played by ${sides[0]!.bot}.`
      : `Sides: ${seats.join(' against ')}.`,
    shared.length > 0 && `Options: ${shared.join(', ')}.`,
    swap && 'The seats rotate from game to game.',
    failed > 0 && `Games that threw an error, and are not counted: ${failed}.`,
  ].filter((note) => note !== false);
}

export const STOPPED = 'The run was stopped early; these are the results so far.';

export function failuresIn({ study, settings }: Results): string[] {
  const lines = settings.flatMap(({ label, failures }) =>
    failures.map(({ seed, game, message }) => {
      return `Game ${game} of seed ${seed}${study === 'batch' ? '' : ` (${label})`} threw ${message}`;
    }),
  );
  return lines.slice(0, FAILURES_KEPT);
}

export function findingsOf(results: Results): Findings {
  const { study, settings, games } = results;
  if (games === 0) return { verdicts: [], tables: [] };
  if (study === 'batch') return batchFindings(settings[0]!);
  if (study === 'grid') return gridFindings(results);
  return study === 'sweep' ? sweepFindings(settings) : comparisonFindings(settings);
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${tenths(seconds / 3600)} hours`;
}

export function progressText(done: number, total: number, seconds: number): string {
  const count = `${done.toLocaleString('en')} of ${gamesText(total)}`;
  if (done === 0) return count;
  const rate = done / seconds;
  const pace = rate >= 1 ? `${Math.round(rate)} a second` : `one every ${duration(1 / rate)}`;
  return `${count}, ${pace}, ${duration((total - done) / rate)} to go`;
}
