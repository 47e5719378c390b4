import { findRule } from '../../../engine/rule.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { facesOpenTo } from '../../../fantasy/battle/charge-plan.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import type { Order, Orders, OrderStage } from '../../../fantasy/battle/orders.ts';
import { unitOf } from '../../../fantasy/battle/units.ts';
import type { Counsel } from '../../strong/commander.ts';
import { tacticIn, type Plan } from '../../strong/plan.ts';
import { meanOf } from '../../strong/race.ts';
import { wayOut } from '../quick/judgement.ts';
import { leadOf } from './appraisal.ts';
import { HOLD, moveBy, partsOf, USUAL } from './tactics.ts';

const NOTHING_MORE: Readonly<Record<OrderStage, string>> = {
  charges: 'No charge that is left would gain as much as it risks.',
  moves: 'Every unit that should move has moved.',
  magic: 'No spell that is left is worth its dice.',
  shooting: 'No shot that is left would do any good.',
};

function whyCharge(battle: Battle, unit: Unit, target: Unit): string {
  if (target.fleeing) return `${target.name}: fleeing, and lost if caught.`;
  const [face] = facesOpenTo(unit, target);
  const isJoined =
    target.foes.length > 0 || battle.charges.some((each) => each.target === target.id);
  const merits = [
    'strikes first',
    face !== 'front' && `takes ${target.name} in the ${face === 'rear' ? 'rear' : 'flank'}`,
    isJoined && 'adds its weight to a friend’s fight',
    !isJoined && exitOf(battle, target.side) && `keeps ${target.name} from the way out`,
  ];
  return `The charge ${merits.filter(Boolean).join(' and ')}.`;
}

function whyMove(battle: Battle, unit: Unit, tactic: string): string {
  const { steps, course } = moveBy(battle, unit, tactic);
  if (course.exits) return 'It leaves the table, which counts towards victory.';
  if (steps.length === 0)
    return unit.turn.moved
      ? 'It has got where it should be.'
      : 'It does better to stand than to go anywhere that it can reach.';
  const [word, enemy] = partsOf(battle, tactic);
  if (word === 'face') return `It faces ${enemy!.name}, without stepping into a charge.`;
  if (word === 'close') return `It closes on ${enemy!.name}, to force a fight.`;
  if (word === 'block')
    return `It makes for the ground in front of ${enemy!.name}, to bar the way.`;
  if (word === 'avoid')
    return `It draws away from ${enemy!.name}, since that fight would go badly.`;
  if (word === 'ahead') return 'It goes straight on, and spends none of its move on wheeling.';
  if (word !== USUAL) return `Veering ${word} leaves it better placed for the next turn’s charges.`;
  if (wayOut(battle, unit))
    return 'It makes for the way out, by the route that risks least for the ground gained.';
  return exitOf(battle, 1 - unit.side)
    ? 'It gets between the enemy and the way out, ready to charge.'
    : 'It comes up to face the enemy, where it can charge or shoot.';
}

function whyOrder(battle: Battle, stage: OrderStage, order: Order, plan: Plan | undefined): string {
  switch (order.type) {
    case 'charge':
      return whyCharge(battle, unitOf(battle, order.who), unitOf(battle, order.target));
    case 'move':
      return whyMove(battle, unitOf(battle, order.who), tacticIn(plan!, order.who));
    case 'enter':
      return 'That is the way in nearest to where it is needed.';
    case 'shoot':
      return 'Of the targets that it may pick, this one loses most points to the volley.';
    case 'cast':
      return 'Of the spells left to cast, this does most for the dice that it takes.';
    case 'dispel':
      return 'With no spell worth casting, the dice are best spent on ending one of the enemy’s.';
    default:
      return NOTHING_MORE[stage];
  }
}

export const counsel: Counsel<Battle> = {
  why(battle, decision, answer, plan) {
    if (decision.kind === 'orders')
      return whyOrder(battle, (decision as Orders).stage, answer as Order, plan);
    return decision.kind === 'deployment'
      ? 'The dearest units take the places nearest to the ground that matters, with room to wheel.'
      : findRule(decision.rule)!.explanation;
  },

  rivalTo(battle, answer, plan) {
    const order = answer as Order;
    const isActive = order.type === 'charge' || (order.type === 'move' && order.steps.length > 0);
    if (!isActive) return undefined;
    const name = `${order.type === 'charge' ? 'hold back' : 'stand fast with'} ${unitOf(battle, order.who).name}`;
    return { plan: { ...plan, but: { ...plan.but, [order.who]: HOLD } }, name };
  },

  outlook(_, outcomes, side) {
    const lead = 10 * Math.round(meanOf(outcomes.map(({ state }) => leadOf(state, side))) / 10);
    return `you are set to end ${lead === 0 ? 'level' : `${Math.abs(lead)} victory points ${lead > 0 ? 'ahead' : 'behind'}`}`;
  },
};
