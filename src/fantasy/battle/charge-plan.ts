import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { acrossOf, type Point, type Rect } from '../../table/geometry.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { align, ALONE, placeOn, type Share } from './aligning.ts';
import type { Battle, Unit } from './battle.ts';
import { LEAST_CONTACT } from './engagement.ts';
import { advanced, arcTo, clamp, edgeOf, faced, facesTowards } from './footprint.ts';
import { facingOf, frontOf, pointAt, separation, SLACK } from './footprint.ts';
import { wheeled, within, type Face } from './footprint.ts';
import { canMove, whyNotMove } from './movement.ts';
import { seeing, sees } from './sight.ts';
import { refuse, traitOf } from './special.ts';
import { bearingOn } from './steering.ts';
import { Sweep } from './sweep.ts';
import { costOfAdvance, slowing, stretchesAhead } from './terrain.ts';
import { firstInTheWay } from './travel.ts';
import { enemiesOf, gaitOf, movementOf, type Gait } from './units.ts';

const sweep = new Sweep();

export const declaring = defineRule({
  id: 'FB-CHARGE-1',
  name: 'Declaring a charge',
  explanation:
    'A charge is the only way into a fight. The charger names one enemy that it can see.',
  says: '{who}: a charge is declared on {whom}',
});

export const chargeDistance = defineRule({
  id: 'FB-CHARGE-3',
  name: 'Charge',
  explanation:
    'A charge covers twice the unit’s Movement, less what terrain and one wheel cost. It strikes the side whose zone the charger started in, and swings flush for nothing.',
  ruling:
    'The middle of the charger settles the zone. Movement to spare slides it along to bring more models into the fight.',
  says: '{who}: a charge of {inches}" into the {face} of {whom}',
});

const aligning = defineRule({
  id: 'FB-CHARGE-6',
  name: 'Aligning',
  explanation:
    'The charger swings flush with its target. If it has no room to, or the target is skirmishing, the target lines up on the charger instead.',
});

export interface ChargePlan {
  /** The face of the target that is struck. */
  readonly face: Face;
  /** What it costs. */
  readonly inches: number;
  /** From where the charger stands to where it ends, flush. */
  readonly path: readonly Rect[];
  readonly targetAt: Rect;
}

const BLOCKED = refuse(chargeDistance, 'There is no clear run at the target with one wheel.');
const CRAMPED = refuse(aligning, 'There is no room on that side of the target.');
const TOO_FAR = refuse(chargeDistance, 'The target is out of reach.');

export function chargeReach(unit: Unit): number {
  return 2 * movementOf(unit) - unit.turn.spent;
}

export function facesOpenTo(unit: Unit, target: Unit): Face[] {
  return facesTowards(target.at, unit.at);
}

/** Where along its target's edge a charger may aim, as shares of the most that still touches. */
const AIMS = [0, 0.5, -0.5, 1, -1];

/** The facings worth trying, the one that brings most models to bear first. */
function* headings(unit: Unit, gait: Gait, edge: Rect, share: Share): Generator<Point> {
  const { at } = unit;
  const from = acrossOf(edge, frontOf(at));
  const limit = edge.halfWidth + at.halfWidth - 2 * LEAST_CONTACT;
  const ideal = placeOn(edge, unit, at.halfWidth, from, share);
  yield bearingOn(gait, at, pointAt(edge, 0, ideal));
  yield facingOf(at);
  const nearest = clamp(from, -limit, limit);
  if (nearest !== ideal) yield bearingOn(gait, at, pointAt(edge, 0, nearest));
  for (const part of AIMS) yield bearingOn(gait, at, pointAt(edge, 0, part * limit));
}

