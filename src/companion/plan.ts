import { boxAround, boxAt } from '../table/areas.ts';
import { cornersOf, type Area, type Point, type Rect } from '../table/geometry.ts';

export interface PlanZone {
  readonly area: Area;
  readonly purpose: 'home' | 'danger' | 'exit';
  /** The seat that it is for, if it is not for everyone. */
  readonly side: number | null;
}

/** A dimension line. Its label is its own length. */
export interface Measure {
  readonly from: Point;
  readonly to: Point;
}

export interface PlanLabel extends Point {
  readonly text: string;
}

/** A dimensioned map in inches, north up, as plain data for a screen or a printed sheet. */
export interface Plan {
  readonly grounds: readonly Area[];
  /** The outlines of any tiles that the ground lies on. */
  readonly tiles?: readonly Rect[];
  readonly zones: readonly PlanZone[];
  readonly measures: readonly Measure[];
  readonly labels: readonly PlanLabel[];
}

export function measure(x: number, y: number, toX: number, toY: number): Measure {
  return { from: { x, y }, to: { x: toX, y: toY } };
}

/** How far a dimension line stands off what it measures. */
export const STAND_OFF = 2.5;

/** An open table, with its two dimensions and its north. */
export function openTable(
  { width, depth }: { readonly width: number; readonly depth: number },
  { zones, measures, labels }: Omit<Plan, 'grounds'>,
): Plan {
  return {
    grounds: [boxAt({ x: width / 2, y: depth / 2 }, width / 2, depth / 2)],
    zones,
    measures: [
      measure(0, depth + STAND_OFF, width, depth + STAND_OFF),
      measure(width + STAND_OFF, 0, width + STAND_OFF, depth),
      ...measures,
    ],
    labels: [{ x: width / 2, y: -STAND_OFF, text: 'North' }, ...labels],
  };
}

/** The upright box that holds all of a plan. */
export function extentOf({ grounds, tiles = [], measures, labels }: Plan): Rect {
  const points = [
    ...[...grounds, ...tiles].flatMap((area) => cornersOf(boxAround(area))),
    ...measures.flatMap(({ from, to }) => [from, to]),
    ...labels,
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [north, south] = [Math.min(...ys), Math.max(...ys)];
  const centre = { x: (west + east) / 2, y: (north + south) / 2 };
  return boxAt(centre, (east - west) / 2, (south - north) / 2);
}
