import { mayMeasure } from '../../warhammer/measuring.ts';
import { whyNot } from '../battle/actions.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { chargeTargetsOf, whyNotDeclare } from '../battle/charge-plan.ts';
import type { OrderStage } from '../battle/orders.ts';
import { awaitsOrders } from '../battle/turn.ts';
import { enemiesOf, warriorsOf } from '../battle/warriors.ts';
import { meansOf, whyNotUse } from './shots.ts';

export function awaitingOrders(battle: Battle, side: number, stage: OrderStage): Warrior[] {
  return warriorsOf(battle, side).filter((warrior) => awaitsOrders(battle, warrior, stage));
}

/** Why there is no order to give him in this stage, as a phrase. */
export function whyIdle(battle: Battle, warrior: Warrior, stage: OrderStage): string | undefined {
  if (awaitsOrders(battle, warrior, stage)) return undefined;
  if (stage === 'moves') return whyNot(battle, warrior, 'move');
  if (stage === 'charges') return whyNot(battle, warrior, 'charge') ?? 'no enemy to charge';
  const reasons = meansOf(warrior).map((means) => whyNotUse(battle, warrior, means));
  if (reasons.length === 0) return 'nothing to shoot with';
  return reasons.includes(undefined) ? 'no target' : reasons[0];
}

/** The enemies to offer him as a charge: those in reach, or without measuring all that he may name. */
export function chargeChoicesOf(battle: Battle, charger: Warrior): Warrior[] {
  if (mayMeasure(battle) || whyNot(battle, charger, 'charge')) {
    return chargeTargetsOf(battle, charger);
  }
  return enemiesOf(battle, charger).filter((enemy) => !whyNotDeclare(battle, charger, enemy));
}
