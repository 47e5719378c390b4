import { ACROSS_A_WALL, farEndsOfLadders, inContact, TOUCHING, type Base } from './contact.ts';
import {
  barsTheWay,
  CORNER,
  isNear,
  risesAbove,
  solidBeside,
  whyNotStand,
  type Mover,
} from './footing.ts';
import {
  compass,
  direction,
  distance,
  EPSILON,
  length,
  offset,
  type Disc,
  type Point,
  type Spot,
} from './geometry.ts';
import { Line } from './line.ts';
import { offerClimbs, offerFloors } from './heights.ts';
import { legsOf, OVER_THE_TOP, type Leg } from './legs.ts';
import { Search, type Node, type Toll } from './search.ts';
import type { Solid } from './terrain.ts';

export interface Limits {
  /** The most movement that the route may use. */
  readonly budget: number;
  /** Prices jumps, leaps and climbs. Without it the route keeps to floors and ladders. */
  readonly daring?: Toll | undefined;
  /** A good route will do, and is found sooner than the best. */
  readonly hasty?: boolean;
}

const HASTE = 1.6;
const RING = compass(2);
/** The gaps to try between two bases that have a low wall near them. */
const OVER_A_WALL = [0, 0.35, 0.6, 0.85];

const laddersOnly: Toll = (leg) => (leg.means === 'ladder' ? leg.cost : Infinity);

/** The mover with only what a route from `start` to within `goal` could meet on its budget. */
export function narrowed(mover: Mover, start: Point, goal: Disc, budget: number): Mover {
  const { table, radius, height, clears } = mover;
  const { x: x0, y: y0 } = start;
  const { x: x1, y: y1 } = goal;
  const reach = budget + goal.radius + 2 * (radius * CORNER + OVER_THE_TOP);
  const isInReach = (x: number, y: number, size: number): boolean =>
    length(x - x0, y - y0) + length(x - x1, y - y1) - 2 * size < reach;
  const pieces = table.pieces.filter((piece) => isInReach(piece.x, piece.y, piece.radius));
  const bases = mover.bases.filter((base) => isInReach(base.x, base.y, base.radius));
  return { table: { ...table, pieces }, radius, height, bases, clears };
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

function legsTo(mover: Mover, search: Search, end: Node): Leg[] | undefined {
  const legs = legsOf(mover, search.start, search.pathTo(end));
  return typeof legs === 'string' ? undefined : legs;
}

/** The cheapest route to a spot. */
export function routeTo(whole: Mover, start: Spot, to: Spot, limits: Limits): Leg[] | undefined {
  // For any other mover, a base on the spot is in the way of the last leg.
  if (whole.clears && whyNotStand(whole, to)) return undefined;
  const goal = { x: to.x, y: to.y, z: to.z, radius: 0 };
  const mover = narrowed(whole, start, goal, limits.budget);
  const search = searchFrom(mover, start, goal, limits);
  search.add({ x: to.x, y: to.y, z: to.z }, true);
  if (limits.daring) search.link(search.start, search.add({ ...to, climb: true }, true));
  for (let node; (node = search.next());) if (node.isEnd) return legsTo(mover, search, node);
  return undefined;
}

/** The cheapest route into contact with a base, ending where `accept` allows. */
export function routeToContact(
  whole: Mover,
  start: Spot,
  target: Base,
  limits: Limits,
  accept: (spot: Spot) => boolean = () => true,
): Leg[] | undefined {
  const { radius } = whole;
  const apart = target.radius + radius + TOUCHING / 10;
  const goal = { x: target.x, y: target.y, z: target.z, radius: apart };
  if (distance(start, goal) - apart - ACROSS_A_WALL > limits.budget) return undefined;
  const mover = narrowed(whole, start, goal, limits.budget);
  const { table } = mover;
  const search = searchFrom(mover, start, goal, limits);
  const { x, y } = start;
  const offer = (spot: Spot): boolean => {
    if (length(spot.x - x, spot.y - y) > limits.budget + EPSILON) return false;
    if (whyNotStand(mover, spot) || !accept(spot)) return false;
    if (!inContact(table, { x: spot.x, y: spot.y, z: spot.z, radius }, target)) return false;
    search.add(spot, true);
    return true;
  };
  const isLow = (solid: Solid): boolean =>
    risesAbove(solid, target.z, 1) && !barsTheWay(solid, target.z, 1);
  const gaps = solidBeside(table, target, ACROSS_A_WALL, isLow) ? OVER_A_WALL : [0];
  const offerSide = (heading: Point): boolean =>
    gaps.some((gap) => offer(offset(goal, heading, apart + gap)));

  let ends = farEndsOfLadders(table, target).filter(offer).length;
  let ringed = false;
  for (let node: Node | undefined = search.start; node; node = search.next()) {
    if (node.isEnd) return legsTo(mover, search, node);
    if (node.z !== target.z) continue;
    const isOpen = offerSide(direction(target, node));
    if (isOpen) ends++;
    if (isOpen || ringed) continue;
    ringed = true;
    if (RING.filter(offerSide).length + ends === 0) return undefined;
  }
  return undefined;
}
