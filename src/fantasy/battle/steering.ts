import { Refusal } from '../../engine/decision.ts';
import { direction, distance, type Point, type Rect } from '../../table/geometry.ts';
import type { Unit } from './battle.ts';
import { advanced, arcTo, clamp, facingAfter, frontOf, wheeled } from './footprint.ts';
import { isLooseGroup } from './formation.ts';
import { edgeAhead, edgeAlong, firstBlocker, firstBlockerAlong, leavesAt } from './ground.ts';
import type { Ground } from './ground.ts';
import {
  allowanceOf,
  courseOf,
  take,
  wheelRate,
  type Course,
  type Manoeuvre,
} from './manoeuvres.ts';
import { whyNotStop } from './movement.ts';
import { advanceFor, stretchesAhead } from './terrain.ts';
import type { Gait } from './units.ts';

/** Manoeuvres that are legal, and where they lead. */
export interface Route {
  readonly steps: readonly Manoeuvre[];
  /** Its pose before them and after each. */
  readonly path: readonly Rect[];
  readonly course: Course;
}

/** Kept back from every limit, so that rounding cannot make a route illegal. */
const SPARE = 0.002;
const NEGLIGIBLE = 0.01;

export function standstill(unit: Unit): Route {
  return { steps: [], path: [unit.at], course: courseOf(unit) };
}

/** The longest advance that a unit can make next. It passes the table's edge only at an exit. */
export function farthestAdvance(ground: Ground, course: Course): number {
  const { at, spent } = course;
  const stretches = stretchesAhead(ground.slow, ground.unit, at, 2 * ground.movement);
  const marched = Math.min(allowanceOf(ground, course) - spent, stretches[0]?.from ?? Infinity);
  const walked = advanceFor(stretches, Math.max(0, ground.movement - spent));
  const open = Math.min(Math.max(marched, walked), firstBlocker(ground, at).inches) - SPARE;
  const edge = edgeAhead(ground.battle, at);
  if (open > edge + SPARE && leavesAt(ground, advanced(at, edge))) return open;
  return Math.max(0, Math.min(open, edge - SPARE));
}

export function extended(ground: Ground, route: Route, step: Manoeuvre): Route | undefined {
  const course = take(ground, route.course, step);
  if (course instanceof Refusal) return undefined;
  return { steps: [...route.steps, step], path: [...route.path, course.at], course };
}

/** Wheels towards a facing as far as the move and the ground allow. */
export function wheelTowards(ground: Ground, route: Route, facing: Point): Route {
  const { at, spent } = route.course;
  let arc = arcTo(at, facing);
  if (Math.abs(arc) < NEGLIGIBLE) return route;
  if (ground.gait !== 'formed') return extended(ground, route, { type: 'wheel', facing }) ?? route;
  const most = (allowanceOf(ground, route.course) - spent - SPARE) / wheelRate(ground, at);
  arc = clamp(arc, -Math.max(0, most), Math.max(0, most));
  for (let tries = 0; tries < 3 && Math.abs(arc) >= NEGLIGIBLE; tries++, arc *= 0.45) {
    const next = extended(ground, route, { type: 'wheel', facing: facingAfter(at, arc) });
    if (next) return next;
  }
  return route;
}

/** Advances up to so many inches, and stops only where it may. Undefined if there is no such place. */
export function advanceUpTo(ground: Ground, route: Route, inches: number): Route | undefined {
  let ahead = Math.min(inches, farthestAdvance(ground, route.course));
  for (let tries = 0; tries < 3 && ahead > NEGLIGIBLE; tries++, ahead *= 0.6) {
    const next = extended(ground, route, { type: 'advance', inches: ahead });
    if (next && !whyNotStop(ground, next.course)) return next;
  }
  return whyNotStop(ground, route.course) ? undefined : route;
}

/** Slides skirmishers up to so many inches along a unit vector. They pass the table's edge only at an exit. */
export function slideUpTo(ground: Ground, route: Route, heading: Point, inches: number): Route {
  const { at, spent } = route.course;
  const left = allowanceOf(ground, route.course) - spent;
  const open = Math.min(
    inches,
    left - SPARE,
    firstBlockerAlong(ground, at, heading).inches - SPARE,
  );
  const edge = edgeAlong(ground.battle, at, heading);
  const leaves = open > edge + SPARE && leavesAt(ground, at, heading);
  const far = leaves ? open : Math.min(open, edge - SPARE);
  if (far < NEGLIGIBLE) return route;
  const by = { x: heading.x * far, y: heading.y * far };
  return extended(ground, route, { type: 'slide', by }) ?? route;
}

/** The facing that leaves a spot dead ahead once the unit has wheeled to it. */
export function bearingOn(gait: Gait, at: Rect, spot: Point): Point {
  if (gait !== 'formed') return direction(at, spot);
  const first = direction(frontOf(at), spot);
  const second = direction(frontOf(wheeled(at, first)), spot);
  // A spot that the wheel itself would pass gives no better answer.
  return first.x * second.x + first.y * second.y > 0.7 ? second : first;
}

/** Advances until the front rank is level with a spot, or as far as it may. */
export function advanceLevelWith(ground: Ground, route: Route, spot: Point): Route | undefined {
  const { at } = route.course;
  const ahead = (spot.x - at.x) * at.ux + (spot.y - at.y) * at.uy - at.halfLength;
  return advanceUpTo(ground, route, ahead);
}

/** Brings the middle of the front rank as near to a spot as one wheel and one advance can, or the middle of a loose group. */
export function headFor(ground: Ground, route: Route, spot: Point): Route | undefined {
  const { at } = route.course;
  if (isLooseGroup(ground.unit))
    return slideUpTo(ground, route, direction(at, spot), distance(at, spot));
  const turned = wheelTowards(ground, route, bearingOn(ground.gait, at, spot));
  return advanceLevelWith(ground, turned, spot);
}
