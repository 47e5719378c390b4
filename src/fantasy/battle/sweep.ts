import { acrossOf, alongOf, cornersOf, EPSILON, length } from '../../table/geometry.ts';
import type { Rect } from '../../table/geometry.ts';
import { arcTo, edgeOf, nearer, overlap, rect, SLACK } from './footprint.ts';

/**
 * A rectangle that goes straight ahead, set once and then tried against many others. Inner loops
 * keep one and set it again and again, since every new number in an object is an allocation.
 */
export class Sweep {
  x = 0.5;
  y = 0.5;
  ux = 0.5;
  uy = 0.5;
  halfLength = 0.5;
  halfWidth = 0.5;
  /** The inches of advance between which it is too near what it last met. Negative if it is so already. */
  from = 0.5;
  to = 0.5;
  /** How far to one side it would have to be to miss it. */
  clip = 0.5;

  of(at: Rect): this {
    this.x = at.x;
    this.y = at.y;
    this.ux = at.ux;
    this.uy = at.uy;
    this.halfLength = at.halfLength;
    this.halfWidth = at.halfWidth;
    return this;
  }

  /** Only the front edge. */
  ofFront(at: Rect): this {
    this.of(at);
    this.x += at.ux * at.halfLength;
    this.y += at.uy * at.halfLength;
    this.halfLength = 0;
    return this;
  }

  /** Whether it ever comes nearer than `margin` to `b`. */
  meets(b: Rect, margin: number): boolean {
    const beside = Math.abs((b.y - this.y) * this.ux - (b.x - this.x) * this.uy);
    return (
      beside < this.halfWidth + b.halfLength + b.halfWidth + margin && this.#measure(b, margin)
    );
  }

  /** Whether it does so within so many inches. */
  meetsWithin(b: Rect, margin: number, inches: number): boolean {
    return this.meets(b, margin) && this.from < inches;
  }

  #measure(b: Rect, margin: number): boolean {
    const { ux, uy, halfLength, halfWidth } = this;
    const dx = b.x - this.x;
    const dy = b.y - this.y;
    const ahead = ux * b.ux + uy * b.uy;
    const aside = uy * b.ux - ux * b.uy;
    const cos = Math.abs(ahead);
    const sin = Math.abs(aside);
    const wide = halfWidth + b.halfLength * sin + b.halfWidth * cos + margin;
    this.clip = wide - Math.abs(dy * ux - dx * uy);
    if (this.clip <= 0) return false;
    const along = dx * ux + dy * uy;
    const long = halfLength + b.halfLength * cos + b.halfWidth * sin + margin;
    let from = along - long;
    let to = along + long;
    if (cos > EPSILON) {
      const middle = (dx * b.ux + dy * b.uy) / ahead;
      const half = (b.halfLength + halfLength * cos + halfWidth * sin + margin) / cos;
      from = Math.max(from, middle - half);
      to = Math.min(to, middle + half);
    }
    if (sin > EPSILON) {
      const middle = (dy * b.ux - dx * b.uy) / aside;
      const half = (b.halfWidth + halfLength * sin + halfWidth * cos + margin) / sin;
      from = Math.max(from, middle - half);
      to = Math.min(to, middle + half);
    }
    this.from = from;
    this.to = to;
    return from < to && to > SLACK;
  }
}

// A wheeling front rank sweeps a fan about its inner corner.

const EAST = rect(0, 0, 1, 0, 0, 0);

/**
 * The radians that a unit can wheel to its right (`hand` 1) or left (-1) before its
 * front meets an area: 0 if it is in it already, and `most` or more if so many would not meet it.
 */
export function arcUntil(at: Rect, hand: number, area: Rect, most: number): number {
  const radius = 2 * at.halfWidth - SLACK;
  // Nearly everything is behind the front rank, or farther off than its outer corner goes.
  const ahead = alongOf(at, area) - at.halfLength;
  const size = area.halfLength + area.halfWidth;
  const way = radius * Math.min(1, most);
  if (ahead < -size || ahead > way + size || !nearer(at, area, way + SLACK)) return Infinity;
  const front = edgeOf(at, 'front');
  if (!nearer(front, area, way + SLACK)) return Infinity;
  return overlap(front, area) ? 0 : firstTouch(front, hand, radius, area);
}

function firstTouch(front: Rect, hand: number, radius: number, area: Rect): number {
  let [cos, sin] = [-1, 0];
  const meet = (x: number, y: number): void => {
    const far = length(x, y);
    if (y <= 0 || x / far <= cos) return;
    cos = x / far;
    sin = y / far;
  };
  // It first touches either a corner within the fan, or a side where that crosses the fan's rim.
  const corners = cornersOf(area, -2 * SLACK);
  for (let i = 0; i < 4; i++) {
    // From the pivot, x runs out along the front rank and y straight ahead.
    const x = front.halfWidth - hand * acrossOf(front, corners[i]!);
    const y = alongOf(front, corners[i]!);
    const next = corners[(i + 1) % 4]!;
    const dx = front.halfWidth - hand * acrossOf(front, next) - x;
    const dy = alongOf(front, next) - y;
    if (length(x, y) <= radius) meet(x, y);
    const side = dx * dx + dy * dy;
    const foot = -(x * dx + y * dy) / side;
    const spread = foot * foot - (x * x + y * y - radius * radius) / side;
    if (!(spread >= 0)) continue;
    for (let sign = -1; sign <= 1; sign += 2) {
      const part = foot + sign * Math.sqrt(spread);
      if (part >= 0 && part <= 1) meet(x + part * dx, y + part * dy);
    }
  }
  return sin > 0 ? arcTo(EAST, { x: cos, y: sin }) : Infinity;
}

/** Whether the front of a unit is in an area at any moment of a wheel of so many radians to its right. */
export function wheelMeets(at: Rect, arc: number, area: Rect): boolean {
  return arcUntil(at, arc > 0 ? 1 : -1, area, Math.abs(arc)) < Math.abs(arc);
}
