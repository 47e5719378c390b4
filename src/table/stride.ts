import { barsTheWay, CORNER, gapsAlong, solidBeside, type Mover } from './footing.ts';
import { between, EPSILON, length, offset, type Point, type Spot } from './geometry.ts';
import { Line, type Span } from './line.ts';
import { surveyOf } from './survey.ts';
import type { Body, Patch, Solid, Table } from './terrain.ts';

/** Lets a base slide along whatever it is touching. */
const SLACK = 0.001;

export interface Collision<T> {
  readonly with: T;
  /** How far along the line, as a share of it. */
  readonly share: number;
}

/** The first wall in the way of a line at height `z`. */
export function wallOn(mover: Mover, line: Line, z: number): Collision<Solid> | undefined {
  const { radius, height } = mover;
  let first: Collision<Solid> | undefined;
  for (const solid of surveyOf(mover.table).solids.along(line, radius * CORNER)) {
    const span = barsTheWay(solid, z, height) && line.inRect(solid, radius - SLACK);
    if (span && (!first || span.from < first.share)) first = { with: solid, share: span.from };
  }
  return first;
}

/** The first wall or base in the way of a level line. */
export function collisionOn(
  mover: Mover,
  line: Line,
  z: number,
  clears = mover.clears ?? 0,
): Collision<Solid | Body> | undefined {
  let first: Collision<Solid | Body> | undefined = wallOn(mover, line, z);
  for (const base of mover.bases) {
    const span = base.z === z && line.inDisc(base.x, base.y, base.radius + mover.radius - SLACK);
    if (span && base.height >= clears && (!first || span.from < first.share))
      first = { with: base, share: span.from };
  }
  return first;
}

/** A wall or base that keeps a model from so much as passing over a spot. */
export function obstacleAt(
  mover: Mover,
  x: number,
  y: number,
  z: number,
): Solid | Body | undefined {
  const { clears = 0 } = mover;
  const radius = mover.radius - SLACK;
  for (const base of mover.bases) {
    const overlaps = base.z === z && length(base.x - x, base.y - y) < base.radius + radius;
    if (overlaps && base.height >= clears) return base;
  }
  return solidBeside(mover.table, { x, y, z, radius }, 0, (solid) =>
    barsTheWay(solid, z, mover.height),
  );
}

export interface Slog extends Span {
  readonly patch: Patch;
}

const EASY_GOING: readonly Slog[] = [];

/** The difficult ground on a level line. */
export function slogsOn(table: Table, line: Line, z: number): readonly Slog[] {
  let slogs: Slog[] | undefined;
  if (z > 0) return EASY_GOING;
  for (const patch of surveyOf(table).patches.along(line, 0)) {
    const span = line.inDisc(patch.x, patch.y, patch.radius);
    if (span) (slogs ??= []).push({ from: span.from, to: span.to, patch });
  }
  return slogs ?? EASY_GOING;
}

/** The going from a share of a line up to where it next changes. Where patches overlap, the worse one counts. */
function stretchFrom(from: number, slogs: readonly Slog[]): { to: number; rate: number } {
  let to = 1;
  let rate = 1;
  for (const slog of slogs) {
    if (slog.to <= from) continue;
    to = Math.min(to, slog.from > from ? slog.from : slog.to);
    if (slog.from <= from) rate = Math.max(rate, slog.patch.cost);
  }
  return { to, rate };
}

/** The movement that a line of `inches` uses. */
export function costOf(inches: number, slogs: readonly Slog[]): number {
  let cost = 0;
  for (let from = 0; from < 1;) {
    const { to, rate } = stretchFrom(from, slogs);
    cost += (to - from) * rate;
    from = to;
  }
  return inches * cost;
}

/** The share of a level line that `allowance` pays for. */
export function affordableShare(table: Table, a: Spot, b: Point, allowance: number): number {
  const line = new Line(a, b);
  const slogs = slogsOn(table, line, a.z);
  let left = allowance / Math.max(EPSILON, line.length);
  for (let from = 0; from < 1;) {
    const { to, rate } = stretchFrom(from, slogs);
    if (left < (to - from) * rate) return from + left / rate;
    left -= (to - from) * rate;
    from = to;
  }
  return 1;
}

export interface Stride {
  readonly to: Spot;
  readonly stoppedBy: 'allowance' | 'obstacle' | 'drop' | 'edge';
  /** The wall or base that stopped it, or difficult ground that slowed it. */
  readonly obstacle: Solid | Body | Patch | undefined;
}

/** How far a model gets in a straight line, passing over nobody. There may be no room to stand at the very end. */
export function stride(mover: Mover, from: Spot, heading: Point, allowance: number): Stride {
  const { table, radius } = mover;
  const far = offset(from, heading, allowance);
  const toEdge = (start: number, end: number, size: number): number => {
    if (end < radius) return Math.max(0, (start - radius) / (start - end));
    return end > size - radius ? Math.max(0, (size - radius - start) / (end - start)) : Infinity;
  };
  const collision = collisionOn(mover, new Line(from, far), from.z, 0);
  const limits: [Stride['stoppedBy'], number][] = [
    ['allowance', affordableShare(table, from, far, allowance)],
    ['obstacle', (collision?.share ?? Infinity) - (4 * SLACK) / allowance],
    ['drop', (gapsAlong(table, from, far)[0]?.from ?? Infinity) - SLACK],
    ['edge', Math.min(toEdge(from.x, far.x, table.width), toEdge(from.y, far.y, table.depth))],
  ];
  const [stoppedBy, share] = limits.reduce((a, b) => (b[1] < a[1] ? b : a));
  const to = between(from, far, Math.max(0, share));
  const obstacle =
    stoppedBy === 'obstacle'
      ? collision?.with
      : slogsOn(table, new Line(from, to), from.z)[0]?.patch;
  return { to, stoppedBy, obstacle };
}