/** A run that touches the target within `reach`, and the contact that it leads to. */
export function findCharge(
  battle: Battle,
  unit: Unit,
  target: Unit,
  face: Face,
  reach = chargeReach(unit),
  share = ALONE,
): ChargePlan | Refusal {
  if (separation(unit.at, target.at) > reach + 1) return TOO_FAR;
  const gait = gaitOf(unit);
  const formed = gait === 'formed';
  const slow = slowing(battle.features, unit);
  let refusal = BLOCKED;
  for (const facing of headings(unit, gait, edgeOf(target.at, face), share)) {
    const start = formed ? wheeled(unit.at, facing) : faced(unit.at, facing);
    if (!sweep.ofFront(start).meets(target.at, 0) || sweep.from < -LEAST_CONTACT) continue;
    const touch = sweep.from;
    const run = Math.max(0, touch);
    const wheel = formed ? 2 * start.halfWidth * Math.abs(arcTo(unit.at, facing)) : 0;
    const beyond = wheel + run > reach + SLACK;
    const inches =
      wheel + (beyond ? run : costOfAdvance(stretchesAhead(slow, unit, start, run), run));
    if (inches > reach + SLACK) {
      if (refusal === BLOCKED && firstInTheWay(battle, unit, start, target).inches >= run)
        refusal = TOO_FAR;
      continue;
    }
    if (firstInTheWay(battle, unit, start, target).inches < run - 0.01) continue;
    const hit = advanced(start, touch);
    const contact = align(battle, [unit, target], hit, face, reach - inches, share);
    if (contact) {
      const path = [unit.at, start, hit, contact.at];
      return { face: contact.face, inches, path, targetAt: contact.targetAt };
    }
    refusal = CRAMPED;
  }
  return refusal;
}

/** Whether a charge would get as far as its target, with room to line up or without. */
export function wouldTouch(battle: Battle, unit: Unit, target: Unit, reach: number): boolean {
  const plan = findCharge(battle, unit, target, facesOpenTo(unit, target)[0]!, reach);
  return plan === CRAMPED || !(plan instanceof Refusal);
}

export function mayCharge(unit: Unit): boolean {
  return canMove(unit) && !unit.turn.moved && !traitOf(unit.rules, 'warMachine');
}

/** Why this charge cannot be declared, leaving aside whether it would reach. */
export function whyNotDeclare(battle: Battle, unit: Unit, target: Unit): Refusal | undefined {
  if (target.side === unit.side || target.place !== 'table')
    return refuse(declaring, 'Only an enemy on the table can be charged.');
  if (!mayCharge(unit))
    return whyNotMove(unit) ?? refuse(declaring, `${unit.name} cannot charge this turn.`);
  if (!sees(battle, unit, target)) return refuse(seeing, `${unit.name} cannot see ${target.name}.`);
  return undefined;
}

export function planCharge(battle: Battle, unit: Unit, target: Unit): ChargePlan | Refusal {
  return (
    whyNotDeclare(battle, unit, target) ??
    findCharge(battle, unit, target, facesOpenTo(unit, target)[0]!)
  );
}

export function canReach(
  battle: Battle,
  unit: Unit,
  target: Unit,
  reach = chargeReach(unit),
): boolean {
  if (!within(unit.at, target.at, reach + SLACK)) return false;
  return !(planCharge(battle, unit, target) instanceof Refusal);
}

/** Whether a charge may be declared on an enemy. Unmeasured, it need only be in sight. */
function targetTest(battle: Battle, unit: Unit, measured: boolean): (enemy: Unit) => boolean {
  const reach = chargeReach(unit);
  return (enemy) => (measured ? canReach(battle, unit, enemy, reach) : sees(battle, unit, enemy));
}

export function chargeTargets(battle: Battle, unit: Unit, measured = mayMeasure(battle)): Unit[] {
  return mayCharge(unit) ? enemiesOf(battle, unit).filter(targetTest(battle, unit, measured)) : [];
}

export function hasChargeTarget(battle: Battle, unit: Unit): boolean {
  return (
    mayCharge(unit) && enemiesOf(battle, unit).some(targetTest(battle, unit, mayMeasure(battle)))
  );
}
