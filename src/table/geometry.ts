/** Inches. x runs east and y runs south from the table's north-west corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point with its height above the table. */
export interface Spot extends Point {
  readonly z: number;
}

export interface Disc extends Point {
  readonly radius: number;
}

/** A rectangle about its centre. Its length lies along the unit vector (ux, uy). */
export interface Rect extends Point {
  readonly ux: number;
  readonly uy: number;
  readonly halfLength: number;
  readonly halfWidth: number;
}

const UNKNOWN = -1000;

/** Where a miniature on a real table is, until the players say: near nothing, not even its like. */
export const NOWHERE: Spot = { x: UNKNOWN, y: UNKNOWN, z: 0 };

/** False for a model or a marker on a real table whose place is not known. */
export function isPlaced({ x }: Point): boolean {
  return x !== UNKNOWN;
}

export type Area = Rect | Disc;

/** Far below what a player can see, and far above rounding error. */
export const EPSILON = 1e-6;

export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

/** The unit vector from `a` to `b`; east if they coincide. */
export function direction(a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const span = length(dx, dy);
  return span < EPSILON ? { x: 1, y: 0 } : { x: dx / span, y: dy / span };
}

export function offset(from: Spot, heading: Point, inches: number): Spot {
  return { x: from.x + heading.x * inches, y: from.y + heading.y * inches, z: from.z };
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** The spot a share of the way from `a` to `b`, at `a`'s height. */
export function between(a: Spot, b: Point, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share, z: a.z };
}

/** Turns `vector` by the angle that `turn` makes with east. */
export function rotated(vector: Point, turn: Point): Point {
  return { x: vector.x * turn.x - vector.y * turn.y, y: vector.x * turn.y + vector.y * turn.x };
}

/** `4 * 2^halvings` evenly spaced unit vectors, clockwise from east, found without trigonometry. */
export function compass(halvings: number): readonly Point[] {
  if (halvings === 0) {
    return [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      { x: -1, y: 0 },
      { x: 0, y: -1 },
    ];
  }
  return compass(halvings - 1).flatMap((a, i, all) => {
    const b = all[(i + 1) % all.length]!;
    return [a, direction({ x: 0, y: 0 }, { x: a.x + b.x, y: a.y + b.y })];
  });
}

/** The point `along` the rectangle's length and `across` its width from its centre. */
export function pointOn(rect: Rect, along: number, across: number, z = 0): Spot {
  const { ux, uy } = rect;
  return { x: rect.x + ux * along - uy * across, y: rect.y + uy * along + ux * across, z };
}

export function cornersOf(rect: Rect, margin = 0, z = 0): Spot[] {
  const along = rect.halfLength + margin;
  const across = rect.halfWidth + margin;
  return [
    pointOn(rect, -along, -across, z),
    pointOn(rect, along, -across, z),
    pointOn(rect, along, across, z),
    pointOn(rect, -along, across, z),
  ];
}

export function alongOf(rect: Rect, p: Point): number {
  return (p.x - rect.x) * rect.ux + (p.y - rect.y) * rect.uy;
}

export function acrossOf(rect: Rect, p: Point): number {
  return (p.y - rect.y) * rect.ux - (p.x - rect.x) * rect.uy;
}

/** How far the rectangle must grow on every side to hold `p`; negative inside it. */
export function marginTo(rect: Rect, { x, y }: Point): number {
  return marginAt(rect, x, y);
}

/** For inner loops. Points come in so many shapes that reading one's fields is slow. */
export function marginAt(rect: Rect, x: number, y: number): number {
  const dx = x - rect.x;
  const dy = y - rect.y;
  return Math.max(
    Math.abs(dx * rect.ux + dy * rect.uy) - rect.halfLength,
    Math.abs(dy * rect.ux - dx * rect.uy) - rect.halfWidth,
  );
}

/** Whether two rectangles come within `margin` of each other along all four of their axes. */
export function rectsMeet(a: Rect, b: Rect, margin: number): boolean {
  const cos = Math.abs(a.ux * b.ux + a.uy * b.uy);
  const sin = Math.abs(a.ux * b.uy - a.uy * b.ux);
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return (
    Math.abs(dx * a.ux + dy * a.uy) <
      a.halfLength + margin + b.halfLength * cos + b.halfWidth * sin &&
    Math.abs(dy * a.ux - dx * a.uy) <
      a.halfWidth + margin + b.halfLength * sin + b.halfWidth * cos &&
    Math.abs(dx * b.ux + dy * b.uy) <
      b.halfLength + margin + a.halfLength * cos + a.halfWidth * sin &&
    Math.abs(dy * b.ux - dx * b.uy) < b.halfWidth + margin + a.halfLength * sin + a.halfWidth * cos
  );
}
