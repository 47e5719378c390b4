import type { About } from '../../engine/event.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Point, Spot } from '../../table/geometry.ts';
import * as shared from '../../warhammer/space.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { randomHeading } from './scatter.ts';
import { isEngaged, within } from './warriors.ts';

export type Query = shared.Query;

/** What a rule of Mordheim may ask and do besides. */
export interface Space extends shared.Space {
  isWithin(inches: number, who: Warrior, other: Warrior): boolean;
  /** For listing feats. Players tap only what they can see is possible, so they are not asked. */
  allows(measure: () => boolean): boolean;
  /** Changes the table. Name `who` if it is a move of his, which the `moved` hooks then hear of. */
  move(instruction: string, carryOut: () => void, who?: Warrior): void;
  /** Where something new goes. Undefined if there is no room. */
  place(instruction: string, find: () => Spot | undefined): Spot | undefined;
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
  /** With `who`, true also for an effect on him that the referee keeps. */
  plays(rule: Rule, who?: Warrior): boolean;
}

/** Space on a screen, where everything has a position. */
export const MEASURED: Space = {
  ...shared.MEASURED,
  isWithin: within,
  allows: (measure) => measure(),
  place: (_, find) => find(),
  scatter: randomHeading,
  draw: ({ dice }, about, items, count) => dice.draw(items, count, about),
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
