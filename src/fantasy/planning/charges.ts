import { Refusal } from '../../engine/decision.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { steppedOut } from '../battle/characters.ts';
import { chargeReach, planCharge, type ChargePlan } from '../battle/charge-plan.ts';
import { runOn } from '../battle/charging-run.ts';
import { arcTo, edgeOf, facingAfter, facingOf, pointAt, type Face } from '../battle/footprint.ts';
import { fears } from '../battle/psychology.ts';
import type { Risk } from '../battle/special.ts';
import { bearingOn } from '../battle/steering.ts';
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
export function previewCharge(
  battle: Battle,
  unit: Unit,
  target: Unit,
  facing?: Point,
): ChargePreview | Refusal {
  const charger = steppedOut(battle, unit);
  if (charger instanceof Refusal) return charger;
  const plan = planCharge(battle, charger, target, facing);
  if (plan instanceof Refusal) return plan;
  const risks = risksOn(battle, charger, plan.path);
  return { ...plan, reach: chargeReach(charger), risks, afraid: fears(charger, target) };
}

/** One way in which a charger may be aimed. */
export interface Wheel {
  /** Radians to the right of the way that it faces now. */
  readonly arc: number;
  readonly facing: Point;
  /** Its pose once it has wheeled. */
  readonly turned: Rect;
  /** The one that it makes if nothing is said. */
  readonly usual: boolean;
}

/** Wheels on offer lie this far apart, in radians, for so many steps to each side of the usual. */
const NOTCH = Math.PI / 72;
const NOTCHES = 36;

/** The wheels that a player may pick for a charge, from left to right. Unmeasured, they need only point at the target. */
export function wheelsOf(battle: Battle, unit: Unit, target: Unit): Wheel[] {
  const charger = steppedOut(battle, unit);
  if (charger instanceof Refusal) return [];
  const { at } = charger;
  const best = mayMeasure(battle) ? planCharge(battle, charger, target) : undefined;
  if (best instanceof Refusal) return [];
  const middle = arcTo(
    at,
    best ? facingOf(best.path[1]!) : bearingOn(gaitOf(charger), at, target.at),
  );
  const wheels: Wheel[] = [];
  for (let notch = -NOTCHES; notch <= NOTCHES; notch++) {
    const arc = middle + notch * NOTCH;
    const facing = facingAfter(at, arc);
    const run = runOn(charger, target, facing);
    if (!run) continue;
    const usual = notch === 0 && best !== undefined;
    // Once the wheel itself makes contact, more of it changes nothing.
    const same = run.arc !== 0 && Math.abs(run.arc - arc) > NOTCH / 2;
    if (same || (best && !usual && planCharge(battle, charger, target, facing) instanceof Refusal))
      continue;
    wheels.push({ arc, facing, turned: run.turned, usual });
  }
  return wheels;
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
