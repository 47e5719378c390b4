import { cornersOf, type Point, type Rect } from '../../table/geometry.ts';

/** The upright part of the table that the map shows, in inches. */
export interface Extent {
  readonly west: number;
  readonly north: number;
  readonly width: number;
  readonly depth: number;
}

export function extentOf(...grounds: readonly Rect[]): Extent {
  const corners = grounds.flatMap((ground) => cornersOf(ground));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs), Math.min(...ys)];
  return { west, north, width: Math.max(...xs) - west, depth: Math.max(...ys) - north };
}

/** How far within the nearest edge a point is; negative outside. */
export function inchesInside({ west, north, width, depth }: Extent, { x, y }: Point): number {
  return Math.min(x - west, west + width - x, y - north, north + depth - y);
}

export function nearestIn({ west, north, width, depth }: Extent, { x, y }: Point): Point {
  return {
    x: Math.min(west + width, Math.max(west, x)),
    y: Math.min(north + depth, Math.max(north, y)),
  };
}
