import { Refusal } from '../../engine/decision.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Leg, Waypoint } from '../../table/legs.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { refusalOf } from '../battle/actions.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { chargeRoute, planCharge, type Charge } from '../battle/charge-plan.ts';
import { failedChargeRoute, risksOfCharge } from '../battle/charging.ts';
import { interceptionsOf } from '../battle/interception.ts';
import { runOf } from '../battle/movement.ts';
import type { Order } from '../battle/orders.ts';
import type { Risk } from '../battle/travel.ts';
import { enemiesOf, imaginedAt, within } from '../battle/warriors.ts';
import { oddsOfBlows, type AttackOdds } from './odds.ts';
import { dangersOfMoving, outcomesOf, type Outcome } from './outcomes.ts';
import { routeTowards, type Way } from './routes.ts';

export interface ChargePreview {
  readonly order: Order;
  readonly risks: readonly Risk[];
  readonly outcomes: readonly Outcome[];
  readonly blows: AttackOdds;
  readonly blowsBack: AttackOdds;
  /** Absent where charges are declared before they are measured. */
  readonly measured?: {
    readonly legs: readonly Leg[];
    readonly cost: number;
    readonly reach: number;
    readonly inReach: boolean;
    /** In contact, or where he is left when it falls short. */
    readonly stopsAt: Spot | undefined;
    readonly dives: boolean;
    readonly interceptors: readonly Warrior[];
  };
}

export interface ChargeWay extends Way {
  readonly also?: Warrior | undefined;
}

/** Through the waypoints, and from the last of them by the most direct way into contact. */
function pathThrough(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  last: Spot,
  { waypoints = [], daring, also }: ChargeWay,
): Waypoint[] | Refusal {
  const way = { waypoints: waypoints.slice(0, -1), daring };
  const { legs, shortOf } = routeTowards(battle, charger, last, runOf(charger), way);
  const there = imaginedAt(charger, legs.at(-1)?.to ?? charger);
  const warriors = battle.warriors.map((warrior) => (warrior === charger ? there : warrior));
  const rest = shortOf ? undefined : chargeRoute({ ...battle, warriors }, there, target, { also });
  if (!rest) return new Refusal(`${target.card.name} is out of reach by those waypoints.`);
  return [...legs, ...rest].map(({ to }) => to);
}

function measure(battle: Battle, charge: Charge, taken: readonly Leg[]): ChargePreview['measured'] {
  const { charger, targets, legs, cost, reach, inReach, dives } = charge;
  const interceptors = interceptionsOf(battle, charger, targets, legs, reach).map(
    ({ interceptor }) => interceptor,
  );
  return { legs, cost, reach, inReach, stopsAt: taken.at(-1)?.to, dives, interceptors };
}

export function previewCharge(
  battle: Battle,
  charger: Warrior,
  target: Warrior,
  way: ChargeWay = {},
): ChargePreview | Refusal {
  const { also, daring } = way;
  const last = way.waypoints?.at(-1);
  const path =
    refusalOf(battle, charger, 'charge') ??
    (last && pathThrough(battle, charger, target, last, way));
  if (path instanceof Refusal) return path;
  const charge = planCharge(battle, charger, target, { path, also, daring });
  if (charge instanceof Refusal) return charge;
  const taken = charge.inReach ? charge.legs : failedChargeRoute(battle, charge);
  const measured = mayMeasure(battle) ? measure(battle, charge, taken) : undefined;
  const turn = { ...charger.turn, charged: true, dived: measured?.dives ?? false };
  const arrived = { ...charger, locked: false, turn };
  return {
    order: { type: 'charge', who: charger.id, target: target.id, also: also?.id, path, daring },
    risks: risksOfCharge(battle, measured ? charge : { ...charge, legs: [] }),
    outcomes: measured ? outcomesOf(battle, charger, taken) : dangersOfMoving(battle, charger),
    blows: oddsOfBlows(battle, arrived, target),
    blowsBack: oddsOfBlows(battle, target, arrived),
    measured,
  };
}

/** The enemies that he could charge together with `target`, touching both. */
export function secondTargetsOf(battle: Battle, charger: Warrior, target: Warrior): Warrior[] {
  return enemiesOf(battle, charger).filter(
    (also) =>
      also !== target &&
      within(2 * charger.radius, target, also) &&
      !(planCharge(battle, charger, target, { also }) instanceof Refusal),
  );
}
