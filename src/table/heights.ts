import {
  barsTheWay,
  CORNER,
  isFloored,
  isNear,
  levelsAt,
  solidBeside,
  surfaceBelow,
  type Mover,
} from './footing.ts';
import { compass, cornersOf, offset, pointOn, type Point, type Spot } from './geometry.ts';
import { Line } from './line.ts';
import { legBetween, OVER_THE_TOP, STEP_OFF, TOUCHING_A_WALL } from './legs.ts';
import type { Search, Toll } from './search.ts';
import { surveyOf } from './survey.ts';
import { TO_THE_ROOF, type Floor, type Piece, type Solid } from './terrain.ts';

const HEADINGS = compass(2);
const JUMP_SPACING = 1.25;
const INSIDE = 0.1;

/** Tells a search of a piece's upper floors, the ladders between them and any ways of jumping off. */
export function offerFloors(search: Search, mover: Mover, piece: Piece, jumps: boolean): void {
  for (const { foot, head } of piece.ladders) {
    const bottom = search.add(foot);
    const top = search.add(head);
    search.link(bottom, top);
    search.link(top, bottom);
  }
  for (const floor of piece.floors) {
    for (const corner of cornersOf(floor, -INSIDE, floor.z)) search.add(corner);
    if (jumps) offerJumps(search, mover, floor);
  }
}

function offerJumps(search: Search, mover: Mover, floor: Floor): void {
  const out = mover.radius + STEP_OFF / 2;
  const offer = (brink: Spot, beyond: Spot): void => {
    if (isFloored(mover.table, beyond)) return;
    const landing = search.add(surfaceBelow(mover.table, beyond));
    if (landing) search.link(search.add(brink), landing);
  };
  const { halfLength, halfWidth, z } = floor;
  for (const side of [-1, 1]) {
    for (const along of spread(halfLength)) {
      const at = (across: number): Spot => pointOn(floor, along, side * across, z);
      offer(at(halfWidth - INSIDE), at(halfWidth + out));
    }
    for (const across of spread(halfWidth)) {
      const at = (along: number): Spot => pointOn(floor, side * along, across, z);
      offer(at(halfLength - INSIDE), at(halfLength + out));
    }
  }
}

function spread(half: number): number[] {
  const count = Math.ceil((2 * half) / JUMP_SPACING);
  return Array.from({ length: count }, (_, i) => ((2 * i + 1) / count - 1) * half);
}

/** No climb that begins on the ground there is shorter than this. Infinity where there can be none. */
export function leastClimbFrom({ table, radius, height }: Mover, { x, y }: Point): number {
  const isClimbable = (solid: Solid): boolean =>
    barsTheWay(solid, 0, height) && solid.top < TO_THE_ROOF;
  if (!solidBeside(table, { x, y, z: 0, radius }, TOUCHING_A_WALL, isClimbable)) return Infinity;
  const { solids, floors } = surveyOf(table);
  const across = 2 * radius + OVER_THE_TOP;
  let least = Infinity;
  for (const solid of solids.near(x, y, across + radius * CORNER)) {
    if (isClimbable(solid)) least = Math.min(least, 2 * solid.top);
  }
  for (const floor of floors.near(x, y, across)) least = Math.min(least, floor.z);
  return least;
}

/** Tells a search of the climbs that can begin where it starts. False if there are none. */
export function offerClimbs(search: Search, mover: Mover, toll: Toll): boolean {
  const start = search.start;
  const { table, radius } = mover;
  if (start.z <= 0 && leastClimbFrom(mover, start) === Infinity) return false;
  let found = false;
  for (const heading of HEADINGS) {
    for (const inches of [radius + OVER_THE_TOP / 2, 2 * radius + OVER_THE_TOP / 2]) {
      const { x, y } = offset(start, heading, inches);
      for (const z of levelsAt(table, { x, y })) {
        const top = { x, y, z, climb: true };
        const leg = legBetween(mover, start, top);
        if (typeof leg === 'string' || toll(leg) === Infinity) continue;
        search.link(start, search.add(top));
        found = true;
      }
    }
  }
  return found;
}

/** The thin air just past an edge within `inches` of the base, unless a wall as tall as he is shuts it off. */
export function brinkNear(mover: Mover, spot: Spot, inches: number): Spot | undefined {
  if (spot.z === 0) return undefined;
  const reach = mover.radius + inches;
  const head = spot.z + mover.height;
  const walls = mover.table.pieces
    .filter((piece) => isNear(piece, spot, reach))
    .flatMap((piece) => piece.solids)
    .filter((solid) => solid.top >= head && solid.bottom < head);
  return HEADINGS.map((heading) => offset(spot, heading, reach + 0.001)).find(
    (beyond) =>
      !isFloored(mover.table, beyond) &&
      !walls.some((wall) => new Line(spot, beyond).inRect(wall, 0)),
  );
}
