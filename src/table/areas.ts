import { remembering } from '../engine/memory.ts';
import {
  acrossOf,
  alongOf,
  cornersOf,
  direction,
  length,
  marginAt,
  offset,
  pointOn,
  type Area,
  type Point,
  type Rect,
  type Spot,
} from './geometry.ts';
import type { Sketch } from './scene.ts';
import { isEnclosed, stripAlong, type Edge, type Table } from './terrain.ts';

/** How far outside an area a point is; negative inside it. */
export function inchesOutside(area: Area, { x, y }: Point): number {
  return 'radius' in area ? length(area.x - x, area.y - y) - area.radius : marginAt(area, x, y);
}

/** As near as a search for room will bring a base to a wall. */
const BRUSHING = 0.26;

export function touchesArea(area: Area, base: Point & { readonly radius: number }): boolean {
  return inchesOutside(area, base) <= base.radius + BRUSHING;
}

/** The point of an area that is nearest to `spot`, at its height. */
export function nearestIn(area: Area, spot: Spot): Spot {
  if ('radius' in area) {
    const inches = area.radius + Math.min(0, inchesOutside(area, spot));
    return offset({ x: area.x, y: area.y, z: spot.z }, direction(area, spot), inches);
  }
  const clamp = (value: number, half: number): number => Math.min(half, Math.max(-half, value));
  const along = clamp(alongOf(area, spot), area.halfLength);
  return pointOn(area, along, clamp(acrossOf(area, spot), area.halfWidth), spot.z);
}

/** As a tape measures it, round a corner too. Nought inside the area. */
export function inchesTo(area: Area, { x, y }: Point): number {
  const nearest = nearestIn(area, { x, y, z: 0 });
  return length(nearest.x - x, nearest.y - y);
}

/** An upright rectangle. */
export function boxAt({ x, y }: Point, halfLength: number, halfWidth: number): Rect {
  return { x, y, ux: 1, uy: 0, halfLength, halfWidth };
}

export function boxAround(area: Area): Rect {
  return 'radius' in area ? boxAt(area, area.radius, area.radius) : area;
}

export function sketchOfEdge(table: Table, edge: Edge): Sketch {
  const strip = stripAlong(table, edge, 3);
  return { at: { x: strip.x, y: strip.y }, areas: [strip] };
}

const ROCK_IN_VIEW = 2;

/** The whole of an open table, or as much of an enclosed one as has been dug out. */
export const viewOf = remembering((table: Table): Rect => {
  const { width, depth, pieces } = table;
  if (!isEnclosed(table)) return boxAt({ x: width / 2, y: depth / 2 }, width / 2, depth / 2);
  const corners = pieces.flatMap(({ grounds, footprint }) => (grounds ? cornersOf(footprint) : []));
  const [west, east] = extentOf(corners.map(({ x }) => x));
  const [north, south] = extentOf(corners.map(({ y }) => y));
  const centre = { x: (west + east) / 2, y: (north + south) / 2 };
  return boxAt(centre, (east - west) / 2 + ROCK_IN_VIEW, (south - north) / 2 + ROCK_IN_VIEW);
});

function extentOf(values: number[]): [number, number] {
  return [Math.min(...values), Math.max(...values)];
}
