import type { Base } from '../../table/contact.ts';
import type { Battle, Warrior } from './battle.ts';
import { rulesOf } from './special.ts';

/** What a scenario wants of a warrior, so that bots and creatures can play it without knowing it. */
export interface Objective {
  /** What to get into contact with: a model, a marker or a mere point. */
  readonly goal: Base;
  /** He has better things to do than start a fight, unless with the goal itself. */
  readonly urgent: boolean;
}

export function objectiveOf(battle: Battle, warrior: Warrior): Objective | undefined {
  for (const rule of rulesOf(warrior).objective) {
    const objective = rule.objective(warrior, battle);
    if (objective) return objective;
  }
  return undefined;
}
