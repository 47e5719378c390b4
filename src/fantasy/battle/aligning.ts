import { acrossOf, direction, distance, type Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from './battle.ts';
import { copyOfUnit } from './copies.ts';
import { LEAST_CONTACT } from './engagement.ts';
import { against, arcTo, clamp, facingOf, edgeOf, frontOf, pointAt } from './footprint.ts';
import { presenting, rect, SLACK, within, type Face } from './footprint.ts';
import { basesOf, blockBehind, isLooseGroup } from './formation.ts';
import { is } from './special.ts';
import { hasRoom, obstructionAt } from './terrain.ts';
import { gaitOf, isEngaged } from './units.ts';

// Where a charger and its target end up, once they have touched.

/** Which of several units charging one face this is, counted along that face. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

export const ALONE: Share = { index: 0, of: 1 };
const SLIDE = 0.2;
/** A slide of less than this is only the tidying of a wheel. */
const NUDGE = 0.5;
/** No base is narrower than this, so nothing is skipped by steps of it. */
const STEP = 0.5;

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

export interface Contact {
  /** The face of the target that is struck. */
  readonly face: Face;
  readonly at: Rect;
  readonly targetAt: Rect;
  /** The frontages that they fight in. */
  readonly files: number;
  readonly targetFiles: number;
  /** The charger has slid along that face, and not only swung flush. */
  readonly slid: boolean;
}

/** How many of a charger's front rank touch its target. */
export function filesInContact({ at, targetAt, face, files }: Contact): number {
  const edge = edgeOf(targetAt, face);
  const base = (2 * at.halfWidth) / files;
  const middle = at.halfWidth + acrossOf(at, edge);
  const first = Math.max(0, Math.ceil((middle - edge.halfWidth) / base - 1 - 0.01));
  const last = Math.min(files - 1, Math.floor((middle + edge.halfWidth) / base + 0.01));
  return last - first + 1;
}

/** Whether no place on that face would bring more of them to bear. */
export function isFull(contact: Contact): boolean {
  const { at, targetAt, face, files } = contact;
  const most = mostAlong(edgeOf(targetAt, face), (2 * at.halfWidth) / files);
  return filesInContact(contact) >= Math.min(files, most);
}

/** The most bases of this width that can touch an edge, corners included. */
function mostAlong(edge: Rect, base: number): number {
  return Math.floor((2 * edge.halfWidth) / base + 0.01) + 2;
}

/** Skirmishers in a fighting line against an edge: as many as can touch it, of so many who can get there. */
function inLine(unit: Unit, edge: Rect, able = unit.models.length): Unit {
  if (!isLooseGroup(unit) || is(unit, 'abreast')) return unit;
  const files = clamp(able, 1, mostAlong(edge, unit.card.width));
  return Object.assign(copyOfUnit(unit), { files });
}

/** Whether a charger's front goes from one pose to another through nothing but its target. */
function swingsClear(battle: Battle, unit: Unit, target: Unit, from: Rect, to: Rect): boolean {
  const [a, b] = [frontOf(from), frontOf(to)];
  const farthest = distance(a, b) + to.halfWidth * Math.abs(arcTo(from, facingOf(to)));
  const steps = Math.ceil(farthest / STEP);
  for (let i = 1; i < steps; i++) {
    const blend = (start: number, end: number): number => start + ((end - start) * i) / steps;
    const way = direction({ x: 0, y: 0 }, { x: blend(from.ux, to.ux), y: blend(from.uy, to.uy) });
    const front = rect(blend(a.x, b.x), blend(a.y, b.y), way.x, way.y, 0, to.halfWidth);
    if (obstructionAt(battle, unit, front, 0, target)) return false;
  }
  return true;
}

/** Places along an edge, up to `limit` from its middle, the nearest to `wanted` first. */
function* placesNear(wanted: number, limit: number): Generator<number> {
  for (let slide = 0; slide <= 2 * limit; slide += SLIDE) {
    if (Math.abs(wanted - slide) <= limit) yield wanted - slide;
    if (slide > 0 && Math.abs(wanted + slide) <= limit) yield wanted + slide;
  }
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
  const wanted = placeOn(edge, unit, front.halfWidth, acrossOf(front, block), ALONE);
  const limit = edge.halfWidth + front.halfWidth - LEAST_CONTACT;
  for (const across of placesNear(wanted, limit)) {
    const { x, y } = pointAt(front, depth, across);
    const targetAt = presenting(rect(x, y, 1, 0, block.halfLength, block.halfWidth), hit, face);
    if (hasRoom(battle, target, targetAt, 0, unit))
      return { face, at: hit, targetAt, files: unit.files, targetFiles: target.files, slid: false };
  }
  return undefined;
}

function flush(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  hit: Rect,
  face: Face,
  spare: number,
  share: Share,
): Contact | undefined {
  const block = unit.loose ? blockBehind(unit, unit.files, hit, false) : hit;
  if (gaitOf(target) === 'skirmisher' && (share.of === 1 || isLooseGroup(target))) {
    const line = share.of === 1 ? inLine(target, edgeOf(block, 'front')) : target;
    const formed =
      (line !== target && targetAligns(battle, unit, line, block, 'front')) ||
      targetAligns(battle, unit, target, block, 'front');
    if (formed) return formed;
  }
  const targetAt = closedUp(target);
  const edge = edgeOf(targetAt, face);
  const limit = edge.halfWidth + block.halfWidth - LEAST_CONTACT;
  const landing = clamp(acrossOf(edge, frontOf(block)), -limit, limit);
  const ideal = placeOn(edge, unit, block.halfWidth, landing, share);
  const wanted = share.of > 1 ? ideal : clamp(ideal, landing - spare, landing + spare);
  for (const across of placesNear(wanted, limit)) {
    if (Math.abs(across - wanted) > spare + block.halfWidth) break;
    const at = against(edge, across, block);
    if (!hasRoom(battle, unit, at, 0, target) || !swingsClear(battle, unit, target, block, at))
      continue;
    // Skirmishers each go their own way, so they need no ruling to close up.
    const slid = !unit.loose && share.of === 1 && Math.abs(across - landing) > NUDGE;
    return { face, at, targetAt, files: unit.files, targetFiles: target.files, slid };
  }
  return targetAligns(battle, unit, target, block, face);
}

/**
 * Brings a charger that has touched its target at `hit` flush with it. Skirmishers who are within
 * `reach` make a line, a shorter one if there is no room, and the rest rank up behind it.
 */
export function align(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  hit: Rect,
  face: Face,
  [reach, spent]: readonly [number, number],
  share = ALONE,
): Contact | undefined {
  const spare = Math.max(0, reach - spent);
  if (!isLooseGroup(unit)) return flush(battle, [unit, target], hit, face, spare, share);
  const able = basesOf(unit).filter((base) => within(base, target.at, reach + SLACK)).length;
  const widest = share.of === 1 ? able : Math.min(able, unit.files);
  const line = inLine(unit, edgeOf(target.at, face), widest);
  for (let files = line.files; files > 0; files--) {
    const narrowed = inLine(unit, edgeOf(target.at, face), files);
    const contact = flush(battle, [narrowed, target], hit, face, spare, share);
    if (contact || narrowed === unit) return contact;
  }
  return undefined;
}
