import { sum } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { Refusal, type Option } from '../../engine/decision.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { acrossOf, type Point } from '../../table/geometry.ts';
import type { Share } from './aligning.ts';
import type { Battle, Charge, Referee, Unit } from './battle.ts';
import { destroy } from './casualties.ts';
import { steppedOut, stepOut } from './characters.ts';
import { chargeDistance, chargeReach, chargeTargets, declaring } from './charge-plan.ts';
import { facesOpenTo, planDeclared, wouldTouch } from './charge-plan.ts';
import { pathTowards } from './charging-run.ts';
import { strikeHome } from './contact.ts';
import { troopsAre } from './effects.ts';
import { edgeOf, gap } from './footprint.ts';
import { fearlessness, daresToCharge, friendsRunDown, spreadPanic } from './psychology.ts';
import { chargersIn, openTo, react } from './reactions.ts';
import { runDown } from './rushing.ts';
import { hooks, is, reach, traitOf } from './special.ts';
import { travel } from './travel.ts';
import { bar, guestsOf, isEngaged, movementOf, unitOf, unitsOf } from './units.ts';

const onTheLine = defineRule({
  id: 'FB-CHARGE-4',
  name: 'Which side is struck',
  explanation:
    'A charger that stands evenly in two of the target’s zones rolls for which it strikes.',
  says: '{who|rolls|roll} for which side of {whom} to strike',
  outcomes: { passed: 'the flank', failed: 'not the flank' },
});

export const failedCharge = defineRule({
  id: 'FB-CHARGE-10',
  name: 'Failed charge',
  explanation: 'A charge that falls short moves the unit its plain Movement, and it cannot shoot.',
  says: '{who|fails|fail} to reach {whom}[[, and the charge ends after {inches}"]]',
});

export const chargingOn = defineRule({
  id: 'FB-CHARGE-9.move',
  name: 'Charging through',
  explanation: 'A charger that runs its target down goes its full distance, 1" short of any enemy.',
  says: '{who|charges|charge} on[[ for {inches}"]]',
});

const redirecting = defineRule({
  id: 'FB-CHARGE-11',
  name: 'Redirecting',
  explanation:
    'When its target flees, a charger may turn once on a unit that the flight has laid open to it.',
});

export function declareCharge(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  target: Unit,
  facing?: Point,
  boundBy?: Rule,
): void {
  const reasons = fearlessness(unit, [target]);
  if (boundBy) reasons.push({ rule: boundBy.id, text: 'there is no choice' });
  ctx.note({ rule: declaring, who: unit, whom: target, reasons });
  if (!daresToCharge(battle, ctx, unit, target)) return;
  const [end, flank] = facesOpenTo(unit, target);
  const about = { rule: onTheLine, who: unit, whom: target };
  const face = flank && ctx.dice.atLeast(4, about) ? flank : end!;
  bar(unit, chargeDistance, 'noMove', 'noShooting');
  const charge = { who: unit.id, target: target.id, face, answered: false, passedOver: null };
  battle.charges = [...battle.charges, facing ? { ...charge, facing } : charge];
}

function targetOptions(unit: Unit, targets: readonly Unit[]): Option[] {
  return targets.map((target) => ({
    id: target.id,
    label: `Charge ${target.name}`,
    who: target.id,
    worth: 100 - gap(unit.at, target.at),
  }));
}

/** A rule sends a unit at one of these enemies, of its player's choosing. */
export function compelCharge(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  targets: readonly Unit[],
  rule: Rule,
): void {
  const asking = { side: unit.side, rule, prompt: `${unit.name} must charge.` };
  const { id } = choose(ctx, asking, targetOptions(unit, targets));
  declareCharge(battle, ctx, unit, unitOf(battle, id), undefined, rule);
}

/** A character cannot make his unit charge, so if it stays where it is he goes alone. */
function chargeIfBound(battle: Battle, ctx: Referee, unit: Unit): void {
  const charger = steppedOut(battle, unit);
  if (charger instanceof Refusal || !troopsAre(charger, 'mustCharge')) return;
  const targets = chargeTargets(battle, charger, true);
  if (targets.length === 0) return;
  stepOut(battle, ctx, unit);
  if (unit.place === 'table')
    compelCharge(battle, ctx, unit, targets, traitOf(unit.rules, 'mustCharge')!);
}

