import { Refusal } from '../../engine/decision.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { cloneBattle } from '../battle/copies.ts';
import type { Manoeuvre } from '../battle/manoeuvres.ts';
import { movementLeft } from '../battle/movement.ts';
import { firstInTheWay } from '../battle/travel.ts';
import { awaitsOrders } from '../battle/turn.ts';
import { unitsOf } from '../battle/units.ts';
import { previewMove, stepsToAdvance, type MovePreview } from './moves.ts';

/** A column moves from its head: the first of these units that has none of the others in its way. */
export function headOf(battle: Battle, units: readonly Unit[]): Unit | undefined {
  function isQueueing(unit: Unit): boolean {
    const ahead = firstInTheWay(battle, unit, unit.at);
    return units.includes(ahead.unit!) && ahead.inches < movementLeft(unit);
  }
  return units.find((unit) => !isQueueing(unit)) ?? units[0];
}

export interface Advance {
  readonly who: string;
  readonly steps: readonly Manoeuvre[];
  readonly move: MovePreview;
}

/**
 * Straight ahead for every unit of a side that has had no order, in an order that can be given.
 * One that would run a risk or leave the table is left out, for its player to think about.
 */
export function planGeneralAdvance(battle: Battle, side: number, marching: boolean): Advance[] {
  const ahead = cloneBattle(battle);
  let waiting = unitsOf(ahead, side).filter(
    (unit) => unit.place === 'table' && !unit.turn.held && awaitsOrders(ahead, unit, 'moves'),
  );
  const advances: Advance[] = [];
  while (waiting.length > 0) {
    const unit = headOf(ahead, waiting)!;
    waiting = waiting.filter((other) => other !== unit);
    const start = previewMove(ahead, unit, []);
    if (start instanceof Refusal) continue;
    const steps = stepsToAdvance(ahead, unit, marching ? Infinity : start.walkLeft);
    const move = previewMove(ahead, unit, steps);
    if (steps.length === 0 || move instanceof Refusal || move.exits || move.risks.length > 0)
      continue;
    unit.at = move.at;
    advances.push({ who: unit.id, steps, move });
  }
  return advances;
}
