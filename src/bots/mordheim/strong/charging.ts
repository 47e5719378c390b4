import { whyNot } from '../../../mordheim/battle/actions.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { chargeRoute, mightReach, whyNotDeclare } from '../../../mordheim/battle/charge-plan.ts';
import { runOf } from '../../../mordheim/battle/movement.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { risksOf } from '../../../mordheim/battle/travel.ts';
import {
  isEnemy,
  isEngaged,
  opponentsAt,
  warriorsOf,
  within,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween } from '../../../table/contact.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isMarksman } from '../quick/judgement.ts';
import { dutyOf, isBearer, isFree, isHurrying, patienceOf } from './aims.ts';
import { gainOf } from './brawl.ts';
import { Reckoner } from './fights.ts';
import type { Tactic } from './tactics.ts';
import { WEIGHTS } from './weights.ts';

/** A route that fails more often than this is not worth the fall. */
const SURE_ENOUGH = 0.6;

interface Charge {
  readonly charger: Warrior;
  readonly target: Warrior;
  /** What it is worth besides the blows, and in all. */
  readonly purpose: number;
  worth: number;
  path?: Extract<Order, { type: 'move' }>['path'];
}

/** What it is worth to engage an enemy, and how many more of his friends than ours could join in. */
function settingOf(
  battle: Battle,
  target: Warrior,
  free: readonly Warrior[],
): { pinning: number; odds: number } {
  let odds = 0;
  for (const other of free) {
    if (other !== target && within(runOf(other), other, target))
      odds += other.side === battle.side ? -1 : 1;
  }
  if (!free.includes(target)) return { odds, pinning: 0 };
  const menaces = warriorsOf(battle, battle.side).some(
    (friend) => within(runOf(target), target, friend) && isBearer(battle, friend),
  );
  const stops = isHurrying(battle, target) ? WEIGHTS.stopping : 0;
  return {
    odds,
    pinning:
      (target.side === NOBODY ? 0 : WEIGHTS.pinning + stops) + (menaces ? WEIGHTS.defending : 0),
  };
}

function chargesOf(reckoner: Reckoner, tactic: Tactic): Charge[] {
  const { battle } = reckoner;
  const charges: Charge[] = [];
  const settings = new Map<Warrior, ReturnType<typeof settingOf>>();
  const impatience = (1 - patienceOf(battle)) / 2;
  let free: Warrior[] | undefined;
  for (const charger of warriorsOf(battle, battle.side)) {
    if (charger.turn.barred.move) continue;
    const near = battle.warriors.filter(
      (each) => isEnemy(charger, each) && mightReach(charger, each),
    );
    // One who is standing over a fallen enemy stays to finish him.
    if (near.length === 0 || whyNot(battle, charger, 'charge') || isEngaged(battle, charger))
      continue;
    if (isBearer(battle, charger)) continue;
    free ??= battle.warriors.filter((each) => isFree(battle, each));
    const duty = dutyOf(battle, charger, tactic);
    const cost = duty?.urgent ? WEIGHTS.delay : isMarksman(charger) ? WEIGHTS.lostShot : 0;
    for (const target of near) {
      if (!settings.has(target)) settings.set(target, settingOf(battle, target, free));
      const { pinning, odds } = settings.get(target)!;
      const exposure =
        (WEIGHTS.exposure + WEIGHTS.outnumbered * Math.max(0, odds)) * reckoner.worthOf(charger);
      const errand = target === duty?.goal ? (duty.urgent ? 2 : 0.5) : -cost;
      const purpose = errand + pinning - exposure + tactic.zeal + impatience;
      const worth = purpose + gainOf(reckoner, { charger, targets: [target] });
      if (worth > 0) charges.push({ charger, target, purpose, worth });
    }
  }
  return charges;
}

/** The best charge that is left to make. The front rank goes first, and clears the way for the rest. */
export function nextCharge(battle: Battle, tactic: Tactic): Order | undefined {
  const reckoner = new Reckoner(battle);
  const charges = chargesOf(reckoner, tactic);
  const urgency = ({ charger, target, worth }: Charge): number =>
    worth - WEIGHTS.nearestFirst * gapBetween(charger, target);
  for (let charge; (charge = charges.sort((a, b) => urgency(a) - urgency(b)).pop());) {
    const { charger, target, purpose, path } = charge;
    if (path) return { type: 'charge', who: charger.id, target: target.id, path };
    const legs = !whyNotDeclare(battle, charger, target) && chargeRoute(battle, charger, target);
    if (!legs || risksOf(charger, legs).some(({ chance }) => chance < SURE_ENOUGH)) continue;
    charge.path = legs.map(({ to }) => to);
    // The route may end against other enemies too, which makes it a different fight.
    const targets = opponentsAt(battle, charger, charge.path.at(-1) ?? charger);
    if (targets.length > 1) charge.worth = purpose + gainOf(reckoner, { charger, targets });
    if (charge.worth > 0) charges.push(charge);
  }
  return undefined;
}
