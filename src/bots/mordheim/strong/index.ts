import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { mightReach } from '../../../mordheim/battle/charge-plan.ts';
import { objectiveOf } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { enemiesOf, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import type { Commander } from '../../strong/commander.ts';
import { quick } from '../quick/index.ts';
import { patienceOf } from './aims.ts';
import { appraise } from './appraisal.ts';
import { follow } from './orders.ts';
import type { TacticId } from './tactics.ts';

export const TUNE = { steps: 10_000, turns: 4, refines: 1 };
/** The size of game that the budget is set for. A step of a larger one takes longer. */
const USUAL_WARRIORS = 24;

function tacticsFor(battle: Battle, warriors: readonly Warrior[]): TacticId[] {
  const tactics: TacticId[] = ['measured', 'press'];
  if (patienceOf(battle) === 1) tactics.push('hold');
  if (warriors.some((warrior) => objectiveOf(battle, warrior))) tactics.push('hunt', 'race');
  return tactics;
}

function hasAChoice(battle: Battle, warrior: Warrior): boolean {
  if (battle.stage === 'moves') return !whyNot(battle, warrior, 'move');
  return (
    !whyNot(battle, warrior, 'charge') &&
    enemiesOf(battle, warrior).some((enemy) => mightReach(warrior, enemy))
  );
}

export const commander: Commander<Battle> = {
  occasionOf: ({ turn, stage }, { kind }) =>
    kind === 'orders' && stage !== 'shooting' ? `${turn} ${stage}` : undefined,
  doctrines: (battle, side) => tacticsFor(battle, warriorsOf(battle, side)),
  variations: (battle, side, doctrine) =>
    new Map(
      warriorsOf(battle, side)
        .filter((warrior) => TUNE.refines && hasAChoice(battle, warrior))
        .map((warrior) => [
          warrior.id,
          tacticsFor(battle, [warrior]).filter((tactic) => tactic !== doctrine),
        ]),
    ),
  staff() {
    const drafts = new Map<string, Order[]>();
    return (plan) => follow(plan, drafts);
  },
  usual: quick,
  answersTo: (battle, decision, random) => [quick(battle, decision, random)],
  turnOf: ({ turn }) => turn,
  horizonOf: ({ turn }) => turn + TUNE.turns,
  budgetOf: ({ warriors }) => TUNE.steps / Math.max(1, warriors.length / USUAL_WARRIORS),
  appraise,
  margin: 1.3,
};
