import { acrossOf, alongOf, EPSILON, length, type Point, type Rect } from '../../table/geometry.ts';

// A unit is a rectangle that faces along its length, with its right hand towards positive `across`.

export const FACES = ['front', 'left', 'right', 'rear'] as const;
export type Face = (typeof FACES)[number];

/** Rectangles may sink this far into each other and still only touch. */
export const SLACK = 1e-4;

/** Every rectangle is made here, so that inner loops meet only one shape of object. */
export function rect(
  x: number,
  y: number,
  ux: number,
  uy: number,
  halfLength: number,
  halfWidth: number,
): Rect {
  // Adding 0 turns -0 into 0, as saving the game would.
  return { x, y, ux: ux + 0, uy: uy + 0, halfLength, halfWidth };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function facingOf(at: Rect): Point {
  return { x: at.ux, y: at.uy };
}

export function pointAt(at: Rect, along: number, across: number): Point {
  return { x: at.x + at.ux * along - at.uy * across, y: at.y + at.uy * along + at.ux * across };
}

export function frontOf(at: Rect): Point {
  return pointAt(at, at.halfLength, 0);
}

/** From its centre to a corner. */
export function radiusOf(at: Rect): number {
  return length(at.halfLength, at.halfWidth);
}

export function shifted(at: Rect, dx: number, dy: number): Rect {
  return rect(at.x + dx, at.y + dy, at.ux, at.uy, at.halfLength, at.halfWidth);
}

export function advanced(at: Rect, inches: number): Rect {
  return shifted(at, at.ux * inches, at.uy * inches);
}

/** Pivoted about its centre. */
export function faced(at: Rect, facing: Point): Rect {
  return rect(at.x, at.y, facing.x, facing.y, at.halfLength, at.halfWidth);
}

/** Swung forward about the front corner on the side that it turns to. */
export function wheeled(at: Rect, facing: Point): Rect {
  const hand = at.ux * facing.y - at.uy * facing.x > 0 ? at.halfWidth : -at.halfWidth;
  const pivot = pointAt(at, at.halfLength, hand);
  const { x, y } = facing;
  const back = at.halfLength;
  return rect(
    pivot.x - x * back + y * hand,
    pivot.y - y * back - x * hand,
    x,
    y,
    back,
    at.halfWidth,
  );
}

/** One face, as a rectangle of no length that looks outwards. */
export function edgeOf(at: Rect, face: Face): Rect {
  const { x, y, ux, uy, halfLength: long, halfWidth: wide } = at;
  if (face === 'front') return rect(x + ux * long, y + uy * long, ux, uy, 0, wide);
  if (face === 'rear') return rect(x - ux * long, y - uy * long, -ux, -uy, 0, wide);
  if (face === 'right') return rect(x - uy * wide, y + ux * wide, -uy, ux, 0, long);
  return rect(x + uy * wide, y - ux * wide, uy, -ux, 0, long);
}

const OPPOSING = { front: 'rear', rear: 'front', left: 'left', right: 'right' } as const;

/** `block` pivoted so that one of its faces is square to the front of `other`. */
export function presenting(block: Rect, other: Rect, face: Face): Rect {
  return faced(block, facingOf(edgeOf(other, OPPOSING[face])));
}

/** `block` with its front flush against an edge, and its middle `across` from that edge's. */
export function against(edge: Rect, across: number, block: Rect): Rect {
  const { x, y } = pointAt(edge, block.halfLength, across);
  return rect(x, y, -edge.ux, -edge.uy, block.halfLength, block.halfWidth);
}

/** The zone that holds a point, or both zones if it is on the line between them. */
export function facesTowards(at: Rect, point: Point): Face[] {
  const along = alongOf(at, point);
  const across = acrossOf(at, point);
  const end = along > 0 ? 'front' : 'rear';
  const flank = across > 0 ? 'right' : 'left';
  const lead = Math.abs(along) - at.halfLength - (Math.abs(across) - at.halfWidth);
  if (Math.abs(lead) < EPSILON) return [end, flank];
  return [lead > 0 ? end : flank];
}

export function nearestPoint(at: Rect, to: Point): Point {
  const along = clamp(alongOf(at, to), -at.halfLength, at.halfLength);
  return pointAt(at, along, clamp(acrossOf(at, to), -at.halfWidth, at.halfWidth));
}

/** Whether the centre of `b` is on `a`. */
export function holds(a: Rect, b: Rect): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return (
    Math.abs(dx * a.ux + dy * a.uy) <= a.halfLength &&
    Math.abs(dy * a.ux - dx * a.uy) <= a.halfWidth
  );
}

