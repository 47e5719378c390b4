import type { Feature } from '../../table/field.ts';
import { cornersOf, distance, EPSILON, offset } from '../../table/geometry.ts';
import type { Disc, Point, Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from './battle.ts';
import { edgeOf, facingOf, nearer, overlap, rect, separation, SLACK } from './footprint.ts';
import { slideUntil } from './footprint-slide.ts';
import { hooks, is, type SpecialRule } from './special.ts';
import { Sweep, wheelMeets } from './sweep.ts';
import { blocks, ENEMY_CLEARANCE, groundsOf, slowing } from './terrain.ts';
import { gaitOf, movementOf, type Gait } from './units.ts';

const sweep = new Sweep();

interface Blocker {
  readonly thing: Unit | Feature;
  readonly at: Rect;
  readonly clearance: number;
  /** The unit may cross it, though it may not stop there. */
  readonly crossable: boolean;
}

export interface Exit {
  readonly rule: SpecialRule;
  readonly area: Disc;
}

/** What lies within reach of a unit's move. Made once, to try many manoeuvres against. */
export interface Ground {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly gait: Gait;
  readonly movement: number;
  readonly blockers: readonly Blocker[];
  readonly slow: readonly Feature[];
  readonly exit: Exit | undefined;
}

export function exitOf(battle: Battle, side: number): Exit | undefined {
  for (const rule of hooks(battle.sides[side]!.rules, 'exit')) {
    const area = rule.exit(side, battle);
    if (area) return { rule, area };
  }
  return undefined;
}

export function groundOf(battle: Battle, unit: Unit, movement = movementOf(unit)): Ground {
  // Turning and reforming can carry a model well beyond the distance that is paid for.
  const reach = 3 * movement + 2 * (unit.at.halfWidth + unit.at.halfLength) + ENEMY_CLEARANCE;
  const blockers: Blocker[] = [];
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id) continue;
    const apart = separation(unit.at, other.at);
    if (apart > reach) continue;
    // A fight can leave a unit nearer than 1" to an enemy. It need only come no nearer.
    const clearance = other.side === unit.side ? 0 : Math.min(ENEMY_CLEARANCE, apart);
    blockers.push({ thing: other, at: other.at, clearance, crossable: false });
  }
  const isNear = ({ at }: Feature): boolean => separation(unit.at, at) <= reach;
  for (const thing of groundsOf(battle.features).impassable) {
    if (isNear(thing))
      blockers.push({ thing, at: thing.at, clearance: 0, crossable: !blocks(thing, unit) });
  }
  const slow = slowing(battle.features, unit).filter(isNear);
  const exit = is(unit, 'neverExits') ? undefined : exitOf(battle, unit.side);
  return { battle, unit, gait: gaitOf(unit), movement, blockers, slow, exit };
}

export function blockerAt({ blockers }: Ground, at: Rect): Unit | Feature | undefined {
  for (const blocker of blockers) {
    if (nearer(at, blocker.at, blocker.clearance - SLACK)) return blocker.thing;
  }
  return undefined;
}

function grown({ x, y, ux, uy, halfLength, halfWidth }: Rect, inches: number): Rect {
  return rect(x, y, ux, uy, halfLength + inches, halfWidth + inches);
}

/** What the front rank would come too near in a wheel of so many radians to its right. */
export function blockerOfWheel(
  { blockers }: Ground,
  at: Rect,
  arc: number,
): Unit | Feature | undefined {
  const front = edgeOf(at, 'front');
  const inches = 2 * at.halfWidth * Math.min(1, Math.abs(arc));
  for (const { thing, at: area, clearance, crossable } of blockers) {
    if (crossable || !nearer(front, area, inches + clearance)) continue;
    // Grown with square corners, it may already hold a front that is far enough away.
    const square = clearance === 0 ? area : grown(area, clearance);
    const kept = overlap(front, square) ? grown(area, clearance * Math.SQRT1_2) : square;
    if (wheelMeets(at, arc, kept)) return thing;
  }
  return undefined;
}

interface Obstruction {
  readonly inches: number;
  readonly thing: Unit | Feature | undefined;
}

/** What the front rank would meet first, going straight on from `at`. */
export function firstBlocker({ blockers }: Ground, at: Rect): Obstruction {
  sweep.ofFront(at);
  let inches = Infinity;
  let thing: Unit | Feature | undefined;
  for (const blocker of blockers) {
    if (blocker.crossable || !sweep.meetsWithin(blocker.at, blocker.clearance - SLACK / 2, inches))
      continue;
    inches = sweep.from;
    thing = blocker.thing;
  }
  return { inches: Math.max(0, inches), thing };
}

/** The same for a rectangle that slides along a unit vector without turning. */
export function firstBlockerAlong({ blockers }: Ground, at: Rect, heading: Point): Obstruction {
  let inches = Infinity;
  let thing: Unit | Feature | undefined;
  for (const blocker of blockers) {
    const beside = (blocker.at.y - at.y) * heading.x - (blocker.at.x - at.x) * heading.y;
    const sizes = at.halfLength + at.halfWidth + blocker.at.halfLength + blocker.at.halfWidth;
    if (blocker.crossable || Math.abs(beside) > sizes + 2 * blocker.clearance) continue;
    const room = slideUntil(at, heading, blocker.at, blocker.clearance - SLACK / 2);
    if (room >= inches) continue;
    inches = room;
    thing = blocker.thing;
  }
  return { inches: Math.max(0, inches), thing };
}

function roomAlong(position: number, heading: number, spread: number, size: number): number {
  if (Math.abs(heading) < EPSILON) return Infinity;
  return ((heading > 0 ? size - position : position) - spread) / Math.abs(heading);
}

/** Inches of advance until a front corner reaches the edge of the table. */
export function edgeAhead({ width, depth }: Battle, at: Rect): number {
  const { ux, uy, halfLength, halfWidth } = at;
  const east = roomAlong(at.x + ux * halfLength, ux, Math.abs(uy) * halfWidth, width);
  const south = roomAlong(at.y + uy * halfLength, uy, Math.abs(ux) * halfWidth, depth);
  return Math.max(0, Math.min(east, south));
}

/** Inches from a point to the edge of the table, along a unit vector. */
function edgeFrom({ width, depth }: Battle, { x, y }: Point, heading: Point): number {
  return Math.min(roomAlong(x, heading.x, 0, width), roomAlong(y, heading.y, 0, depth));
}

/** Inches that a unit can slide without turning until a corner reaches the edge of the table. */
export function edgeAlong(battle: Battle, at: Rect, heading: Point): number {
  const { x, y, ux, uy, halfLength, halfWidth } = at;
  const wide = Math.abs(ux) * halfLength + Math.abs(uy) * halfWidth;
  const deep = Math.abs(uy) * halfLength + Math.abs(ux) * halfWidth;
  const east = roomAlong(x, heading.x, wide, battle.width);
  return Math.max(0, Math.min(east, roomAlong(y, heading.y, deep, battle.depth)));
}

/** Whether a unit that has just reached the edge may go on over it: all of it must pass through the exit. */
export function leavesAt({ battle, exit }: Ground, at: Rect, heading = facingOf(at)): boolean {
  if (!exit) return false;
  return cornersOf(at).every((corner) => {
    const crossing = offset(corner, heading, edgeFrom(battle, corner, heading));
    return distance(crossing, exit.area) <= exit.area.radius + SLACK;
  });
}
