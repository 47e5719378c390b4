import { Refusal } from '../../engine/decision.ts';
import { distance, type Spot } from '../../table/geometry.ts';
import { costOfLegs, type Leg, type Waypoint } from '../../table/legs.ts';
import { refusalOf } from '../battle/actions.ts';
import { cloneBattle, type Battle, type Warrior } from '../battle/battle.ts';
import { escaping, planEscape } from '../battle/breaking.ts';
import { chanceOfLeadership } from '../battle/leadership.ts';
import { allowanceOf, planMove, runOf, walkOf } from '../battle/movement.ts';
import type { Order } from '../battle/orders.ts';
import { risksOf, type Risk } from '../battle/travel.ts';
import { findWarrior, spotOf } from '../battle/warriors.ts';
import { routeTowards, type Route, type Way } from './routes.ts';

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
  readonly cost: number;
  readonly runs: boolean;
  readonly hides: boolean;
  readonly risks: readonly Risk[];
  readonly whyNotHide: string | undefined;
}

function pathOf(legs: readonly Leg[]): Waypoint[] {
  return legs.map(({ to }) => to);
}

function noWay({ card }: Warrior): Refusal {
  return new Refusal(`${card.name} can get no nearer to that spot.`);
}

export function previewMove(
  battle: Battle,
  warrior: Warrior,
  pointed: Spot,
  gait: Gait = {},
): Journey | Refusal {
  const refusal = refusalOf(battle, warrior, 'move');
  if (refusal) return refusal;
  const allowance = gait.walk || gait.hide ? walkOf(warrior) : allowanceOf(battle, warrior);
  const route = routeTowards(battle, warrior, pointed, allowance, gait);
  const path = pathOf(route.legs);
  const move = path.length > 0 ? planMove(battle, warrior, path) : noWay(warrior);
  if (move instanceof Refusal) return move;
  const hidden = planMove(battle, warrior, path, true);
  const whyNotHide = hidden instanceof Refusal ? hidden.reason : undefined;
  const hides = gait.hide === true && !whyNotHide;
  return {
    ...route,
    warrior,
    order: { type: 'move', who: warrior.id, path, hide: hides },
    end: spotOf(path.at(-1)!),
    cost: move.cost,
    runs: move.runs,
    hides,
    risks: risksOf(warrior, route.legs),
    whyNotHide,
  };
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
    cost: costOfLegs(legs),
    runs: true,
    hides: false,
    risks: [nerve, ...risksOf(warrior, legs)],
    whyNotHide: undefined,
  };
}

/** Nobody in a group ends farther than this from its middle, so stragglers close up. */
const LOOSEST = 5;

/**
 * Moves that take a group's middle towards a spot, keeping its formation. Each is planned on the
 * table as the ones before leave it, so they must be given in this order. Whoever cannot move is
 * left out.
 */
export function previewGroupMove(
  battle: Battle,
  group: readonly Warrior[],
  pointed: Spot,
  { walk, hide }: Gait = {},
): Journey[] {
  const mean = (axis: 'x' | 'y'): number =>
    group.reduce((sum, warrior) => sum + warrior[axis], 0) / group.length;
  const middle = { x: mean('x'), y: mean('y') };
  const spread = Math.max(LOOSEST, ...group.map((warrior) => distance(warrior, middle)));
  const scale = LOOSEST / spread;
  const imagined = cloneBattle(battle);
  const frontFirst = group.toSorted((a, b) => distance(a, pointed) - distance(b, pointed));
  return frontFirst.flatMap((warrior) => {
    const standIn = findWarrior(imagined, warrior.id)!;
    const place = {
      x: pointed.x + (warrior.x - middle.x) * scale,
      y: pointed.y + (warrior.y - middle.y) * scale,
      z: pointed.z,
    };
    const journey = previewMove(imagined, standIn, place, { walk, hide });
    if (journey instanceof Refusal) return [];
    Object.assign(standIn, journey.end);
    return [{ ...journey, warrior }];
  });
}
