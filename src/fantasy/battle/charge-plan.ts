import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { mayMeasure } from '../../warhammer/measuring.ts';
import { align, ALONE, filesInContact, isFull, type Contact, type Share } from './aligning.ts';
import { NONE, type Battle, type Unit } from './battle.ts';
import { costOfRun, headings, isClear, runOn } from './charging-run.ts';
import { facesTowards, facingOf, separation, SLACK, within, type Face } from './footprint.ts';
import { isLooseGroup } from './formation.ts';
import { canMove, whyNotMove } from './movement.ts';
import { seeing, sees } from './sight.ts';
import { refuse, traitOf } from './special.ts';
import { slowing } from './terrain.ts';
import { enemiesOf, movementOf } from './units.ts';

export const declaring = defineRule({
  id: 'FB-CHARGE-1',
  name: 'Declaring a charge',
  explanation:
    'A charge is the only way into a fight. The charger names one enemy that it can see.',
  says: '{who|declares|declare} a charge on {whom}',
});

export const chargeDistance = defineRule({
  id: 'FB-CHARGE-3',
  name: 'Charge',
  explanation:
    'A charge covers twice the unit’s Movement, less what terrain and one wheel cost. It strikes the side whose zone the charger started in, and swings flush for nothing.',
  ruling:
    'The middle of the charger settles the zone. Movement to spare slides it along to bring more models into the fight. A wheel of the player’s own is named with the charge, and gives way to the best if it does not serve when the unit moves.',
  says: '{who|charges|charge}[[ {inches}"]] into the {face} of {whom}',
});

const wheeling = defineRule({
  id: 'FB-CHARGE-5',
  name: 'The charger’s wheel',
  explanation:
    'A charger may wheel once, at the usual cost and through nothing, and then goes straight. It must bring as many models into the fight as it can.',
});

const aligning = defineRule({
  id: 'FB-CHARGE-6',
  name: 'Aligning',
  explanation:
    'The charger swings flush with its target. If it has no room to, or the target is skirmishing, the target lines up on the charger instead.',
});

export interface ChargePlan extends Contact {
  /** What it costs. */
  readonly inches: number;
  /** The inches that every model covers, whatever the wheel and the ground cost. */
  readonly runUp: number;
  /** Where the charger stands, has wheeled to, touches its target, and ends flush. */
  readonly path: readonly Rect[];
}

/** How a charge differs from that of a lone unit with its whole move and its best wheel. */
export interface Terms {
  readonly reach?: number;
  readonly share?: Share;
  /** It pays nothing for terrain, as a pursuer does not. */
  readonly headlong?: boolean;
  /** The first charge that is found will do. */
  readonly any?: boolean;
}

const BLOCKED = refuse(chargeDistance, 'There is no clear run at the target with one wheel.');
const CRAMPED = refuse(aligning, 'There is no room on that side of the target.');
const TOO_FAR = refuse(chargeDistance, 'The target is out of reach.');
const WIDE = refuse(wheeling, 'After that wheel it would miss the target.');
const CLIPS = refuse(wheeling, 'Another wheel would bring more models into the fight.');

export function chargeReach(unit: Unit): number {
  return 2 * movementOf(unit) - unit.turn.spent;
}

export function facesOpenTo(unit: Unit, target: Unit): Face[] {
  return facesTowards(target.at, unit.at);
}

function chargeOn(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  face: Face,
  facing: Point,
  { reach = chargeReach(unit), share, headlong }: Terms,
): ChargePlan | Refusal {
  const run = runOn(unit, target, facing);
  if (!run) return WIDE;
  if (run.ahead > reach + SLACK) return TOO_FAR;
  if (!isClear(battle, unit, target, run)) return BLOCKED;
  const inches = costOfRun(headlong ? NONE : slowing(battle.features, unit), unit, target, run);
  if (inches > reach + SLACK) return TOO_FAR;
  const contact = align(battle, [unit, target], run.hit, face, [reach, inches], share);
  if (!contact) return CRAMPED;
  // A pivot may carry the front a little past where it touches. Drawing back is part of lining up.
  const path = [unit.at, run.turned, run.ahead > 0 ? run.hit : run.turned, contact.at];
  return Object.assign(contact, { inches, runUp: run.ahead, path });
}

