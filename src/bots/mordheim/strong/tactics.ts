/** A way of going about a turn. Each number scales what the usual judgement gives. */
export interface Tactic {
  /** What the warband is doing, to follow "if it were to". */
  readonly name: string;
  readonly advance: number;
  readonly caution: number;
  /** Added to the worth of every charge. */
  readonly zeal: number;
  /** Whether he heeds the scenario's objective: as it asks, above all else, or not at all. */
  readonly duty: 'asked' | 'first' | 'none';
}

export const TACTICS = {
  measured: { name: 'advance with care', advance: 1, caution: 1, zeal: 0, duty: 'asked' },
  press: { name: 'press the attack', advance: 3, caution: 0.3, zeal: 0.25, duty: 'asked' },
  hold: { name: 'hold back', advance: 0, caution: 1.5, zeal: -0.2, duty: 'asked' },
  hunt: { name: 'go for the enemy', advance: 1, caution: 1, zeal: 0.1, duty: 'none' },
  race: { name: 'go for the objective', advance: 1, caution: 0.5, zeal: 0, duty: 'first' },
} as const satisfies Record<string, Tactic>;

export type TacticId = keyof typeof TACTICS;
