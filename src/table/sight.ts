import { barsTheWay, isFloored, solidBeside } from './footing.ts';
import { direction, distance, EPSILON, length, marginAt, offset, type Spot } from './geometry.ts';
import { Line, type Span } from './line.ts';
import { surveyOf } from './survey.ts';
import type { Body, Floor, Patch, Solid, Table } from './terrain.ts';

export interface Sight<B extends Body = Body> {
  /** Some part of the target shows. */
  readonly seen: boolean;
  /** Scenery that hides some part of it. */
  readonly scenery: Solid | Floor | Patch | undefined;
  /** A model that hides some part of it. */
  readonly bystander: B | undefined;
}

/** Shares of a model's height and of its base's radius. */
const EYES = 0.9;
const WAIST = 0.6;
const SHINS = 0.15;
const GIRTH = 0.6;

/** A hill hides those behind it with the middle part of its width, up to this height. */
const CREST = 0.7;
const HILL = 1.5;

const LEAN = 0.45;
const ALL_PARTS = 0b1111;

/** From the eyes to one part of the target. */
interface Ray {
  readonly line: Line;
  /** Where on the target it ends: to one side, and how high. */
  readonly aside: number;
  readonly up: number;
  /** The height at which it starts, and what it gains. */
  z: number;
  rise: number;
}

const RAYS: readonly Ray[] = [
  { aside: 0, up: EYES },
  { aside: GIRTH, up: WAIST },
  { aside: -GIRTH, up: WAIST },
  { aside: 0, up: SHINS },
].map(({ aside, up }) => ({ line: Line.spare(), aside, up, z: NaN, rise: NaN }));

function aimRays(table: Table, viewer: Body, target: Body): void {
  const { x, y } = (target.z < viewer.z && leanOut(table, viewer, target)) || viewer;
  const dx = target.x - x;
  const dy = target.y - y;
  const scale = target.radius / Math.max(EPSILON, length(dx, dy));
  for (const ray of RAYS) {
    ray.line.lay(x, y, target.x - dy * scale * ray.aside, target.y + dx * scale * ray.aside);
    ray.z = viewer.z + viewer.height * EYES;
    ray.rise = target.z + target.height * ray.up - ray.z;
  }
}

/** Whether a ray is between two heights anywhere in a span of it. */
function cuts({ z, rise }: Ray, span: Span | undefined, bottom: number, top: number): boolean {
  if (!span) return false;
  const enters = z + rise * span.from;
  const leaves = z + rise * span.to;
  return Math.min(enters, leaves) < top && Math.max(enters, leaves) > bottom;
}

// Each of these gives the rays that a thing stops, a bit for each.

function stoppedBySolid(solid: Solid): number {
  let stopped = 0;
  for (let i = 0; i < RAYS.length; i++) {
    const ray = RAYS[i]!;
    if (cuts(ray, ray.line.inRect(solid, 0), solid.bottom, solid.top)) stopped |= 1 << i;
  }
  return stopped;
}

function stoppedByFloor(floor: Floor): number {
  let stopped = 0;
  for (let i = 0; i < RAYS.length; i++) {
    const { line, z, rise } = RAYS[i]!;
    const share = (floor.z - z) / rise;
    if (share <= 0 || share >= 1) continue;
    if (marginAt(floor, line.x + line.dx * share, line.y + line.dy * share) <= 0) stopped |= 1 << i;
  }
  return stopped;
}

function stoppedByColumn(
  x: number,
  y: number,
  radius: number,
  bottom: number,
  top: number,
): number {
  let stopped = 0;
  for (let i = 0; i < RAYS.length; i++) {
    const ray = RAYS[i]!;
    if (cuts(ray, ray.line.inDisc(x, y, radius), bottom, top)) stopped |= 1 << i;
  }
  return stopped;
}

function surfaced({ x, y, z, radius, height }: Body): Body {
  return { x, y, z: Math.max(0, z), radius, height };
}

/** True line of sight: from the viewer's eyes to the target's head, both flanks and shins. Only bystanders who `count` hide him. */
export function sightOf<B extends Body>(
  table: Table,
  viewer: Body,
  target: Body,
  bystanders: readonly B[],
  counts?: (bystander: B) => boolean,
): Sight<B> {
  const { x, y, z } = target;
  // A pit hides nobody, so those in one see and are seen as if they stood on the floor.
  if (viewer.z < 0 || z < 0) {
    const others = bystanders.filter((body) => body !== viewer && body !== target);
    return sightOf(table, surfaced(viewer), surfaced(target), others, counts);
  }
  aimRays(table, viewer, target);
  const { line } = RAYS[0]!;
  const girth = target.radius * GIRTH;
  let hidden = 0;
  let scenery: Sight['scenery'];
  let bystander: B | undefined;

  const { solids, floors, patches } = surveyOf(table);
  for (const solid of solids.along(line, girth)) {
    const stopped = stoppedBySolid(solid);
    if (stopped) scenery = solid;
    if ((hidden |= stopped) === ALL_PARTS) return { seen: false, scenery, bystander };
  }
  if (viewer.z !== z) {
    for (const floor of floors.along(line, girth)) {
      const stopped = stoppedByFloor(floor);
      if (stopped) scenery = floor;
      hidden |= stopped;
    }
  }
  for (const patch of patches.along(line, girth)) {
    const holdsTarget = z === 0 && length(patch.x - x, patch.y - y) < patch.radius;
    if (holdsTarget && (patch.material === 'rubble' || patch.material === 'bushes'))
      scenery ??= patch;
    if (patch.material !== 'hill' || holdsTarget) continue;
    if (length(patch.x - line.x, patch.y - line.y) < patch.radius) continue;
    const stopped = stoppedByColumn(patch.x, patch.y, patch.radius * CREST, 0, HILL);
    if (stopped) scenery = patch;
    hidden |= stopped;
  }

  for (const body of bystanders) {
    if (hidden === ALL_PARTS) break;
    const width = body.radius * GIRTH;
    if (!line.mayPass(body.x, body.y, width + girth) || body === viewer || body === target)
      continue;
    if (counts?.(body) === false) continue;
    const stopped = stoppedByColumn(body.x, body.y, width, body.z, body.z + body.height);
    if (stopped && (!bystander || distance(body, target) < distance(bystander, target)))
      bystander = body;
    hidden |= stopped;
  }
  return { seen: hidden !== ALL_PARTS, scenery, bystander };
}

/** A model at the brink leans out to look down, unless a wall is in the way. */
function leanOut(table: Table, viewer: Body, target: Body): Spot | undefined {
  const out = offset(viewer, direction(viewer, target), viewer.radius + LEAN);
  const walled = solidBeside(
    table,
    viewer,
    LEAN,
    (solid) =>
      barsTheWay(solid, viewer.z, viewer.height) &&
      new Line(viewer, out).inRect(solid, 0) !== undefined,
  );
  return walled || isFloored(table, out) ? undefined : out;
}
