import type { Zone } from '../../table/field.ts';
import { alongOf, cornersOf, marginTo, type Point, type Rect } from '../../table/geometry.ts';
import { edgeOf, FACES, SLACK } from './footprint.ts';

/** The part of a convex shape on which `beyond` is positive. */
function clipped(shape: readonly Point[], beyond: (point: Point) => number): Point[] {
  return shape.flatMap((from, i) => {
    const to = shape[(i + 1) % shape.length]!;
    const [a, b] = [beyond(from), beyond(to)];
    const kept = a > 0 ? [from] : [];
    if (a > 0 === b > 0) return kept;
    const share = a / (a - b);
    return [...kept, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
  });
}

/** Whatever sticks out past a side of the first area must lie in the others. */
function isCovered(shape: readonly Point[], [area, ...others]: readonly Rect[]): boolean {
  if (shape.length === 0) return true;
  if (!area) return false;
  return FACES.every((face) => {
    const edge = edgeOf(area, face);
    return isCovered(
      clipped(shape, (point) => alongOf(edge, point) - SLACK),
      others,
    );
  });
}

/** The zones that a block stands in, or none if any of it is outside them all. Zones that meet are one area. */
export function zonesHolding(zones: readonly Zone[], at: Rect): readonly Zone[] {
  const corners = cornersOf(at);
  const holds = (zone: Zone, corner: Point): boolean => marginTo(zone.at, corner) <= SLACK;
  const whole = zones.find((zone) => corners.every((corner) => holds(zone, corner)));
  if (whole) return [whole];
  if (!corners.every((corner) => zones.some((zone) => holds(zone, corner)))) return [];
  const areas = zones.map((zone) => zone.at);
  return isCovered(corners, areas)
    ? zones.filter((zone) => corners.some((corner) => holds(zone, corner)))
    : [];
}
