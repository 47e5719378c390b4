import { remembering } from '../../engine/memory.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Feature, FeatureKind } from '../../table/field.ts';
import { acrossOf, alongOf, direction, distance, type Rect } from '../../table/geometry.ts';
import { NONE, type Battle, type Model, type Unit } from './battle.ts';
import { arcTo, edgeOf, facingOf, holds, nearer, overlap, SLACK, wheeled } from './footprint.ts';
import { slideUntil } from './footprint-slide.ts';
import { hooks, traitOf } from './special.ts';
import { Sweep, wheelMeets } from './sweep.ts';
import { gaitOf, movementOf } from './units.ts';

const sweep = new Sweep();

defineRule({
  id: 'FB-TERR-1',
  name: 'Terrain',
  explanation:
    'Difficult ground costs double and very difficult ground fourfold. Nobody enters impassable ground. An obstacle costs half a move.',
  ruling: 'A unit is slowed while any of its front rank is in the terrain. Nothing is rounded.',
});

export const keepingClear = defineRule({
  id: 'FB-MOVE-8',
  name: 'Keeping clear',
  explanation: 'A unit stays 1" from every enemy unless it charges, and never stands on another.',
  ruling: 'The back of a unit may swing through others as it wheels, if it ends its move clear.',
});

export interface Going {
  readonly name: string;
  /** Inches of movement for each inch crossed. */
  readonly cost: number;
  readonly obstacle: boolean;
  readonly impassable: boolean;
  /** What it takes off rolls to hit those in or behind it. */
  readonly cover: 0 | 1 | 2;
  /** How many inches of it can be seen through. */
  readonly seeThrough: number;
}

function going(name: string, rest: Partial<Going>): Going {
  return {
    name,
    cost: 1,
    obstacle: false,
    impassable: false,
    cover: 0,
    seeThrough: Infinity,
    ...rest,
  };
}

export const GOING: Readonly<Record<FeatureKind, Going>> = {
  chasm: going('Chasm', {}),
  column: going('Fallen column', { obstacle: true, cover: 2, seeThrough: 0 }),
  rocks: going('Rocks', { cost: 2, cover: 2 }),
  brokenFloor: going('Broken floor', { cost: 2 }),
  pool: going('Stagnant pool', { cost: 2 }),
  hill: going('Hill', { seeThrough: 0 }),
  wood: going('Wood', { cost: 2, cover: 1, seeThrough: 2 }),
  wall: going('Wall', { obstacle: true, cover: 2, seeThrough: 0 }),
  hedge: going('Hedge', { obstacle: true, cover: 1, seeThrough: 0 }),
  marsh: going('Marsh', { cost: 4 }),
  crag: going('Crag', { impassable: true, cover: 2, seeThrough: 0 }),
};

export const ENEMY_CLEARANCE = 1;

/** A table's features, by what they do. */
interface Grounds {
  readonly impassable: readonly Feature[];
  readonly slow: readonly Feature[];
  readonly opaque: readonly Feature[];
  readonly hills: readonly Feature[];
}

export const groundsOf = remembering((features: readonly Feature[]): Grounds => ({
  impassable: features.filter(({ kind }) => GOING[kind].impassable),
  slow: features.filter(({ kind }) => GOING[kind].cost > 1 || GOING[kind].obstacle),
  opaque: features.filter(({ kind }) => GOING[kind].seeThrough < Infinity),
  hills: features.filter(({ kind }) => kind === 'hill'),
}));

function strides(unit: Unit, kind: FeatureKind): boolean {
  const keepsUp = ({ card: { rules } }: Model): boolean =>
    hooks(rules, 'strides').some((rule) => rule.strides.includes(kind)) ||
    traitOf(rules, 'leashed') !== undefined;
  return hooks(unit.rules, 'strides').length > 0 && unit.models.every(keepsUp);
}

export function blocks(feature: Feature, unit: Unit): boolean {
  return GOING[feature.kind].impassable && !strides(unit, feature.kind);
}

