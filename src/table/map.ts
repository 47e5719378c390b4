import type { Progress, Scenario } from '../engine/scenario.ts';
import { isSame } from '../engine/scene.ts';
import type { StepDescription } from '../engine/set-up.ts';
import { boxAround, boxAt } from './areas.ts';
import { cornersOf, EPSILON, type Area, type Point, type Rect } from './geometry.ts';
import type { Region, TableScene } from './scene.ts';

export interface MapZone {
  readonly area: Area;
  /** A deployment zone, unless it says otherwise. */
  readonly purpose?: Region['purpose'];
  /** The seat that it is for, if it is not for everyone. */
  readonly side?: number | null;
  /** Written in its middle. */
  readonly label?: string | undefined;
}

/** A dimension line. Its label is its own length. */
export interface Measure {
  readonly from: Point;
  readonly to: Point;
}

export interface MapLabel extends Point {
  readonly text: string;
  /** It reads upwards, to fit a narrow strip. */
  readonly isUpright?: boolean;
}

/** A dimensioned map in inches, north up, as plain data for a screen or a printed sheet. */
export interface TableMap {
  /** The floor, where that is not the whole table. */
  readonly grounds: readonly Area[];
  /** The outlines of any tiles that the ground lies on. */
  readonly tiles?: readonly Rect[];
  readonly zones: readonly MapZone[];
  readonly measures: readonly Measure[];
  readonly labels: readonly MapLabel[];
}

export interface MappedStep<State> extends StepDescription {
  /**
   * What it adds to the map, asked both before and after it is played. Zones are measured for it
   * unless it gives `measures`.
   */
  map?(state: State): Partial<TableMap>;
}

type Size = TableScene['game']['size'];

/** A dimension line between two points. */
export function measure(x: number, y: number, toX: number, toY: number): Measure {
  return { from: { x, y }, to: { x: toX, y: toY } };
}

/** How far a dimension line stands off what it measures. */
export const STAND_OFF = 2.5;

function boundsOf(
  points: readonly Point[],
): [west: number, north: number, east: number, south: number] {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** What places a zone along one side of the table: its depth from an edge, or the gap to it. */
function spansOf(near: number, far: number, whole: number): [number, number][] {
  const [fromNear, fromFar] = [near > EPSILON, whole - far > EPSILON];
  if (fromNear && fromFar)
    return [
      [0, near],
      [near, far],
    ];
  return fromNear !== fromFar && far - near > EPSILON ? [[near, far]] : [];
}

function measuresOf({ area }: MapZone, { width, depth }: Size): Measure[] {
  if ('radius' in area)
    return [measure(area.x, area.y, area.x + (area.x > width / 2 ? -1 : 1) * area.radius, area.y)];
  const [west, north, east, south] = boundsOf(cornersOf(area));
  const [x, y] = [west + (east - west) / 6, north + (south - north) / 6];
  const [across, down] = [spansOf(west, east, width), spansOf(north, south, depth)];
  return [
    ...across.map(([from, to]) => measure(from, y, to, y)),
    ...(isSame(across, down) ? [] : down).map(([from, to]) => measure(x, from, x, to)),
  ];
}

function labelsOf({ area, label: text }: MapZone): MapLabel[] {
  if (!text) return [];
  // A circle's radius is drawn from its middle, with the figure above.
  if ('radius' in area)
    return [{ x: area.x, y: area.y + Math.max(area.radius / 2, STAND_OFF), text }];
  const [west, north, east, south] = boundsOf(cornersOf(area));
  return [{ x: area.x, y: area.y, text, isUpright: south - north > 2 * (east - west) }];
}

function openTable({ width, depth }: Size): Partial<TableMap> {
  return {
    grounds: [boxAt({ x: width / 2, y: depth / 2 }, width / 2, depth / 2)],
    measures: [
      measure(0, depth + STAND_OFF, width, depth + STAND_OFF),
      measure(width + STAND_OFF, 0, width + STAND_OFF, depth),
    ],
    labels: [{ x: width / 2, y: -STAND_OFF, text: 'North' }],
  };
}

/** A scenario's map, from its steps. Where a step has no description, `found` stands in for it. */
export function mapOf<State extends Progress>(
  scenario: Scenario<State>,
  state: State,
  found: readonly MapZone[] = [],
): TableMap {
  const { size } = (scenario.scene(state) as TableScene).game;
  const steps: readonly MappedStep<State>[] = scenario.setUp;
  const own = [...steps.map((step) => step.map?.(state) ?? {}), { zones: found }];
  const parts: Partial<TableMap>[] = own.some((part) => 'grounds' in part)
    ? own
    : [openTable(size), ...own];
  const zones = parts.flatMap((part) => part.zones ?? []);
  return {
    grounds: parts.flatMap(({ grounds = [] }) => grounds),
    tiles: parts.flatMap(({ tiles = [] }) => tiles),
    zones,
    measures: parts.flatMap(
      (part) => part.measures ?? part.zones?.flatMap((zone) => measuresOf(zone, size)) ?? [],
    ),
    labels: [...parts.flatMap(({ labels = [] }) => labels), ...zones.flatMap(labelsOf)],
  };
}

/** The upright box that holds all of a map. */
export function extentOf({
  grounds = [],
  tiles = [],
  measures = [],
  labels = [],
}: Partial<TableMap>): Rect {
  const [west, north, east, south] = boundsOf([
    ...[...grounds, ...tiles].flatMap((area) => cornersOf(boxAround(area))),
    ...measures.flatMap(({ from, to }) => [from, to]),
    ...labels,
  ]);
  const centre = { x: (west + east) / 2, y: (north + south) / 2 };
  return boxAt(centre, (east - west) / 2, (south - north) / 2);
}
