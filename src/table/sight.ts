import { barsTheWay, isFloored, solidBeside } from './footing.ts';
import { between, direction, distance, length, marginTo, offset, type Spot } from './geometry.ts';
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

/** True line of sight: from the viewer's eyes to the target's head, both flanks and shins. */
export function sightOf<B extends Body>(
  table: Table,
  viewer: Body,
  target: Body,
  bystanders: readonly B[],
): Sight<B> {
  // Nobody sees into a hole, or out of one.
  if (viewer.z < 0 || target.z < 0) return UNSEEN;
  const eye = eyeOf(table, viewer, target);
  const girth = target.radius * GIRTH;
  const { x: dx, y: dy } = direction(eye, target);
  const { x, y, z, height } = target;
  const parts: Spot[] = [
    { x, y, z: z + height * EYES },
    { x: x - dy * girth, y: y + dx * girth, z: z + height * WAIST },
    { x: x + dy * girth, y: y - dx * girth, z: z + height * WAIST },
    { x, y, z: z + height * SHINS },
  ];
  const line = new Line(eye, target);
  const rays = [line, new Line(eye, parts[1]!), new Line(eye, parts[2]!), line];
  let hidden = 0;
  let scenery: Sight['scenery'];
  let bystander: B | undefined;

  const { solids, floors, patches } = surveyOf(table);
  for (const solid of solids.along(line, girth)) {
    for (let i = 0; i < 4; i++) {
      const part = parts[i]!;
      if (!cuts(rays[i]!.inRect(solid, 0), eye, part, solid.bottom, solid.top)) continue;
      hidden |= 1 << i;
      scenery = solid;
    }
    if (hidden === ALL_PARTS) return { seen: false, scenery, bystander };
  }
  for (const floor of viewer.z === z ? [] : floors.along(line, girth)) {
    for (let i = 0; i < 4; i++) {
      const share = (floor.z - eye.z) / (parts[i]!.z - eye.z);
      if (share <= 0 || share >= 1 || marginTo(floor, between(eye, parts[i]!, share)) > 0) continue;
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
      if (!cuts(rays[i]!.inDisc(patch.x, patch.y, patch.radius * CREST), eye, parts[i]!, 0, HILL))
        continue;
      hidden |= 1 << i;
      scenery = patch;
    }
  }

  for (const body of bystanders) {
    if (hidden === ALL_PARTS) break;
    const radius = body.radius * GIRTH;
    if (body === viewer || body === target || !line.mayPass(body.x, body.y, radius + girth))
      continue;
    for (let i = 0; i < 4; i++) {
      const part = parts[i]!;
      if (!cuts(rays[i]!.inDisc(body.x, body.y, radius), eye, part, body.z, body.z + body.height))
        continue;
      hidden |= 1 << i;
      if (!bystander || distance(body, target) < distance(bystander, target)) bystander = body;
    }
  }
  return { seen: hidden !== ALL_PARTS, scenery, bystander };
}

/** Whether a ray is between two heights anywhere in a span of it. */
function cuts(span: Span | undefined, eye: Spot, part: Spot, bottom: number, top: number): boolean {
  if (!span) return false;
  const enters = eye.z + (part.z - eye.z) * span.from;
  const leaves = eye.z + (part.z - eye.z) * span.to;
  return Math.min(enters, leaves) < top && Math.max(enters, leaves) > bottom;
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
