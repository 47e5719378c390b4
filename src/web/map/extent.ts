import type { Point, Rect } from '../../table/geometry.ts';

/** The upright part of the table that the map shows, in inches. */
export interface Extent {
  readonly west: number;
  readonly north: number;
  readonly width: number;
  readonly depth: number;
}

export function extentOf({ x, y, halfLength, halfWidth }: Rect): Extent {
  return {
    west: x - halfLength,
    north: y - halfWidth,
    width: 2 * halfLength,
    depth: 2 * halfWidth,
  };
}

/** How far within the nearest edge a point is; negative outside. */
export function inchesInside({ west, north, width, depth }: Extent, { x, y }: Point): number {
  return Math.min(x - west, west + width - x, y - north, north + depth - y);
}
