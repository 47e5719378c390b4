import { add, sorted, type Counts } from './counts.ts';
import type { Sighting } from './observer.ts';

/** Inches to a side of the squares that models are counted in. */
export const SQUARE = 2;

/** Models by square, each under the "x,y" of its north-west corner. */
export interface Heat {
  readonly fell: Counts;
  readonly stood: Counts;
}

export function warm(layer: Counts, sightings: readonly Sighting[]): void {
  const edge = (inches: number): number => SQUARE * Math.floor(inches / SQUARE);
  for (const { x, y, count } of sightings) add(layer, `${edge(x)},${edge(y)}`, count);
}

export function squaresOf(layer: Counts): Sighting[] {
  return Object.entries(sorted(layer)).map(([corner, count]) => {
    const [x, y] = corner.split(',').map(Number);
    return { x: x!, y: y!, count };
  });
}
