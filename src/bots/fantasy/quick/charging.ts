import { Refusal } from '../../../engine/decision.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { chargeReach, mayCharge, planCharge } from '../../../fantasy/battle/charge-plan.ts';
import { faced, separation, sweep } from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { best, enemiesOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { direction } from '../../../table/geometry.ts';
import { dangerOn, edgeOver, wayOut, worthOf } from './judgement.ts';
import { bestRoute } from './moving.ts';

/** What a charge does for the army's aim, besides the blows. */
function purposeOf(battle: Battle, unit: Unit, target: Unit): number {
  const exit = wayOut(battle, unit);
  if (exit) {
    const bars = sweep(faced(unit.at, direction(unit.at, exit)), target.at, 0);
    // A regiment that cannot break will hold it up for the rest of the game.
    const mire =
      is(target, 'unbreakable') && target.foes.length === 0 ? 2 * target.models.length : 0;
    return (bars ? 15 : -10) - mire;
  }
  const pins = exitOf(battle, target.side) && target.foes.length === 0;
  return pins ? worthOf(battle, target) / 3 : is(unit, 'unbreakable') ? 25 : 5;
}

function worthOfCharge(battle: Battle, unit: Unit, target: Unit): number {
  if (separation(unit.at, target.at) > chargeReach(unit)) return 0;
  const plan = planCharge(battle, unit, target);
  if (plan instanceof Refusal) return 0;
  const rivals = battle.charges.filter((c) => c.target === target.id && c.face === plan.face);
  if (rivals.length > (target.models.length > 1 ? 1 : 0)) return 0;
  const blows = target.fleeing ? worthOf(battle, target) / 2 : edgeOver(unit, target);
  const outflanks = plan.face === 'front' ? 0 : 15;
  return blows + outflanks + purposeOf(battle, unit, target) - dangerOn(battle, unit, plan.path);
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
