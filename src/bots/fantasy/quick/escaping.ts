import { weaponsOf } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { faced, facesTowards, facingAfter, facingOf } from '../../../fantasy/battle/footprint.ts';
import {
  advanced,
  arcTo,
  frontOf,
  nearestPoint,
  separation,
} from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { whyNotStop } from '../../../fantasy/battle/movement.ts';
import { advanceUpTo, extended, wheelTowards } from '../../../fantasy/battle/steering.ts';
import type { Route } from '../../../fantasy/battle/steering.ts';
import { best, enemiesOf, isEngaged, movementOf } from '../../../fantasy/battle/units.ts';
import { TURNS } from '../../../fantasy/battle/victory.ts';
import { standstill } from '../../../fantasy/planning/moves.ts';
import { direction, distance, type Disc, type Point, type Rect } from '../../../table/geometry.ts';
import { dangerOfMove, hazardsTo, pointsAnInch, worthOf } from './judgement.ts';
import { lanesTo, nextStage, type Lanes } from './lanes.ts';
import { edgeOver } from './odds.ts';

// The move of a unit that is making for the exit. Scores are in victory points.

interface Neighbour {
  readonly enemy: Unit;
  readonly reach: number;
  readonly theirs: Stakes;
  readonly ours: Stakes;
}

/** What a charge is worth to the charger, front on or from the side. */
type Stakes = (frontal: boolean) => number;

const SWERVES = [0, 0.55, -0.55];
/** Radians beyond which a turn may be cheaper than a wheel. */
const SHARP = 0.7;
const DASHES = [0.3, -0.3, 0.8, -0.8];

/** The weights given to its own next charge and to the enemy's. */
const HOPE = 0.5;
const FEAR = 0.4;
/** The share of its worth that being held up costs a unit, however the fight goes. */
const DELAY = 0.25;
const VOLLEY = 30;
/** Moves that it can expect to make in a turn, since the enemy will stop some of its marches. */
const PACE = 4 / 3;

/** Each is worked out once, and only if some route needs it. */
function stakesOf(battle: Battle, charger: Unit, target: Unit): Stakes {
  const known: number[] = [];
  return (frontal) =>
    (known[+frontal] ??= Math.max(
      0,
      edgeOver(battle, charger, target, frontal ? 'front' : 'left'),
    ));
}

function neighboursOf({ battle, unit, movement }: Ground): Neighbour[] {
  return enemiesOf(battle, unit)
    .filter(({ at }) => separation(at, unit.at) < 4 * movement)
    .map((enemy) => ({
      enemy,
      reach: isEngaged(enemy) || enemy.fleeing ? 0 : 2 * movementOf(enemy) + 0.1,
      theirs: stakesOf(battle, enemy, unit),
      ours: stakesOf(battle, unit, enemy),
    }));
}

function isAhead(of: Rect, other: Point): boolean {
  return facesTowards(of, other)[0] === 'front';
}

function hasCannon(unit: Unit): boolean {
  return weaponsOf(unit).some(
    ({ missile }) => missile.hit.strength >= 4 && !missile.whyNot?.(unit),
  );
}

/** What the next turn's charges and this turn's shots come to, for a unit that ends here. */
function prospectsAt(ground: Ground, neighbours: readonly Neighbour[], { course }: Route): number {
  const { battle, unit, movement } = ground;
  const { at, spent } = course;
  let peril = 0;
  let chance = 0;
  let shot = 0;
  for (const { enemy, reach, theirs, ours } of neighbours) {
    const apart = separation(at, enemy.at);
    if (apart > 2 * movement - 1) continue;
    const facing = isAhead(at, enemy.at);
    if (
      apart < reach &&
      (enemy.models.length === 1 ||
        isAhead(enemy.at, nearestPoint(at, frontOf(advanced(enemy.at, 3)))))
    )
      peril += theirs(facing) + DELAY * worthOf(battle, unit);
    if (!facing) continue;
    // A charge that it has just passed up is no reason to stay.
    if (distance(at, unit.at) > 2) chance = Math.max(chance, ours(isAhead(enemy.at, at)));
    if (spent <= movement && !shot && !isEngaged(enemy) && hasCannon(unit)) shot = VOLLEY;
  }
  return shot + (battle.round < TURNS ? HOPE * chance - FEAR * peril : 0);
}

