import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { whyNotJoin } from '../../../fantasy/battle/characters.ts';
import {
  anyPlacement,
  isDeployable,
  placementAt,
  poseOf,
  zonesOf,
} from '../../../fantasy/battle/deployment.ts';
import type { Deployment, Placement } from '../../../fantasy/battle/deployment.ts';
import { clamp, pointAt, rect, separation, shifted } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, guestsOf, isCharacter, unitOf, unitsOf } from '../../../fantasy/battle/units.ts';
import type { Zone } from '../../../table/field.ts';
import { alongOf, direction, distance, type Point, type Rect } from '../../../table/geometry.ts';
import { wayOut } from './judgement.ts';

const ELBOW_ROOM = 1;

/** Lines to stand on, each along the length of a rectangle: the front of a wide zone, or both sides of a deep one. */
function linesIn({ at }: Zone, inset: number, halfWidth: number): Rect[] {
  const { ux, uy, halfLength: long, halfWidth: wide } = at;
  if (long <= wide) {
    const { x, y } = pointAt(at, Math.max(0, long - inset), 0);
    return [rect(x, y, -uy, ux, wide, 0)];
  }
  return [-1, 1].map((hand) => {
    const { x, y } = pointAt(at, 0, hand * (wide - halfWidth - 0.01));
    return rect(x, y, ux, uy, long, 0);
  });
}

/** The pose with room on a line that is nearest to the anchor, looking an inch at a time. */
function nearestOn(
  line: Rect,
  anchor: Point,
  block: Rect,
  fits: (at: Rect) => boolean,
): Rect | undefined {
  const { halfLength } = line;
  const first = clamp(alongOf(line, anchor), -halfLength, halfLength);
  for (let i = 0; i <= 4 * halfLength; i++) {
    const along = first + (i % 2 === 0 ? i / 2 : -(i + 1) / 2);
    if (Math.abs(along) > halfLength) continue;
    const { x, y } = pointAt(line, along, 0);
    const at = shifted(block, x - block.x, y - block.y);
    if (fits(at)) return at;
  }
  return undefined;
}

/** In a line about the ground that matters: the exit that it makes for or guards, or the centre. */
function lineUp(battle: Battle, unit: Unit): Placement | undefined {
  const centre = { x: battle.width / 2, y: battle.depth / 2 };
  const guarded = exitOf(battle, 1 - unit.side)?.area;
  const anchor = guarded ?? centre;
  const friends = unitsOf(battle, unit.side);
  const inset = guarded ? Infinity : unit.at.halfLength + 0.01;
  const poses: Rect[] = [];
  for (const zone of zonesOf(battle, unit.side)) {
    const facing = guarded ? direction(guarded, centre) : zone.facing;
    const block = poseOf(unit, { x: 0, y: 0 }, facing, unit.files);
    const room = zone.fixed ? 0.5 : ELBOW_ROOM + (isCharacter(unit) ? 0 : 0.7);
    const fits = (at: Rect): boolean =>
      friends.every((friend) => separation(friend.at, at) > room) && isDeployable(battle, unit, at);
    for (const line of linesIn(zone, inset, unit.at.halfWidth)) {
      const at = nearestOn(line, anchor, block, fits);
      if (at) poses.push(at);
    }
  }
  const at = best(poses, (pose) => -distance(pose, anchor));
  return at && placementAt(unit, at);
}

function hostFor(battle: Battle, unit: Unit): Placement | undefined {
  const hosts = unitsOf(battle, unit.side).filter((host) => !whyNotJoin(battle, unit, host));
  const host = best(hosts, (each) => each.cost / (1 + guestsOf(battle, each).length));
  return host && { who: unit.id, joins: host.id };
}

/**
 * The dearest regiments take the best places, and characters come last so as to join them. With an
 * exit to make for they go first and alone, since one model can slip through a gap.
 */
export function nextPlacement(battle: Battle, { units }: Deployment): Placement | undefined {
  const joins = (unit: Unit): boolean => isCharacter(unit) && !wayOut(battle, unit);
  const rank = (unit: Unit): number => {
    if (isCharacter(unit)) return joins(unit) ? 0 : battle.points + unit.cost;
    return is(unit, 'warMachine') ? 1 : unit.cost;
  };
  const waiting = units.map((id) => unitOf(battle, id)).sort((a, b) => rank(b) - rank(a));
  for (const unit of waiting) {
    const placement =
      (joins(unit) ? hostFor(battle, unit) : undefined) ??
      lineUp(battle, unit) ??
      anyPlacement(battle, unit);
    if (placement) return placement;
  }
  return undefined;
}
