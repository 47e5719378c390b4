import { Refusal } from '../../../engine/decision.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import {
  canReach,
  chargeReach,
  facesOpenTo,
  mayCharge,
  planCharge,
  type ChargePlan,
} from '../../../fantasy/battle/charge-plan.ts';
import {
  facesTowards,
  gap,
  inchesTo,
  separation,
  within,
} from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, enemiesOf, gaitOf, sum, unitOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';
import { dangerOn, hazardsTo, wayOut, worthOf } from './judgement.ts';
import { bestRoute } from './moving.ts';
import { chanceOfHolding, edgeOver } from './odds.ts';

/** The weight given to counter-charges, which may never come. */
const CAUTION = 0.4;
/** The share of its worth that a unit gives up by fleeing, in lost time and failed rallies. */
const COST_OF_FLIGHT = 0.3;

/** What a charge does for the army's aim, besides the blows. */
function purposeOf(battle: Battle, unit: Unit, target: Unit): number {
  if (wayOut(battle, unit)) return 0;
  const pins = exitOf(battle, target.side) && target.foes.length === 0;
  return pins ? worthOf(battle, target) / 3 : is(unit, 'unbreakable') ? 25 : 5;
}

/** What it stands to lose if it is held where the charge ends, and others charge it in turn. */
function riskOfFlanking(battle: Battle, unit: Unit, target: Unit, plan: ChargePlan): number {
  if (is(unit, 'unbreakable')) return 0;
  const at = plan.path.at(-1)!;
  const friends = unitsOf(battle, unit.side).filter((friend) => friend !== unit);
  const risks = enemiesOf(battle, unit).map((enemy) => {
    if (enemy === target || !mayCharge(enemy) || separation(enemy.at, at) > chargeReach(enemy) - 1)
      return 0;
    if (battle.charges.some((charge) => charge.target === enemy.id)) return 0;
    if (gaitOf(enemy) !== 'skirmisher' && facesTowards(enemy.at, at)[0] !== 'front') return 0;
    const loss = Math.max(
      0,
      edgeOver(battle, enemy, unit, facesTowards(at, enemy.at)[0], [target]),
    );
    return friends.some((friend) => canReach(battle, friend, enemy)) ? loss / 2 : loss;
  });
  return CAUTION * chanceOfHolding(unit, target, plan.face) * sum(risks, Number);
}

/** Those who have declared a charge on the target or, failing that, one who could. */
function partnersOf(battle: Battle, unit: Unit, target: Unit): Unit[] {
  const declared = battle.charges.filter((charge) => charge.target === target.id);
  if (declared.length > 0) return declared.map(({ who }) => unitOf(battle, who));
  const able = (friend: Unit): boolean => friend !== unit && canReach(battle, friend, target);
  return target.models.length > 1 ? unitsOf(battle, unit.side).filter(able).slice(0, 1) : [];
}

function worthOfCharge(battle: Battle, unit: Unit, target: Unit): number {
  const plan = planCharge(battle, unit, target);
  if (plan instanceof Refusal) return 0;
  const rivals = battle.charges.filter((c) => c.target === target.id && c.face === plan.face);
  if (rivals.length > (target.models.length > 1 ? 1 : 0)) return 0;
  const blows = target.fleeing
    ? worthOf(battle, target) / 2
    : edgeOver(battle, unit, target, plan.face, partnersOf(battle, unit, target));
  const danger = dangerOn(hazardsTo(battle, unit, plan.inches + 1), plan.path);
  const worth = blows + purposeOf(battle, unit, target) - danger;
  return worth > 0 ? worth - riskOfFlanking(battle, unit, target, plan) : worth;
}

function canLeave(battle: Battle, unit: Unit): boolean {
  const exit = wayOut(battle, unit);
  if (!exit || inchesTo(unit.at, exit.x, exit.y) > exit.radius + chargeReach(unit)) return false;
  return bestRoute(battle, unit).course.exits;
}

/** The charge that a unit should declare, if any. */
export function chargeOf(battle: Battle, unit: Unit): Order | undefined {
  if (!mayCharge(unit)) return undefined;
  const reach = chargeReach(unit);
  const near = enemiesOf(battle, unit).filter(({ at }) => within(unit.at, at, reach));
  const target = best(near, (enemy) => {
    const worth = worthOfCharge(battle, unit, enemy);
    return worth > 0 ? worth : -Infinity;
  });
  if (!target || canLeave(battle, unit)) return undefined;
  return { type: 'charge', who: unit.id, target: target.id };
}

/** It goes on from the last unit to charge, and comes back to those that held off only at the end. */
export function nextCharge(battle: Battle): Order | undefined {
  const units = unitsOf(battle, battle.side);
  const last = battle.charges.at(-1)?.who;
  const first = units.findIndex(({ id }) => id === last) + 1;
  for (let i = 0; i < units.length; i++) {
    const order = chargeOf(battle, units[(first + i) % units.length]!);
    if (order) return order;
  }
  return undefined;
}

/** Whether the charges on a unit will cost it more than running from them. */
export function shouldFlee(battle: Battle, unit: Unit): boolean {
  const charges = battle.charges.filter(({ target }) => target === unit.id);
  const chargers = charges.map(({ who }) => unitOf(battle, who));
  const loss = sum(chargers, (charger) => {
    const others = chargers.filter((other) => other !== charger);
    return edgeOver(battle, charger, unit, facesOpenTo(charger, unit)[0], others);
  });
  const shortfall = Math.max(...chargers.map((each) => chargeReach(each) - gap(each.at, unit.at)));
  const caught = chanceOf2D6AtMost(Math.floor(shortfall));
  return loss > worthOf(battle, unit) * (caught + COST_OF_FLIGHT);
}
