import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import { direction, distance, type Point } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { arcTo, facingAfter, frontOf, inchesTo } from '../battle/footprint.ts';
import { isLooseGroup } from '../battle/formation.ts';
import { groundOf, type Ground } from '../battle/ground.ts';
import { unitVector, type Manoeuvre } from '../battle/manoeuvres.ts';
import { planMove, whyNotStop } from '../battle/movement.ts';
import { moverOf } from '../battle/orders.ts';
import { advanceLevelWith, advanceUpTo, extended, headFor } from '../battle/steering.ts';
import { slideUpTo, wheelTowards, type Route } from '../battle/steering.ts';
import { risksOn } from './moves.ts';

// The manoeuvres for what a player points at. They stop at the table's edge, unless leaving is asked for.

/** The steps so far and those that `more` adds, or just those so far if it finds none. */
function continuing(
  battle: Battle,
  unit: Unit,
  steps: readonly Manoeuvre[],
  more: (ground: Ground, route: Route) => Route | undefined,
  mayLeave = false,
): readonly Manoeuvre[] {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return steps;
  const move = planMove(battle, mover, steps);
  if (move instanceof Refusal) return steps;
  const ground = groundOf(battle, mover);
  const route = { steps, path: move.path, course: move.course };
  const found = more(mayLeave ? ground : { ...ground, exit: undefined }, route)?.steps;
  // Some limits are on the whole move, such as that on a unit which has just rallied.
  return found && !(planMove(battle, mover, found) instanceof Refusal) ? found : steps;
}

/** For dragging a unit forward: advances so many inches, or as far as it may. */
export function stepsToAdvance(
  battle: Battle,
  unit: Unit,
  inches: number,
  after: readonly Manoeuvre[] = [],
): readonly Manoeuvre[] {
  return continuing(battle, unit, after, (ground, route) => advanceUpTo(ground, route, inches));
}

/** For dragging a handle: wheels towards a facing, as far as it may. */
export function stepsToFace(battle: Battle, unit: Unit, facing: Point): readonly Manoeuvre[] {
  if (facing.x === 0 && facing.y === 0) return [];
  return continuing(battle, unit, [], (ground, route) => {
    const turned = wheelTowards(ground, route, unitVector(facing));
    return whyNotStop(ground, turned.course) ? undefined : turned;
  });
}

/** Where a unit may set out from: as it stands, or after a turn if the spot lies well round to one side. */
function startsFor(ground: Ground, route: Route, spot: Point): Route[] {
  const arc = arcTo(route.course.at, direction(route.course.at, spot));
  if (ground.gait !== 'formed' || Math.abs(arc) <= Math.PI / 3) return [route];
  const to = Math.abs(arc) > 0.75 * Math.PI ? 'rear' : arc > 0 ? 'right' : 'left';
  const turned = extended(ground, route, { type: 'turn', to });
  return turned ? [route, turned] : [route];
}

/** Routes that make straight for a spot. */
export function routesTo(ground: Ground, route: Route, spot: Point): Route[] {
  return startsFor(ground, route, spot)
    .map((start) => headFor(ground, start, spot))
    .filter((way) => way !== undefined);
}

function shortOf(spot: Point, { course }: Route): number {
  return distance(frontOf(course.at), spot);
}

function nearestTo(spot: Point, routes: readonly Route[]): Route | undefined {
  return best(routes, (route) => -shortOf(spot, route));
}

/** The manoeuvres that make straight for a spot with the middle of the front rank. */
export function stepsTowards(
  battle: Battle,
  unit: Unit,
  spot: Point,
  mayLeave = false,
): readonly Manoeuvre[] {
  return continuing(
    battle,
    unit,
    [],
    (ground, route) => nearestTo(spot, routesTo(ground, route, spot)),
    mayLeave,
  );
}

