import { weaponsOf } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { clamp, nearestPoint, separation } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, enemiesOf, movementOf } from '../../../fantasy/battle/units.ts';
import { direction, distance, type Disc, type Point } from '../../../table/geometry.ts';
import { worthOf } from './judgement.ts';

/** Where a unit wants its front rank to be, and what it wants to be facing there. */
export interface Aim {
  readonly spot: Point;
  readonly watch: Point;
}

function towards(from: Point, to: Point, inches: number): Point {
  const { x, y } = direction(from, to);
  return { x: from.x + x * inches, y: from.y + y * inches };
}

const NEAREST_POST = 7;
const FARTHEST_POST = 17;

/** Stands between the exit and the enemy who most needs stopping. */
function blocking(battle: Battle, unit: Unit, exit: Disc, enemies: readonly Unit[]): Aim {
  const quarry = best(
    enemies,
    (enemy) =>
      worthOf(battle, enemy) / 40 -
      distance(enemy.at, exit) / 2 -
      separation(enemy.at, unit.at) -
      (enemy.foes.length > 0 ? 3 : 0),
  )!;
  const watch = nearestPoint(quarry.at, unit.at);
  if (quarry.foes.length > 0 || distance(watch, unit.at) < 5) return { spot: watch, watch };
  const post = clamp(distance(quarry.at, exit) - 5, NEAREST_POST, FARTHEST_POST);
  // It keeps to its own side of the line, so that the army forms a front and not a queue.
  const lane = towards(exit, quarry.at, post);
  const own = towards(exit, unit.at, post);
  return {
    spot: { x: (lane.x + 2 * own.x) / 3, y: (lane.y + 2 * own.y) / 3 },
    watch,
  };
}

/** How near a unit wants to come: close enough to charge or shoot, but not to be charged first. */
function standOff(unit: Unit, quarry: Unit): number {
  const [reach, theirs] = [2 * movementOf(unit), 2 * movementOf(quarry)];
  const [weapon] = weaponsOf(unit);
  if (quarry.foes.length > 0 || quarry.fleeing) return 2;
  if (weapon?.missile.guessed) return 30;
  if (weapon && weapon.missile.range <= 12) return weapon.missile.range - 1.5;
  return reach > theirs + 1 ? reach - 2 : 2;
}

export function aimOf(battle: Battle, unit: Unit): Aim | undefined {
  const all = enemiesOf(battle, unit);
  const steady = all.filter(({ fleeing }) => !fleeing);
  const enemies = steady.length > 0 ? steady : all;
  if (enemies.length === 0) return undefined;
  const theirExit = exitOf(battle, 1 - unit.side)?.area;
  if (theirExit && !is(unit, 'warMachine')) return blocking(battle, unit, theirExit, enemies);
  const quarry = best(
    enemies,
    (enemy) => worthOf(battle, enemy) / 80 - separation(enemy.at, unit.at),
  )!;
  const watch = nearestPoint(quarry.at, unit.at);
  const front = distance(watch, unit.at) - unit.at.halfLength;
  const spot = towards(watch, unit.at, Math.min(front, standOff(unit, quarry)));
  return { spot, watch };
}
