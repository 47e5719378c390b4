import { best } from '../../../engine/collections.ts';
import type { Choice } from '../../../engine/decision.ts';
import type { Bot } from '../../../engine/scenario.ts';
import type { Battle } from '../../../fantasy/battle/battle.ts';
import type { Deployment } from '../../../fantasy/battle/deployment.ts';
import type { Order, Orders, OrderStage } from '../../../fantasy/battle/orders.ts';
import { reacting } from '../../../fantasy/battle/reactions.ts';
import { unitOf } from '../../../fantasy/battle/units.ts';
import { nextCharge, shouldFlee } from './charging.ts';
import { nextPlacement } from './deploying.ts';
import { nextMove } from './moving.ts';
import { nextShot, nextSpell } from './shooting.ts';

const NEXT: Readonly<Record<OrderStage, (battle: Battle) => Order | undefined>> = {
  charges: nextCharge,
  moves: nextMove,
  magic: nextSpell,
  shooting: nextShot,
};

/** Plays by rules of thumb, one unit at a time. */
export const quick: Bot<Battle> = (battle, decision) => {
  if (decision.kind === 'deployment') return nextPlacement(battle, decision as Deployment);
  if (decision.kind === 'orders')
    return NEXT[(decision as Orders).stage](battle) ?? { type: 'done' };
  const { options, rule } = decision as Choice;
  const flight = rule === reacting.id && options.find(({ id }) => id === 'flee');
  if (flight && shouldFlee(battle, unitOf(battle, flight.who!))) return flight.id;
  return best(options, ({ worth = 0 }) => worth)!.id;
};
