import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { chargeRoute, mightReach, whyNotDeclare } from '../../../mordheim/battle/charge-plan.ts';
import { runOf } from '../../../mordheim/battle/movement.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { risksOf } from '../../../mordheim/battle/travel.ts';
import {
  isEnemy,
  isEngaged,
  isStanding,
  opponentsOf,
  warriorsOf,
  within,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isMarksman } from '../quick/judgement.ts';
import { dutyOf, isFree, isHurrying, patienceOf } from './aims.ts';
import { chanceToFell, fateOf, harmOf, lossIn, struck, worthOf, type Fate } from './fights.ts';
import type { Tactic } from './tactics.ts';
import { WEIGHTS } from './weights.ts';

/** A route that fails more often than this is not worth the fall. */
const SURE_ENOUGH = 0.6;
/** So that the front rank goes first, and clears the way for the rest. */
const PER_INCH = 0.015;

/** An enemy, as the charges so far leave him. */
interface Mark {
  readonly fate: Fate;
  readonly attackers: number;
  /** What it is worth to be the first to engage him. */
  readonly pinning: number;
  /** His free friends who could join in, less ours. */
  readonly odds: number;
}

function markOf(battle: Battle, target: Warrior, side: number, free: readonly Warrior[]): Mark {
  const attackers = opponentsOf(battle, target).filter(
    (each) => isStanding(each) && each.side === side,
  );
  let fate = fateOf(target);
  for (const each of attackers) {
    // One who has other enemies on their feet may well strike at those.
    const others = opponentsOf(battle, each).filter((foe) => foe !== target && isStanding(foe));
    if (others.length === 0) fate = struck(fate, chanceToFell(battle, each, target), target);
  }
  let odds = 0;
  for (const other of free) {
    if (other !== target && within(runOf(other), other, target))
      odds += other.side === side ? -1 : 1;
  }
  const isLoose = free.includes(target) && target.side !== NOBODY;
  const pinning = isLoose ? WEIGHTS.pinning + (isHurrying(battle, target) ? WEIGHTS.stopping : 0) : 0;
  return { fate, attackers: attackers.length, pinning, odds };
}

/** What his blows add to those of his friends, less what he can expect in return. */
function gainOf(battle: Battle, charger: Warrior, target: Warrior, mark: Mark): number {
  const { fate, attackers, pinning, odds } = mark;
  const after = struck(fate, chanceToFell(battle, charger, target), target);
  const dealt = (lossIn(after) - lossIn(fate, attackers > 0)) * worthOf(battle, target);
  const answers = after.standing - (attackers > 0 ? fate.standing : 0);
  const taken = answers === 0 ? 0 : answers * harmOf(battle, target, charger);
  const exposed = WEIGHTS.outnumbered * Math.max(0, odds) * worthOf(battle, charger);
  return dealt - taken + pinning - exposed;
}

/** The best charge that is left to make. Each makes the next on the same enemy worth more, up to a point. */
export function nextCharge(
  battle: Battle,
  side: number,
  tacticOf: (warrior: Warrior) => Tactic,
): Order | undefined {
  const charges: { charger: Warrior; target: Warrior; worth: number }[] = [];
  const marks = new Map<Warrior, Mark>();
  const least = WEIGHTS.worthCharging - (1 - patienceOf(battle)) / 2;
  let free: Warrior[] | undefined;
  for (const charger of warriorsOf(battle, side)) {
    if (charger.turn.barred.move) continue;
    const near = battle.warriors.filter((each) => isEnemy(charger, each) && mightReach(charger, each));
    // One who is standing over a fallen enemy stays to finish him.
    if (near.length === 0 || whyNot(battle, charger, 'charge') || isEngaged(battle, charger))
      continue;
    free ??= battle.warriors.filter((each) => isFree(battle, each));
    const tactic = tacticOf(charger);
    const duty = dutyOf(battle, charger, tactic);
    const cost = duty?.urgent ? WEIGHTS.delay : isMarksman(charger) ? WEIGHTS.lostShot : 0;
    for (const target of near) {
      if (!marks.has(target)) marks.set(target, markOf(battle, target, side, free));
      const purpose = target === duty?.goal ? (duty.urgent ? 2 : 0.5) : -cost;
      const worth = gainOf(battle, charger, target, marks.get(target)!) + purpose + tactic.zeal;
      if (worth > least)
        charges.push({ charger, target, worth: worth - PER_INCH * gapBetween(charger, target) });
    }
  }
  for (const { charger, target } of charges.sort((a, b) => b.worth - a.worth)) {
    const legs = !whyNotDeclare(battle, charger, target) && chargeRoute(battle, charger, target);
    if (!legs || risksOf(charger, legs).some(({ chance }) => chance < SURE_ENOUGH)) continue;
    return { type: 'charge', who: charger.id, target: target.id, path: legs.map(({ to }) => to) };
  }
  return undefined;
}
