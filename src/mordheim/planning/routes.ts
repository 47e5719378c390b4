import { ontoTable, surfaceBelow, whyNotStand, type Mover } from '../../table/footing.ts';
import { between, direction, distance, EPSILON, type Spot } from '../../table/geometry.ts';
import { costOfLegs, cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { routeTo } from '../../table/route.ts';
import { nearestFreeSpot } from '../../table/spots.ts';
import { stride } from '../../table/stride.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { walkOf } from '../battle/movement.ts';
import { atHisPace, tollFor } from '../battle/travel.ts';
import { clearOfEnemies, moverOf, spotOf } from '../battle/warriors.ts';

/** How a player wants a warrior to go. */
export interface Way {
  readonly waypoints?: readonly Spot[];
  /** Jump or climb if that is shorter, even where a safe route is in reach. */
  readonly daring?: boolean;
}

export interface Route {
  readonly legs: readonly Leg[];
  /** Where he was sent, if he cannot get that far. */
  readonly shortOf: Spot | undefined;
}

const SNAP = 4;
const HALVINGS = 6;
/** How much longer than the straight line the way to a distant spot may be. */
const DETOUR = 24;

/** The free spot nearest to a point, on the highest floor at or below it, snug against whatever is there. */
export function landingNear(battle: Battle, warrior: Warrior, pointed: Spot): Spot | undefined {
  const mover = moverOf(battle, warrior);
  const accept = clearOfEnemies(battle, warrior);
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

/** The way to a spot that is out of reach, or failing that a straight line towards it. */
function wayTowards(mover: Mover, warrior: Warrior, { from, to, budget }: Stretch): Leg[] {
  const far = distance(from, to) + DETOUR;
  const route =
    routeTo(mover, from, to, { budget: far }) ??
    (from.z > 0 && routeTo(mover, from, to, { budget: far, daring: tollFor(warrior, Infinity) }));
  if (route) return route;
  if (budget < EPSILON) return [];
  const straight = legsOf(mover, from, [stride(mover, from, direction(from, to), budget).to]);
  return typeof straight === 'string' ? [] : straight;
}

/** His route through the waypoints to a pointed spot, as far as `allowance` takes him. */
export function routeTowards(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  allowance: number,
  { waypoints = [], daring = false }: Way = {},
): Route {
  const mover = moverOf(battle, warrior);
  const legs: Leg[] = [];
  for (const stop of [...waypoints, pointed]) {
    const from = legs.at(-1)?.to ?? spotOf(warrior);
    const to = landingNear(battle, warrior, stop) ?? surfaceBelow(battle.table, stop);
    if (from.z === to.z && distance(from, to) < EPSILON) continue;
    const limit = legs[0]?.means === 'climb' ? walkOf(warrior) : allowance;
    const budget = limit - costOfLegs(legs);
    const stretch = { from: spotOf(from), to, budget, isFirst: legs.length === 0, daring };
    const route = routeWithin(mover, warrior, stretch);
    legs.push(...(route ?? wayTowards(mover, warrior, stretch)));
    if (!route) {
      return { legs: cutShort(mover, legs, limit, clearOfEnemies(battle, warrior)), shortOf: to };
    }
  }
  return { legs, shortOf: undefined };
}
