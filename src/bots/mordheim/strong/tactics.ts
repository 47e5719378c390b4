/** A way of going about a turn. Each number scales what the usual judgement gives. */
export interface Tactic {
  /** What the warband is doing, to follow "if it were to". */
  readonly name: string;
  readonly advance: number;
  /** Of the enemy, and of what may happen on the way. */
  readonly caution: number;
  readonly wariness: number;
  /** Added to the worth of every charge. */
  readonly zeal: number;
  /** Whether he heeds the scenario's objective: as it asks, above all else, or not at all. */
  readonly duty: 'asked' | 'first' | 'none' | 'gather';
}

export const TACTICS = {
  measured: {
    name: 'advance with care',
    advance: 1,
    caution: 1,
    wariness: 1,
    zeal: 0,
    duty: 'asked',
  },
  press: {
    name: 'press the attack',
    advance: 3,
    caution: 0.3,
    wariness: 1,
    zeal: 0.25,
    duty: 'asked',
  },
  hold: { name: 'hold back', advance: 0, caution: 1.5, wariness: 1, zeal: -0.2, duty: 'asked' },
  hunt: { name: 'go for the enemy', advance: 1, caution: 1, wariness: 1, zeal: 0.1, duty: 'none' },
  race: {
    name: 'go for the objective',
    advance: 1,
    caution: 0.5,
    wariness: 1,
    zeal: 0,
    duty: 'first',
  },
  dash: { name: 'run every risk', advance: 3, caution: 0.3, wariness: 0, zeal: 0.1, duty: 'asked' },
  gather: {
    name: 'fall back on the reserves',
    advance: 1,
    caution: 1,
    wariness: 1,
    zeal: 0,
    duty: 'gather',
  },
} as const satisfies Record<string, Tactic>;

export type TacticId = keyof typeof TACTICS;
