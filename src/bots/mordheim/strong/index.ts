import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { mightReach } from '../../../mordheim/battle/charge-plan.ts';
import { objectiveOf } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import { NOBODY } from '../../../table/scene.ts';
import { enemiesOf, warriorsOf } from '../../../mordheim/battle/warriors.ts';
import type { Commander } from '../../strong/commander.ts';
import { quick } from '../quick/index.ts';
import { lullOf } from './aims.ts';
import { appraise, suddenDeath } from './appraisal.ts';
import { answersTo } from './answers.ts';
import { counsel } from './counsel.ts';
import { follow } from './orders.ts';
import type { TacticId } from './tactics.ts';

export const TUNE = { steps: 12_000, turns: 4, refines: 1 };
/** The size of game that the budget is set for. A step of a larger one takes longer. */
const USUAL_WARRIORS = 24;

/** After this many rounds in which nobody falls, it stops waiting for the enemy to come. */
const LONGEST_WAIT = 4;

function tacticsFor(battle: Battle, warriors: readonly Warrior[]): TacticId[] {
  const tactics: TacticId[] = ['measured', 'press'];
  const mayTarry = lullOf(battle) < LONGEST_WAIT;
  if (mayTarry) tactics.push('wait', 'withdraw');
  if (warriors.some((warrior) => objectiveOf(battle, warrior)))
    tactics.push(...(mayTarry ? (['race', 'hunt'] as const) : (['race'] as const)));
  return tactics;
}

/** The creatures' turn has its number whether or not there are any. */
function turnOf({ round, side, firstSide, sides: { length } }: Battle): number {
  return round * (length + 1) + (side === NOBODY ? length : (side - firstSide + length) % length);
}

export const commander: Commander<Battle> = {
  occasionOf: ({ turn, stage }, { kind }) =>
    kind === 'orders' && stage !== 'shooting' ? `${turn} ${stage}` : undefined,
  doctrines: (battle, side) => tacticsFor(battle, warriorsOf(battle, side)),
  // What one warrior does is lost in the dice of a whole warband.
  variations: () => new Map(),
  staff() {
    const drafts = new Map<string, Order[]>();
    return (plan) => follow(plan, drafts);
  },
  usual: quick,
  answersTo,
  turnOf,
  // A Rout test is weighed as it comes, but a prize must be seen to be held.
  horizonOf: (battle) =>
    turnOf(battle) +
    (battle.sides.length + 1) * (hasRouts(battle) ? 1 : 2) +
    Number(hasRouts(battle)),
  budgetOf: ({ warriors }) => TUNE.steps / Math.max(1, warriors.length / USUAL_WARRIORS),
  suddenDeath,
  appraise,
  margin: 1.8,
  counsel,
};
