import type { Result } from '../../engine/scenario.ts';

/** The result as one seat sees it. In a mirror match the names alone do not say. */
export function verdictFor({ winners, summary }: Result, seat: number | undefined): string {
  if (seat === undefined || winners.length === 0) return summary;
  return `You ${winners.includes(seat) ? 'won' : 'lost'}. ${summary}`;
}
