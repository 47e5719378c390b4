// The watchers' own geometry, kept plain and slow. It must import nothing from src.

/** Inches between the points at which a path is looked at. */
export const STEP = 0.1;

/** Overlaps and overruns smaller than this are rounding. */
export const TOLERANCE = 0.03;

export const apart = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const mix = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Shares from 0 to 1 that cut so many inches into steps. */
export function sharesOf(inches) {
  const steps = Math.max(1, Math.ceil(inches / STEP));
  return Array.from({ length: steps + 1 }, (_, i) => i / steps);
}

/** How far a point is outside a rectangle or a disc; negative inside. */
export function outside(area, point) {
  if ('radius' in area) return apart(area, point) - area.radius;
  const [dx, dy] = [point.x - area.x, point.y - area.y];
  const along = Math.abs(dx * area.ux + dy * area.uy) - area.halfLength;
  const across = Math.abs(dy * area.ux - dx * area.uy) - area.halfWidth;
  return along > 0 && across > 0 ? Math.sqrt(along ** 2 + across ** 2) : Math.max(along, across);
}

/** Front left, front right, back right and back left. */
export function cornersOf({ x, y, ux, uy, halfLength, halfWidth }) {
  const corner = (along, across) => ({
    x: x + ux * along - uy * across,
    y: y + uy * along + ux * across,
  });
  return [
    corner(halfLength, -halfWidth),
    corner(halfLength, halfWidth),
    corner(-halfLength, halfWidth),
    corner(-halfLength, -halfWidth),
  ];
}

export function turnedAbout(pivot, point, radians) {
  const [dx, dy] = [point.x - pivot.x, point.y - pivot.y];
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: pivot.x + dx * cos - dy * sin, y: pivot.y + dx * sin + dy * cos };
}

/** Whether any part of the line from `a` to `b` lies more than `depth` inside an area. */
export function cuts(a, b, area, depth = TOLERANCE) {
  const inches = apart(a, b);
  if (outside(area, a) > inches - depth) return false;
  return sharesOf(inches).some((share) => outside(area, mix(a, b, share)) < -depth);
}
