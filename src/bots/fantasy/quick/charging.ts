import { Refusal } from '../../../engine/decision.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { chargeReach, mayCharge, planCharge } from '../../../fantasy/battle/charge-plan.ts';
import { faced, separation, sweep } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, enemiesOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { direction, type Rect } from '../../../table/geometry.ts';
import { dangerOn, edgeOver, wayOut, worthOf } from './judgement.ts';
import { bestRoute } from './moving.ts';

/** What a charge does for the army's aim, besides the blows. */
function purposeOf(battle: Battle, unit: Unit, target: Unit): number {
  const exit = wayOut(battle, unit);
  if (exit) {
    const bars = sweep(faced(unit.at, direction(unit.at, exit)), target.at, 0);
    return bars ? 10 : -15;
  }
  const pins = exitOf(battle, target.side) && target.foes.length === 0;
  return pins ? worthOf(battle, target) / 3 : is(unit, 'unbreakable') ? 25 : 5;
}

/** What it stands to lose if it is held where the charge ends, with other regiments close by. */
function riskOfFlanking(battle: Battle, unit: Unit, target: Unit, at: Rect): number {
  if (is(unit, 'unbreakable') || target.models.length < 5) return 0;
  const flankers = enemiesOf(battle, unit).filter(
    (enemy) =>
      enemy !== target &&
      mayCharge(enemy) &&
      enemy.models.length >= 5 &&
      separation(enemy.at, at) < chargeReach(enemy) &&
      !battle.charges.some((charge) => charge.target === enemy.id),
  );
  return flankers.length > 0 ? worthOf(battle, unit) / 5 : 0;
}

function worthOfCharge(battle: Battle, unit: Unit, target: Unit): number {
  if (separation(unit.at, target.at) > chargeReach(unit)) return 0;
  const plan = planCharge(battle, unit, target);
  if (plan instanceof Refusal) return 0;
  const rivals = battle.charges.filter((c) => c.target === target.id && c.face === plan.face);
  if (rivals.length > (target.models.length > 1 ? 1 : 0)) return 0;
  const blows = target.fleeing ? worthOf(battle, target) / 2 : edgeOver(battle, unit, target);
  const outflanks = plan.face === 'front' ? 0 : 15;
  const risks =
    dangerOn(battle, unit, plan.path) + riskOfFlanking(battle, unit, target, plan.path.at(-1)!);
  return blows + outflanks + purposeOf(battle, unit, target) - risks;
}

export function nextCharge(battle: Battle): Order | undefined {
  for (const unit of unitsOf(battle, battle.side)) {
    if (!mayCharge(unit)) continue;
    const charges = enemiesOf(battle, unit).map((target) => ({
      target,
      worth: worthOfCharge(battle, unit, target),
    }));
    const chosen = best(charges, ({ worth }) => worth);
    if (!chosen || chosen.worth <= 0) continue;
    if (wayOut(battle, unit) && bestRoute(battle, unit).course.exits) continue;
    return { type: 'charge', who: unit.id, target: chosen.target.id };
  }
  return undefined;
}
