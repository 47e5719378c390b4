import {
  ACROSS_A_LADDER,
  ACROSS_A_WALL,
  farEndsOfLadders,
  inContact,
  TOUCHING,
  type Base,
} from './contact.ts';
import {
  among,
  barsTheWay,
  CORNER,
  isNear,
  risesAbove,
  solidBeside,
  whyNotStand,
  whyNotStandAt,
  type Mover,
} from './footing.ts';
import {
  compass,
  direction,
  EPSILON,
  length,
  type Disc,
  type Point,
  type Spot,
} from './geometry.ts';
import { Line } from './line.ts';
import { offerClimbs, offerFloors } from './heights.ts';
import { legBetween, OVER_THE_TOP, type Leg } from './legs.ts';
import { Search, type Toll } from './search.ts';
import type { Solid } from './terrain.ts';

export interface Limits {
  /** The most movement that the route may use. */
  readonly budget: number;
  /** Prices jumps, leaps and climbs. Without it the route keeps to floors and ladders. */
  readonly daring?: Toll | undefined;
  /** A good route will do, and is found sooner than the best. */
  readonly hasty?: boolean;
  /** A route into contact may stop short once it has come this much nearer. */
  readonly horizon?: number;
}

const HASTE = 1.6;
const RING = compass(2);
/** The gaps to try between two bases that have a low wall near them. */
const OVER_A_WALL = [0, 0.35, 0.6, 0.85];
const NO_GAP = OVER_A_WALL.slice(0, 1);
/** And those to try round a base in a pit, from the rim inwards. */
const OVER_A_PIT = [1.95, 1.75, 1.5, 1.2, 0.9, 0.6, 0.3, 0];

const laddersOnly: Toll = (leg) => (leg.means === 'ladder' ? leg.cost : Infinity);

/** The mover with only the bases that a route from `start` to within `goal` could meet on its budget. */
export function narrowed(mover: Mover, start: Point, goal: Disc, budget: number): Mover {
  const { x: x0, y: y0 } = start;
  const { x: x1, y: y1 } = goal;
  const reach = budget + goal.radius + 2 * (mover.radius * CORNER + OVER_THE_TOP);
  const bases = mover.bases.filter(
    (base) =>
      length(base.x - x0, base.y - y0) + length(base.x - x1, base.y - y1) - 2 * base.radius < reach,
  );
  return among(mover, bases);
}

/** A search that knows the ways up and down around both ends, if the route may need any. */
export function searchFrom(
  mover: Mover,
  start: Spot,
  goal: Base | undefined,
  { budget, daring, hasty }: Limits,
): Search {
  const search = new Search(mover, start, goal, budget, daring ?? laddersOnly, hasty ? HASTE : 1);
  const climbs = daring !== undefined && offerClimbs(search, mover, daring);
  if (goal && start.z === 0 && goal.z === 0 && !climbs) return search;
  for (const piece of mover.table.pieces) {
    const wanted = goal
      ? [start, goal].some((end) => end.z > 0 && isNear(piece, end, 1)) ||
        (start.z > 0 && goal.z > 0 && new Line(start, goal).mayPass(piece.x, piece.y, piece.radius))
      : isNear(piece, start, budget);
    if (wanted) offerFloors(search, mover, piece, daring !== undefined && start.z > 0);
  }
  return search;
}

/** A straight walk over easy ground, which no search could better. */
function beeline(mover: Mover, { x, y, z }: Spot, to: Spot, budget: number): Leg[] | undefined {
  const leg = z === to.z && legBetween(mover, { x, y, z }, to);
  if (!leg || typeof leg === 'string' || leg.means !== 'walk') return undefined;
  return leg.cost <= Math.min(budget, length(to.x - x, to.y - y)) + EPSILON ? [leg] : undefined;
}

/** The cheapest route to a spot. */
export function routeTo(whole: Mover, start: Spot, to: Spot, limits: Limits): Leg[] | undefined {
  // For any other mover, a base on the spot is in the way of the last leg.
  if (whole.clears && whyNotStand(whole, to)) return undefined;
  const goal = { x: to.x, y: to.y, z: to.z, radius: 0 };
  const end = { x: to.x, y: to.y, z: to.z };
  const straight = beeline(whole, start, end, limits.budget);
  if (straight) return straight;
  const mover = narrowed(whole, start, goal, limits.budget);
  const search = searchFrom(mover, start, goal, limits);
  search.add(end, true);
  if (limits.daring) search.link(search.start, search.add({ ...to, climb: true }, true));
  for (let node; (node = search.next());) if (node.isEnd) return search.legsTo(node);
  return undefined;
}

/** The cheapest route into contact with a base, ending where `accept` allows. */
export function routeToContact(
  whole: Mover,
  start: Spot,
  target: Base,
  limits: Limits,
  accept?: (spot: Spot) => boolean,
): Leg[] | undefined {
  const { table, radius } = whole;
  const { budget, horizon = Infinity } = limits;
  const from = { x: start.x, y: start.y, z: start.z };
  const { x, y } = target;
  const base = { x, y, z: target.z, radius: target.radius };
  const isSunken = target.z < 0 && start.z >= 0;
  const z = isSunken ? 0 : target.z;
  const apart = base.radius + radius + TOUCHING / 10;
  const goal = { x, y, z, radius: apart + (isSunken ? ACROSS_A_LADDER : 0) };
  if (length(from.x - x, from.y - y) - goal.radius - ACROSS_A_WALL > budget) return undefined;

  const beside = narrowed(whole, goal, goal, goal.radius + 2 * ACROSS_A_WALL);
  const endAt = (x: number, y: number, z: number): Spot | undefined => {
    if (length(x - from.x, y - from.y) > budget + EPSILON) return undefined;
    if (whyNotStandAt(beside, x, y, z) || !inContact(table, { x, y, z, radius }, base))
      return undefined;
    const end = { x, y, z };
    return (accept?.(end) ?? true) ? end : undefined;
  };
  const isLow = (solid: Solid): boolean => risesAbove(solid, z, 1) && !barsTheWay(solid, z, 1);
  const gaps = isSunken
    ? OVER_A_PIT
    : solidBeside(table, base, ACROSS_A_WALL, isLow)
      ? OVER_A_WALL
      : NO_GAP;
  const endOn = (side: Point): Spot | undefined => {
    for (const gap of gaps) {
      const end = endAt(x + side.x * (apart + gap), y + side.y * (apart + gap), z);
      if (end) return end;
    }
    return undefined;
  };
  const ring = (): Spot[] => RING.map(endOn).filter((end) => end !== undefined);

  const facing = endOn(direction(base, from));
  const straight = facing && beeline(whole, from, facing, budget);
  if (straight) return straight;
  const ends = facing ? [facing] : ring();
  for (const end of farEndsOfLadders(table, base)) if (endAt(end.x, end.y, end.z)) ends.push(end);
  if (ends.length === 0) return undefined;

  const mover = narrowed(whole, from, goal, budget);
  const search = searchFrom(mover, from, goal, limits);
  for (const end of ends) search.add(end, true);
  const nearEnough = length(from.x - x, from.y - y) - apart - horizon;
  let ringed = !facing;
  for (let node; (node = search.next());) {
    if (node.isEnd || node.toGo < nearEnough) return search.legsTo(node);
    if (node.z !== z) continue;
    const end = endOn(direction(base, node));
    if (end) search.add(end, true);
    else if (!ringed) for (const each of ring()) search.add(each, true);
    ringed ||= !end;
  }
  return undefined;
}