/** The features that would slow this unit. */
export function slowing(features: readonly Feature[], unit: Unit): readonly Feature[] {
  if (gaitOf(unit) === 'skirmisher') return NONE;
  const { slow } = groundsOf(features);
  if (hooks(unit.rules, 'strides').length === 0) return slow;
  return slow.filter(({ kind }) => !strides(unit, kind));
}

/** Whether a front rank is on an obstacle, and so has paid for it. One that a wheel only grazes has not. */
function isAstride(at: Rect, obstacle: Rect): boolean {
  return nearer(edgeOf(at, 'front'), obstacle, -4 * SLACK);
}

/** Part of a straight advance that costs extra: so much on entering, and so much an inch. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly toll: number;
  readonly rate: number;
}

/** Those that begin within so many inches, the nearest first. */
export function stretchesAhead(
  slow: readonly Feature[],
  unit: Unit,
  at: Rect,
  inches: number,
): readonly Stretch[] {
  let stretches: readonly Stretch[] = NONE;
  sweep.ofFront(at);
  for (const feature of slow) {
    if (!sweep.meetsWithin(feature.at, -SLACK, inches)) continue;
    const { cost, obstacle } = GOING[feature.kind];
    if (obstacle && sweep.from < 0 && isAstride(at, feature.at)) continue;
    const toll = obstacle ? movementOf(unit) / 2 : 0;
    const from = Math.max(0, sweep.from);
    const place = stretches.filter((other) => other.from <= from).length;
    stretches = stretches.toSpliced(place, 0, { from, to: sweep.to, toll, rate: cost - 1 });
  }
  return stretches;
}

/** Where two kinds of rough ground lie side by side, the worse is paid for. */
export function costOfAdvance(stretches: readonly Stretch[], inches: number): number {
  let cost = inches;
  for (const { from, toll } of stretches) if (from < inches) cost += toll;
  for (let reached = 0; reached < inches;) {
    let next = inches;
    let worst = 0;
    for (const { from, to, rate } of stretches) {
      if (to <= reached) continue;
      next = Math.min(next, from > reached ? from : to);
      if (from <= reached) worst = Math.max(worst, rate);
    }
    cost += worst * (next - reached);
    reached = next;
  }
  return cost;
}

/** A pivot is free, but not the obstacle that it carries the front on to. */
export function costOfPivot(slow: readonly Feature[], unit: Unit, from: Rect, to: Rect): number {
  let cost = 0;
  for (const { kind, at } of slow) {
    if (GOING[kind].obstacle && isAstride(to, at) && !isAstride(from, at))
      cost += movementOf(unit) / 2;
  }
  return cost;
}

/** What a wheel of so many radians to the right costs: its outer corner's way, at the rate of the worst ground swept, and any obstacle. */
export function costOfWheel(slow: readonly Feature[], unit: Unit, at: Rect, arc: number): number {
  let rate = 1;
  let toll = 0;
  for (const { kind, at: area } of slow) {
    if (!wheelMeets(at, arc, area)) continue;
    const { cost, obstacle } = GOING[kind];
    rate = Math.max(rate, cost);
    if (obstacle && !isAstride(at, area)) toll += movementOf(unit) / 2;
  }
  return 2 * at.halfWidth * Math.abs(arc) * rate + toll;
}

/** The longest advance that so much movement pays for. */
export function advanceFor(stretches: readonly Stretch[], movement: number): number {
  if (costOfAdvance(stretches, movement) <= movement) return movement;
  let near = 0;
  let far = movement;
  for (let i = 0; i < 12; i++) {
    const middle = (near + far) / 2;
    if (costOfAdvance(stretches, middle) <= movement) near = middle;
    else far = middle;
  }
  return near;
}

export function onTable({ width, depth }: Battle, at: Rect): boolean {
  const east = Math.abs(at.ux) * at.halfLength + Math.abs(at.uy) * at.halfWidth - SLACK;
  const south = Math.abs(at.uy) * at.halfLength + Math.abs(at.ux) * at.halfWidth - SLACK;
  return at.x >= east && at.x <= width - east && at.y >= south && at.y <= depth - south;
}