/** Every fifteen degrees, all the way round. */
const HEADINGS = Array.from({ length: 24 }, (_, i) => ((i - 12) * Math.PI) / 12);
/** Every three degrees, to a right angle on each side: an exit may be little wider than the unit. */
const FINE_HEADINGS = Array.from({ length: 61 }, (_, i) => ((i - 30) * Math.PI) / 60);
/** Inches that a detour must gain, over a straight move and over none. */
const GAIN = { overMoving: 2, overStanding: 0.5 };

function swung(ground: Ground, route: Route, arc: number): Route {
  return wheelTowards(ground, route, facingAfter(route.course.at, arc));
}

/** A loose group goes round what is in its way in two legs, if that brings it well nearer. */
function slideNearestTo(ground: Ground, route: Route, spot: Point): Route {
  const { at } = route.course;
  const short = ({ course }: Route): number => distance(course.at, spot);
  const straight = headFor(ground, route, spot)!;
  const detours = HEADINGS.flatMap((arc) =>
    [0.25, 0.5, 0.75].map((share) => {
      const leg = slideUpTo(ground, route, facingAfter(at, arc), share * distance(at, spot));
      return headFor(ground, leg, spot)!;
    }),
  );
  const detour = best(detours, (way) => -short(way) - way.course.spent / 100)!;
  return short(detour) + GAIN.overStanding < short(straight) ? detour : straight;
}

/** The most that a unit may end up facing off the way that it was sent, in radians. */
const ASTRAY = Math.PI / 4 + 0.01;

/** For pointing: straight for a spot, or on a slant where that is blocked. It never ends facing away. */
export function stepsNearestTo(battle: Battle, unit: Unit, spot: Point): readonly Manoeuvre[] {
  return continuing(battle, unit, [], (ground, route) => {
    if (isLooseGroup(ground.unit)) return slideNearestTo(ground, route, spot);
    const sent = direction(route.course.at, spot);
    const isOnCourse = ({ course }: Route): boolean => Math.abs(arcTo(course.at, sent)) <= ASTRAY;
    const straight = nearestTo(spot, routesTo(ground, route, spot).filter(isOnCourse)) ?? route;
    const detours = startsFor(ground, route, spot)
      .flatMap((start) => HEADINGS.map((arc) => swung(ground, start, arc)))
      .flatMap((turned) => advanceLevelWith(ground, turned, spot) ?? [])
      .filter(isOnCourse);
    const detour = nearestTo(spot, detours) ?? straight;
    const gain = straight.steps.length > 0 ? GAIN.overMoving : GAIN.overStanding;
    return shortOf(spot, detour) + gain < shortOf(spot, straight) ? detour : straight;
  });
}

/** The safest way out by the scenario's exit, and of those the plainest. None if it cannot get there. */
export function stepsToLeave(battle: Battle, unit: Unit): readonly Manoeuvre[] {
  function wayOut(ground: Ground, route: Route): Route | undefined {
    const { exit, movement } = ground;
    const { at } = route.course;
    if (!exit || inchesTo(at, exit.area.x, exit.area.y) > exit.area.radius + 2 * movement)
      return undefined;
    const ways = isLooseGroup(ground.unit)
      ? [direction(at, exit.area), ...HEADINGS.map((arc) => facingAfter(at, arc))].map((heading) =>
          slideUpTo(ground, route, heading, Infinity),
        )
      : [
          ...startsFor(ground, route, exit.area),
          wheelTowards(ground, route, direction(at, exit.area)),
        ]
          .flatMap((start) => FINE_HEADINGS.map((arc) => swung(ground, start, arc)))
          .flatMap((turned) => advanceUpTo(ground, turned, Infinity) ?? []);
    return best(
      ways.filter(({ course }) => course.exits),
      ({ path, steps, course }) =>
        -1000 * risksOn(battle, ground.unit, path).length - 100 * steps.length - course.spent,
    );
  }
  return continuing(battle, unit, [], wayOut, true);
}
