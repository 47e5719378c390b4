import { inchesOutside } from './areas.ts';
import { EPSILON, length, marginAt, marginTo, type Point, type Spot } from './geometry.ts';
import { Line, type Span } from './line.ts';
import { surveyOf } from './survey.ts';
import {
  isEnclosed,
  LOW_BARRIER,
  type Body,
  type Piece,
  type Solid,
  type Table,
} from './terrain.ts';

/** A model about to move: its size, and what is in its way. */
export interface Mover {
  readonly table: Table;
  readonly radius: number;
  readonly height: number;
  /** Every other base on the table. */
  readonly bases: readonly Body[];
  /** It passes over models lower than this, though it cannot stop on them. */
  readonly clears?: number | undefined;
}

export function among({ table, radius, height, clears }: Mover, bases: readonly Body[]): Mover {
  return { table, radius, height, bases, clears };
}

/** Solids grow by a base's radius with square corners, which reach this much farther. */
export const CORNER = Math.SQRT2;

const ROUNDING = 4 * EPSILON;

export function isNear(piece: Piece, { x, y }: Point, inches: number): boolean {
  return length(piece.x - x, piece.y - y) < piece.radius + inches;
}

/** Whether a model at height `z` would have the solid anywhere between its feet and its head. */
export function risesAbove(solid: Solid, z: number, height: number): boolean {
  return solid.top > z + EPSILON && solid.bottom < z + height;
}

export function barsTheWay(solid: Solid, z: number, height: number): boolean {
  return solid.top >= z + LOW_BARRIER && solid.bottom < z + height;
}

/** The heights at which a model could be over `p`, from the ground up. */
export function levelsAt(table: Table, { x, y }: Point): number[] {
  const levels = [0];
  for (const floor of surveyOf(table).floors.near(x, y, ROUNDING)) {
    if (marginAt(floor, x, y) <= EPSILON && !levels.includes(floor.z)) levels.push(floor.z);
  }
  return levels.length > 2 ? levels.sort((a, b) => a - b) : levels;
}

export function isFloored(table: Table, spot: Spot): boolean {
  return spot.z === 0 || levelsAt(table, spot).includes(spot.z);
}

/** Where something let go at `spot` comes to rest. */
export function surfaceBelow(table: Table, spot: Spot): Spot {
  return { x: spot.x, y: spot.y, z: levelsAt(table, spot).findLast((z) => z <= spot.z) ?? 0 };
}

/** The stretches of a level line that have no floor beneath them. */
export function gapsAlong(table: Table, a: Spot, b: Point): Span[] {
  if (a.z === 0) return [];
  const line = new Line(a, b);
  const floored: Span[] = [];
  for (const floor of surveyOf(table).floors.along(line, ROUNDING)) {
    const span = floor.z === a.z ? line.inRect(floor, 2 * EPSILON) : undefined;
    if (span) floored.push(span);
  }
  const gaps: Span[] = [];
  let reached = 0;
  for (const { from, to } of floored.sort((p, q) => p.from - q.from)) {
    if (from > reached) gaps.push({ from: reached, to: from });
    reached = Math.max(reached, to);
  }
  if (reached < 1) gaps.push({ from: reached, to: 1 });
  return gaps;
}

export function isOnTable({ width, depth }: Table, x: number, y: number, radius: number): boolean {
  const margin = radius - EPSILON;
  return x >= margin && y >= margin && x <= width - margin && y <= depth - margin;
}

export function ontoTable({ width, depth }: Table, spot: Spot, radius: number): Spot {
  return {
    x: Math.min(width - radius, Math.max(radius, spot.x)),
    y: Math.min(depth - radius, Math.max(radius, spot.y)),
    z: spot.z,
  };
}

/** Underground, whether the rock has been dug out there. */
export function hasGround(table: Table, x: number, y: number): boolean {
  if (!isEnclosed(table)) return true;
  for (const ground of surveyOf(table).grounds.near(x, y, ROUNDING)) {
    if (inchesOutside(ground, { x, y }) <= EPSILON) return true;
  }
  return false;
}

export function whyNotStand(mover: Mover, { x, y, z }: Spot): string | undefined {
  return whyNotStandAt(mover, x, y, z);
}

/** For inner loops, which try many spots and keep few. */
export function whyNotStandAt(mover: Mover, x: number, y: number, z: number): string | undefined {
  const { table, radius, height } = mover;
  if (!isOnTable(table, x, y, radius)) return 'That is off the table.';
  for (const base of mover.bases) {
    const reach = base.radius + radius - EPSILON;
    if (Math.abs(base.x - x) < reach && base.z === z && length(base.x - x, base.y - y) < reach) {
      return 'Another model is standing there.';
    }
  }
  for (const solid of surveyOf(table).solids.near(x, y, radius * CORNER)) {
    if (marginAt(solid, x, y) < radius - EPSILON && risesAbove(solid, z, height)) {
      return 'There is no room for the base there.';
    }
  }
  if (!hasGround(table, x, y)) return 'That is solid rock.';
  return z === 0 || isFloored(table, { x, y, z }) ? undefined : 'There is no floor there.';
}

/** A solid within `inches` of the base that passes `test`. */
export function solidBeside(
  table: Table,
  body: Spot & { readonly radius: number },
  inches: number,
  test: (solid: Solid) => boolean,
): Solid | undefined {
  const { x, y } = body;
  const reach = body.radius + inches;
  for (const solid of surveyOf(table).solids.near(x, y, reach * CORNER)) {
    if (marginAt(solid, x, y) <= reach && test(solid)) return solid;
  }
  return undefined;
}

export function buildingAt(table: Table, p: Point): Piece | undefined {
  return table.pieces.find((piece) => piece.building && marginTo(piece.footprint, p) <= 0);
}

/** In a building, or up on something. */
export function isIndoors(table: Table, spot: Spot): boolean {
  return spot.z > 0 || buildingAt(table, spot) !== undefined;
}
