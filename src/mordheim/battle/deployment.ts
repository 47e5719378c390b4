import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { inchesOutside, inchesTo, viewOf } from '../../table/areas.ts';
import { gapBetween, gapOver, type Base } from '../../table/contact.ts';
import { among, whyNotStand, type Mover } from '../../table/footing.ts';
import {
  direction,
  EPSILON,
  length,
  type Area,
  type Point,
  type Spot,
} from '../../table/geometry.ts';
import { spotShape } from '../../table/shape.ts';
import { inchesText } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { findWarrior, imaginedAt, isEnemy, moverOf, opponentsAt, spotOf } from './warriors.ts';

/** Where warriors may be set down. Some part of each base must be in an area, on any floor. */
export interface Zone {
  /** Those placed at once all go in the same one. */
  readonly areas: readonly Area[];
  /** All of each base must be. */
  readonly wholly?: boolean;
  readonly clearOfEnemies: number;
  /** From friends who are already on the table. */
  readonly clearOfFriends?: number;
  /** The farthest apart that any two placed at once may be. */
  readonly together?: number;
  /** Each must also be within so many inches of something. */
  readonly near?: { readonly area: Area; readonly inches: number };
  /** Where bots form up, if not at the front of the first area. */
  readonly suggested?: Point;
  /** Ground that a player might take for part of it, and why it is not. */
  readonly closed?: readonly { readonly area: Area; readonly reason: string }[];
}

export interface Deployment extends Decision {
  readonly kind: 'deployment';
  /** Who is waiting, and how many of them one answer places. */
  readonly warriors: readonly string[];
  readonly count: 'one' | 'any' | 'all';
  readonly zone: Zone;
}

export interface Placement {
  readonly who: string;
  readonly at: Spot;
}

/** The answer is the ids of `count` of the warriors. */
export interface Selection extends Decision {
  readonly kind: 'selection';
  readonly warriors: readonly string[];
  readonly count: number;
}

export const placing = defineRule({
  id: 'PRE-3',
  name: 'Deploying',
  explanation: 'Warriors are set down wherever the scenario allows, on upper floors too.',
  says: '{who} takes the field',
});

export const OUTSIDE_THE_ZONE = 'That is outside the deployment zone.';

export function isInArea(area: Area, base: Base, { wholly }: Zone): boolean {
  return inchesOutside(area, base) <= (wholly ? -base.radius : base.radius) + EPSILON;
}

/** Checks one spot against a zone's areas and the enemy, but not for room to stand. */
export function whyNotInZone(
  battle: Battle,
  warrior: Warrior,
  spot: Spot,
  zone: Zone,
): string | undefined {
  const { x, y, z } = spot;
  const { radius } = warrior;
  const { areas, clearOfEnemies, clearOfFriends = 0, near } = zone;
  if (!areas.some((area) => isInArea(area, { x, y, z, radius }, zone))) return OUTSIDE_THE_ZONE;
  if (near && inchesTo(near.area, spot) - radius > near.inches + EPSILON) return OUTSIDE_THE_ZONE;
  for (const other of battle.warriors) {
    if (other.place !== 'table') continue;
    const gap = gapOver(length(other.x - x, other.y - y) - other.radius - radius, other.z - z);
    if (!isEnemy(warrior, other)) {
      if (gap < clearOfFriends - EPSILON) return 'That is too close to a friend.';
    } else if (gap < clearOfEnemies - EPSILON) return 'That is too close to an enemy.';
  }
  return opponentsAt(battle, warrior, spot).length > 0
    ? 'That is in contact with an enemy.'
    : undefined;
}

/** The table as a warrior finds it, with `placed` already on it. */
export function moverAmong(battle: Battle, warrior: Warrior, placed: readonly Warrior[]): Mover {
  const mover = moverOf(battle, warrior);
  if (placed.length === 0) return mover;
  return among(mover, mover.bases.concat(placed));
}

const deployment: Question<Battle, Deployment, Placement[]> = {
  shape: z.array(z.object({ who: z.string(), at: spotShape })).max(200),
  review(battle, { warriors, count, zone }, placements) {
    const ids = new Set(placements.map(({ who }) => who));
    if (ids.size < placements.length || [...ids].some((id) => !warriors.includes(id))) {
      return new Refusal('Only warriors who are waiting can be placed, and each only once.');
    }
    if (ids.size === 0 || (count === 'one' && ids.size > 1))
      return new Refusal('Place one warrior.');
    if (count === 'all' && ids.size < warriors.length)
      return new Refusal('They must all be placed together.');
    const placed: Warrior[] = [];
    for (const { who, at } of placements) {
      const warrior = findWarrior(battle, who)!;
      const reason =
        whyNotInZone(battle, warrior, at, zone) ??
        whyNotStand(moverAmong(battle, warrior, placed), at);
      if (reason) return new Refusal(reason);
      const base = imaginedAt(warrior, at);
      const { together = Infinity } = zone;
      if (placed.some((other) => gapBetween(base, other) > together + EPSILON)) {
        return new Refusal(`Each must be within ${inchesText(together)} of every other.`);
      }
      placed.push(base);
    }
    return zone.areas.some((area) => placed.every((base) => isInArea(area, base, zone)))
      ? placements
      : new Refusal('They must all come on at the same edge.');
  },
};

const selection: Question<Battle, Selection, string[]> = {
  shape: z.array(z.string()).max(200),
  review: (_, { warriors, count }, ids) =>
    ids.length === count && new Set(ids).size === count && ids.every((id) => warriors.includes(id))
      ? ids
      : new Refusal(`Choose exactly ${count} of your warriors.`),
};

export interface Asking {
  readonly side: number;
  readonly rule: Rule;
  readonly prompt: string;
}

export function select(
  ctx: Referee,
  { side, rule, prompt }: Asking,
  from: readonly Warrior[],
  count: number,
): Warrior[] {
  if (count >= from.length) return [...from];
  const warriors = from.map(({ id }) => id);
  const ids = ctx.ask(selection, {
    kind: 'selection',
    side,
    rule: rule.id,
    prompt,
    warriors,
    count,
  });
  return from.filter(({ id }) => ids.includes(id));
}

export function setDown(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  at: Spot,
  rule: Rule = placing,
  ruled = false,
): void {
  who.place = 'table';
  who.x = at.x;
  who.y = at.y;
  who.z = at.z;
  who.facing = direction(at, viewOf(battle.table));
  ctx.note({ rule, who, ruled, facts: { at: spotOf(at) } });
}

/** Has a player set down some of his waiting warriors, and returns those. */
export function deploy(
  battle: Battle,
  ctx: Referee,
  { side, rule, prompt }: Asking,
  waiting: readonly Warrior[],
  count: Deployment['count'],
  zone: Zone,
): Warrior[] {
  const warriors = waiting.map(({ id }) => id);
  const decision: Deployment = {
    kind: 'deployment',
    side,
    rule: rule.id,
    prompt,
    warriors,
    count,
    zone,
  };
  return ctx.ask(deployment, decision).map(({ who, at }) => {
    const warrior = findWarrior(battle, who)!;
    setDown(battle, ctx, warrior, at);
    return warrior;
  });
}