export function declareCompulsoryCharges(battle: Battle, ctx: Referee): void {
  for (const unit of unitsOf(battle, battle.side)) {
    if (is(unit, 'mustCharge'))
      for (const each of [unit, ...guestsOf(battle, unit)]) chargeIfBound(battle, ctx, each);
    reach('chargesDeclared', unit, battle, ctx);
  }
}

/** Answers the charges on one more unit. False if none is left. */
export function answerNextCharge(battle: Battle, ctx: Referee): boolean {
  const charge = battle.charges.find(({ answered }) => !answered);
  if (charge) react(battle, ctx, unitOf(battle, charge.target), true);
  return charge !== undefined;
}

/** Its place among the units still to charge the same face. */
function shareOf(battle: Battle, charge: Charge, unit: Unit, target: Unit): Share {
  const edge = edgeOf(target.at, charge.face);
  const others = chargersIn(
    battle,
    battle.charges.filter((other) => other.target === charge.target && other.face === charge.face),
  );
  const index = others.filter(({ at }) => acrossOf(edge, at) < acrossOf(edge, unit.at)).length;
  return { index, of: others.length + 1 };
}

/** Goes towards where the target is, or was, with so much movement. */
function pressOn(
  battle: Battle,
  ctx: Referee,
  units: [Unit, Unit],
  inches: number,
  rule: Rule,
): void {
  const [unit, target] = units;
  const allowance = Math.max(0, inches);
  unit.turn.moved = true;
  const path = pathTowards(battle, unit, target, allowance);
  travel(battle, ctx, unit, path, { rule, whom: target, facts: { allowance } });
}

function redirects(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  { passedOver, target }: Charge,
): boolean {
  if (!passedOver) return false;
  const opened = openTo(battle, unit).filter(({ id }) => id !== target && !passedOver.includes(id));
  const quarry = unitOf(battle, target);
  const worth = quarry.place === 'table' && gap(unit.at, quarry.at) <= chargeReach(unit) ? 100 : 0;
  const keep = { id: 'keep', label: 'Keep after the first target', who: target, worth };
  const asking = {
    side: unit.side,
    rule: redirecting,
    prompt: `${unit.name}: redirect the charge?`,
  };
  const { id } = choose(ctx, asking, [keep, ...targetOptions(unit, opened)]);
  if (id === keep.id) return false;
  const waiting = battle.charges.length;
  declareCharge(battle, ctx, unit, unitOf(battle, id));
  battle.charges = [...battle.charges.slice(waiting), ...battle.charges.slice(0, waiting)];
  if (battle.charges.length > waiting) react(battle, ctx, unitOf(battle, id), false);
  return true;
}

/** Moves the charger that was declared first. False if none is left. */
export function moveNextCharger(battle: Battle, ctx: Referee): boolean {
  const [charge, ...rest] = battle.charges;
  if (!charge) return false;
  battle.charges = rest;
  const unit = unitOf(battle, charge.who);
  const target = unitOf(battle, charge.target);
  if (unit.place !== 'table' || unit.fleeing || isEngaged(unit)) return true;
  const gone = target.place !== 'table';
  if ((gone || target.fleeing) && redirects(battle, ctx, unit, charge)) return true;
  const slowing = gone ? [] : hooks(target.rules, 'slowsCharger');
  const inches = chargeReach(unit) - sum(slowing, (rule) => rule.slowsCharger(unit, ctx));
  if (!gone && target.fleeing && wouldTouch(battle, unit, target, inches)) {
    destroy(battle, ctx, target, runDown);
    if (unit.place === 'table') pressOn(battle, ctx, [unit, target], inches, chargingOn);
    spreadPanic(battle, ctx, target, friendsRunDown);
    return true;
  }
  // A target that has lined up on an earlier charger may now show this one another face.
  const faces = facesOpenTo(unit, target);
  const face = faces.includes(charge.face) ? charge.face : faces[0]!;
  const share = shareOf(battle, charge, unit, target);
  const plan =
    gone || target.fleeing
      ? undefined
      : planDeclared(battle, [unit, target], face, charge.facing, { reach: inches, share });
  const overruled = plan && charge.facing && !plan.steered;
  const about = {
    rule: chargeDistance,
    ruled: plan?.slid || overruled,
    facts: { allowance: inches },
  };
  if (plan) strikeHome(battle, ctx, [unit, target], plan, about);
  else pressOn(battle, ctx, [unit, target], Math.min(inches, movementOf(unit)), failedCharge);
  return true;
}
