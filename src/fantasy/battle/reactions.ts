import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { anyoneCanShoot, volleyOf, weaponsOf, whyNotFire, type Volley } from './aiming.ts';
import type { Battle, Charge, Referee, Unit } from './battle.ts';
import { chargeTargets, findCharge } from './charge-plan.ts';
import { copyOfUnit } from './copies.ts';
import { flee } from './fleeing.ts';
import { gap } from './footprint.ts';
import { isImmune } from './leadership.ts';
import { faceCharge, fears, testHeavyLosses, testOutflanked } from './psychology.ts';
import { shoot } from './shooting.ts';
import { hooks } from './special.ts';
import { isEngaged, movementOf, strengthOf, unitOf, unitsOf } from './units.ts';

export const reacting = defineRule({
  id: 'FB-CHARGE-2',
  name: 'Charge reactions',
  explanation:
    'A charged unit holds, flees, or stands and shoots at -1 if the charger has over half its charge to cover. One in a fight must hold, and one in flight flees again.',
  outcomes: {
    hold: '{who}: holding against the charge',
    shoot: '{who}: standing to shoot',
    flee: '{who}: fleeing from the charge',
  },
});

function volleysAt(
  battle: Battle,
  unit: Unit,
  chargers: readonly Unit[],
  reaction: Volley['reaction'],
): Volley[] {
  if (weaponsOf(unit).length === 0) return [];
  const inTime = chargers.every((charger) => gap(charger.at, unit.at) > movementOf(charger));
  return weaponsOf(unit).flatMap((weapon) => {
    const { reacts } = weapon.missile;
    if (reacts === 'never' || (reacts === 'usually' && !inTime && reaction === 'hurried'))
      return [];
    if (whyNotFire(unit, weapon)) return [];
    const volleys = chargers.map((charger) => volleyOf(unit, charger, weapon, { reaction }));
    return volleys.find((volley) => anyoneCanShoot(battle, volley)) ?? [];
  });
}

function shootCharger(battle: Battle, ctx: Referee, volley: Volley): void {
  const { target, unit } = volley;
  if (target.place !== 'table' || unit.place !== 'table') return;
  const before = target.models.length;
  shoot(battle, ctx, volley);
  testHeavyLosses(battle, ctx, target, before);
}

function coverFromFriends(battle: Battle, ctx: Referee, target: Unit, chargers: Unit[]): void {
  for (const unit of unitsOf(battle, target.side)) {
    if (!hooks(unit.rules, 'coversFriend').some((rule) => rule.coversFriend(unit, target)))
      continue;
    if (battle.charges.some((charge) => charge.target === unit.id)) continue;
    for (const volley of volleysAt(battle, unit, chargers, 'steady'))
      shootCharger(battle, ctx, volley);
  }
}

function chooseReaction(ctx: Referee, unit: Unit, chargers: Unit[], canShoot: boolean): string {
  if (unit.fleeing) return 'flee';
  if (isEngaged(unit)) return 'hold';
  const hopeless = chargers.some(({ cost }) => cost > 3 * unit.cost) && unit.card.profile.Ld > 6;
  const options = [
    { id: 'hold', label: 'Hold', who: unit.id, worth: 1 },
    ...(canShoot ? [{ id: 'shoot', label: 'Stand and shoot', who: unit.id, worth: 2 }] : []),
    ...(isImmune(unit) ? [] : [{ id: 'flee', label: 'Flee', who: unit.id, worth: +hopeless * 3 }]),
  ];
  const prompt = `${unit.name}: charged by ${chargers.map(({ name }) => name).join(' and ')}.`;
  return choose(ctx, { side: unit.side, rule: reacting, prompt }, options).id;
}

/** A charger is barred from other moves, so it is freed for a moment to see what it could reach. */
export function openTo(battle: Battle, charger: Unit): Unit[] {
  const freed = copyOfUnit(charger);
  freed.turn.noMove = null;
  return chargeTargets(battle, freed, true);
}

/** Those who are still coming: an earlier reaction may have slain a charger, or put it to flight. */
export function chargersIn(battle: Battle, charges: readonly Charge[]): Unit[] {
  return charges
    .map(({ who }) => unitOf(battle, who))
    .filter(({ place, fleeing }) => place === 'table' && !fleeing);
}

function testNerve(battle: Battle, ctx: Referee, target: Unit, { who, face }: Charge): void {
  const charger = unitOf(battle, who);
  if (charger.place !== 'table' || charger.fleeing || target.place !== 'table') return;
  if (isImmune(target) || !(isEngaged(target) || fears(target, charger))) return;
  if (findCharge(battle, charger, target, face) instanceof Refusal) return;
  if (isEngaged(target)) testOutflanked(battle, ctx, target, charger, face);
  faceCharge(battle, ctx, target, charger);
}

/** Has the target of a charge answer every charge that is declared on it. */
export function react(battle: Battle, ctx: Referee, target: Unit, mayRedirect: boolean): void {
  const charges = battle.charges.filter(
    (charge) => charge.target === target.id && !charge.answered,
  );
  const chargers = chargersIn(battle, charges);
  battle.charges = battle.charges.map((charge) => {
    if (!charges.includes(charge)) return charge;
    const open = mayRedirect && !isImmune(target) && openTo(battle, unitOf(battle, charge.who));
    const passedOver = open ? open.map(({ id }) => id) : null;
    return { who: charge.who, target: target.id, face: charge.face, answered: true, passedOver };
  });
  if (target.place !== 'table' || chargers.length === 0) return;
  const volleys = volleysAt(battle, target, chargers, 'hurried');
  const outcome = chooseReaction(ctx, target, chargers, volleys.length > 0);
  ctx.note({ rule: reacting, who: target, outcome });
  if (outcome === 'flee') return flee(battle, ctx, target, best(chargers, strengthOf)!.at);
  if (outcome === 'shoot') for (const volley of volleys) shootCharger(battle, ctx, volley);
  coverFromFriends(battle, ctx, target, chargers);
  for (const charge of charges) testNerve(battle, ctx, target, charge);
}
