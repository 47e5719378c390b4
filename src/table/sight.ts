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

const UNSEEN = { seen: false, scenery: undefined, bystander: undefined };
const LEAN = 0.45;
const ALL_PARTS = 0b1111;

/** From the eyes to one part of the target. */
interface Ray {
  readonly line: Line;
  /** Where on the target it ends: to one side, and how high. */
  readonly aside: number;
  readonly up: number;
}

const RAYS: readonly Ray[] = [
  { aside: 0, up: EYES },
  { aside: GIRTH, up: WAIST },
  { aside: -GIRTH, up: WAIST },
  { aside: 0, up: SHINS },
].map(({ aside, up }) => ({ line: Line.spare(), aside, up }));

/** True line of sight: from the viewer's eyes to the target's head, both flanks and shins. Only bystanders who `count` hide him. */
export function sightOf<B extends Body>(
  table: Table,
  viewer: Body,
  target: Body,
  bystanders: readonly B[],
  counts?: (bystander: B) => boolean,
): Sight<B> {
  const { x, y, z, height, radius } = target;
  // Nobody sees into a hole, or out of one.
  if (viewer.z < 0 || z < 0) return UNSEEN;
  const eye = eyeOf(table, viewer, target);
  const girth = radius * GIRTH;
  const scale = radius / Math.max(EPSILON, length(x - eye.x, y - eye.y));
  for (const { line, aside } of RAYS)
    line.lay(eye.x, eye.y, x - (y - eye.y) * scale * aside, y + (x - eye.x) * scale * aside);
  const { line } = RAYS[0]!;
  const riseOf = (ray: Ray): number => z + height * ray.up - eye.z;
  /** Whether a ray is between two heights anywhere in a span of it. */
  const cuts = (ray: Ray, span: Span | undefined, bottom: number, top: number): boolean => {
    if (!span) return false;
    const enters = eye.z + riseOf(ray) * span.from;
    const leaves = eye.z + riseOf(ray) * span.to;
    return Math.min(enters, leaves) < top && Math.max(enters, leaves) > bottom;
  };
  let hidden = 0;
  let scenery: Sight['scenery'];
  let bystander: B | undefined;

  const { solids, floors, patches } = surveyOf(table);
  for (const solid of solids.along(line, girth)) {
    for (let i = 0; i < 4; i++) {
      const ray = RAYS[i]!;
      if (!cuts(ray, ray.line.inRect(solid, 0), solid.bottom, solid.top)) continue;
      hidden |= 1 << i;
      scenery = solid;
    }
    if (hidden === ALL_PARTS) return { seen: false, scenery, bystander };
  }
  for (const floor of viewer.z === z ? [] : floors.along(line, girth)) {
    for (let i = 0; i < 4; i++) {
      const { dx, dy } = RAYS[i]!.line;
      const share = (floor.z - eye.z) / riseOf(RAYS[i]!);
      if (share <= 0 || share >= 1 || marginAt(floor, eye.x + dx * share, eye.y + dy * share) > 0)
        continue;
      hidden |= 1 << i;
      scenery = floor;
    }
  }
  for (const patch of patches.along(line, girth)) {
    const holdsTarget = z === 0 && length(patch.x - x, patch.y - y) < patch.radius;
    if (holdsTarget && (patch.material === 'rubble' || patch.material === 'bushes'))
      scenery ??= patch;
    if (patch.material !== 'hill' || holdsTarget || distance(patch, eye) < patch.radius) continue;
    for (let i = 0; i < 4; i++) {
      const ray = RAYS[i]!;
      if (!cuts(ray, ray.line.inDisc(patch.x, patch.y, patch.radius * CREST), 0, HILL)) continue;
      hidden |= 1 << i;
      scenery = patch;
    }
  }

  for (const body of bystanders) {
    if (hidden === ALL_PARTS) break;
    const width = body.radius * GIRTH;
    if (!line.mayPass(body.x, body.y, width + girth) || body === viewer || body === target)
      continue;
    if (counts?.(body) === false) continue;
    for (let i = 0; i < 4; i++) {
      const ray = RAYS[i]!;
      if (!cuts(ray, ray.line.inDisc(body.x, body.y, width), body.z, body.z + body.height))
        continue;
      hidden |= 1 << i;
      if (!bystander || distance(body, target) < distance(bystander, target)) bystander = body;
    }
  }
  return { seen: hidden !== ALL_PARTS, scenery, bystander };
}

/** A model at the brink leans out to look down, unless a wall is in the way. */
function eyeOf(table: Table, viewer: Body, target: Body): Spot {
  const z = viewer.z + viewer.height * EYES;
  if (target.z < viewer.z) {
    const out = offset(viewer, direction(viewer, target), viewer.radius + LEAN);
    const walled = solidBeside(
      table,
      viewer,
      LEAN,
      (solid) =>
        barsTheWay(solid, viewer.z, viewer.height) &&
        new Line(viewer, out).inRect(solid, 0) !== undefined,
    );
    if (!walled && !isFloored(table, out)) return { x: out.x, y: out.y, z };
  }
  return { x: viewer.x, y: viewer.y, z };
}