/** Every way to set off: straight on, wheeled towards the next stage or to either hand, or turned. */
function headingsOf(ground: Ground, start: Route, facing: Point): Route[] {
  const { at } = start.course;
  const bearing = faced(at, facing);
  const wheels = SWERVES.map((swerve) => wheelTowards(ground, start, facingAfter(bearing, swerve)));
  // Along an edge, only an exact parallel will do.
  const { x, y } = facingOf(bearing);
  const square = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
  wheels.push(wheelTowards(ground, start, square));
  const arc = arcTo(at, facing);
  const sharp = ground.gait === 'formed' && Math.abs(arc) > SHARP;
  const turn = sharp
    ? extended(ground, start, { type: 'turn', to: arc > 0 ? 'right' : 'left' })
    : undefined;
  return [...new Set([start, ...wheels, turn])].filter((route) => route !== undefined);
}

/** With what is left of its move, it wheels towards the next stage and goes on. */
function onward(ground: Ground, lanes: Lanes, route: Route): Route[] {
  const { at, exits } = route.course;
  if (exits) return [];
  const turned = wheelTowards(ground, route, direction(at, nextStage(lanes, at).spot));
  if (turned === route || whyNotStop(ground, turned.course)) return [];
  return [turned, advanceUpTo(ground, turned, Infinity) ?? turned];
}

/** From beside the exit, a last swerve over either edge. */
function dashes(ground: Ground, route: Route): Route[] {
  return DASHES.flatMap((swerve) => {
    const turned = wheelTowards(ground, route, facingAfter(route.course.at, swerve));
    const out = advanceUpTo(ground, turned, Infinity);
    return out?.course.exits ? out : [];
  });
}

function routesOf(ground: Ground, start: Route, lanes: Lanes, exit: Disc): Route[] {
  const { at, files } = start.course;
  const facing = direction(at, nextStage(lanes, at).spot);
  const reformed = extended(ground, start, { type: 'reform', facing, files });
  const routes = reformed && !whyNotStop(ground, reformed.course) ? [start, reformed] : [start];
  if (ground.unit.turn.rallied) return routes;
  for (const heading of headingsOf(ground, start, facing)) {
    const whole = advanceUpTo(ground, heading, Infinity);
    if (!whole) continue;
    routes.push(whole);
    const inches = distance(heading.course.at, whole.course.at);
    const part = inches > 3 && advanceUpTo(ground, heading, inches / 2);
    if (part) routes.push(part);
    if (whole.course.exits || distance(frontOf(whole.course.at), exit) > exit.radius + 2) continue;
    for (const spare of [0.4, 2])
      routes.push(...dashes(ground, advanceUpTo(ground, heading, inches - spare) ?? start));
  }
  return routes;
}

/** Whether there are turns enough left to get there. */
function isInTime({ battle, unit, movement }: Ground, exit: Disc): boolean {
  const turns = TURNS + 1 - battle.round;
  return distance(unit.at, exit) - exit.radius < turns * movement * PACE;
}

export function escapeRoute(ground: Ground, exit: Disc): Route {
  const { battle, unit } = ground;
  const start = standstill(unit);
  const hazards = hazardsTo(battle, unit);
  const lanes = lanesTo(ground, exit, hazards);
  const neighbours = neighboursOf(ground);
  const rate = pointsAnInch(battle, unit) * (isInTime(ground, exit) ? 1 : 0.5);
  const scored = (route: Route): { route: Route; score: number } => {
    const { at, exits } = route.course;
    const danger = dangerOfMove(hazards, unit.at, at);
    if (exits) return { route, score: unit.cost * 10 - danger };
    const left = nextStage(lanes, at).inches;
    return { route, score: prospectsAt(ground, neighbours, route) - rate * left - danger };
  };
  const tried = routesOf(ground, start, lanes, exit)
    .map(scored)
    .sort((a, b) => b.score - a.score);
  const further = unit.turn.rallied
    ? []
    : tried.slice(0, 2).flatMap(({ route }) => onward(ground, lanes, route).map(scored));
  return best([tried[0]!, ...further], ({ score }) => score)!.route;
}
