import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { candidatesOf, takeBest, type Candidate } from '../../../mordheim/battle/candidates.ts';
import { chargeRoute, whyNotDeclare } from '../../../mordheim/battle/charge-plan.ts';
import { objectiveOf } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { has } from '../../../mordheim/battle/special.ts';
import { risksOf } from '../../../mordheim/battle/travel.ts';
import {
  isEngaged,
  isStanding,
  opponentsOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import { couldReach, menacesOf } from './caution.ts';
import { featOf } from './feats.ts';
import { isMarksman, prize, prowess } from './judgement.ts';
import { moodOf, outpaces, type Mood } from './mood.ts';

/** A route that fails more often than this is not worth the fall. */
const SURE_ENOUGH = 0.5;

/** What it adds to draw an enemy off a fallen friend, and what it costs to waste a marksman. */
const RESCUE = 0.6;
const MARKSMAN = 0.8;

function appeal(
  charger: Warrior,
  target: Warrior,
  opponents: readonly Warrior[],
  mood: Mood,
): number {
  let friends = 0;
  for (const friend of opponents) if (isStanding(friend)) friends++;
  // One attacker is enough for someone on the ground.
  if (target.posture === 'stunned') return friends > 0 ? 0 : prize(target);
  if (target.posture === 'knockedDown') return prize(target) * 0.8 * (friends > 0 ? 0.3 : 1);
  const odds = prowess(charger) / (prowess(charger) + prowess(target) / (1 + friends));
  return (
    (prize(target) * odds) / Math.max(1, friends) +
    (friends === 0 && opponents.length > 0 ? RESCUE : 0) -
    (isMarksman(charger) && (mood === 'bold' || friends === 0) ? MARKSMAN : 0)
  );
}

/** A friend is counted on to follow a charge if he has so many inches to spare. */
const IN_HAND = 1.5;
/** How much the better he must be to go alone at a straggler. */
const OVERMATCH = 1.2;
/**
 * By how many the enemies who could answer a charge may outnumber the friends who could back it.
 * A friend who is already in the fight counts twice.
 */
const ODDS = { wary: 1, aloof: 0 };

/** A careful warband charges in company, and not into a crowd. */
function isRash(
  battle: Battle,
  { charger, target }: Candidate,
  fighting: number,
  mood: Mood,
): boolean {
  if (mood === 'bold') return false;
  const backers = menacesOf(battle, target, -IN_HAND).filter(
    (friend) => friend !== charger && !friend.turn.barred.move && !isMarksman(friend),
  ).length;
  const answerers = warriorsOf(battle, target.side).filter(
    (enemy) => enemy !== target && couldReach(battle, enemy, target),
  ).length;
  if (backers + fighting === 0 && isStanding(target))
    return answerers > 0 || prowess(charger) < OVERMATCH * prowess(target);
  return answerers - backers - 2 * fighting > ODDS[mood];
}

function careful(mood: Mood): Mood {
  return mood === 'bold' ? 'wary' : mood;
}

export function nextCharge(battle: Battle, side: number): Order | undefined {
  const charges: Candidate[] = [];
  const mood = moodOf(battle, side);
  const fights = new Map<Warrior, Warrior[]>();
  const fightOf = (target: Warrior): Warrior[] =>
    fights.get(target) ?? fights.set(target, opponentsOf(battle, target)).get(target)!;
  for (const charger of warriorsOf(battle, side)) {
    const feat = featOf(battle, charger, 'charges');
    if (feat) return feat;
    const candidates = candidatesOf(battle, charger);
    // One who is standing over a fallen enemy stays to finish him.
    if (candidates.length === 0 || isEngaged(battle, charger)) continue;
    // A rider who is about to get down has reason not to fight from the saddle.
    if (has(charger, 'mounted') && featOf(battle, charger, 'moves')) continue;
    const objective = objectiveOf(battle, charger);
    for (const candidate of candidates) {
      const { target } = candidate;
      const worth =
        target === objective?.goal
          ? 2
          : objective?.urgent
            ? 0
            : appeal(charger, target, fightOf(target), mood);
      // The front rank goes first, and clears the way for the rest.
      candidate.worth += worth;
      if (worth > 0.1) charges.push(candidate);
    }
  }
  for (let next; (next = takeBest(charges));) {
    const { charger, target } = next;
    if (
      isRash(
        battle,
        next,
        fightOf(target).length,
        outpaces(battle, charger) ? careful(mood) : mood,
      ) &&
      target !== objectiveOf(battle, charger)?.goal
    )
      continue;
    const legs = !whyNotDeclare(battle, charger, target) && chargeRoute(battle, charger, target);
    if (!legs || risksOf(charger, legs).some(({ chance }) => chance < SURE_ENOUGH)) continue;
    return { type: 'charge', who: charger.id, target: target.id, path: legs.map(({ to }) => to) };
  }
  return undefined;
}
