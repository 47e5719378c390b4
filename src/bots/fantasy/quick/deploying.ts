import { best } from '../../../engine/collections.ts';
import { weaponsOf } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import {
  anyPlacement,
  isDeployable,
  placementAt,
  poseOf,
  standsInZone,
  zonesOf,
} from '../../../fantasy/battle/deployment.ts';
import type { Deployment, Placement } from '../../../fantasy/battle/deployment.ts';
import { clamp, pointAt, rect, separation, shifted } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { hooks, is } from '../../../fantasy/battle/special.ts';
import { Sweep } from '../../../fantasy/battle/sweep.ts';
import { groundsOf, slowing } from '../../../fantasy/battle/terrain.ts';
import { guestsOf, isCharacter, unitOf, unitsOf } from '../../../fantasy/battle/units.ts';
import type { Zone } from '../../../table/field.ts';
import { alongOf, direction, distance, type Point, type Rect } from '../../../table/geometry.ts';
import { wayOut } from './judgement.ts';

const sweep = new Sweep();

/** Inches between units in a column, and between those in a line that must stand fast or must manoeuvre. */
const IN_COLUMN = 1.5;
const SHOULDER_ROOM = 1.7;
const ELBOW_ROOM = 3;
/** The open ground that a unit likes to have in front of it. */
const CLEAR_WAY = 7;
/** A narrow unit wheels cheaply, and fits through gaps. */
const MARCHING_FILES = 2;

function filesOf(battle: Battle, unit: Unit): number {
  const narrows = wayOut(battle, unit) && unit.card.unitStrength > 1 && !is(unit, 'abreast');
  // Only a front rank can shoot.
  return narrows && weaponsOf(unit).length === 0
    ? Math.min(unit.files, MARCHING_FILES)
    : unit.files;
}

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

/** The pose on a line that is nearest to the anchor. `lack` is how far a pose is from having room. */
function nearestOn(
  line: Rect,
  anchor: Point,
  block: Rect,
  lack: (at: Rect) => number,
): Rect | undefined {
  const { halfLength } = line;
  const first = clamp(alongOf(line, anchor), -halfLength, halfLength);
  // How far it has looked to either hand.
  const gone = [0, 0];
  while (Math.min(gone[0]!, gone[1]!) < Infinity) {
    const hand = +(gone[1]! < gone[0]!);
    const along = first + (hand ? gone[1]! : -gone[0]!);
    const { x, y } = pointAt(line, along, 0);
    const at = shifted(block, x - block.x, y - block.y);
    const inches = Math.abs(along) > halfLength ? Infinity : lack(at);
    if (inches <= 0) return at;
    gone[hand]! += Math.max(0.3, inches + 0.01);
  }
  return undefined;
}

function roomFor(unit: Unit, { fixed }: Zone): number {
  if (fixed) return isCharacter(unit) ? IN_COLUMN / 2 : IN_COLUMN;
  return is(unit, 'unbreakable') ? SHOULDER_ROOM : ELBOW_ROOM;
}

/** In a line about the ground that matters: the exit that it makes for or guards, or the centre. */
function lineUp(battle: Battle, unit: Unit): Placement | undefined {
  const centre = { x: battle.width / 2, y: battle.depth / 2 };
  const guarded = exitOf(battle, 1 - unit.side)?.area;
  const anchor = guarded ?? centre;
  const friends = unitsOf(battle, unit.side);
  const inset = guarded ? Infinity : unit.at.halfLength + 0.01;
  const files = filesOf(battle, unit);
  const rough = [...groundsOf(battle.features).impassable, ...slowing(battle.features, unit)];
  const poses: Rect[] = [];
  for (const zone of zonesOf(battle, unit.side)) {
    const facing = guarded ? direction(guarded, centre) : zone.facing;
    const block = poseOf(unit, { x: 0, y: 0 }, facing, files);
    const wanted = roomFor(unit, zone);
    const lack = (at: Rect, room: number, open: number): number => {
      let inches = 0;
      for (const friend of friends) inches = Math.max(inches, room - separation(friend.at, at));
      if (inches > 0) return inches;
      sweep.of(at);
      return +(
        rough.some((each) => sweep.meetsWithin(each.at, 0, open)) || !isDeployable(battle, unit, at)
      );
    };
    for (const line of linesIn(zone, inset, block.halfWidth)) {
      const near = (room: number, open: number): Rect | undefined =>
        nearestOn(line, anchor, block, (pose) => lack(pose, room, open));
      const at =
        (zone.fixed || guarded ? undefined : near(wanted, CLEAR_WAY)) ??
        near(Math.min(wanted, SHOULDER_ROOM), -Infinity) ??
        (zone.fixed ? near(IN_COLUMN / 2, -Infinity) : undefined);
      if (at) poses.push(at);
    }
  }
  const at = best(poses, (pose) => -distance(pose, anchor));
  return at && placementAt(unit, at, files);
}

function hostFor(battle: Battle, unit: Unit): Placement | undefined {
  const appeal = (host: Unit): number => host.cost / (1 + guestsOf(battle, host).length);
  const host = unitsOf(battle, unit.side)
    .sort((a, b) => appeal(b) - appeal(a))
    .find((each) => !isCharacter(each) && standsInZone(battle, unit, each).length > 0);
  return host && { who: unit.id, joins: host.id };
}

/**
 * The dearest regiments take the best places, and characters come last so as to join them. With an
 * exit to make for they go first and alone, since one model can slip through a gap. A
 * wizard keeps out of the front rank.
 */
export function nextPlacement(battle: Battle, { units }: Deployment): Placement | undefined {
  const joins = (unit: Unit): boolean =>
    isCharacter(unit) && !wayOut(battle, unit) && hooks(unit.rules, 'wizardry').length === 0;
  const rank = (unit: Unit): number => {
    if (isCharacter(unit)) return joins(unit) ? 0 : battle.points + unit.cost;
    const lags = is(unit, 'warMachine') || (is(unit, 'insignificant') && wayOut(battle, unit));
    return lags ? 1 : unit.cost;
  };
  let waiting = units.map((id) => unitOf(battle, id));
  for (let unit = best(waiting, rank); unit; unit = best(waiting, rank)) {
    const placement =
      (joins(unit) ? hostFor(battle, unit) : undefined) ??
      lineUp(battle, unit) ??
      anyPlacement(battle, unit);
    if (placement) return placement;
    waiting = waiting.toSpliced(waiting.indexOf(unit), 1);
  }
  return undefined;
}
