// The shape of a dug-out tile, as the pen needs it.
import { inchesOutside } from '../../table/areas.ts';
import { between, cornersOf, direction, distance, marginTo } from '../../table/geometry.ts';
import { offset, pointOn } from '../../table/geometry.ts';
import type { Area, Point, Spot } from '../../table/geometry.ts';
import { isPassage, type Piece } from '../../table/terrain.ts';
import { line, ORIGIN, polar, times } from './pen.ts';

/** A point on an outline, and the unit vector that leads out of it. */
export interface Brink {
  readonly at: Spot;
  readonly out: Point;
}

const SPACING = 0.42;
const PROBE = 0.05;

function outlineOf(area: Area): Brink[] {
  if ('radius' in area) {
    const count = Math.round((2 * Math.PI * area.radius) / SPACING);
    return times(count, (i) => {
      const at = { ...polar(area, i / count, area.radius), z: 0 };
      return { at, out: direction(area, at) };
    });
  }
  return cornersOf(area).flatMap((from, i, corners) => {
    const to = corners[(i + 1) % corners.length]!;
    const { x, y } = direction(from, to);
    const count = Math.round(distance(from, to) / SPACING);
    const out = { x: y, y: -x };
    const corner = { at: from, out: direction(ORIGIN, { x: out.x - x, y: out.y - y }) };
    return [corner, ...times(count, (n) => ({ at: between(from, to, (n + 0.5) / count), out }))];
  });
}

export function isRock({ solids }: Piece, point: Point): boolean {
  return solids.some((solid) => solid.material === 'rock' && marginTo(solid, point) <= 0);
}

export function isDug({ grounds = [] }: Piece, point: Point): boolean {
  return grounds.some((ground) => inchesOutside(ground, point) <= 0);
}

/** Points all along the foot of a tile's rock walls, facing the rock. */
export function wallsOf(tile: Piece): Brink[] {
  const grounds = tile.grounds ?? [];
  return grounds.flatMap((ground, i) =>
    outlineOf(ground).filter(({ at, out }) => {
      const beyond = offset(at, out, PROBE);
      const isRepeat = grounds
        .slice(0, i)
        .some((other) => inchesOutside(other, offset(at, out, -PROBE)) < 0);
      return !isRepeat && marginTo(tile.footprint, beyond) < 0 && !isDug(tile, beyond);
    }),
  );
}

/** Ground that is wider than any tunnel lies under the open sky. */
export function isYard(ground: Area): boolean {
  return 'halfWidth' in ground && !isPassage(ground);
}

/** The middle of each passage, where it leaves the tile, and half its width. */
export function mouthsOf({ grounds = [] }: Piece): (Brink & { half: number })[] {
  return grounds.filter(isPassage).map((ground) => ({
    at: pointOn(ground, ground.halfLength, 0),
    out: { x: ground.ux, y: ground.uy },
    half: ground.halfWidth,
  }));
}

/** The point `inches` to the right of a brink, facing the same way. */
export function aside({ at, out }: Brink, inches: number): Brink {
  return { at: offset(at, { x: -out.y, y: out.x }, inches), out };
}

/** A stroke through a brink, square to the way it faces. */
export function bar(brink: Brink, half: number): string {
  return line([aside(brink, -half).at, aside(brink, half).at]);
}
