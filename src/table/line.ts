import type { Point, Rect } from './geometry.ts';

/** The part of a line that lies inside a shape, as shares of the line. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A straight line on the table, made once and then tried against many shapes. */
export class Line {
  // Only declared: a field that starts out undefined is never again stored as a plain number.
  declare x: number;
  declare y: number;
  declare dx: number;
  declare dy: number;
  declare length: number;

  constructor(a: Point, b: Point) {
    this.lay(a.x, a.y, b.x, b.y);
  }

  /** A line for an inner loop to `lay` again and again, which is quicker than making new ones. */
  static spare(): Line {
    return new Line({ x: 0.5, y: 0.5 }, { x: 1, y: 1 });
  }

  lay(x: number, y: number, toX: number, toY: number): void {
    this.x = x;
    this.y = y;
    this.dx = toX - x;
    this.dy = toY - y;
    this.length = Math.sqrt(this.dx * this.dx + this.dy * this.dy);
  }

  /** The share of the way along that comes nearest to a point. */
  nearestShare(x: number, y: number): number {
    const along = (x - this.x) * this.dx + (y - this.y) * this.dy;
    return along <= 0 ? 0 : Math.min(1, along / (this.length * this.length));
  }

  /** True for every point within `inches` of the line, and for a few more off its ends. */
  mayPass(x: number, y: number, inches: number): boolean {
    const { dx, dy, length } = this;
    const ex = x - this.x;
    const ey = y - this.y;
    const reach = inches * length;
    if (Math.abs(ex * dy - ey * dx) > reach) return false;
    const along = ex * dx + ey * dy;
    return along >= -reach && along <= length * length + reach;
  }

  /** Where it is inside a rectangle grown by `margin`. */
  inRect(rect: Rect, margin: number): Span | undefined {
    const { ux, uy } = rect;
    const ex = this.x - rect.x;
    const ey = this.y - rect.y;
    const wide = rect.halfWidth + margin;
    const v0 = ey * ux - ex * uy;
    const v1 = v0 + this.dy * ux - this.dx * uy;
    if ((v0 >= wide && v1 >= wide) || (v0 <= -wide && v1 <= -wide)) return undefined;
    const long = rect.halfLength + margin;
    const u0 = ex * ux + ey * uy;
    const u1 = u0 + this.dx * ux + this.dy * uy;
    if ((u0 >= long && u1 >= long) || (u0 <= -long && u1 <= -long)) return undefined;
    const from = Math.max(entersAt(u0, u1, long), entersAt(v0, v1, wide));
    const to = 1 - Math.max(entersAt(u1, u0, long), entersAt(v1, v0, wide));
    return from < to ? { from, to } : undefined;
  }

  /** Where it is within `radius` of a point. */
  inDisc(x: number, y: number, radius: number): Span | undefined {
    const ex = x - this.x;
    const ey = y - this.y;
    const squared = this.length * this.length;
    const along = ex * this.dx + ey * this.dy;
    const spread = along * along - squared * (ex * ex + ey * ey - radius * radius);
    if (spread <= 0) return undefined;
    const root = Math.sqrt(spread);
    const from = Math.max(0, (along - root) / squared);
    const to = Math.min(1, (along + root) / squared);
    return from < to ? { from, to } : undefined;
  }
}

function entersAt(start: number, end: number, half: number): number {
  if (start > half) return (start - half) / (start - end);
  return start < -half ? (start + half) / (start - end) : 0;
}
