// Release 0.1.0 refereed only Into the Depths. It had a checklist of its own, and kept units beyond
// the table's corner. Undo may bring such a state back at any time, so each is upgraded as it is played on.
import type { Battle, Referee } from '../../fantasy/battle/battle.ts';
import { beginTurn } from '../../fantasy/battle/turn.ts';
import { forgetPlaces } from './space.ts';

/** The scenario's own set-up step, for each line of the old checklist. */
const STEPS = [1, 1, 3, 3, 3];
const SURGED = 4;

function isOld({ round, units, width }: Battle): boolean {
  return round === 0 && units[0]!.at.x > width;
}

/** How many of the scenario's set-up steps are finished. */
export function stepsTaken(battle: Battle): number {
  return isOld(battle) ? STEPS[battle.setUpSteps]! : battle.setUpSteps;
}

export function upgrade(battle: Battle, ctx: Referee): void {
  if (!isOld(battle)) return;
  const hasSurged = battle.setUpSteps === SURGED;
  battle.setUpSteps = hasSurged ? SURGED : stepsTaken(battle);
  forgetPlaces(battle);
  if (!hasSurged) return;
  // The surge now begins the game, and must not be rolled again.
  battle.round = 1;
  beginTurn(battle, ctx, battle.firstSide);
}
