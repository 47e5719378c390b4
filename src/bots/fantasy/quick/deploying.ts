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
import { pointAt, separation } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, guestsOf, isCharacter, unitOf, unitsOf } from '../../../fantasy/battle/units.ts';
import type { Zone } from '../../../table/field.ts';
import { direction, distance, type Point } from '../../../table/geometry.ts';
import { wayOut } from './judgement.ts';

const ELBOW_ROOM = 1;

/** Spots along the front of a wide zone, or down both sides of a deep one. */
function spotsIn({ at }: Zone, inset: number, halfWidth: number): Point[] {
  const deep = at.halfLength > at.halfWidth;
  const half = deep ? at.halfLength : at.halfWidth;
  const steps = Array.from({ length: Math.floor(2 * half) + 1 }, (_, i) => i - half);
  const front = Math.max(0, at.halfLength - inset);
  const beside = at.halfWidth - halfWidth - 0.01;
  return steps.flatMap((step) =>
    deep ? [-beside, beside].map((across) => pointAt(at, step, across)) : pointAt(at, front, step),
  );
}

/** In a line about the ground that matters: the exit that it makes for or guards, or the centre. */
function lineUp(battle: Battle, unit: Unit): Placement | undefined {
  const centre = { x: battle.width / 2, y: battle.depth / 2 };
  const guarded = exitOf(battle, 1 - unit.side)?.area;
  const anchor = guarded ?? centre;
  const friends = unitsOf(battle, unit.side);
  const inset = guarded ? Infinity : unit.at.halfLength + 0.01;
  const spots = zonesOf(battle, unit.side)
    .flatMap((zone) =>
      spotsIn(zone, inset, unit.at.halfWidth).map((spot) => ({
        zone,
        spot,
        far: distance(spot, anchor),
      })),
    )
    .sort((a, b) => a.far - b.far);
  for (const { zone, spot } of spots) {
    const at = poseOf(unit, spot, guarded ? direction(guarded, centre) : zone.facing, unit.files);
    const room = zone.fixed ? 0.5 : ELBOW_ROOM + (isCharacter(unit) ? 0 : 0.7);
    if (
      friends.every((friend) => separation(friend.at, at) > room) &&
      isDeployable(battle, unit, at)
    )
      return placementAt(unit, at);
  }
  return undefined;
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
