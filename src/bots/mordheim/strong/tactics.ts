import type { Plan } from '../../strong/plan.ts';

/** A way of going about a turn. */
export interface Tactic {
  /** These scale what the usual judgement gives: to ground gained, and to the enemy's threats. */
  readonly advance: number;
  readonly caution: number;
  /** The chance of a mishap on the way that he thinks nothing of. */
  readonly daring: number;
  /** Added to the worth of every charge. */
  readonly zeal: number;
  /** Whether he heeds the scenario's objective: as it asks, above all else, or not at all. */
  readonly duty: 'asked' | 'first' | 'none';
}

export const TACTICS = {
  measured: { advance: 1, caution: 1, daring: 0, zeal: 0, duty: 'asked' },
  press: { advance: 3, caution: 0.3, daring: 0.35, zeal: 0.2, duty: 'asked' },
  wait: { advance: 0, caution: 1, daring: 0, zeal: 0, duty: 'none' },
  withdraw: { advance: 0, caution: 4, daring: 0, zeal: -0.35, duty: 'none' },
  hunt: { advance: 1, caution: 1, daring: 0, zeal: 0.1, duty: 'none' },
  race: { advance: 3, caution: 0.3, daring: 0.7, zeal: -0.4, duty: 'first' },
  run: { advance: 3, caution: 0.3, daring: 0.7, zeal: -1.2, duty: 'asked' },
} as const satisfies Record<string, Tactic>;

export type TacticId = keyof typeof TACTICS;

/** A plan may come from a saved game, so its names are not trusted. */
export function tacticOf({ all }: Plan): Tactic {
  return Object.hasOwn(TACTICS, all) ? TACTICS[all as TacticId] : TACTICS.measured;
}
