import { ACROSS_A_WALL, farEndsOfLadders, inContact, TOUCHING, type Base } from './contact.ts';
import { isNear, whyNotStand, type Mover } from './footing.ts';
import { compass, direction, distance, offset, passesWithin, type Spot } from './geometry.ts';
import { offerClimbs, offerFloors } from './heights.ts';
import { legsOf, type Leg } from './legs.ts';
import { Search, type Node, type Toll } from './search.ts';

export interface Limits {
  /** The most movement that the route may use. */
  readonly budget: number;
  /** Prices jumps, leaps and climbs. Without it the route keeps to floors and ladders. */
  readonly daring?: Toll | undefined;
}

const RING = compass(2);

const laddersOnly: Toll = (leg) => (leg.means === 'ladder' ? leg.cost : Infinity);

/** A search that knows the ways up and down around both ends, if the route may need any. */
export function searchFrom(
  mover: Mover,
  start: Spot,
  goal: Base | undefined,
  { budget, daring }: Limits,
): Search {
  const toGo = goal
    ? (spot: Spot): number => Math.max(0, distance(spot, goal) - goal.radius)
    : (): number => 0;
  const search = new Search(mover, start, budget, toGo, daring ?? laddersOnly);
  if (daring) offerClimbs(search, mover);
  if (goal && start.z === 0 && goal.z === 0) return search;
  for (const piece of mover.table.pieces) {
    const wanted = goal
      ? [start, goal].some((end) => end.z > 0 && isNear(piece, end, 1)) ||
        (start.z > 0 && goal.z > 0 && passesWithin(piece, start, goal, piece.radius))
      : isNear(piece, start, budget);
    if (wanted) offerFloors(search, mover, piece, daring !== undefined && start.z > 0);
  }
  return search;
}

function legsTo(mover: Mover, search: Search, end: Node): Leg[] | undefined {
  const legs = legsOf(mover, search.settled[0]!, search.pathTo(end));
  return typeof legs === 'string' ? undefined : legs;
}

/** The cheapest route to a spot. */
export function routeTo(mover: Mover, start: Spot, to: Spot, limits: Limits): Leg[] | undefined {
  const search = searchFrom(mover, start, { x: to.x, y: to.y, z: to.z, radius: 0 }, limits);
  search.add({ x: to.x, y: to.y, z: to.z }, true);
  if (limits.daring) search.link(search.settled[0], search.add({ ...to, climb: true }, true));
  for (let node; (node = search.next());) if (node.isEnd) return legsTo(mover, search, node);
  return undefined;
}

/** The cheapest route into contact with a base, ending where `accept` allows. */
export function routeToContact(
  mover: Mover,
  start: Spot,
  target: Base,
  limits: Limits,
  accept: (spot: Spot) => boolean = () => true,
): Leg[] | undefined {
  const { table, radius } = mover;
  const apart = target.radius + radius + TOUCHING / 10;
  const goal = { x: target.x, y: target.y, z: target.z, radius: apart + ACROSS_A_WALL };
  if (distance(start, goal) - goal.radius - 1 > limits.budget) return undefined;
  const search = searchFrom(mover, start, goal, limits);
  const offer = (spot: Spot): boolean => {
    if (whyNotStand(mover, spot) || !accept(spot)) return false;
    if (!inContact(table, { x: spot.x, y: spot.y, z: spot.z, radius }, target)) return false;
    search.add(spot, true);
    return true;
  };
  const offerSide = (heading: { x: number; y: number }): boolean =>
    [0, 0.35, 0.6, 0.85].some((back) => offer(offset(goal, heading, apart + back)));

  for (const end of farEndsOfLadders(table, target)) offer(end);
  let ringed = false;
  for (let node = search.settled[0]; node; node = search.next()) {
    if (node.isEnd) return legsTo(mover, search, node);
    if (node.z !== target.z || offerSide(direction(target, node)) || ringed) continue;
    ringed = true;
    RING.forEach(offerSide);
  }
  return undefined;
}
