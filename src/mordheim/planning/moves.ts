import { Refusal } from '../../engine/decision.ts';
import { inchesOutside, nearestIn } from '../../table/areas.ts';
import type { Area, Spot } from '../../table/geometry.ts';
import { costOfLegs, type Leg, type Waypoint } from '../../table/legs.ts';
import { refusalOf } from '../battle/actions.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { escaping, planEscape } from '../battle/breaking.ts';
import { chanceOfLeadership } from '../battle/leadership.ts';
import { allowanceOf, planMove, runOf, walkOf } from '../battle/movement.ts';
import type { Order } from '../battle/orders.ts';
import { lengthOf, risksOf, type Forecast, type Risk } from '../battle/travel.ts';
import { spotOf } from '../battle/warriors.ts';
import { outcomesOf, outcomesOfMove, type Outcome } from './outcomes.ts';
import { LEAST_GAIN, routeTowards, type Route, type Way } from './routes.ts';
import { leavingAt } from './ways-out.ts';

export interface Gait extends Way {
  /** Go no faster than a walk, however far the spot. */
  readonly walk?: boolean;
  /** Hide at the end if that is allowed there. It implies a walk. */
  readonly hide?: boolean;
}

/** An order to go somewhere, and what a player should know before giving it. */
export interface Journey extends Route {
  readonly warrior: Warrior;
  readonly order: Order;
  readonly end: Spot;
  /** How far he goes, and the movement that it uses: more, over difficult ground. */
  readonly inches: number;
  readonly cost: number;
  readonly runs: boolean;
  readonly hides: boolean;
  /** Present if it takes him out of the battle. */
  readonly leaves: Forecast | undefined;
  readonly risks: readonly Risk[];
  readonly outcomes: readonly Outcome[];
  readonly whyNotHide: string | undefined;
}

function pathOf(legs: readonly Leg[]): Waypoint[] {
  return legs.map(({ to }) => to);
}

function noWay({ card }: Warrior): Refusal {
  return new Refusal(`${card.name} can get no nearer to that spot, and keeps his move.`);
}

function journeyBy(battle: Battle, warrior: Warrior, route: Route, gait: Gait): Journey | Refusal {
  const { legs } = route;
  const path = pathOf(legs);
  const move = path.length > 0 ? planMove(battle, warrior, path) : noWay(warrior);
  if (move instanceof Refusal) return move;
  const hidden = planMove(battle, warrior, path, true);
  const whyNotHide = hidden instanceof Refusal ? hidden.reason : undefined;
  const hides = gait.hide === true && !whyNotHide;
  const end = spotOf(path.at(-1)!);
  return {
    ...route,
    warrior,
    order: { type: 'move', who: warrior.id, path, hide: hides },
    end,
    inches: lengthOf([warrior, ...path]),
    cost: move.cost,
    runs: move.runs,
    hides,
    leaves: leavingAt(battle, warrior, end),
    risks: risksOf(warrior, legs),
    outcomes: outcomesOfMove(battle, warrior, legs, move.runs),
    whyNotHide,
  };
}

export function allowanceAt(battle: Battle, warrior: Warrior, { walk, hide }: Gait): number {
  return walk || hide ? walkOf(warrior) : allowanceOf(battle, warrior);
}

/** It stops short of any way out, unless the gait says that he is to leave. */
export function previewMove(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  gait: Gait = {},
): Journey | Refusal {
  const refusal = refusalOf(battle, warrior, 'move');
  if (refusal) return refusal;
  const allowance = allowanceAt(battle, warrior, gait);
  const route = routeTowards(battle, warrior, pointed, allowance, gait);
  const isBlocked = route.shortOf && costOfLegs(route.legs) < Math.min(LEAST_GAIN, allowance / 2);
  return isBlocked ? noWay(warrior) : journeyBy(battle, warrior, route, gait);
}

/** His move off the table by a way out, if he can get there: near `pointed`, or else by its nearest part. */
export function previewLeaving(
  battle: Battle,
  warrior: Warrior,
  wayOut: Area,
  pointed: Spot,
  gait: Gait = {},
): Journey | undefined {
  const here = spotOf(warrior);
  if (inchesOutside(wayOut, here) > runOf(warrior) + 2 * warrior.radius) return undefined;
  const leaving = { ...gait, hide: false, leave: true };
  const step: Leg = { from: here, to: here, means: 'walk', cost: 0, extent: 0 };
  const attempts = [
    () => previewMove(battle, warrior, nearestIn(wayOut, spotOf(pointed)), leaving),
    () => previewMove(battle, warrior, nearestIn(wayOut, here), leaving),
    () => journeyBy(battle, warrior, { legs: [step], shortOf: undefined }, leaving),
  ];
  for (const attempt of attempts) {
    const journey = attempt();
    if (!(journey instanceof Refusal) && journey.leaves) return { ...journey, shortOf: undefined };
  }
  return undefined;
}

export function previewEscape(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  way: Way = {},
): Journey | Refusal {
  const route = routeTowards(battle, warrior, pointed, runOf(warrior), way);
  const path = pathOf(route.legs);
  const legs = path.length > 0 ? planEscape(battle, warrior, path) : noWay(warrior);
  if (legs instanceof Refusal) return legs;
  const nerve = {
    rule: escaping,
    chance: chanceOfLeadership(battle, warrior, escaping),
    at: spotOf(warrior),
  };
  return {
    ...route,
    warrior,
    order: { type: 'escape', who: warrior.id, path },
    end: spotOf(path.at(-1)!),
    inches: lengthOf([warrior, ...path]),
    cost: costOfLegs(legs),
    runs: true,
    hides: false,
    leaves: undefined,
    risks: [nerve, ...risksOf(warrior, legs)],
    outcomes: outcomesOf(battle, warrior, legs),
    whyNotHide: undefined,
  };
}
