import { EPSILON, type Point, type Rect } from '../../table/geometry.ts';
import { SLACK } from './footprint.ts';

/** Half the shadow that a rectangle casts on an axis. */
function shadow({ ux, uy, halfLength, halfWidth }: Rect, x: number, y: number): number {
  return halfLength * Math.abs(ux * x + uy * y) + halfWidth * Math.abs(ux * y - uy * x);
}

/**
 * How far `a` can slide along a unit vector, without turning, before it is nearer than `margin` to
 * `b`: Infinity if it never is, and negative if it is already.
 */
export function slideUntil(a: Rect, heading: Point, b: Rect, margin: number): number {
  let from = -Infinity;
  let to = Infinity;
  for (let axis = 0; axis < 4; axis++) {
    const { ux, uy } = axis < 2 ? a : b;
    const x = axis % 2 === 0 ? ux : -uy;
    const y = axis % 2 === 0 ? uy : ux;
    const apart = (b.x - a.x) * x + (b.y - a.y) * y;
    const span = shadow(a, x, y) + shadow(b, x, y) + margin;
    const speed = heading.x * x + heading.y * y;
    if (Math.abs(speed) > EPSILON) {
      from = Math.max(from, apart / speed - span / Math.abs(speed));
      to = Math.min(to, apart / speed + span / Math.abs(speed));
    } else if (Math.abs(apart) >= span) return Infinity;
  }
  return from < to && to > SLACK ? from : Infinity;
}
