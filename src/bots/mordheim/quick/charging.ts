import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { chargeRoute, mightReach, whyNotDeclare } from '../../../mordheim/battle/charge-plan.ts';
import { runOf } from '../../../mordheim/battle/movement.ts';
import { objectiveOf } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { risksOf } from '../../../mordheim/battle/travel.ts';
import {
  isEnemy,
  isEngaged,
  isStanding,
  opponentsOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import { featOf } from './feats.ts';
import { isMarksman, prize, prowess } from './judgement.ts';

/** A route that fails more often than this is not worth the fall. */
const SURE_ENOUGH = 0.5;

function appeal(battle: Battle, charger: Warrior, target: Warrior): number {
  const friends = opponentsOf(battle, target).filter(isStanding).length;
  // One attacker is enough for someone on the ground.
  if (target.posture === 'stunned') return friends > 0 ? 0 : prize(target);
  if (target.posture === 'knockedDown') return prize(target) * 0.8 * (friends > 0 ? 0.3 : 1);
  const odds = prowess(charger) / (prowess(charger) + prowess(target) / (1 + friends));
  return (prize(target) * odds) / (friends > 1 ? friends : 1) - (isMarksman(charger) ? 0.4 : 0);
}

export function nextCharge(battle: Battle, side: number): Order | undefined {
  const charges: { charger: Warrior; target: Warrior; worth: number }[] = [];
  for (const charger of warriorsOf(battle, side)) {
    const feat = featOf(battle, charger, 'charges');
    if (feat) return feat;
    if (charger.turn.barred.move) continue;
    const near = battle.warriors.filter(
      (other) => isEnemy(charger, other) && mightReach(charger, other),
    );
    // One who is standing over a fallen enemy stays to finish him.
    if (near.length === 0 || whyNot(battle, charger, 'charge') || isEngaged(battle, charger))
      continue;
    const objective = objectiveOf(battle, charger);
    for (const target of near) {
      const worth =
        target === objective?.goal ? 2 : objective?.urgent ? 0 : appeal(battle, charger, target);
      // The front rank goes first, and clears the way for the rest.
      if (worth > 0.1)
        charges.push({
          charger,
          target,
          worth: worth - gapBetween(charger, target) / runOf(charger),
        });
    }
  }
  for (const { charger, target } of charges.sort((a, b) => b.worth - a.worth)) {
    const legs = !whyNotDeclare(battle, charger, target) && chargeRoute(battle, charger, target);
    if (!legs || risksOf(charger, legs).some(({ chance }) => chance < SURE_ENOUGH)) continue;
    return { type: 'charge', who: charger.id, target: target.id, path: legs.map(({ to }) => to) };
  }
  return undefined;
}
