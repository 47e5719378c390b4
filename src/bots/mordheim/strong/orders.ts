import { Refusal } from '../../../engine/decision.ts';
import type { Bot } from '../../../engine/scenario.ts';
import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { BattleDecision } from '../../../mordheim/battle/decisions.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import { orders, type Order, type Orders } from '../../../mordheim/battle/orders.ts';
import { enemiesOf, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { distance } from '../../../table/geometry.ts';
import type { Plan } from '../../strong/plan.ts';
import { quick } from '../quick/index.ts';
import { moveOf as quickMoveOf } from '../quick/moving.ts';
import { nextCharge } from './charging.ts';
import { moveOf } from './moving.ts';
import { tacticOf } from './tactics.ts';

/** Those nearest to where they are going move first: they make room, and the rest form on them. */
function nextMover(battle: Battle, side: number): Warrior | undefined {
  let [first, least]: [Warrior | undefined, number] = [undefined, Infinity];
  for (const warrior of warriorsOf(battle, side)) {
    if (whyNot(battle, warrior, 'move')) continue;
    const inches = enemiesOf(battle, warrior).reduce(
      (near, enemy) => Math.min(near, distance(warrior, enemy)),
      1000,
    );
    if (inches < least) [first, least] = [warrior, inches];
  }
  return first;
}

function hasFeat(battle: Battle, { side, stage }: Orders): boolean {
  return battle.warriors.some(
    (warrior) =>
      warrior.side === side && featsOf(battle, warrior, stage).some(({ worth }) => worth > 0),
  );
}

/** Playouts make do with a quick move for a warrior once this many of his have been blocked. */
const REDRAFTS = 3;

/**
 * Carries out a plan. Working out a move costs more than a whole playout, so `drafts` keeps each
 * for the next playout in which it is legal.
 */
export function follow(plan: Plan, drafts: Map<string, Order[]>): Bot<Battle> {
  const tactic = tacticOf(plan);
  function nextMove(battle: Battle, decision: Orders): Order | undefined {
    const warrior = nextMover(battle, decision.side);
    if (!warrior) return undefined;
    const bearers = battle.markers.map(({ bearer }) => bearer);
    const key = [warrior.id, plan.all, warrior.turn.spent, ...bearers].join();
    const known = drafts.get(key) ?? [];
    const draft = known.find(
      (order) => !(orders.review(battle, decision, order) instanceof Refusal),
    );
    if (draft) return draft;
    if (known.length === REDRAFTS) return quickMoveOf(battle, warrior);
    const order = moveOf(battle, warrior, tactic);
    drafts.set(key, [...known, order]);
    return order;
  }
  return (battle, asked, random) => {
    const decision = asked as BattleDecision;
    if (decision.kind !== 'orders' || decision.stage === 'shooting' || hasFeat(battle, decision))
      return quick(battle, decision, random);
    const order =
      decision.stage === 'charges' ? nextCharge(battle, tactic) : nextMove(battle, decision);
    return order ?? { type: 'done' };
  };
}
