import { choose } from '../../engine/context.ts';
import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { direction } from '../../table/geometry.ts';
import { cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { stride } from '../../table/stride.ts';
import { bar } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { diving } from './blows.ts';
import { chargeTargetsOf, planCharge, type Charge } from './charge-plan.ts';
import { fleeingFromACharge, fleeTowardsEdge } from './fleeing.ts';
import { reveal } from './hiding.ts';
import {
  intercepting,
  interceptingAcrossLevels,
  interceptionsOf,
  tryToIntercept,
} from './interception.ts';
import {
  chanceOfLeadership,
  chanceToPass,
  passesTest,
  passesLeadership,
  type Trial,
} from './leadership.ts';
import { legsFor, walkOf } from './movement.ts';
import { fears, frenzy, isFrenzied, testFearOfCharger } from './psychology.ts';
import { avoidedBy, befall, has, rulesOf } from './special.ts';
import { risksOf, strays, travel, type Risk } from './travel.ts';
import {
  clearOfEnemies,
  isStanding,
  isSteady,
  moverOf,
  opponentsOf,
  spotOf,
  warriorsOf,
} from './warriors.ts';

export const charging = defineRule({
  id: 'CHG-3',
  name: 'Charging',
  explanation:
    'Charges come before other moves. A warrior goes up to twice his Movement, by the most direct route, into contact with an enemy that he can see, and strikes first in that round.',
  ruling:
    'He need not climb or jump where a way with no test is in reach. Warriors at the two ends of a ladder are in contact, like those across a low wall.',
  says: '{who} charges {whom}, {inches}"',
});

const sensing = defineRule({
  id: 'CHG-2',
  name: 'Charging the unseen',
  explanation:
    'An enemy out of sight but within 4" can be charged after an Initiative test. On a failure the warrior may still walk, shoot and cast.',
  says: '{who} tests Initiative to find {whom}',
});

export const daringToCharge = defineRule({
  id: 'PSY-3',
  name: 'Fear: charging',
  explanation:
    'A warrior tests Leadership to charge an enemy that he fears. If he fails he stays put and cannot shoot, though he may cast.',
  says: '{who} tests for fear before charging {whom}',
});

export const failedCharge = defineRule({
  id: 'CHG-5',
  name: 'Failed charge',
  explanation:
    'A charger who is out of reach moves his Movement towards the target. He cannot shoot, though he may cast.',
  says: '{who} falls short of {whom} and moves {inches}"',
});

function trialToSense(whom: Warrior): Trial {
  const bonuses = rulesOf(whom).all.flatMap((rule) =>
    rule.stealth ? { rule, value: -rule.stealth } : [],
  );
  return { rule: sensing, on: 'I', whom, bonuses };
}

function fearedAmong(
  battle: Battle,
  charger: Warrior,
  enemies: readonly Warrior[],
): Warrior | undefined {
  if (has(charger, 'chargesFearlessly') || has(charger, 'undeclaredCharges')) return undefined;
  return enemies.find((enemy) => fears(battle, charger, enemy));
}

/** Takes the tests of his nerve. If it fails he stays where he is. */
export function daresToCharge(
  battle: Battle,
  ctx: Referee,
  charger: Warrior,
  target: Warrior,
  others: readonly Warrior[] = [],
): boolean {
  const feared = fearedAmong(battle, charger, [target, ...others]);
  const dares =
    (!feared || passesLeadership(battle, ctx, charger, daringToCharge, feared)) &&
    !avoidedBy({ kind: 'charge', charger, battle }, target, ctx);
  if (!dares) bar(charger, 'too afraid to charge', 'move', 'shoot', 'hide');
  return dares;
}

function mustFind({ unseen, charger }: Charge): boolean {
  return unseen && !has(charger, 'findsTheUnseen');
}

/** Every test between declaring a charge and making contact. */
export function risksOfCharge(battle: Battle, charge: Charge): Risk[] {
  const { charger } = charge;
  const at = spotOf(charger);
  const risks: Risk[] = [];
  if (mustFind(charge))
    risks.push({ rule: sensing, chance: chanceToPass(charger, trialToSense(charge.target)), at });
  if (fearedAmong(battle, charger, [charge.target, ...charge.targets]))
    risks.push({
      rule: daringToCharge,
      chance: chanceOfLeadership(battle, charger, daringToCharge),
      at,
    });
  return [...risks, ...risksOf(charger, charge.legs)];
}

export function makeCharge(battle: Battle, ctx: Referee, charge: Charge): void {
  const { charger, target, targets, legs, reach } = charge;
  if (strays(battle, ctx, charger)) return;
  if (mustFind(charge) && !passesTest(ctx, charger, trialToSense(target))) {
    bar(charger, 'failed to find an unseen enemy', 'charge', 'run');
    return;
  }
  if (!daresToCharge(battle, ctx, charger, target, targets)) return;
  reveal(ctx, charger);
  const interceptions = interceptionsOf(battle, charger, targets, legs, reach);
  const interception = tryToIntercept(battle, ctx, charge, interceptions);
  const getsHome =
    interception !== undefined ||
    (charge.inReach &&
      !avoidedBy({ kind: 'contact', charger, battle, spare: reach - charge.cost }, target, ctx));
  bar(charger, getsHome ? 'charged this turn' : 'failed a charge', 'move', 'shoot', 'hide');
  if (interception) {
    const { interceptor } = interception;
    if (!travel(battle, ctx, charger, interception.chargerLegs, charging, target)) return;
    const path = interception.legs.map(({ to }) => to);
    // Whatever met the charger on his way may have changed things.
    if (!isSteady(interceptor) || legsFor(battle, interceptor, path) instanceof Refusal) return;
    reveal(ctx, interceptor);
    if (interceptor.z !== charger.z)
      ctx.note({ rule: interceptingAcrossLevels, who: interceptor, ruled: true });
    if (!travel(battle, ctx, interceptor, interception.legs, intercepting, charger)) return;
    testFearOfCharger(battle, ctx, charger, interceptor);
    strikeHome(battle, ctx, charger, interceptor);
  } else if (!getsHome) {
    travel(battle, ctx, charger, failedChargeRoute(battle, charge), failedCharge, target);
  } else {
    // The tests on the way down may ask whether it is a dive.
    charger.turn.dived = charge.dives;
    const arrives = travel(battle, ctx, charger, legs, charging, target);
    charger.turn.dived &&= arrives;
    if (!arrives) return;
    if (charge.dives) ctx.note({ rule: diving, who: charger, whom: target });
    if (charge.unseen) befall({ kind: 'surprises', target }, charger, battle, ctx);
    strikeHome(battle, ctx, charger);
  }
}

export function failedChargeRoute(battle: Battle, { charger, target, legs }: Charge): Leg[] {
  const mover = moverOf(battle, charger);
  const inches = walkOf(charger);
  const route =
    legs.length > 0 || inches === 0
      ? legs
      : legsOf(mover, charger, [stride(mover, charger, direction(charger, target), inches).to]);
  return typeof route === 'string'
    ? []
    : cutShort(mover, route, inches, clearOfEnemies(battle, charger));
}

/** A charger has reached his enemies, by whatever means. An interceptor has faced his fear already. */
export function strikeHome(
  battle: Battle,
  ctx: Referee,
  charger: Warrior,
  interceptor?: Warrior,
): void {
  charger.turn.charged = true;
  charger.locked = false;
  for (const enemy of opponentsOf(battle, charger)) {
    if (opponentsOf(battle, enemy).length === 1) enemy.locked = false;
    reveal(ctx, enemy);
    if (has(charger, 'undeclaredCharges')) testFearOfCharger(battle, ctx, charger, enemy);
    if (!isStanding(enemy)) continue;
    if (enemy.fleeing) fleeTowardsEdge(battle, ctx, enemy, fleeingFromACharge);
    else if (enemy !== interceptor) testFearOfCharger(battle, ctx, enemy, charger);
  }
}

/** Makes one charge that frenzy demands. False if none is left. */
export function makeFrenziedCharge(battle: Battle, ctx: Referee): boolean {
  for (const charger of warriorsOf(battle, battle.side).filter(isFrenzied)) {
    const options = chargeTargetsOf(battle, charger).map((target) => ({
      id: target.id,
      who: target.id,
      label: `Charge ${target.card.name}`,
      target,
    }));
    if (options.length === 0) continue;
    const prompt = `${charger.card.name} is frenzied and must charge.`;
    const { target } = choose(ctx, { side: charger.side, rule: frenzy, prompt }, options);
    makeCharge(battle, ctx, planCharge(battle, charger, target) as Charge);
    return true;
  }
  return false;
}
