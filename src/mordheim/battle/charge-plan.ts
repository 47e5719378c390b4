import { Refusal } from '../../engine/decision.ts';
import { ACROSS_A_LADDER, ACROSS_A_WALL, gapBetween, inContact } from '../../table/contact.ts';
import { direction, distance, EPSILON, offset, type Spot } from '../../table/geometry.ts';
import { whyNotStand } from '../../table/footing.ts';
import { leastClimbFrom } from '../../table/heights.ts';
import { costOfLegs, OVER_THE_TOP, type Leg, type Waypoint } from '../../table/legs.ts';
import { routeTo, routeToContact, type Limits } from '../../table/route.ts';
import { refusalOf, whyNot } from './actions.ts';
import { DETOUR } from './approach.ts';
import type { Battle, Warrior } from './battle.ts';
import { legsFor, runOf } from './movement.ts';
import { has, rulesOf, valueOf } from './special.ts';
import { atHisPace, HIGHEST_JUMP, tollFor } from './travel.ts';
import {
  canSee,
  enemiesOf,
  imaginedAt,
  isEnemy,
  levelGapBetween,
  moverOf,
  opponentsAt,
  spotOf,
  within,
} from './warriors.ts';

/** An unseen enemy this near can be charged after a test. */
const SENSED_WITHIN = 4;
/** A dive must land this near its target. */
const DIVE = 2;
export const CLIMB_RATE = 2;
/** A chosen route counts as the most direct if it is no more than this longer. */
const LEEWAY = 0.25;

export interface Charge {
  readonly charger: Warrior;
  readonly target: Warrior;
  /** Everyone that the route would bring him into contact with. */
  readonly targets: readonly Warrior[];
  /** Empty if there is no way there at all. */
  readonly legs: readonly Leg[];
  readonly cost: number;
  readonly reach: number;
  readonly inReach: boolean;
  readonly unseen: boolean;
  readonly dives: boolean;
}

export interface Approach {
  /** A route of the player's own. */
  readonly path?: readonly Waypoint[] | undefined;
  /** A second enemy to touch as well. */
  readonly also?: Warrior | undefined;
  /** Jump or climb if that is shorter, even where a safe route is in reach. */
  readonly daring?: boolean | undefined;
}

function chargeCostOf(legs: readonly Leg[]): number {
  return costOfLegs(legs) + (legs[0]?.means === 'climb' ? legs[0].cost * (CLIMB_RATE - 1) : 0);
}

/** One who declares no charge just moves into contact, and need not see whom he meets. */
function isUnseen(battle: Battle, charger: Warrior, target: Warrior): boolean {
  if (charger.hidden && has(charger, 'ambusher')) return false;
  return !has(charger, 'undeclaredCharges') && !canSee(battle, charger, target);
}

export function whyNotDeclare(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
): string | undefined {
  if (!isEnemy(charger, target)) return 'not an enemy on the table';
  if (target.hidden) return 'hidden';
  if (inContact(battle.table, charger, target)) return 'already in contact';
  for (const rule of rulesOf(target).wardsOff) {
    const reason = rule.wardsOff(charger);
    if (reason) return reason;
  }
  const senses = valueOf(charger, 'senses') ?? SENSED_WITHIN;
  if (within(senses, charger, target) || !isUnseen(battle, charger, target)) return undefined;
  return `out of sight and over ${senses}" away`;
}

/** The two spots at which his base would touch both enemies. */
function spotsTouching(charger: Warrior, a: Warrior, b: Warrior): Spot[] {
  const toA = charger.radius + a.radius + 0.005;
  const toB = charger.radius + b.radius + 0.005;
  const apart = distance(a, b);
  const along = (toA * toA - toB * toB + apart * apart) / (2 * apart);
  if (a.z !== b.z || along > toA || along < -toA) return [];
  const { x, y } = direction(a, b);
  const aside = Math.sqrt(toA * toA - along * along);
  const foot = offset(a, { x, y }, along);
  return [offset(foot, { x: -y, y: x }, aside), offset(foot, { x: y, y: -x }, aside)];
}

function findRoute(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  limits: Limits,
  also?: Warrior,
): Leg[] | undefined {
  const mover = moverOf(battle, charger);
  if (also) {
    return spotsTouching(charger, target, also)
      .filter((spot) => !whyNotStand(mover, spot))
      .map((spot) => routeTo(mover, charger, spot, limits))
      .filter((legs) => legs !== undefined)
      .sort((p, q) => costOfLegs(p) - costOfLegs(q))[0];
  }
  // A wall that is low to a mount may still be too high to fight across.
  const touches = (spot: Spot): boolean => opponentsAt(battle, charger, spot).includes(target);
  return routeToContact(
    mover,
    charger,
    target,
    limits,
    has(charger, 'mounted') ? touches : undefined,
  );
}

