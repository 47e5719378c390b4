import { volleysOf, weaponsOf } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { arcTo, faced, facingAfter, frontOf, sweep } from '../../../fantasy/battle/footprint.ts';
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
import { best, enemiesOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { routesTo, standstill } from '../../../fantasy/planning/moves.ts';
import { direction, distance } from '../../../table/geometry.ts';
import { aimOf, type Aim } from './aims.ts';
import { escapeRoute } from './escaping.ts';
import { hazardsTo, wayOut, worthOf } from './judgement.ts';
import { scoreOf, threatsTo, type Threat } from './positions.ts';

const SWERVES = [0, 0.5, -0.5, 1, -1];

function facing(ground: Ground, route: Route, { watch }: Aim): Route {
  const turned = wheelTowards(ground, route, direction(route.course.at, watch));
  return turned === route || whyNotStop(ground, turned.course) ? route : turned;
}

function reformed(ground: Ground, start: Route, { watch }: Aim): Route[] {
  const { at, files } = start.course;
  const route = extended(ground, start, { type: 'reform', facing: direction(at, watch), files });
  return route && !whyNotStop(ground, route.course) ? [route] : [];
}

/** Whether it does better to stay and shoot, or to reload. */
function keepsStill(battle: Battle, unit: Unit): boolean {
  if (is(unit, 'warMachine')) return true;
  const [weapon] = weaponsOf(unit);
  if (!weapon) return false;
  const { moveOrFire, whyNot } = weapon.missile;
  return !!whyNot?.(unit) || (!!moveOrFire && !volleysOf(battle, unit).next().done);
}

/** Ways to go when the straight one is blocked or unsafe: to either hand, and short of the enemy. */
function roundabout(ground: Ground, start: Route, aim: Aim, threats: readonly Threat[]): Route[] {
  const { at } = start.course;
  const wanted = distance(frontOf(at), aim.spot);
  const bearing = faced(at, direction(at, aim.spot));
  const turns = SWERVES.map((swerve) => wheelTowards(ground, start, facingAfter(bearing, swerve)));
  return [...new Set(turns)].flatMap((turned) => {
    let safe = wanted;
    for (const threat of threats)
      safe = Math.min(safe, sweep(turned.course.at, threat.at, threat.reach + 0.1)?.from ?? safe);
    const runs =
      safe > 0 && safe < 2 * ground.movement && safe < wanted ? [wanted, safe] : [wanted];
    return runs.flatMap((inches) => advanceUpTo(ground, turned, inches) ?? []);
  });
}

export function bestRoute(battle: Battle, unit: Unit): Route {
  const ground = groundOf(battle, unit);
  if (ground.exit) return escapeRoute(ground, ground.exit.area);
  const start = standstill(unit);
  const aim = aimOf(battle, unit);
  if (!aim) return start;
  if (keepsStill(battle, unit) && !unit.turn.rallied)
    return ground.gait === 'formed' ? start : facing(ground, start, aim);
  const threats = threatsTo(ground);
  const hazards = hazardsTo(battle, unit, 2 * ground.movement + 1);
  const idle = scoreOf(ground, aim, threats, hazards, start);
  let [chosen, highest] = [start, idle];
  const consider = (route: Route): void => {
    const score = route === start ? idle : scoreOf(ground, aim, threats, hazards, route);
    if (score > highest) [chosen, highest] = [route, score];
  };
  const askew = Math.abs(arcTo(unit.at, direction(unit.at, aim.watch)));
  if (askew > 0.8 && ground.gait === 'formed') reformed(ground, start, aim).forEach(consider);
  if (unit.turn.rallied) return chosen;
  const wanted = distance(frontOf(unit.at), aim.spot);
  const direct = wanted > 0.5 ? routesTo(ground, start, aim.spot) : [];
  for (const route of [start, ...direct]) consider(facing(ground, route, aim));
  const pace = ground.movement * (unit.turn.noMarch ? 1 : 2);
  if (wanted > 2 && highest - idle < 0.7 * Math.min(wanted, pace)) {
    for (const route of roundabout(ground, start, aim, threats))
      consider(facing(ground, route, aim));
  }
  return chosen;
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
export function nextMover(battle: Battle): Unit | undefined {
  const waiting = unitsOf(battle, battle.side).filter((unit) => !unit.turn.held && canMove(unit));
  if (waiting.length <= 1) return waiting[0];
  const goal = wayOut(battle, waiting[0]!) ?? enemiesOf(battle, waiting[0]!)[0]?.at;
  return best(waiting, ({ at }) => (goal ? -distance(at, goal) : 0));
}

export function nextMove(battle: Battle): Order | undefined {
  const unit = nextMover(battle);
  if (!unit) return nextEntry(battle);
  return { type: 'move', who: unit.id, steps: [...bestRoute(battle, unit).steps] };
}
