import type { Feature } from '../../table/field.ts';
import { acrossOf, direction, EPSILON, type Point, type Rect } from '../../table/geometry.ts';
import { placeOn, type Share } from './aligning.ts';
import { marksOf } from './bases.ts';
import type { Battle, Unit } from './battle.ts';
import { LEAST_CONTACT } from './engagement.ts';
import { advanced, arcTo, clamp, edgeOf, facingAfter, facingOf } from './footprint.ts';
import { frontOf, gap, pointAt, wheeled, type Face } from './footprint.ts';
import { isLooseGroup, pivoted } from './formation.ts';
import { groundOf } from './ground.ts';
import { marching } from './manoeuvres.ts';
import { advanceUpTo, bearingOn, slideUpTo, standstill, wheelTowards } from './steering.ts';
import { arcUntil, Sweep, wheelMeets } from './sweep.ts';
import { blocks, costOfAdvance, costOfPivot, costOfWheel, groundsOf } from './terrain.ts';
import { onTable, stretchesAhead } from './terrain.ts';
import { firstInTheWay } from './travel.ts';
import { gaitOf } from './units.ts';

// The way of a charger up to its target: one wheel or pivot, and then straight on.

const sweep = new Sweep();

export interface Run {
  /** Where the charger is once it has turned, and where it touches its target. */
  readonly turned: Rect;
  readonly hit: Rect;
  /** Radians to the right. A pivot counts for none. */
  readonly arc: number;
  /** Inches from `turned` to `hit`. */
  readonly ahead: number;
}

/** Where along its target's edge a charger may aim, as shares of the most that still touches. */
const AIMS = [0, 0.5, -0.5, 0.25, -0.25, 0.75, -0.75, 1, -1];

/** The facings worth trying, the one that brings most models to bear first. */
export function* headings(unit: Unit, target: Unit, face: Face, share: Share): Generator<Point> {
  const { at } = unit;
  const gait = gaitOf(unit);
  if (isLooseGroup(target)) {
    const nearestFirst = marksOf(target).sort((a, b) => gap(at, a) - gap(at, b));
    for (const base of nearestFirst) yield bearingOn(gait, at, base);
  }
  const edge = edgeOf(target.at, face);
  const from = acrossOf(edge, frontOf(at));
  const limit = edge.halfWidth + at.halfWidth - 2 * LEAST_CONTACT;
  const ideal = placeOn(edge, unit, at.halfWidth, from, share);
  yield bearingOn(gait, at, pointAt(edge, 0, ideal));
  yield facingOf(at);
  const nearest = clamp(from, -limit, limit);
  if (nearest !== ideal) yield bearingOn(gait, at, pointAt(edge, 0, nearest));
  for (const part of AIMS) yield bearingOn(gait, at, pointAt(edge, 0, part * limit));
}

function straightOn(turned: Rect, arc: number, marks: readonly Rect[]): Run | undefined {
  let touch = Infinity;
  sweep.ofFront(turned);
  for (const mark of marks) if (sweep.meetsWithin(mark, 0, touch)) touch = sweep.from;
  if (touch === Infinity || touch < -LEAST_CONTACT) return undefined;
  return { turned, hit: advanced(turned, touch), arc, ahead: Math.max(0, touch) };
}

/** The run on one facing, whatever lies between. Undefined if it would miss the target. */
export function runOn(unit: Unit, target: Unit, facing: Point): Run | undefined {
  const { at } = unit;
  const marks = marksOf(target);
  if (gaitOf(unit) !== 'formed') return straightOn(pivoted(unit, facing), 0, marks);
  const arc = arcTo(at, facing);
  if (Math.abs(arc) < EPSILON) return straightOn(at, 0, marks);
  const hand = Math.sign(arc);
  let touching = Infinity;
  for (const mark of marks) touching = Math.min(touching, arcUntil(at, hand, mark, hand * arc));
  if (Math.abs(arc) <= touching) return straightOn(wheeled(at, facing), arc, marks);
  const hit = wheeled(at, facingAfter(at, hand * touching));
  return { turned: hit, hit, arc: hand * touching, ahead: 0 };
}

export function costOfRun(slow: readonly Feature[], unit: Unit, target: Unit, run: Run): number {
  const { turned, arc, ahead } = run;
  // The outline of a loose group may touch where no model of it does.
  if (isLooseGroup(unit))
    return Math.max(ahead, Math.min(...marksOf(unit).map((base) => gap(base, target.at))));
  const turn =
    arc === 0 ? costOfPivot(slow, unit, unit.at, turned) : costOfWheel(slow, unit, unit.at, arc);
  return turn + costOfAdvance(stretchesAhead(slow, unit, turned, ahead), ahead);
}

function hasRoomToWheel(battle: Battle, unit: Unit, target: Unit, arc: number): boolean {
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id || other.id === target.id) continue;
    if (wheelMeets(unit.at, arc, other.at)) return false;
  }
  return !groundsOf(battle.features).impassable.some(
    (feature) => blocks(feature, unit) && wheelMeets(unit.at, arc, feature.at),
  );
}

/** Whether the front rank stays on the table, and meets nothing before the target. */
export function isClear(battle: Battle, unit: Unit, target: Unit, run: Run): boolean {
  return (
    firstInTheWay(battle, unit, run.turned, target).inches >= run.ahead - 0.01 &&
    (run.arc === 0 || hasRoomToWheel(battle, unit, target, run.arc)) &&
    onTable(battle, edgeOf(run.turned, 'front')) &&
    onTable(battle, edgeOf(run.hit, 'front'))
  );
}

/** The path of a charger that makes no contact, towards where its target is or was. */
export function pathTowards(
  battle: Battle,
  unit: Unit,
  target: Unit,
  inches: number,
): readonly Rect[] {
  const ground = Object.assign(groundOf(battle, unit), { movement: inches, exit: undefined });
  const start = standstill(unit);
  Object.assign(start.course, { spent: 0, noMarch: marching.id });
  const heading = direction(unit.at, target.at);
  if (isLooseGroup(unit)) return slideUpTo(ground, start, heading, Infinity).path;
  const turned = wheelTowards(ground, start, heading);
  return (advanceUpTo(ground, turned, Infinity) ?? advanceUpTo(ground, start, Infinity) ?? start)
    .path;
}
