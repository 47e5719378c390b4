import { sum } from '../../../engine/collections.ts';
import { Refusal } from '../../../engine/decision.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import {
  chargeReach,
  facesOpenTo,
  mayCharge,
  planCharge,
} from '../../../fantasy/battle/charge-plan.ts';
import { advanced, faced, gap, inchesTo, nearer } from '../../../fantasy/battle/footprint.ts';
import { edgeAhead, exitOf } from '../../../fantasy/battle/ground.ts';
import { hasMusician } from '../../../fantasy/battle/leadership.ts';
import type { Order } from '../../../fantasy/battle/orders.ts';
import { chargersIn } from '../../../fantasy/battle/reactions.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { gaitOf, isEngaged, unitsOf } from '../../../fantasy/battle/units.ts';
import { RUN_UP } from '../../../fantasy/lists/ogres/natures.ts';
import { direction } from '../../../table/geometry.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';
import { dangerOn, exitInTime, hazardsTo, turnsLeft, wayOut } from './judgement.ts';
import { edgeOver, partyOf } from './odds.ts';
import { perilAt } from './prospects.ts';
import { isAhead, isInArc, Outlook, type Rival } from './rivals.ts';
import { bestRoute } from './routes.ts';
import { WEIGHTS } from './weights.ts';

/** The inches that a unit flees, on average. */
const FLIGHT = 7;

/** What a charge does for the army's aim, besides the blows. */
function purposeOf({ battle, unit, bold, party }: Outlook, target: Rival): number {
  if (wayOut(battle, unit)) return exitInTime(battle, unit) ? -WEIGHTS.haste * party.worth : 0;
  if (exitOf(battle, target.unit.side) && !isEngaged(target.unit))
    return WEIGHTS.pin * target.party.worth;
  return bold ? WEIGHTS.eager : 0;
}

/** Those who have declared a charge on the target or, failing that, one who could. */
function partnersOf({ battle, unit, bold }: Outlook, target: Unit): Unit[] {
  const declared = battle.charges.filter((charge) => charge.target === target.id);
  if (declared.length > 0) return chargersIn(battle, declared);
  if (bold || target.models.length === 1) return [];
  const friend = unitsOf(battle, unit.side).find(
    (each) =>
      each !== unit &&
      !is(each, 'insignificant') &&
      mayCharge(each) &&
      isAhead(each.at, target.at) &&
      nearer(each.at, target.at, chargeReach(each) - 3),
  );
  return friend ? [friend] : [];
}

/** What a charge would be worth beyond `least`, if nothing were in its way. */
function promiseOf(outlook: Outlook, rival: Rival, least: number): number {
  const { battle, unit } = outlook;
  const target = rival.unit;
  const [face] = facesOpenTo(unit, target);
  const crowd = battle.charges.filter((c) => c.target === target.id && c.face === face).length;
  if (crowd > (target.models.length > 1 ? 1 : 0)) return -Infinity;
  const blows = rival.prizeWith(
    face === 'front',
    rival.apart > RUN_UP - 0.5,
    partnersOf(outlook, target),
  );
  const duty = unit.general && !outlook.bold ? WEIGHTS.command * outlook.party.worth : 0;
  const gain = blows + purposeOf(outlook, rival) - duty - least;
  return gain > 0 && turnsLeft(battle) > 1 ? gain - rival.risk : gain;
}

function canLeave(battle: Battle, unit: Unit): boolean {
  const exit = wayOut(battle, unit);
  if (!exit || inchesTo(unit.at, exit.x, exit.y) > exit.radius + chargeReach(unit)) return false;
  return bestRoute(battle, unit).course.exits;
}

/** The charge that a unit should declare, if any. */
export function chargeOf(battle: Battle, unit: Unit): Order | undefined {
  if (!mayCharge(unit)) return undefined;
  const reach = chargeReach(unit);
  const allRound = gaitOf(unit) === 'skirmisher';
  const isNear = ({ at, side, place }: Unit): boolean =>
    side !== unit.side &&
    place === 'table' &&
    nearer(unit.at, at, reach) &&
    (allRound || isInArc(unit.at, at));
  if (!battle.units.some(isNear)) return undefined;
  const outlook = new Outlook(battle, unit, 1.5 * reach);
  // One that will be charged where it stands has less to lose by charging first.
  const least = -WEIGHTS.forestall * perilAt(outlook, outlook.rivals, unit.at, 0);
  const hopes = outlook.rivals
    .filter((rival) => isNear(rival.unit))
    .map((rival) => ({ target: rival.unit, worth: promiseOf(outlook, rival, least) }))
    .sort((a, b) => b.worth - a.worth);
  for (const { target, worth } of hopes) {
    if (worth <= 0) break;
    const plan = planCharge(battle, unit, target);
    if (plan instanceof Refusal) continue;
    if (worth <= dangerOn(hazardsTo(battle, unit, plan.inches + 1), plan.path)) continue;
    return canLeave(battle, unit) ? undefined : { type: 'charge', who: unit.id, target: target.id };
  }
  return undefined;
}

/** It goes on from the last unit to charge, and comes back to those that held off only at the end. */
export function nextCharge(battle: Battle): Order | undefined {
  const units = unitsOf(battle, battle.side);
  const last = battle.charges.at(-1)?.who;
  const first = units.findIndex(({ id }) => id === last) + 1;
  for (let i = 0; i < units.length; i++) {
    const order = chargeOf(battle, units[(first + i) % units.length]!);
    if (order) return order;
  }
  return undefined;
}

/** Whether the charges on a unit will cost it more than running from them. */
export function shouldFlee(battle: Battle, unit: Unit): boolean {
  const party = partyOf(battle, unit);
  const charges = battle.charges.filter(({ target }) => target === unit.id);
  const chargers = chargersIn(battle, charges).map((charger) => partyOf(battle, charger));
  // One that is only drawn in stays to help its friends.
  if (chargers.length === 0) return false;
  const loss = sum(chargers, (charger) => {
    const allies = chargers.filter((other) => other !== charger);
    const frontal = isAhead(unit.at, charger.unit.at);
    return edgeOver(battle, charger, party, { frontal, runUp: true, allies });
  });
  const spare = chargers.map(({ unit: each }) => chargeReach(each) - gap(each.at, unit.at));
  const caught = chanceOf2D6AtMost(Math.floor(Math.max(...spare)));
  const away = faced(unit.at, direction(chargers[0]!.unit.at, unit.at));
  const runsOff = 1 - chanceOf2D6AtMost(Math.floor(edgeAhead(battle, away)));
  const rallies = chanceOf2D6AtMost(party.leadership + +hasMusician(unit));
  // A unit that is still in flight when the game ends is lost.
  const lost = turnsLeft(battle) === 1 ? 1 : 1 - rallies;
  const danger = dangerOn(hazardsTo(battle, unit, FLIGHT), [away, advanced(away, FLIGHT)]);
  return loss > danger + party.worth * (caught + runsOff + lost + WEIGHTS.flight);
}
