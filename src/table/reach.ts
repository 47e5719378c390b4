import type { Mover } from './footing.ts';
import { compass, type Point, type Spot } from './geometry.ts';
import type { Node } from './nodes.ts';
import { narrowed, searchFrom, type Limits } from './route.ts';
import { stride } from './stride.ts';

/** Part of the ground that a model's centre can reach. Parts overlap. */
export interface Sweep {
  readonly z: number;
  readonly outline: readonly Point[];
}

const FINE = compass(5);
const COARSE = compass(4);

/** Everywhere within a budget, as what can be walked straight from each corner on the way. */
export function reachOf(mover: Mover, start: Spot, limits: Limits): Sweep[] {
  const { budget } = limits;
  const near = narrowed(mover, start, { x: start.x, y: start.y, radius: budget }, budget);
  const search = searchFrom(near, start, undefined, limits);
  const sweeps: Sweep[] = [];
  for (let node: Node | undefined = search.start; node; node = search.next()) {
    const from = node;
    const left = budget - from.cost;
    if (left < 0.1) continue;
    const ends = (left > 4 ? FINE : COARSE).map((heading) => stride(near, from, heading, left));
    for (const { obstacle } of ends) if (obstacle) search.skirt(obstacle, from.z);
    sweeps.push({ z: from.z, outline: ends.map(({ to }) => to) });
  }
  return sweeps;
}
