import type { Battle } from './battle.ts';

/** The battle's counter for a seat that has given up where it could not rout. */
export function forfeitOf(side: number): string {
  return `ALL-6/${side}`;
}

/** Such a warband earns no experience and no spoils. */
export function hasForfeited({ counters }: Battle, side: number): boolean {
  return counters[forfeitOf(side)] !== undefined;
}
