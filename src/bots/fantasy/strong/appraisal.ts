import type { Battle } from '../../../fantasy/battle/battle.ts';
import { pointsOf, winningLead } from '../../../fantasy/battle/victory.ts';
import { squashed } from '../../strong/commander.ts';

/** Beyond about this many winning leads, more points matter little. */
const AMPLE = 3;

export function leadOf(battle: Battle, side: number): number {
  return pointsOf(battle, side) - pointsOf(battle, 1 - side);
}

/** The margin says more of a plan than the bare result, which most playouts would share. */
export function appraise(battle: Battle, side: number): number {
  return squashed(leadOf(battle, side) / (AMPLE * winningLead(battle)));
}
