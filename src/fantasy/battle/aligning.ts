import { acrossOf, type Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from './battle.ts';
import { LEAST_CONTACT } from './engagement.ts';
import { against, clamp, edgeOf, frontOf, pointAt } from './footprint.ts';
import { presenting, rect, SLACK, type Face } from './footprint.ts';
import { blockBehind } from './formation.ts';
import { hasRoom } from './terrain.ts';
import { gaitOf, isEngaged } from './units.ts';

// Where a charger and its target end up, once they have touched.

/** Which of several units charging one face this is, counted along that face. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export const ALONE: Share = { index: 0, of: 1 };
const SLIDE = 0.2;

function closedUp(unit: Unit): Rect {
  return unit.loose ? blockBehind(unit, unit.files, unit.at, false) : unit.at;
}

/**
 * Where a charger that is wider than an edge touches it with most models: with one end of that edge
 * at a seam between two of its bases, since corners count.
 */
function onSeam(from: number, slack: number, base: number): number {
  const near = clamp(from, -slack, slack);
  const seams = Math.floor((2 * slack - SLACK) / base);
  if (seams < 1) return near;
  const inset = base * clamp(Math.round((slack - Math.abs(near)) / base), 1, seams);
  return near < 0 ? inset - slack : slack - inset;
}

/** Where along an edge a charger of this half-width would best stand. */
export function placeOn(
  edge: Rect,
  unit: Unit,
  half: number,
  from: number,
  { index, of }: Share,
): number {
  const slack = Math.abs(edge.halfWidth - half);
  if (of === 1)
    return half > edge.halfWidth
      ? onSeam(from, slack, unit.card.width)
      : clamp(from, -slack, slack);
  const share = (2 * edge.halfWidth) / of;
  if (index === 0) return share - edge.halfWidth - half;
  return index === of - 1 ? edge.halfWidth - share + half : share * (index + 0.5) - edge.halfWidth;
}

interface Contact {
  /** The face of the target that is struck. */
  readonly face: Face;
  readonly at: Rect;
  readonly targetAt: Rect;
}

function targetAligns(
  battle: Battle,
  unit: Unit,
  target: Unit,
  hit: Rect,
  face: Face,
): Contact | undefined {
  if (isEngaged(target) || !hasRoom(battle, unit, hit, 0, target)) return undefined;
  const front = edgeOf(hit, 'front');
  const block = closedUp(target);
  const edge = edgeOf(block, face);
  const depth = face === 'front' || face === 'rear' ? block.halfLength : block.halfWidth;
  const across = placeOn(edge, unit, front.halfWidth, acrossOf(front, block), ALONE);
  const { x, y } = pointAt(front, depth, across);
  const targetAt = presenting(rect(x, y, 1, 0, block.halfLength, block.halfWidth), hit, face);
  return hasRoom(battle, target, targetAt, 0, unit) ? { face, at: hit, targetAt } : undefined;
}

/** Brings a charger that has touched its target at `hit` flush with it. */
export function align(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  hit: Rect,
  face: Face,
  spare: number,
  share = ALONE,
): Contact | undefined {
  const block = unit.loose ? blockBehind(unit, unit.files, hit, false) : hit;
  if (gaitOf(target) === 'skirmisher' && share.of === 1) {
    const formed = targetAligns(battle, unit, target, block, 'front');
    if (formed) return formed;
  }
  const targetAt = closedUp(target);
  const edge = edgeOf(targetAt, face);
  const limit = edge.halfWidth + block.halfWidth - LEAST_CONTACT;
  const landing = clamp(acrossOf(edge, frontOf(block)), -limit, limit);
  const ideal = placeOn(edge, unit, block.halfWidth, landing, share);
  const wanted = share.of > 1 ? ideal : clamp(ideal, landing - spare, landing + spare);
  for (let slide = 0; slide <= 2 * limit; slide += SLIDE) {
    for (const across of slide === 0 ? [wanted] : [wanted - slide, wanted + slide]) {
      if (Math.abs(across) > limit || Math.abs(across - wanted) > spare + block.halfWidth) continue;
      const at = against(edge, across, block);
      if (hasRoom(battle, unit, at, 0, target)) return { face, at, targetAt };
    }
  }
  return targetAligns(battle, unit, target, block, face);
}
