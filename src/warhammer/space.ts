import type { Option } from '../engine/decision.ts';
import type { Rule } from '../engine/rule.ts';

/** A question of fact, as it is put to the players at a real table. */
export interface Query {
  readonly rule: Rule;
  readonly prompt: string;
}

/**
 * What a rule of either game asks about where things are, and how it moves them. Each method takes
 * the words for the players at a real table, and the function that does the same on a screen.
 */
export interface Space {
  /** Those of whom something holds: warriors, units, markers, or anything with an `id` and a `label`. */
  which<T extends { readonly id: string; readonly label?: string | undefined }>(
    query: Query,
    among: readonly T[],
    measure: (each: T) => boolean,
  ): T[];
  whether(query: Query, measure: () => boolean): boolean;
  /** The `value` of the answer that the players pick. */
  oneOf<T>(query: Query, answers: readonly (Option & { readonly value: T })[], measure: () => T): T;
  /** Changes the table. */
  move(instruction: string, carryOut: () => void): void;
  /** Tells the players what a screen would show them. */
  tell(instruction: string): void;
  /** False for what the players do with their own hands and dice, such as a combat. */
  plays(rule: Rule): boolean;
}

/** Space on a screen, where everything has a position. */
export const MEASURED: Space = {
  which: (_, among, measure) => among.filter(measure),
  whether: (_, measure) => measure(),
  oneOf: (_, __, measure) => measure(),
  move: (_, carryOut) => carryOut(),
  tell: () => undefined,
  plays: () => true,
};
