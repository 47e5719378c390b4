import { inchesOutside } from './areas.ts';
import { whyNotStandAt, type Mover } from './footing.ts';
import { EPSILON, type Area, type Point, type Spot } from './geometry.ts';

const SPIRAL_STEPS = 72;
let spiral: readonly Point[] | undefined;

/** Whole-number offsets, nearest first. */
function offsets(): readonly Point[] {
  if (spiral) return spiral;
  const points: Point[] = [];
  for (let x = -SPIRAL_STEPS; x <= SPIRAL_STEPS; x++) {
    for (let y = -SPIRAL_STEPS; y <= SPIRAL_STEPS; y++) points.push({ x, y });
  }
  return (spiral = points.sort((a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y));
}

export interface SpotSearch {
  /** How far from the wanted spot to look. The wider, the coarser the search. */
  readonly within: number;
  /** The base must touch it. It is quicker to ask that first than in `accept`. */
  readonly area?: Area;
  readonly accept?: ((spot: Spot) => boolean) | undefined;
}

/** The spot nearest to `wanted`, on its level, where the model can stand. */
export function nearestFreeSpot(mover: Mover, wanted: Spot, search: SpotSearch): Spot | undefined {
  const step = search.within <= 4 ? 0.25 : Math.max(0.5, search.within / SPIRAL_STEPS);
  const limit = (search.within * search.within) / (step * step);
  const { area, accept } = search;
  const { x: midX, y: midY, z } = wanted;
  for (const away of offsets()) {
    if (away.x * away.x + away.y * away.y > limit) break;
    const x = midX + away.x * step;
    const y = midY + away.y * step;
    if (area && inchesOutside(area, { x, y }) > mover.radius + EPSILON) continue;
    if (whyNotStandAt(mover, x, y, z)) continue;
    const spot = { x, y, z };
    if (accept?.(spot) ?? true) return spot;
  }
  return undefined;
}

/** For a model that has to go somewhere: close by on that level, else anywhere on the ground. */
export function roomNear(mover: Mover, wanted: Spot, accept?: SpotSearch['accept']): Spot {
  const ground = { x: wanted.x, y: wanted.y, z: 0 };
  const spot =
    nearestFreeSpot(mover, wanted, { within: 4, accept }) ??
    nearestFreeSpot(mover, ground, { within: SPIRAL_STEPS / 2, accept }) ??
    nearestFreeSpot(mover, ground, { within: mover.table.width + mover.table.depth, accept });
  if (!spot) throw new Error('The table has no room left for a model.');
  return spot;
}
