import { best } from '../../../engine/collections.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { canReach, mayCharge } from '../../../fantasy/battle/charge-plan.ts';
import {
  arcTo,
  facingAfter,
  nearestPoint,
  pointAt,
  separation,
} from '../../../fantasy/battle/footprint.ts';
import { groundOf, type Ground } from '../../../fantasy/battle/ground.ts';
import { whyNotStop } from '../../../fantasy/battle/movement.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import {
  advanceUpTo,
  extended,
  standstill,
  wheelTowards,
  type Route,
} from '../../../fantasy/battle/steering.ts';
import { enemiesOf, findUnit, movementOf } from '../../../fantasy/battle/units.ts';
import { routesTo } from '../../../fantasy/planning/routes.ts';
import { direction, distance, type Point } from '../../../table/geometry.ts';
import { chargeOf } from '../quick/charging.ts';
import { bestRoute } from '../quick/routes.ts';

// A tactic is a word, and for some the id of an enemy: "charge u7".

export const USUAL = 'usual';
export const HOLD = 'hold';
const SWERVE = 0.6;
/** The enemies that a unit thinks of making for, and how far off they may be. */
const QUARRIES = 2;
const IN_MIND = 26;

export function partsOf(battle: Battle, tactic: string): [string, Unit | undefined] {
  const [word = '', id = ''] = tactic.split(' ');
  const enemy = findUnit(battle, id);
  return [word, enemy?.place === 'table' ? enemy : undefined];
}

export function chargeBy(battle: Battle, unit: Unit, tactic: string): Order | undefined {
  const [word, target] = partsOf(battle, tactic);
  if (word === USUAL) return chargeOf(battle, unit);
  return word === 'charge' && target && mayCharge(unit) && canReach(battle, unit, target)
    ? { type: 'charge', who: unit.id, target: target.id }
    : undefined;
}

/** Every charge that a unit could make but its usual one, and none at all. */
export function otherCharges(battle: Battle, unit: Unit): string[] {
  const targets = mayCharge(unit)
    ? enemiesOf(battle, unit).filter((each) => canReach(battle, unit, each))
    : [];
  if (targets.length === 0) return [];
  const usual = chargeOf(battle, unit);
  const others = targets.filter(({ id }) => usual?.type !== 'charge' || usual.target !== id);
  return [...(usual ? [HOLD] : []), ...others.map(({ id }) => `charge ${id}`)];
}

function facing(ground: Ground, route: Route, spot: Point): Route {
  const turned = wheelTowards(ground, route, direction(route.course.at, spot));
  return whyNotStop(ground, turned.course) ? route : turned;
}

function towards(ground: Ground, start: Route, spot: Point): Route | undefined {
  return best(routesTo(ground, start, spot), ({ course }) => -distance(course.at, spot));
}

/** Faces an enemy from just beyond its charge, or from where it stands if that is nearer. */
function standingOff(ground: Ground, start: Route, enemy: Unit): Route | undefined {
  const { at, files } = start.course;
  const bearing = direction(at, enemy.at);
  if (ground.gait === 'formed' && Math.abs(arcTo(at, bearing)) > 1) {
    const reformed = extended(ground, start, { type: 'reform', facing: bearing, files });
    if (reformed && !whyNotStop(ground, reformed.course)) return reformed;
  }
  const turned = facing(ground, start, enemy.at);
  return advanceUpTo(
    ground,
    turned,
    separation(turned.course.at, enemy.at) - 2 * movementOf(enemy) - 0.3,
  );
}

function routeBy(ground: Ground, word: string, enemy: Unit | undefined): Route | undefined {
  const start = standstill(ground.unit);
  const { at } = start.course;
  const swerving = (arc: number): Route | undefined =>
    advanceUpTo(ground, wheelTowards(ground, start, facingAfter(at, arc)), Infinity);
  if (word === 'ahead') return swerving(0);
  if (word === 'left') return swerving(-SWERVE);
  if (word === 'right') return swerving(SWERVE);
  if (!enemy) return start;
  if (word === 'face') return standingOff(ground, start, enemy);
  if (word === 'close') return towards(ground, start, nearestPoint(enemy.at, at));
  if (word === 'block')
    return towards(ground, start, pointAt(enemy.at, enemy.at.halfLength + 1.2, 0));
  const away = direction(enemy.at, at);
  return word === 'avoid'
    ? towards(ground, start, { x: at.x + 12 * away.x, y: at.y + 12 * away.y })
    : start;
}

export function moveBy(battle: Battle, unit: Unit, tactic: string): Route {
  if (tactic === USUAL) return bestRoute(battle, unit);
  const route =
    !unit.turn.moved &&
    !unit.turn.rallied &&
    routeBy(groundOf(battle, unit), ...partsOf(battle, tactic));
  return route || standstill(unit);
}

function isMuchLike({ course: a }: Route, { course: b }: Route): boolean {
  return (
    distance(a.at, b.at) < 1.5 && a.at.ux * b.at.ux + a.at.uy * b.at.uy > 0.9 && a.exits === b.exits
  );
}

/** The tactics that would leave a unit somewhere other than its usual move does. */
export function otherMoves(battle: Battle, unit: Unit): string[] {
  const usual = bestRoute(battle, unit);
  if (usual.course.exits) return [];
  const near = enemiesOf(battle, unit)
    .filter(({ at }) => separation(at, unit.at) < IN_MIND)
    .sort((a, b) => separation(a.at, unit.at) - separation(b.at, unit.at))
    .slice(0, QUARRIES);
  const tactics = [
    ...near.flatMap(({ id }) => [`face ${id}`, `close ${id}`]),
    ...near.slice(0, 1).flatMap(({ id }) => [`block ${id}`, `avoid ${id}`]),
    ...[HOLD, 'ahead', 'left', 'right'],
  ];
  const routes = [usual];
  return tactics.filter((tactic) => {
    const route = moveBy(battle, unit, tactic);
    return !routes.some((other) => isMuchLike(route, other)) && routes.push(route);
  });
}
