import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { anyoneCanShoot, volleyOf, weaponsOf, whyNotFire } from './aiming.ts';
import type { Missile, Volley } from './aiming.ts';
import type { Battle, Charge, Referee, Unit } from './battle.ts';
import { chargeTargets, planDeclared, type ChargePlan } from './charge-plan.ts';
import { pathTowards } from './charging-run.ts';
import { brushesOf } from './contact.ts';
import { copyOfUnit } from './copies.ts';
import { flee } from './fleeing.ts';
import { gap, type Face } from './footprint.ts';
import { isImmune } from './leadership.ts';
import { fearlessness, faceCharge, testHeavyLosses, testOutflanked } from './psychology.ts';
import { shoot } from './shooting.ts';
import { hooks, is } from './special.ts';
import { isEngaged, movementOf, strengthOf, unitOf, unitsOf } from './units.ts';

export const reacting = defineRule({
  id: 'FB-CHARGE-2',
  name: 'Charge reactions',
  explanation:
    'A charged unit holds, flees, or stands and shoots at -1 if every charger must spend over half its charge. It tests for fear before it shoots, and a charge that fails is shot at only if it comes into range. One in a fight must hold, and one in flight flees again.',
  outcomes: {
    hold: '{who|holds|hold} against the charge',
    shoot: '{who|stands|stand} to shoot at the charge',
    flee: '{who|turns|turn} to flee from the charge',
  },
});

/** A charge as it would go if everyone stood still. */
interface Onset {
  readonly charger: Unit;
  readonly target: Unit;
  /** Where it would strike the unit that is reacting. */
  readonly face: Face;
  /** Undefined if it would fail. */
  readonly plan: ChargePlan | undefined;
}

function leavesTime({ charger, target, plan }: Onset): boolean {
  return (plan?.inches ?? gap(charger.at, target.at)) > movementOf(charger);
}

function comesWithin(battle: Battle, onset: Onset, unit: Unit, range: number): boolean {
  const { charger, target, plan } = onset;
  const path = plan?.path ?? pathTowards(battle, charger, target, movementOf(charger));
  return path.some((at) => gap(at, unit.at) <= range);
}

/** For each charger that the unit could shoot at, a volley from every weapon that may. */
function volleysAt(
  battle: Battle,
  unit: Unit,
  onsets: readonly Onset[],
  reaction: Volley['reaction'],
): Volley[][] {
  const hasTime = reaction !== 'hurried' || onsets.every(leavesTime);
  const isQuick = ({ reacts }: Missile): boolean =>
    reacts === 'always' || (reacts === 'usually' && hasTime);
  const ready = weaponsOf(unit).filter(
    (weapon) => isQuick(weapon.missile) && !whyNotFire(unit, weapon),
  );
  return onsets
    .map((onset) =>
      ready
        .filter(({ missile }) => comesWithin(battle, onset, unit, missile.range))
        .map((weapon) => volleyOf(unit, onset.charger, weapon, { reaction }))
        .filter((volley) => anyoneCanShoot(battle, volley)),
    )
    .filter((volleys) => volleys.length > 0);
}

function shootCharger(battle: Battle, ctx: Referee, volley: Volley): void {
  const { target, unit } = volley;
  if (target.place !== 'table' || unit.place !== 'table' || unit.fleeing) return;
  const before = target.models.length;
  shoot(battle, ctx, volley);
  testHeavyLosses(battle, ctx, target, before);
}

function coverFromFriends(
  battle: Battle,
  ctx: Referee,
  target: Unit,
  onsets: readonly Onset[],
): void {
  for (const unit of unitsOf(battle, target.side)) {
    if (!hooks(unit.rules, 'coversFriend').some((rule) => rule.coversFriend(unit, target)))
      continue;
    if (battle.charges.some((charge) => charge.target === unit.id)) continue;
    for (const volley of volleysAt(battle, unit, onsets, 'steady')[0] ?? [])
      shootCharger(battle, ctx, volley);
  }
}

interface Reaction {
  readonly outcome: 'hold' | 'shoot' | 'flee';
  readonly volleys?: readonly Volley[];
}

