import type { DuelOdds } from './exact.ts';

// How the command line and the page word the odds.

/** Rounding never makes a chance look certain or hopeless. */
export function chanceText(chance: number, digits = 2): string {
  const text = (100 * chance).toFixed(digits);
  const least = `0.${'1'.padStart(digits, '0')}`;
  if (Number(text) === 0 && chance > 0) return `<${least}%`;
  // A sum of chances that makes a certainty can fall short of 1 in its last digits.
  if (Number(text) === 100 && chance < 1 - 1e-12) return `>99.${'9'.repeat(digits)}%`;
  return `${text}%`;
}

/** A change of chance, in percentage points. */
export function pointsText(change: number | null): string {
  if (change === null) return '–';
  return `${change > 0 ? '+' : change < 0 ? '−' : ''}${Math.abs(100 * change).toFixed(2)}`;
}

export function lengthText({ meanRounds }: DuelOdds): string {
  return meanRounds === null
    ? 'It can reach a point from which neither can put the other out of action.'
    : `It lasts ${meanRounds.toFixed(1)} rounds of combat on average.`;
}