export function onHill(battle: Battle, { at }: Unit): boolean {
  for (const hill of groundsOf(battle.features).hills) if (holds(hill.at, at)) return true;
  return false;
}

/** What keeps a unit from standing at `at`: another unit, or impassable ground. */
export function obstructionAt(
  battle: Battle,
  unit: Unit,
  at: Rect,
  clearance = 0,
  except?: Unit,
): Unit | Feature | undefined {
  for (const other of battle.units) {
    if (other.place !== 'table' || other.id === unit.id || other.id === except?.id) continue;
    if (nearer(at, other.at, (other.side === unit.side ? 0 : clearance) - SLACK)) return other;
  }
  for (const feature of groundsOf(battle.features).impassable) {
    if (overlap(at, feature.at)) return feature;
  }
  return undefined;
}

export function hasRoom(
  battle: Battle,
  unit: Unit,
  at: Rect,
  clearance = 0,
  except?: Unit,
): boolean {
  return onTable(battle, at) && !obstructionAt(battle, unit, at, clearance, except);
}

export function nameOf(thing: Unit | Feature | undefined): string {
  if (!thing) return 'the table’s edge';
  return 'name' in thing ? thing.name : `the ${GOING[thing.kind].name.toLowerCase()}`;
}

/** Whether a leg of a path crosses an area on its way. Any but a slide or a wheel is made on the spot. */
function sweeps(from: Rect, to: Rect, area: Rect): boolean {
  const inches = distance(from, to);
  if (inches < SLACK) return false;
  if (from.ux === to.ux && from.uy === to.uy) {
    const sameSize = from.halfLength === to.halfLength && from.halfWidth === to.halfWidth;
    return sameSize && slideUntil(from, direction(from, to), area, -SLACK) < inches;
  }
  if (!nearer(from, area, 2 * from.halfWidth)) return false;
  const facing = facingOf(to);
  return wheelMeets(from, arcTo(from, facing), area) && distance(wheeled(from, facing), to) < SLACK;
}

/** Whether a leg of a path stays well to one side of an area, as most do. */
function passesBy(from: Rect, to: Rect, area: Rect): boolean {
  // A wheel swings the front about a corner, so it reaches a frontage farther out.
  const swing = from.ux === to.ux && from.uy === to.uy ? 0 : 2 * from.halfWidth;
  const berth = to.halfLength + to.halfWidth + swing;
  const a = acrossOf(area, from);
  const b = acrossOf(area, to);
  if (Math.max(Math.min(a, b), -Math.max(a, b)) > area.halfWidth + berth) return true;
  const c = alongOf(area, from);
  const d = alongOf(area, to);
  return Math.max(Math.min(c, d), -Math.max(c, d)) > area.halfLength + berth;
}

/** Whether a path of poses sweeps an area, or rests on it after its start. */
function touches(path: readonly Rect[], area: Rect): boolean {
  for (let i = 1; i < path.length; i++) {
    const from = path[i - 1]!;
    const to = path[i]!;
    if (!passesBy(from, to, area) && (overlap(to, area) || sweeps(from, to, area))) return true;
  }
  return false;
}

/** Whether a path of poses enters an area that it does not start on. */
export function enters(path: readonly Rect[], area: Rect): boolean {
  return touches(path, area) && !overlap(path[0]!, area);
}

export function featuresOn(battle: Battle, path: readonly Rect[]): Feature[] {
  return battle.features.filter(({ at }) => enters(path, at));
}

/**
 * The features whose dangers a unit meets on a path, or on its models' own `tracks`. One that it
 * was only nudged on to, in lining up or rallying, is still to be met.
 */
export function featuresMet(
  battle: Battle,
  { entered }: Unit,
  path: readonly Rect[],
  tracks?: readonly (readonly Rect[])[],
): Feature[] {
  const isTouched = (area: Rect): boolean =>
    tracks
      ? overlap(path.at(-1)!, area) || tracks.some((track) => touches(track, area))
      : touches(path, area);
  return battle.features.filter(
    ({ id, at }) => isTouched(at) && !(overlap(path[0]!, at) && (entered?.includes(id) ?? true)),
  );
}