export function inchesTo(at: Rect, x: number, y: number): number {
  const dx = x - at.x;
  const dy = y - at.y;
  return length(
    Math.max(0, Math.abs(dx * at.ux + dy * at.uy) - at.halfLength),
    Math.max(0, Math.abs(dy * at.ux - dx * at.uy) - at.halfWidth),
  );
}

/** The widest gap along any of their axes: negative if they overlap, and never more than `gap`. */
export function separation(a: Rect, b: Rect): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const cos = Math.abs(a.ux * b.ux + a.uy * b.uy);
  const sin = Math.abs(a.ux * b.uy - a.uy * b.ux);
  return Math.max(
    Math.abs(dx * a.ux + dy * a.uy) - a.halfLength - b.halfLength * cos - b.halfWidth * sin,
    Math.abs(dy * a.ux - dx * a.uy) - a.halfWidth - b.halfLength * sin - b.halfWidth * cos,
    Math.abs(dx * b.ux + dy * b.uy) - b.halfLength - a.halfLength * cos - a.halfWidth * sin,
    Math.abs(dy * b.ux - dx * b.uy) - b.halfWidth - a.halfLength * sin - a.halfWidth * cos,
  );
}

/** Whether their separation is less than this. Most pairs are dismissed at a glance. */
export function nearer(a: Rect, b: Rect, inches: number): boolean {
  const span = a.halfLength + b.halfLength + b.halfWidth + inches;
  return Math.abs((b.x - a.x) * a.ux + (b.y - a.y) * a.uy) < span && separation(a, b) < inches;
}

export function overlap(a: Rect, b: Rect): boolean {
  return nearer(a, b, -SLACK);
}

function fromCorners(a: Rect, b: Rect): number {
  const lx = a.ux * a.halfLength;
  const ly = a.uy * a.halfLength;
  const wx = -a.uy * a.halfWidth;
  const wy = a.ux * a.halfWidth;
  return Math.min(
    inchesTo(b, a.x + lx + wx, a.y + ly + wy),
    inchesTo(b, a.x + lx - wx, a.y + ly - wy),
    inchesTo(b, a.x - lx + wx, a.y - ly + wy),
    inchesTo(b, a.x - lx - wx, a.y - ly - wy),
  );
}

/** Inches between their nearest points. */
export function gap(a: Rect, b: Rect): number {
  return separation(a, b) <= 0 ? 0 : Math.min(fromCorners(a, b), fromCorners(b, a));
}

export function within(a: Rect, b: Rect, inches: number): boolean {
  if (!nearer(a, b, inches + EPSILON)) return false;
  // The gap is never more than this much wider than the separation.
  return separation(a, b) * Math.SQRT2 <= inches || gap(a, b) <= inches + EPSILON;
}

// Arcs by halving and series, since engines disagree on trigonometry in the last bit.

/** Radians from the way that `at` faces to a unit vector; positive to its right. */
export function arcTo(at: Rect, facing: Point): number {
  const cos = at.ux * facing.x + at.uy * facing.y;
  const sin = at.ux * facing.y - at.uy * facing.x;
  if (cos < -1 + 1e-12) return Math.PI;
  let tan = sin / (1 + cos);
  for (let i = 0; i < 3; i++) tan /= 1 + Math.sqrt(1 + tan * tan);
  const square = tan * tan;
  return 16 * tan * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 9))));
}

/** The way that `at` would face after turning so many radians to its right. */
export function facingAfter(at: Rect, radians: number): Point {
  const small = radians / 16;
  const square = small * small;
  let sin = small * (1 - (square / 6) * (1 - (square / 20) * (1 - square / 42)));
  let cos = Math.sqrt(1 - sin * sin);
  for (let i = 0; i < 4; i++) {
    const doubled = 2 * cos * sin;
    cos = cos * cos - sin * sin;
    sin = doubled;
  }
  return { x: at.ux * cos - at.uy * sin, y: at.ux * sin + at.uy * cos };
}
