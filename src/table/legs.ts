import { laddersNear } from './contact.ts';
import {
  gapsAlong,
  isFloored,
  isOnTable,
  levelsAt,
  solidBeside,
  surfaceBelow,
  whyNotStand,
  type Mover,
} from './footing.ts';
import { between, distance, EPSILON, type Spot } from './geometry.ts';
import { Line } from './line.ts';
import { affordableShare, collisionOn, costOf, slogsOn, wallOn } from './stride.ts';
import { LOW_BARRIER } from './terrain.ts';

/** The end of one straight leg. Heights tell ladders and jumps apart; a climb is asked for. */
export interface Waypoint extends Spot {
  readonly climb?: boolean | undefined;
}

export interface Leg {
  readonly from: Spot;
  readonly to: Waypoint;
  /** A `jump` is down from a floor; a `leap` is across a gap. */
  readonly means: 'walk' | 'ladder' | 'climb' | 'jump' | 'leap';
  /** The movement that it uses. */
  readonly cost: number;
  /** The height climbed or jumped, or the width of the gap. */
  readonly extent: number;
}

/** How far past a floor's edge a jump may land, beyond the base's own radius. */
export const STEP_OFF = 0.75;

/** How far across a climb may go, beyond the base's own width. */
export const OVER_THE_TOP = 1;

/** How near a wall counts as touching it. */
export const TOUCHING_A_WALL = 0.26;

/** Measures one leg, or says why it cannot be done. */
export function legBetween(mover: Mover, from: Spot, to: Waypoint): Leg | string {
  if (!isOnTable(mover.table, to.x, to.y, mover.radius)) return 'That is off the table.';
  if (!isFloored(mover.table, to)) return 'There is no floor there.';
  if (to.climb) return climb(mover, from, to);
  if (from.z === to.z) return level(mover, from, to);
  return ladder(mover, from, to) ?? jump(mover, from, to);
}

export function legsOf(mover: Mover, start: Spot, path: readonly Waypoint[]): Leg[] | string {
  const legs: Leg[] = [];
  let from: Spot = { x: start.x, y: start.y, z: start.z };
  for (const to of path) {
    const leg = legBetween(mover, from, to);
    if (typeof leg === 'string') return leg;
    legs.push(leg);
    from = to;
  }
  return legs;
}

export function costOfLegs(legs: readonly Leg[]): number {
  let cost = 0;
  for (const leg of legs) cost += leg.cost;
  return cost;
}

function blocked(mover: Mover, line: Line, z: number): string | undefined {
  const collision = collisionOn(mover, line, z);
  if (!collision) return undefined;
  return 'radius' in collision.with ? 'Another model is in the way.' : 'A wall is in the way.';
}

function level(mover: Mover, from: Spot, to: Spot): Leg | string {
  const line = new Line(from, to);
  const obstacle = blocked(mover, line, from.z);
  if (obstacle) return obstacle;
  const inches = line.length;
  const [gap, another] = gapsAlong(mover.table, from, to);
  if (another) return 'Gaps are jumped one at a time.';
  if (gap) return { from, to, means: 'leap', cost: inches, extent: (gap.to - gap.from) * inches };
  const cost = costOf(inches, slogsOn(mover.table, line, from.z));
  return { from, to, means: 'walk', cost, extent: 0 };
}

function ladder(mover: Mover, from: Spot, to: Spot): Leg | string | undefined {
  const [low, high] = from.z < to.z ? [from, to] : [to, from];
  const isAt = (a: Spot, b: Spot): boolean => a.z === b.z && distance(a, b) < 0.01;
  const ladders = laddersNear(mover.table, low, 1);
  if (!ladders.some(({ foot, head }) => isAt(foot, low) && isAt(head, high))) return undefined;
  const extent = high.z - low.z;
  const leg: Leg = { from, to, means: 'ladder', cost: extent + distance(from, to), extent };
  // A base too wide for the landing can still use the ladder, but not if someone stands there.
  const taken = mover.bases.some(
    (base) => base.z === to.z && distance(base, to) < base.radius + mover.radius - EPSILON,
  );
  return taken ? 'Another model is blocking the ladder.' : leg;
}

function jump(mover: Mover, from: Spot, to: Spot): Leg | string {
  if (to.z > from.z) return 'Getting up there takes a ladder or a climb.';
  const inches = distance(from, to);
  const [gap, another] = gapsAlong(mover.table, from, to);
  if (!gap || another || gap.to < 1 || (1 - gap.from) * inches > mover.radius + STEP_OFF) {
    return 'A jump down lands just below the edge.';
  }
  if (surfaceBelow(mover.table, { x: to.x, y: to.y, z: from.z }).z !== to.z) {
    return 'Another floor is in the way.';
  }
  const leg: Leg = { from, to, means: 'jump', cost: inches, extent: from.z - to.z };
  return blocked(mover, new Line(from, to), from.z) ?? whyNotStand(mover, to) ?? leg;
}

/** Up a wall, down one, or over one. Only the height is paid for. */
function climb(mover: Mover, from: Spot, to: Waypoint): Leg | string {
  const { table, radius } = mover;
  if (distance(from, to) > 2 * radius + OVER_THE_TOP) return 'A climb goes straight up or down.';
  let peak = Math.max(from.z, to.z);
  for (let wall; (wall = wallOn(mover, new Line(from, to), peak));) {
    peak = wall.with.top;
  }
  const lowEnds = [from, to].filter((end) => end.z < peak);
  if (lowEnds.length === 0) return 'There is nothing to climb there.';
  for (const { x, y, z } of lowEnds) {
    const wall = solidBeside(
      table,
      { x, y, z, radius },
      TOUCHING_A_WALL,
      (solid) => solid.top > z && solid.top > peak - LOW_BARRIER,
    );
    if (!wall) return 'A climb needs a wall within touch.';
    if (levelsAt(table, { x, y }).some((floor) => floor > z && floor <= peak)) {
      return 'A floor overhead is in the way.';
    }
  }
  const extent = 2 * peak - from.z - to.z;
  return whyNotStand(mover, to) ?? { from, to, means: 'climb', cost: extent, extent };
}

/** How far a model backs up at a time, looking for room to stop. */
const BACK_UP = 0.2;

/** As much of a route as `allowance` pays for, ending where `accept` allows and there is room. */
export function cutShort(
  mover: Mover,
  legs: readonly Leg[],
  allowance: number,
  accept: (spot: Spot) => boolean,
): Leg[] {
  const canStop = (spot: Spot): boolean => !whyNotStand(mover, spot) && accept(spot);
  let spent = costOfLegs(legs);
  for (let i = legs.length - 1; i >= 0; i--) {
    const leg = legs[i]!;
    const { from, to } = leg;
    spent -= leg.cost;
    if (spent >= allowance) continue;
    if (spent + leg.cost <= allowance + EPSILON && canStop(to)) return legs.slice(0, i + 1);
    if (leg.means !== 'walk') continue;
    const inches = distance(from, to);
    let share = affordableShare(mover.table, from, to, allowance - spent);
    for (; share * inches > 0.01; share -= BACK_UP / inches) {
      const end = between(from, to, share);
      if (!canStop(end)) continue;
      const cost = costOf(share * inches, slogsOn(mover.table, new Line(from, end), from.z));
      return [...legs.slice(0, i), { from, to: end, means: 'walk', cost, extent: 0 }];
    }
  }
  return [];
}
