import { remembering } from '../engine/memory.ts';
import { barsTheWay, CORNER, hasGround, type Mover } from './footing.ts';
import { compass, direction, EPSILON, rectsMeet, type Point } from './geometry.ts';
import { surveyOf, type Survey } from './survey.ts';
import type { Solid } from './terrain.ts';

/** How far outside an obstacle a route turns. */
export const CLEARANCE = 0.01;

/** Where a route can turn round an obstacle, with the two sides that meet there as unit vectors from it. */
export interface Corner extends Point {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
}

/** An octagon's corners lie this much farther out than the circle that its sides touch. */
const AROUND = 1.083;

/** The corners round a circle of radius 1 at the origin. */
export const OCTAGON: readonly Corner[] = compass(1).map((heading, i, all) => {
  const a = direction(heading, all.at(i - 1)!);
  const b = direction(heading, all[(i + 1) % all.length]!);
  return { x: heading.x * AROUND, y: heading.y * AROUND, ax: a.x, ay: a.y, bx: b.x, by: b.y };
});

/** The walls of one table as they are to one size of model on one level. */
interface Level {
  readonly z: number;
  readonly radius: number;
  readonly height: number;
  readonly outlines: Map<Solid, readonly Corner[]>;
}

const levelsOf = remembering<Survey, Level[]>(() => []);

function levelOf({ table, radius, height }: Mover, z: number): Level {
  const levels = levelsOf(surveyOf(table));
  let level = levels.find(
    (each) => each.z === z && each.radius === radius && each.height === height,
  );
  if (!level) levels.push((level = { z, radius, height, outlines: new Map() }));
  return level;
}

/** The corners that stick out of a wall and of all that are joined to it. Joined walls give the same list. */
export function outlineOf(mover: Mover, wall: Solid, z: number): readonly Corner[] {
  const { outlines } = levelOf(mover, z);
  const known = outlines.get(wall);
  if (known) return known;
  const margin = mover.radius + CLEARANCE;
  const outline: Corner[] = [];
  const joined = [wall];
  outlines.set(wall, outline);
  for (const solid of joined) {
    const neighbours = wallsBeside(mover, solid, z, 2 * margin * CORNER);
    for (const corner of cornersRound(solid, margin)) {
      if (neighbours.some((other) => swallows(other, corner, margin))) continue;
      if (hasGround(mover.table, corner.x, corner.y)) outline.push(corner);
    }
    for (const other of neighbours) {
      if (!outlines.has(other)) joined.push(other);
      outlines.set(other, outline);
    }
  }
  return outline;
}

function wallsBeside({ table, height }: Mover, solid: Solid, z: number, inches: number): Solid[] {
  return surveyOf(table)
    .solids.near(solid.x, solid.y, solid.halfLength + solid.halfWidth + inches * CORNER)
    .filter(
      (other) => other !== solid && barsTheWay(other, z, height) && rectsMeet(solid, other, inches),
    );
}

function cornersRound({ x, y, ux, uy, halfLength, halfWidth }: Solid, margin: number): Corner[] {
  const long = halfLength + margin;
  const wide = halfWidth + margin;
  const corner = (along: number, across: number): Corner => ({
    x: x + along * ux * long - across * uy * wide,
    y: y + along * uy * long + across * ux * wide,
    ax: -along * ux,
    ay: -along * uy,
    bx: across * uy,
    by: -across * ux,
  });
  return [corner(1, 1), corner(1, -1), corner(-1, 1), corner(-1, -1)];
}

/** Whether a corner is inside a grown solid or along its side, where no route turns. */
function swallows(solid: Solid, { x, y }: Corner, margin: number): boolean {
  const { ux, uy } = solid;
  const along = Math.abs((x - solid.x) * ux + (y - solid.y) * uy) - solid.halfLength - margin;
  const across = Math.abs((y - solid.y) * ux - (x - solid.x) * uy) - solid.halfWidth - margin;
  return Math.max(along, across) < EPSILON && Math.min(along, across) < -EPSILON;
}