function chooseReaction(
  battle: Battle,
  ctx: Referee,
  unit: Unit,
  onsets: readonly Onset[],
): Reaction {
  if (unit.fleeing) return { outcome: 'flee' };
  if (isEngaged(unit)) return { outcome: 'hold' };
  const chargers = onsets.map(({ charger }) => charger);
  const hopeless = chargers.some(({ cost }) => cost > 3 * unit.cost) && unit.card.profile.Ld > 6;
  const who = unit.id;
  const options: (Option & Reaction)[] = [
    { id: 'hold', label: 'Hold', who, worth: 1, outcome: 'hold' },
  ];
  volleysAt(battle, unit, onsets, 'hurried').forEach((volleys, i) => {
    const { target } = volleys[0]!;
    const id = i === 0 ? 'shoot' : `shoot/${target.id}`;
    const label = chargers.length > 1 ? `Stand and shoot at ${target.name}` : 'Stand and shoot';
    options.push({ id, label, who, worth: i === 0 ? 2 : 1, outcome: 'shoot', volleys });
  });
  if (!isImmune(unit) && !is(unit, 'neverFlees'))
    options.push({ id: 'flee', label: 'Flee', who, worth: +hopeless * 3, outcome: 'flee' });
  const prompt = `${unit.name}: charged by ${chargers.map(({ name }) => name).join(' and ')}.`;
  return choose(ctx, { side: unit.side, rule: reacting, prompt }, options);
}

/** A charger is barred from other moves, so it is freed for a moment to see what it could reach. */
export function openTo(battle: Battle, charger: Unit): Unit[] {
  const freed = copyOfUnit(charger);
  freed.turn.noMove = null;
  return chargeTargets(battle, freed, true);
}

/** An earlier reaction may have slain a charger, or put it to flight. */
function isComing({ place, fleeing }: Unit): boolean {
  return place === 'table' && !fleeing;
}

export function chargersIn(battle: Battle, charges: readonly Charge[]): Unit[] {
  return charges.map(({ who }) => unitOf(battle, who)).filter(isComing);
}

function answer(battle: Battle, ctx: Referee, unit: Unit, onsets: readonly Onset[]): void {
  const { outcome, volleys = [] } = chooseReaction(battle, ctx, unit, onsets);
  const reasons = fearlessness(
    unit,
    onsets.map(({ charger }) => charger),
  );
  ctx.note({ rule: reacting, who: unit, outcome, reasons });
  if (outcome === 'flee')
    return flee(battle, ctx, unit, best(onsets, ({ charger }) => strengthOf(charger))!.charger.at);
  for (const { charger, face, plan } of onsets) {
    if (!plan) continue;
    if (isEngaged(unit)) testOutflanked(battle, ctx, unit, charger, face);
    faceCharge(battle, ctx, unit, charger);
  }
  for (const volley of volleys) shootCharger(battle, ctx, volley);
  coverFromFriends(battle, ctx, unit, onsets);
}

/** Those that a charge would draw in answer it too, unless they have a charge of their own to answer. */
function warnNeighbours(battle: Battle, ctx: Referee, onset: Onset): void {
  const { charger, target, plan } = onset;
  if (!plan || !isComing(target)) return;
  for (const { enemy, face } of brushesOf(battle, [charger, target], plan.at)) {
    if (!isComing(charger) || battle.charges.some((charge) => charge.target === enemy.id)) continue;
    answer(battle, ctx, enemy, [{ ...onset, face }]);
  }
}

/** Has the target of a charge answer every charge that is declared on it. */
export function react(battle: Battle, ctx: Referee, target: Unit, mayRedirect: boolean): void {
  const isDue = (charge: Charge): boolean => charge.target === target.id && !charge.answered;
  const charges = battle.charges.filter(isDue);
  battle.charges = battle.charges.map((charge) => {
    if (!isDue(charge)) return charge;
    const open = mayRedirect && !isImmune(target) && openTo(battle, unitOf(battle, charge.who));
    return { ...charge, answered: true, passedOver: open ? open.map(({ id }) => id) : null };
  });
  if (target.place !== 'table') return;
  const onsets = charges.flatMap(({ who, face, facing }): Onset | [] => {
    const charger = unitOf(battle, who);
    if (!isComing(charger)) return [];
    return { charger, target, face, plan: planDeclared(battle, [charger, target], face, facing) };
  });
  if (onsets.length === 0) return;
  answer(battle, ctx, target, onsets);
  for (const onset of onsets) warnNeighbours(battle, ctx, onset);
}
