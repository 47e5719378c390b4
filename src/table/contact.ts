import { barsTheWay, risesAbove } from './footing.ts';
import { distance, isPlaced, length, type Disc, type Spot } from './geometry.ts';
import { Line } from './line.ts';
import { surveyOf } from './survey.ts';
import type { Ladder, Patch, Table } from './terrain.ts';

export type Base = Spot & Disc;

export function baseAt({ x, y, z }: Spot, radius: number): Base {
  return { x, y, z, radius };
}

/** Bases this close are touching. */
export const TOUCHING = 0.05;

/** The widest that a low wall may hold two bases apart while they still fight over it. */
export const ACROSS_A_WALL = 0.9;

/** No ladder holds them farther apart than this, nor the rim of a pit. */
export const ACROSS_A_LADDER = 2;

/** A base whose edge is this near a ladder's end is in the way of anyone using it. */
const BLOCKS_A_LADDER = 0.5;

/** From base edge to base edge, in three dimensions. */
export function gapBetween(a: Base, b: Base): number {
  if (!isPlaced(a)) return Infinity;
  return gapOver(length(a.x - b.x, a.y - b.y) - a.radius - b.radius, a.z - b.z);
}

export function gapOver(levelGap: number, rise: number): number {
  const level = Math.max(0, levelGap);
  return rise === 0 ? level : length(level, rise);
}

/** Touching, or held apart only by a low wall, the length of a ladder or the rim of a pit. */
export function inContact(table: Table, a: Base, b: Base): boolean {
  if (!isPlaced(a)) return false;
  const gap = length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
  if (a.z === b.z)
    return gap <= TOUCHING || (gap <= ACROSS_A_WALL && onlyLowWallBetween(table, a, b));
  if (gap > ACROSS_A_LADDER) return false;
  if (a.z < 0 || b.z < 0) return a.z < 0 ? reachesDown(table, b, a) : reachesDown(table, a, b);
  return farEndsOfLadders(table, a).some((end) => covers(b, end));
}

/** Whether one base touches a pit that the other is in, with no wall between them. */
function reachesDown(table: Table, upper: Base, lower: Base): boolean {
  const isShared = (pit: Patch): boolean =>
    pit.material === 'pit' &&
    distance(pit, lower) <= pit.radius + lower.radius &&
    distance(pit, upper) <= pit.radius + upper.radius + TOUCHING;
  const { patches, solids } = surveyOf(table);
  if (upper.z !== 0 || !patches.near(lower.x, lower.y, lower.radius).some(isShared)) return false;
  line.lay(upper.x, upper.y, lower.x, lower.y);
  return !solids.along(line, 0).some((solid) => line.inRect(solid, 0));
}

function covers(base: Base, end: Spot): boolean {
  return base.z === end.z && distance(base, end) < base.radius + BLOCKS_A_LADDER;
}

/** The other end of each ladder that this base is blocking. */
export function farEndsOfLadders(table: Table, base: Base): Spot[] {
  const ends: Spot[] = [];
  for (const { foot, head } of laddersNear(table, base, base.radius + BLOCKS_A_LADDER)) {
    if (covers(base, foot)) ends.push(head);
    if (covers(base, head)) ends.push(foot);
  }
  return ends;
}

export function laddersNear(table: Table, spot: Spot, inches: number): Ladder[] {
  const ladders: Ladder[] = [];
  for (const piece of surveyOf(table).laddered.near(spot.x, spot.y, inches))
    ladders.push(...piece.ladders);
  return ladders;
}

const line = Line.spare();

function onlyLowWallBetween(table: Table, a: Base, b: Base): boolean {
  line.lay(a.x, a.y, b.x, b.y);
  const { z } = a;
  let low = false;
  for (const solid of surveyOf(table).solids.along(line, 0)) {
    if (!line.inRect(solid, 0) || !risesAbove(solid, z, 1)) continue;
    if (barsTheWay(solid, z, 1)) return false;
    low = true;
  }
  return low;
}
