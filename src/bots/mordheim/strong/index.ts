import type { Battle } from '../../../mordheim/battle/battle.ts';
import { objectiveOf } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import { warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isEnclosed } from '../../../table/terrain.ts';
import type { Commander } from '../../strong/commander.ts';
import { quick } from '../quick/index.ts';
import { lullOf } from '../quick/mood.ts';
import { dutyOf } from './aims.ts';
import { answersTo } from './answers.ts';
import { appraise, suddenDeath } from './appraisal.ts';
import { counsel } from './counsel.ts';
import { follow } from './orders.ts';
import { TACTICS, type TacticId } from './tactics.ts';

/** The steps for one plan, and the size of game that they are for. A step of a larger one takes longer. */
const STEPS = 9000;
const USUAL_WARRIORS = 24;
/** After this many rounds in which nobody falls, it stops waiting for the enemy to come. */
const LONGEST_WAIT = 4;

function doctrines(battle: Battle, side: number): TacticId[] {
  const band = warriorsOf(battle, side);
  const hasObjective = band.some((warrior) => objectiveOf(battle, warrior));
  const forward: TacticId[] = hasObjective ? ['measured', 'press', 'race'] : ['measured', 'press'];
  // Where only the objective can win, a turn spent on anything else loses the race for it.
  if (!hasRouts(battle) && battle.markers.length > 0) return forward;
  // In a plain race, fighting is only a means of getting there first.
  if (!hasRouts(battle) && hasObjective) return ['measured', 'press', 'run'];
  if (lullOf(battle) >= LONGEST_WAIT) return forward;
  const others: TacticId[] = hasObjective ? ['withdraw', 'hunt'] : ['withdraw'];
  // A tunnel favours whoever stands at the end of it.
  const isAmbush =
    isEnclosed(battle.table) && !band.some((warrior) => dutyOf(battle, warrior, TACTICS.measured));
  return isAmbush ? ['wait', ...forward, 'withdraw'] : [...forward, 'wait', ...others];
}

/** The creatures' turn has its number whether or not there are any. */
function turnOf({ round, side, firstSide, sides: { length } }: Battle): number {
  return round * (length + 1) + (side === NOBODY ? length : (side - firstSide + length) % length);
}

/** To the end of its own next turn, or for two whole rounds where only the objective can win. */
function horizonOf(battle: Battle): number {
  const round = battle.sides.length + 1;
  return turnOf(battle) + (hasRouts(battle) ? round + 1 : 2 * round);
}

export const commander: Commander<Battle> = {
  occasionOf: ({ turn, stage }, { kind }) =>
    kind === 'orders' && stage !== 'shooting' ? `${turn} ${stage}` : undefined,
  doctrines,
  // What one warrior does is lost in the dice of a whole warband.
  variations: () => new Map(),
  staff() {
    const drafts = new Map<string, Order[]>();
    return (plan) => follow(plan, drafts);
  },
  usual: quick,
  answersTo,
  turnOf,
  horizonOf,
  budgetOf: ({ warriors }) => STEPS / Math.max(1, warriors.length / USUAL_WARRIORS),
  suddenDeath,
  appraise,
  counsel,
};
