import { best } from '../../engine/collections.ts';
import { Refusal } from '../../engine/decision.ts';
import type { Formation } from '../../table/field.ts';
import { direction, distance, type Point, type Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { fromTheRanks, planJoining } from '../battle/characters.ts';
import { cloneUnit } from '../battle/copies.ts';
import { arcTo, facingAfter, frontOf } from '../battle/footprint.ts';
import { isLooseGroup } from '../battle/formation.ts';
import { groundOf, type Ground } from '../battle/ground.ts';
import { allowanceOf, unitVector, type Manoeuvre } from '../battle/manoeuvres.ts';
import { arrive, planMove, whyNotStop, type Move } from '../battle/movement.ts';
import { moverOf } from '../battle/orders.ts';
import { formationOf } from '../battle/scene.ts';
import type { Risk } from '../battle/special.ts';
import {
  advanceLevelWith,
  advanceUpTo,
  extended,
  headFor,
  slideUpTo,
  wheelTowards,
  type Route,
} from '../battle/steering.ts';
import { featuresMet } from '../battle/terrain.ts';
import { holderOf, unitsOf } from '../battle/units.ts';
import { risksOf } from './survey.ts';

/** What each dangerous piece of terrain along a path may cost. */
export function risksOn(
  battle: Battle,
  unit: Unit,
  path: readonly Rect[],
  tracks?: Move['tracks'],
): Risk[] {
  return featuresMet(battle, unit, fromTheRanks(battle, unit, path), tracks).flatMap((feature) =>
    risksOf(battle, unit, feature),
  );
}

export interface MovePreview {
  readonly at: Rect;
  /** The unit as it would then stand. */
  readonly unit: Unit;
  readonly formation: Formation;
  readonly path: readonly Rect[];
  readonly tracks: Move['tracks'];
  readonly spent: number;
  /** Inches left at a walk, and at most: the same if it cannot march. */
  readonly walkLeft: number;
  readonly left: number;
  readonly marches: boolean;
  /** The id of the rule that keeps it from marching. */
  readonly noMarch: string | null;
  readonly exits: boolean;
  readonly risks: readonly Risk[];
}

/** Where a move order would leave a unit. With no steps, what it has left. */
export function previewMove(
  battle: Battle,
  unit: Unit,
  steps: readonly Manoeuvre[],
): MovePreview | Refusal {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return mover;
  const move = planMove(battle, mover, steps);
  if (move instanceof Refusal) return move;
  const { course, path, marches, tracks } = move;
  const { at, spent, noMarch, exits } = course;
  const ground = groundOf(battle, mover);
  const after = cloneUnit(mover);
  arrive(after, move);
  return {
    at,
    unit: after,
    formation: formationOf(after),
    path,
    tracks,
    spent,
    walkLeft: Math.max(0, ground.movement - spent),
    left: Math.max(0, allowanceOf(ground, course) - spent),
    marches,
    noMarch,
    exits,
    risks: risksOn(battle, mover, path, tracks),
  };
}

/** The steps so far and those that `more` adds, or just those so far if it finds none. */
function continuing(
  battle: Battle,
  unit: Unit,
  steps: readonly Manoeuvre[],
  more: (ground: Ground, route: Route) => Route | undefined,
): readonly Manoeuvre[] {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return steps;
  const move = planMove(battle, mover, steps);
  if (move instanceof Refusal) return steps;
  return (
    more(groundOf(battle, mover), { steps, path: move.path, course: move.course })?.steps ?? steps
  );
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
export function stepsTowards(battle: Battle, unit: Unit, spot: Point): readonly Manoeuvre[] {
  return continuing(battle, unit, [], (ground, route) =>
    nearestTo(spot, routesTo(ground, route, spot)),
  );
}

/** Every fifteen degrees, all the way round. */
const HEADINGS = Array.from({ length: 24 }, (_, i) => ((i - 12) * Math.PI) / 12);
/** Inches that a detour must gain, over a straight move and over none. */
const GAIN = { overMoving: 2, overStanding: 0.5 };

/** A loose group goes round what is in its way in two legs, if that brings it well nearer. */
function slideNearestTo(ground: Ground, route: Route, spot: Point): Route {
  const { at } = route.course;
  const short = ({ course }: Route): number => (course.exits ? 0 : distance(course.at, spot));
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

/** For pointing: straight for a spot, or on another heading where that is blocked. */
export function stepsNearestTo(battle: Battle, unit: Unit, spot: Point): readonly Manoeuvre[] {
  return continuing(battle, unit, [], (ground, route) => {
    if (isLooseGroup(ground.unit)) return slideNearestTo(ground, route, spot);
    const straight = nearestTo(spot, routesTo(ground, route, spot)) ?? route;
    const detours = startsFor(ground, route, spot).flatMap((start) =>
      HEADINGS.flatMap((arc) => {
        const turned = wheelTowards(ground, start, facingAfter(start.course.at, arc));
        return advanceLevelWith(ground, turned, spot) ?? [];
      }),
    );
    const detour = nearestTo(spot, detours) ?? straight;
    const gain = straight.steps.length > 0 ? GAIN.overMoving : GAIN.overStanding;
    return shortOf(spot, detour) + gain < shortOf(spot, straight) ? detour : straight;
  });
}

/** The units that a character could move to join now. */
export function hostsFor(battle: Battle, unit: Unit): Unit[] {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return [];
  return unitsOf(battle, unit.side).filter(
    (host) =>
      host.id !== holderOf(battle, unit).id &&
      !(planJoining(battle, mover, host) instanceof Refusal),
  );
}

/** What the ground on his way to a unit may cost a character. */
export function risksOfJoining(battle: Battle, unit: Unit, host: Unit): Risk[] {
  const mover = moverOf(battle, unit);
  const plan = mover instanceof Refusal ? mover : planJoining(battle, mover, host);
  return plan instanceof Refusal ? [] : risksOn(battle, unit, plan.path);
}
