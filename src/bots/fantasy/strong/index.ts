import type { Choice } from '../../../engine/decision.ts';
import type { Bot } from '../../../engine/scenario.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { canMove } from '../../../fantasy/battle/movement.ts';
import type { Order, Orders } from '../../../fantasy/battle/orders.ts';
import { unitsOf } from '../../../fantasy/battle/units.ts';
import type { Commander } from '../../strong/commander.ts';
import { tacticIn, type Plan } from '../../strong/plan.ts';
import { quick } from '../quick/index.ts';
import { nextMover } from '../quick/moving.ts';
import { appraise } from './appraisal.ts';
import { counsel } from './counsel.ts';
import { chargeBy, moveBy, otherCharges, otherMoves, USUAL } from './tactics.ts';

/** The steps for a plan of moves, and the share of them for one of charges, which has fewer choices. */
const STEPS = 28_000;
const FOR_CHARGES = 0.4;
/** The size of game that the budget is set for. A step of a larger one takes longer. */
const USUAL_UNITS = 14;

function turnOf({ round, side, firstSide }: Battle): number {
  return 2 * round - Number(side === firstSide);
}

function nextCharge(battle: Battle, plan: Plan): Order {
  for (const unit of unitsOf(battle, battle.side)) {
    const order = chargeBy(battle, unit, tacticIn(plan, unit.id));
    if (order) return order;
  }
  return { type: 'done' };
}

function follow(plan: Plan): Bot<Battle> {
  return (battle, decision, random) => {
    const stage = decision.kind === 'orders' && (decision as Orders).stage;
    if (stage === 'charges') return nextCharge(battle, plan);
    const unit = stage === 'moves' && nextMover(battle);
    if (!unit) return quick(battle, decision, random);
    const { steps } = moveBy(battle, unit, tacticIn(plan, unit.id));
    return { type: 'move', who: unit.id, steps: [...steps] };
  };
}

function otherTactics(battle: Battle, unit: Unit): string[] {
  if (battle.stage === 'charges') return otherCharges(battle, unit);
  return canMove(unit) && !unit.turn.held ? otherMoves(battle, unit) : [];
}

export const commander: Commander<Battle> = {
  occasionOf(battle, { kind }) {
    const { stage } = battle;
    const isPlanned = kind === 'orders' && (stage === 'charges' || stage === 'moves');
    return isPlanned ? `${turnOf(battle)} ${stage}` : undefined;
  },
  doctrines: () => [USUAL],
  variations: (battle, side) =>
    new Map(
      unitsOf(battle, side)
        .map((unit) => [unit.id, otherTactics(battle, unit)] as const)
        .filter(([, tactics]) => tactics.length > 0),
    ),
  staff: () => follow,
  usual: quick,
  answersTo(battle, decision, random) {
    const usual = quick(battle, decision, random);
    const isWeighty = decision.kind === 'choice' && ['reactions', 'pursuit'].includes(battle.stage);
    const others = isWeighty
      ? (decision as Choice).options.filter(({ id, resigns }) => id !== usual && !resigns)
      : [];
    return [usual, ...others.map(({ id }) => id)];
  },
  turnOf,
  // A game is only six turns long, so every playout goes to the end.
  horizonOf: () => Infinity,
  budgetOf(battle) {
    const size = Math.max(1, battle.units.length / USUAL_UNITS);
    return (STEPS * (battle.stage === 'charges' ? FOR_CHARGES : 1)) / size;
  },
  appraise,
  counsel,
};
