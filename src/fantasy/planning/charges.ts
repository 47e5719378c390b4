import { Refusal } from '../../engine/decision.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { steppedOut } from '../battle/characters.ts';
import { chargeReach, planCharge, type ChargePlan } from '../battle/charge-plan.ts';
import { edgeOf, pointAt, type Face } from '../battle/footprint.ts';
import { fears } from '../battle/psychology.ts';
import type { Risk } from '../battle/special.ts';
import { enemiesOf, gaitOf } from '../battle/units.ts';
import { risksOn } from './moves.ts';

/** The zone on one face, out to so many inches, as the corners of a shape to draw. */
export function arcOf(at: Rect, face: Face, inches: number): Point[] {
  const edge = edgeOf(at, face);
  const { halfWidth } = edge;
  const fan = (sign: number, along: number, across: number): Point =>
    pointAt(edge, along * inches, sign * (halfWidth + across * inches));
  const rim: [number, number][] = [
    [0, 0],
    [Math.SQRT1_2, Math.SQRT1_2],
    [0.866, 0.5],
    [0.966, 0.259],
    [1, 0],
  ];
  return [...rim.map((p) => fan(-1, ...p)), ...rim.toReversed().map((p) => fan(1, ...p))];
}

export interface Reach {
  readonly inches: number;
  /** Those who see all round reach that far from any side. */
  readonly allRound: boolean;
  /** Its front arc out to that distance, before wheels and terrain are paid for. */
  readonly arc: readonly Point[];
}

export function reachOf(unit: Unit): Reach {
  const inches = chargeReach(unit);
  return { inches, allRound: gaitOf(unit) === 'skirmisher', arc: arcOf(unit.at, 'front', inches) };
}

export interface ChargePreview extends ChargePlan {
  readonly reach: number;
  readonly risks: readonly Risk[];
  /** It must pass a test first. */
  readonly afraid: boolean;
}

/** How a charge would go if its target held, or why it cannot be made. */
export function previewCharge(battle: Battle, unit: Unit, target: Unit): ChargePreview | Refusal {
  const charger = steppedOut(battle, unit);
  if (charger instanceof Refusal) return charger;
  const plan = planCharge(battle, charger, target);
  if (plan instanceof Refusal) return plan;
  const risks = risksOn(battle, charger, plan.path);
  return { ...plan, reach: chargeReach(charger), risks, afraid: fears(charger, target) };
}

export function chargesOf(
  battle: Battle,
  unit: Unit,
): { readonly target: Unit; readonly preview: ChargePreview | Refusal }[] {
  return enemiesOf(battle, unit).map((target) => ({
    target,
    preview: previewCharge(battle, unit, target),
  }));
}