/** From the ground to the ground, only a climb could help, and few leave him enough to charge with. */
function mayGainByDaring(battle: Battle, charger: Warrior, target: Warrior): boolean {
  if (charger.z !== 0 || target.z !== 0) return true;
  const extent = leastClimbFrom(moverOf(battle, charger), charger);
  const from = spotOf(charger);
  const toll = tollFor(
    charger,
    CLIMB_RATE,
  )({ from, to: from, means: 'climb', cost: extent, extent });
  const carried = 2 * charger.radius + OVER_THE_TOP + ACROSS_A_WALL;
  return toll + levelGapBetween(charger, target) - carried <= runOf(charger);
}

/** The most direct route within his reach: one with no test if there is one, unless he is daring. */
export function chargeRoute(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  { also, daring }: Approach = {},
): Leg[] | undefined {
  const budget = runOf(charger);
  const safely = (): Leg[] | undefined => findRoute(battle, charger, target, { budget }, also);
  const safe = daring ? undefined : safely();
  if (safe) return safe;
  if (!mayGainByDaring(battle, charger, target)) return daring ? safely() : undefined;
  const bold = findRoute(
    battle,
    charger,
    target,
    { budget, daring: tollFor(charger, CLIMB_RATE) },
    also,
  );
  return bold && atHisPace(charger, bold);
}

function routeOutOfReach(battle: Battle, charger: Warrior, target: Warrior): Leg[] | undefined {
  return findRoute(battle, charger, target, { budget: distance(charger, target) + DETOUR });
}

function ownRoute(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  path: readonly Waypoint[],
  also: Warrior | undefined,
): Leg[] | Refusal {
  const legs = legsFor(battle, charger, path);
  if (legs instanceof Refusal) return legs;
  const touched = opponentsAt(battle, charger, path.at(-1) ?? charger);
  const missed = [target, also].find((enemy) => enemy && !touched.includes(enemy));
  if (missed) return new Refusal(`That route does not end in contact with ${missed.card.name}.`);
  const cost = chargeCostOf(legs);
  if (cost <= gapBetween(charger, target) + LEEWAY || has(charger, 'undeclaredCharges'))
    return legs;
  const direct =
    chargeRoute(battle, charger, target, { also }) ?? routeOutOfReach(battle, charger, target);
  return !direct || cost <= chargeCostOf(direct) + LEEWAY
    ? legs
    : new Refusal('A charge takes the most direct route.');
}

function isDive(charger: Warrior, target: Warrior, legs: readonly Leg[]): boolean {
  const jump = legs.findLast((leg) => leg.means === 'jump');
  return (
    jump !== undefined &&
    target.z < jump.from.z &&
    jump.extent <= HIGHEST_JUMP &&
    within(DIVE, imaginedAt(charger, jump.to), target)
  );
}

export function planCharge(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  approach: Approach = {},
): Charge | Refusal {
  const refusal = refusalOf(battle, charger, 'charge');
  if (refusal) return refusal;
  const { also, path } = approach;
  for (const enemy of also ? [target, also] : [target]) {
    const reason = whyNotDeclare(battle, charger, enemy);
    if (reason) return new Refusal(`${enemy.card.name} cannot be charged: ${reason}.`);
  }
  const reach = runOf(charger);
  const route = path
    ? ownRoute(battle, charger, target, path, also)
    : chargeRoute(battle, charger, target, approach);
  if (route instanceof Refusal) return route;
  if (!route && also)
    return new Refusal(`${charger.card.name} cannot reach a spot that touches both.`);
  const legs = route ?? routeOutOfReach(battle, charger, target) ?? [];
  const end = legs.at(-1)?.to;
  const cost = end ? chargeCostOf(legs) : Infinity;
  return {
    charger,
    target,
    targets: end ? opponentsAt(battle, charger, end) : [target],
    legs,
    cost,
    reach,
    inReach: cost <= reach + EPSILON,
    unseen: isUnseen(battle, charger, target),
    dives: isDive(charger, target, legs),
  };
}

/** Rules out most enemies without looking or finding a route. Drops are free, so height is left out. */
export function mightReach(charger: Warrior, target: Warrior): boolean {
  const leap = charger.z > 0 ? (valueOf(charger, 'widestGap') ?? 0) : 0;
  const across = target.z < 0 ? ACROSS_A_LADDER : ACROSS_A_WALL;
  return levelGapBetween(charger, target) <= runOf(charger) + across + leap;
}

export function canCharge(battle: Battle, charger: Warrior, target: Warrior): boolean {
  return (
    mightReach(charger, target) &&
    !whyNotDeclare(battle, charger, target) &&
    chargeRoute(battle, charger, target) !== undefined
  );
}

/** The enemies that he could charge and reach. */
export function chargeTargetsOf(battle: Battle, charger: Warrior): Warrior[] {
  if (whyNot(battle, charger, 'charge')) return [];
  return enemiesOf(battle, charger).filter((target) => canCharge(battle, charger, target));
}
