// Release 0.1.0 kept the rule `real-table` in force, had checklists of its own, and stopped after
// the Recovery phase. Undo may bring such a state back at any time, so each is upgraded as it is played on.
import type { Battle } from '../../mordheim/battle/battle.ts';
import { refresh } from '../../mordheim/battle/effects.ts';
import { realTable } from '../questions.ts';
import { keepKnownPlaces } from './places.ts';

/** The scenario's own set-up step, for each line of the old checklist. */
const STEPS: Readonly<Record<string, readonly number[]>> = {
  gauntlet: [0, 1, 1, 2, 3, 4, 5],
  horrors: [0, 1, 1, 2, 4, 5],
  'eerie-downs': [0, 1, 2, 4, 5, 6, 7],
};

function isOld({ rules }: Battle): boolean {
  return rules.includes(realTable.id);
}

/** How many of the scenario's set-up steps are finished. */
export function stepsTaken(scenario: string, battle: Battle): number {
  const steps = isOld(battle) ? STEPS[scenario] : undefined;
  return steps?.[battle.setUpSteps] ?? battle.setUpSteps;
}

export function upgrade(scenario: string, battle: Battle): void {
  if (!isOld(battle)) return;
  battle.setUpSteps = stepsTaken(scenario, battle);
  if (battle.stage === 'recovery') battle.stage = 'arrivals';
  battle.rules = battle.rules.filter((id) => id !== realTable.id);
  for (const warrior of battle.warriors) refresh(battle, warrior);
  keepKnownPlaces(battle);
}
