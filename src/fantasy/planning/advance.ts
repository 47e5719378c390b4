import { Refusal } from '../../engine/decision.ts';
import { distance } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { cloneBattle } from '../battle/copies.ts';
import type { Manoeuvre } from '../battle/manoeuvres.ts';
import { movementLeft } from '../battle/movement.ts';
import { firstInTheWay } from '../battle/travel.ts';
import { awaitsOrders } from '../battle/turn.ts';
import { unitsOf } from '../battle/units.ts';
import { previewMove, type MovePreview } from './moves.ts';
import { stepsToAdvance, stepsToLeave } from './routes.ts';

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

export interface GeneralAdvance {
  /** In an order that can be given. */
  readonly advances: readonly Advance[];
  /** Units that stay, or walk while the rest march, and why. */
  readonly heldBack: readonly { readonly who: string; readonly why: string }[];
}

/** A shorter step is not worth an order, in inches. */
const WORTH_A_STEP = 0.25;

function straightAhead(battle: Battle, unit: Unit, inches: number): Advance | undefined {
  const steps = stepsToAdvance(battle, unit, inches);
  const move = previewMove(battle, unit, steps);
  if (move instanceof Refusal || distance(unit.at, move.at) < WORTH_A_STEP) return undefined;
  return { who: unit.id, steps, move };
}

/** What a move would cost that its player should decide for himself. */
function drawbackOf({ risks, shotsLost, reloadLost }: MovePreview): string | undefined {
  if (risks.length > 0) return 'to keep out of danger';
  if (shotsLost.length > 0) return 'to shoot';
  return reloadLost ? 'to reload' : undefined;
}

/** The unit's move, if any, and why it is less than was asked. */
function advanceOf(battle: Battle, unit: Unit, marching: boolean): [Advance?, string?] {
  if (unit.turn.rallied) return [undefined, 'has just rallied'];
  if (stepsToLeave(battle, unit).length > 0)
    return [undefined, 'can leave the table, by its own order'];
  const start = previewMove(battle, unit, []);
  const walk = start instanceof Refusal ? undefined : straightAhead(battle, unit, start.walkLeft);
  const full = marching ? straightAhead(battle, unit, Infinity) : walk;
  if (!full) return [undefined, 'cannot go straight ahead'];
  const drawback = drawbackOf(full.move);
  if (!drawback) return [full];
  return walk && !drawbackOf(walk.move)
    ? [walk, `walks, ${drawback}`]
    : [undefined, `stays, ${drawback}`];
}

/** Straight ahead for every unit of a side that has had no order, as far as costs it nothing. */
export function planGeneralAdvance(
  battle: Battle,
  side: number,
  marching: boolean,
): GeneralAdvance {
  const ahead = cloneBattle(battle);
  let waiting = unitsOf(ahead, side).filter(
    (unit) => unit.place === 'table' && !unit.turn.held && awaitsOrders(ahead, unit, 'moves'),
  );
  const advances: Advance[] = [];
  const heldBack: GeneralAdvance['heldBack'][number][] = [];
  while (waiting.length > 0) {
    const unit = headOf(ahead, waiting)!;
    waiting = waiting.filter((other) => other !== unit);
    const [advance, why] = advanceOf(ahead, unit, marching);
    if (why) heldBack.push({ who: unit.id, why });
    if (!advance) continue;
    unit.at = advance.move.at;
    advances.push(advance);
  }
  return { advances, heldBack };
}