/** The charge that brings most models to bear. */
export function findCharge(
  battle: Battle,
  unit: Unit,
  target: Unit,
  face: Face,
  terms: Terms = {},
): ChargePlan | Refusal {
  const { reach = chargeReach(unit), share = ALONE, any } = terms;
  if (separation(unit.at, target.at) > reach + 1) return TOO_FAR;
  const ahead = facingOf(unit.at);
  const straight = chargeOn(battle, [unit, target], face, ahead, terms);
  if (!(straight instanceof Refusal)) {
    // Nobody wheels for nothing.
    const serves = share.of === 1 && !isLooseGroup(target) && !straight.slid && isFull(straight);
    if (any || serves) return straight;
  }
  let found: ChargePlan | Refusal = BLOCKED;
  let bearing = 0;
  for (const facing of headings(unit, target, face, share)) {
    const same = facing.x === ahead.x && facing.y === ahead.y;
    const plan = same ? straight : chargeOn(battle, [unit, target], face, facing, terms);
    if (plan instanceof Refusal) {
      if (bearing === 0 && (plan === CRAMPED || (plan === TOO_FAR && found === BLOCKED)))
        found = plan;
      continue;
    }
    if (any || share.of > 1 || isFull(plan)) return plan;
    const files = filesInContact(plan);
    if (files > bearing) [found, bearing] = [plan, files];
  }
  return found;
}

/** The charge with a wheel of its player's own, which must be as good as the best. */
export function steerCharge(
  battle: Battle,
  [unit, target]: readonly [Unit, Unit],
  face: Face,
  facing: Point,
  terms: Terms = {},
): ChargePlan | Refusal {
  const plan = chargeOn(battle, [unit, target], face, facing, terms);
  if (plan instanceof Refusal || (terms.share?.of ?? 1) > 1) return plan;
  const best = findCharge(battle, unit, target, face, terms);
  if (best instanceof Refusal) return plan;
  return filesInContact(plan) < filesInContact(best) ? CLIPS : plan;
}

/** How a declared charge goes: by its player's wheel while that serves, and otherwise by the best. */
export function planDeclared(
  battle: Battle,
  units: readonly [Unit, Unit],
  face: Face,
  facing: Point | undefined,
  terms?: Terms,
): (ChargePlan & { readonly steered?: true }) | undefined {
  const steered = facing && steerCharge(battle, units, face, facing, terms);
  if (steered && !(steered instanceof Refusal)) return { ...steered, steered: true };
  const best = findCharge(battle, ...units, face, terms);
  return best instanceof Refusal ? undefined : best;
}

/** Whether a charge would get as far as its target, with room to line up or without. */
export function wouldTouch(battle: Battle, unit: Unit, target: Unit, reach: number): boolean {
  const plan = findCharge(battle, unit, target, facesOpenTo(unit, target)[0]!, { reach });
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

export function planCharge(
  battle: Battle,
  unit: Unit,
  target: Unit,
  facing?: Point,
): ChargePlan | Refusal {
  const barred = whyNotDeclare(battle, unit, target);
  if (barred) return barred;
  const face = facesOpenTo(unit, target)[0]!;
  return facing
    ? steerCharge(battle, [unit, target], face, facing)
    : findCharge(battle, unit, target, face);
}

export function canReach(
  battle: Battle,
  unit: Unit,
  target: Unit,
  reach = chargeReach(unit),
): boolean {
  if (!within(unit.at, target.at, reach + SLACK)) return false;
  if (whyNotDeclare(battle, unit, target)) return false;
  const face = facesOpenTo(unit, target)[0]!;
  return !(findCharge(battle, unit, target, face, { any: true }) instanceof Refusal);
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
