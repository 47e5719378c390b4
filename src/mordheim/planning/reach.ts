import { reachOf, type Sweep } from '../../table/reach.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { whyNot } from '../battle/actions.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { CLIMB_RATE } from '../battle/charge-plan.ts';
import { allowanceOf, runOf, walkOf, whyNotRun } from '../battle/movement.ts';
import { rulesOf } from '../battle/special.ts';
import { tollFor } from '../battle/travel.ts';
import { moverOf, spotOf } from '../battle/warriors.ts';

export interface Reach {
  readonly pace: 'walk' | 'run' | 'charge';
  readonly inches: number;
  readonly sweeps: readonly Sweep[];
}

/** The ground that he can get to at each pace open to him, widest first. None if nobody may measure. */
export function reachesOf(battle: Battle, warrior: Warrior): Reach[] {
  if (!mayMeasure(battle) || whyNot(battle, warrior, 'move')) return [];
  const reach = (pace: Reach['pace'], inches: number, climbRate: number): Reach => {
    const limits = { budget: inches, daring: tollFor(warrior, climbRate) };
    return { pace, inches, sweeps: reachOf(moverOf(battle, warrior), spotOf(warrior), limits) };
  };
  const walk = reach('walk', walkOf(warrior), 1);
  if (battle.stage === 'charges' && !whyNot(battle, warrior, 'charge')) {
    return [reach('charge', runOf(warrior), CLIMB_RATE), walk];
  }
  return whyNotRun(battle, warrior) ? [walk] : [reach('run', runOf(warrior), Infinity), walk];
}

/** The lengths of move at which its dangers change, of those that he can make. */
export function milestonesOf(battle: Battle, warrior: Warrior): number[] {
  const farthest = battle.stage === 'charges' ? runOf(warrior) : allowanceOf(battle, warrior);
  return rulesOf(warrior).all.flatMap(({ milestones = [] }) =>
    milestones.filter((inches) => inches <= farthest),
  );
}
