import { best } from '../../../engine/collections.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { canMove } from '../../../fantasy/battle/movement.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { entrySpots } from '../../../fantasy/battle/reserves.ts';
import { enemiesOf, unitsOf } from '../../../fantasy/battle/units.ts';
import { distance } from '../../../table/geometry.ts';
import { wayOut, worthOf } from './judgement.ts';
import { bestRoute } from './routes.ts';

function nextEntry(battle: Battle): Order | undefined {
  for (const unit of battle.units) {
    if (unit.side !== battle.side || unit.place !== 'arriving') continue;
    const prey = best(enemiesOf(battle, unit), (enemy) => -worthOf(battle, enemy));
    const goal = wayOut(battle, unit) ?? prey?.at ?? unit.at;
    const at = best(entrySpots(battle, unit), (spot) => -distance(spot, goal));
    if (at) return { type: 'enter', who: unit.id, at };
  }
  return undefined;
}

/** Those nearest to where the army is going move first, to make room for the rest. */
export function nextMover(battle: Battle): Unit | undefined {
  const waiting = unitsOf(battle, battle.side).filter((unit) => !unit.turn.held && canMove(unit));
  if (waiting.length <= 1) return waiting[0];
  const goal = wayOut(battle, waiting[0]!) ?? enemiesOf(battle, waiting[0]!)[0]?.at;
  return best(waiting, ({ at }) => (goal ? -distance(at, goal) : 0));
}

export function nextMove(battle: Battle): Order | undefined {
  const unit = nextMover(battle);
  if (!unit) return nextEntry(battle);
  return { type: 'move', who: unit.id, steps: [...bestRoute(battle, unit).steps] };
}
