import { baseAt } from '../../table/contact.ts';
import { ontoTable, surfaceBelow, whyNotStand, type Mover } from '../../table/footing.ts';
import {
  between,
  compass,
  direction,
  distance,
  EPSILON,
  type Point,
  type Spot,
} from '../../table/geometry.ts';
import { costOfLegs, cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { routeTo } from '../../table/route.ts';
import { nearestFreeSpot } from '../../table/spots.ts';
import { stride } from '../../table/stride.ts';
import { legsAlong, wayTo } from '../battle/approach.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { walkOf } from '../battle/movement.ts';
import { atHisPace, lengthOf, tollFor } from '../battle/travel.ts';
import { clearOfEnemies, imaginedAt, moverOf, spotOf } from '../battle/warriors.ts';
import { leavingAt } from './ways-out.ts';

/** How a player wants a warrior to go. */
export interface Way {
  readonly waypoints?: readonly Spot[];
  /** Jump or climb if that is shorter, even where a safe route is in reach. */
  readonly daring?: boolean;
  /** He may end at a way out, and so leave the battle. Otherwise he stops short of one. */
  readonly leave?: boolean;
}

export interface Route {
  readonly legs: readonly Leg[];
  /** Where he was sent, if he cannot get that far. */
  readonly shortOf: Spot | undefined;
}

/** How far from a pointed spot room is looked for. */
export const SNAP = 4;
/** A warrior who can get less than this much nearer is blocked, and keeps his move. */
export const LEAST_GAIN = 0.5;
const HEADINGS = compass(2);
const HALVINGS = 6;
/** How much longer than the straight line the way to a distant spot may be. */
const DETOUR = 24;

/** The free spot nearest to a point, on the highest floor at or below it, snug against whatever is there. */
export function landingNear(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  accept = clearOfEnemies(battle, warrior),
): Spot | undefined {
  const mover = moverOf(battle, warrior);
  const wanted = surfaceBelow(battle.table, ontoTable(battle.table, pointed, warrior.radius));
  let free = nearestFreeSpot(mover, wanted, { within: SNAP, accept });
  let blocked = wanted;
  for (let i = 0; free && i < HALVINGS; i++) {
    const middle = between(free, blocked, 0.5);
    if (accept(middle) && !whyNotStand(mover, middle)) free = middle;
    else blocked = middle;
  }
  return free;
}

interface Stretch {
  readonly from: Spot;
  readonly to: Spot;
  readonly budget: number;
  /** Only the start of a move can be a climb. */
  readonly isFirst: boolean;
  readonly daring: boolean;
}

function routeWithin(mover: Mover, warrior: Warrior, stretch: Stretch): Leg[] | undefined {
  const { from, to, budget, isFirst, daring } = stretch;
  const safe = daring ? undefined : routeTo(mover, from, to, { budget });
  if (safe) return safe;
  const route = routeTo(mover, from, to, {
    budget,
    daring: tollFor(warrior, isFirst ? 1 : Infinity),
  });
  const bold = route && atHisPace(warrior, route);
  const runsUpAWall = bold?.[0]?.means === 'climb' && costOfLegs(bold) > walkOf(warrior) + EPSILON;
  return runsUpAWall
    ? routeTo(mover, from, to, { budget, daring: tollFor(warrior, Infinity) })
    : bold;
}

/** How far it is between two spots, round walls but through whoever stands in the way. */
export function inchesToGo(battle: Battle, warrior: Warrior, from: Spot, to: Spot): number {
  const straight = distance(from, to) + Math.abs(from.z - to.z);
  if (straight <= 2 * warrior.radius) return straight;
  const way = wayTo(battle, imaginedAt(warrior, from), baseAt(to, 0));
  // That way ends with his base touching the spot.
  return way ? lengthOf([from, ...way.map((leg) => leg.to)]) + warrior.radius : straight;
}

/** As near as he can get to a spot when the way is filled: up to the back of the crowd, or beside it. */
function queueFor(battle: Battle, warrior: Warrior, { from, to, budget }: Stretch): Leg[] {
  const way = wayTo(battle, warrior, baseAt(to, 0)) ?? [];
  const mover = moverOf(battle, warrior);
  const farthest = Math.min(budget, costOfLegs(way));
  const along = Array.from({ length: Math.ceil(farthest) }, (_, less) =>
    legsAlong(battle, warrior, way, farthest - less),
  );
  const aside = HEADINGS.flatMap((heading) => {
    const ahead = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
    return ahead > 0 ? [straightOn(mover, from, heading, Math.min(budget, ahead))] : [];
  });
  const toGo = (legs: Leg[]): number => inchesToGo(battle, warrior, legs.at(-1)?.to ?? from, to);
  const tried = [[], ...along, straightOn(mover, from, direction(from, to), budget), ...aside];
  const distances = tried.map(toGo);
  return tried[distances.indexOf(Math.min(...distances))]!;
}

function straightOn(mover: Mover, from: Spot, heading: Point, budget: number): Leg[] {
  const legs = legsOf(mover, from, [stride(mover, from, heading, budget).to]);
  return typeof legs === 'string' ? [] : legs;
}

/** The way to a spot that is out of reach, or failing that as near to it as he can get. */
function wayTowards(battle: Battle, warrior: Warrior, stretch: Stretch): Leg[] {
  const { from, to, budget, isFirst } = stretch;
  const mover = moverOf(battle, warrior);
  const far = distance(from, to) + DETOUR;
  const route =
    routeTo(mover, from, to, { budget: far }) ??
    (from.z > 0 && routeTo(mover, from, to, { budget: far, daring: tollFor(warrior, Infinity) }));
  if (route) return route;
  if (budget < EPSILON) return [];
  if (isFirst) return queueFor(battle, warrior, stretch);
  return straightOn(mover, from, direction(from, to), budget);
}

/** His route through the waypoints to a pointed spot, as far as `allowance` takes him. */
export function routeTowards(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  allowance: number,
  { waypoints = [], daring = false, leave = false }: Way = {},
): Route {
  const mover = moverOf(battle, warrior);
  const isClear = clearOfEnemies(battle, warrior);
  const mayStop = (spot: Spot): boolean =>
    isClear(spot) && (leave || !leavingAt(battle, warrior, spot));
  const legs: Leg[] = [];
  for (const stop of [...waypoints, pointed]) {
    const from = legs.at(-1)?.to ?? spotOf(warrior);
    const to = landingNear(battle, warrior, stop, mayStop) ?? surfaceBelow(battle.table, stop);
    if (from.z === to.z && distance(from, to) < EPSILON) continue;
    const limit = legs[0]?.means === 'climb' ? walkOf(warrior) : allowance;
    const budget = limit - costOfLegs(legs);
    const stretch = { from: spotOf(from), to, budget, isFirst: legs.length === 0, daring };
    const route = routeWithin(mover, warrior, stretch);
    legs.push(...(route ?? wayTowards(battle, warrior, stretch)));
    if (!route) return { legs: cutShort(mover, legs, limit, mayStop), shortOf: to };
  }
  return { legs: cutShort(mover, legs, Infinity, mayStop), shortOf: undefined };
}
