import type { Option } from '../../engine/decision.ts';
import type { About } from '../../engine/event.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Point, Spot } from '../../table/geometry.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { randomHeading } from './scatter.ts';
import { isEngaged, within } from './warriors.ts';

/** A question of fact, as it is put to the players at a real table. */
export interface Query {
  readonly rule: Rule;
  readonly prompt: string;
}

/**
 * What a rule asks about where things are, and how it moves them. Each method takes the words for
 * the players at a real table, and the function that does the same on a screen.
 */
export interface Space {
  /** Those of whom something holds: warriors, markers, or anything with an `id` and a `label`. */
  which<T extends { readonly id: string; readonly label?: string | undefined }>(
    query: Query,
    among: readonly T[],
    measure: (each: T) => boolean,
  ): T[];
  whether(query: Query, measure: () => boolean): boolean;
  /** The `value` of the answer that the players pick. */
  oneOf<T>(query: Query, answers: readonly (Option & { readonly value: T })[], measure: () => T): T;
  isWithin(inches: number, who: Warrior, other: Warrior): boolean;
  /** For listing feats. Players tap only what they can see is possible, so they are not asked. */
  allows(measure: () => boolean): boolean;
  /** Changes the table. Name `who` if it is a move of his, which the `moved` hooks then hear of. */
  move(instruction: string, carryOut: () => void, who?: Warrior): void;
  /** Where something new goes. Undefined if there is no room. */
  place(instruction: string, find: () => Spot | undefined): Spot | undefined;
  /** Tells the players what a screen would show them. */
  tell(instruction: string): void;
  /** A random direction, which the players are told after `what`. They may throw a scatter die. */
  scatter(ctx: Referee, what: string): Point;
  /** Draws lots. The players may draw from a pile of their own, and say what came. */
  draw<T>(
    ctx: Referee,
    about: About & Query,
    items: readonly T[],
    count: number,
    labelOf: (item: T) => string,
  ): T[];
  /** False for what the players do with their own hands and dice, such as a combat. */
  plays(rule: Rule, who?: Warrior): boolean;
}

/** Space on a screen, where everything has a position. */
export const MEASURED: Space = {
  which: (_, among, measure) => among.filter(measure),
  whether: (_, measure) => measure(),
  oneOf: (_, __, measure) => measure(),
  isWithin: within,
  allows: (measure) => measure(),
  move: (_, carryOut) => carryOut(),
  place: (_, find) => find(),
  tell: () => undefined,
  scatter: randomHeading,
  draw: ({ dice }, about, items, count) => dice.draw(items, count, about),
  plays: () => true,
};

/** Measures on a screen, and asks or tells the players at a real table. */
export function spaceOf(ctx: Referee): Space {
  return ctx.space ?? MEASURED;
}

/** `isEngaged`, for a rule that may have to ask. */
export function isInCombat(battle: Battle, ctx: Referee, who: Warrior, rule: Rule): boolean {
  const prompt = `Is ${who.card.name} in combat?`;
  return spaceOf(ctx).whether({ rule, prompt }, () => isEngaged(battle, who));
}
