import { volleysOf, weaponsOf } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import {
  arcTo,
  faced,
  facingAfter,
  frontOf,
  separation,
  sweep,
} from '../../../fantasy/battle/footprint.ts';
import { groundOf, type Ground } from '../../../fantasy/battle/ground.ts';
import { canMove, whyNotStop } from '../../../fantasy/battle/movement.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { entrySpots } from '../../../fantasy/battle/reserves.ts';
import { is } from '../../../fantasy/battle/special.ts';
import {
  advanceUpTo,
  extended,
  wheelTowards,
  type Route,
} from '../../../fantasy/battle/steering.ts';
import { best, enemiesOf, movementOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { routesTo, standstill } from '../../../fantasy/planning/moves.ts';
import { alongOf, direction, distance, type Rect } from '../../../table/geometry.ts';
import { aimOf, type Aim } from './aims.ts';
import { dangerOn, wayOut, worthOf } from './judgement.ts';

/** Points of likely loss that are worth an inch of progress. */
const POINTS_AN_INCH = 4;
const SWERVES = [0.45, -0.45, 0.95, -0.95];

/** Inches' worth of trouble from enemies who bar the way on from here, or could charge it here. */
function hindrance(enemies: readonly Unit[], at: Rect, { spot }: Aim): number {
  const onward = faced(at, direction(at, spot));
  let inches = 0;
  for (const enemy of enemies) {
    if (sweep(onward, enemy.at, 0.5)) inches += 2.5;
    const exposed =
      enemy.foes.length === 0 && (enemy.models.length === 1 || alongOf(enemy.at, at) > 0);
    if (exposed && separation(at, enemy.at) < 2 * movementOf(enemy)) inches += 1.5;
  }
  return inches;
}

function scoreOf(
  { battle, unit }: Ground,
  aim: Aim,
  enemies: readonly Unit[],
  { course }: Route,
): number {
  const { at } = course;
  const danger =
    at === unit.at
      ? 0
      : dangerOn(battle, unit, [unit.at, faced(unit.at, direction(unit.at, at)), at]);
  if (course.exits) return 100 - danger;
  const askew = Math.abs(arcTo(at, direction(at, aim.watch)));
  const trouble = aim.escaping ? hindrance(enemies, at, aim) : 0;
  const turning = askew * (aim.escaping ? at.halfWidth : 2.5);
  // Those who are making for the exit must cross sooner or later.
  const caution = aim.escaping ? 0.4 : 1;
  return -distance(frontOf(at), aim.spot) - turning - trouble - (caution * danger) / POINTS_AN_INCH;
}

function facing(ground: Ground, route: Route, { watch }: Aim): Route {
  if (route.course.exits) return route;
  const turned = wheelTowards(ground, route, direction(route.course.at, watch));
  return turned === route || whyNotStop(ground, turned.course) ? route : turned;
}

function reformed(ground: Ground, start: Route, { watch }: Aim): Route[] {
  const { at, files } = start.course;
  const route = extended(ground, start, { type: 'reform', facing: direction(at, watch), files });
  return route && !whyNotStop(ground, route.course) ? [route] : [];
}

/** Whether it does better to stay and shoot, or to reload. */
function keepsStill(battle: Battle, unit: Unit, aim: Aim): boolean {
  if (is(unit, 'warMachine')) return true;
  const [weapon] = weaponsOf(unit);
  if (!weapon || aim.escaping) return false;
  const { moveOrFire, whyNot } = weapon.missile;
  return !!whyNot?.(unit) || (!!moveOrFire && !volleysOf(battle, unit).next().done);
}

export function bestRoute(battle: Battle, unit: Unit): Route {
  const start = standstill(unit);
  const aim = aimOf(battle, unit);
  if (!aim) return start;
  const ground = groundOf(battle, unit);
  const enemies = enemiesOf(battle, unit).filter(({ fleeing }) => !fleeing);
  const score = (route: Route): number => scoreOf(ground, aim, enemies, route);
  const askew = Math.abs(arcTo(unit.at, direction(unit.at, aim.watch)));
  const routes = [
    start,
    ...(askew > 0.8 && ground.gait === 'formed' ? reformed(ground, start, aim) : []),
  ];
  if (unit.turn.rallied) return best(routes, score)!;
  if (keepsStill(battle, unit, aim))
    return ground.gait === 'formed' ? start : facing(ground, start, aim);
  const wanted = distance(frontOf(unit.at), aim.spot);
  const direct = wanted > 0.5 ? routesTo(ground, start, aim.spot) : [];
  routes.push(facing(ground, start, aim), ...direct.map((route) => facing(ground, route, aim)));
  const gained = Math.max(...routes.map(score)) - score(start);
  const pace = ground.movement * (unit.turn.noMarch ? 1 : 2);
  const smooth =
    gained > 0.8 * Math.min(wanted, pace) &&
    !(aim.escaping && hindrance(enemies, unit.at, aim) > 0);
  if (!smooth && wanted > 2) {
    const bearing = faced(unit.at, direction(unit.at, aim.spot));
    const turns = SWERVES.map((swerve) =>
      wheelTowards(ground, start, facingAfter(bearing, swerve)),
    );
    for (const turned of [start, ...turns]) {
      const route = advanceUpTo(ground, turned, wanted);
      if (route) routes.push(facing(ground, route, aim));
    }
  }
  return best(routes, score)!;
}

function nextEntry(battle: Battle): Order | undefined {
  for (const unit of battle.units) {
    if (unit.side !== battle.side || unit.place !== 'arriving') continue;
    const prey = best(enemiesOf(battle, unit), (enemy) => -worthOf(battle, enemy));
    const goal = wayOut(battle, unit) ?? prey?.at ?? unit.at;
    const at = best(entrySpots(battle, unit), (spot) => -distance(spot, goal));
    if (at) return { type: 'enter', who: unit.id, at };
  }
  return undefined;
}

/** Those nearest to where the army is going move first, to make room for the rest. */
export function nextMove(battle: Battle): Order | undefined {
  const waiting = unitsOf(battle, battle.side).filter((unit) => canMove(unit) && !unit.turn.held);
  if (waiting.length === 0) return nextEntry(battle);
  const goal = wayOut(battle, waiting[0]!) ?? enemiesOf(battle, waiting[0]!)[0]?.at;
  const unit = best(waiting, ({ at }) => (goal ? -distance(at, goal) : 0))!;
  return { type: 'move', who: unit.id, steps: [...bestRoute(battle, unit).steps] };
}
