import { gapBetween } from '../../table/contact.ts';
import { whyNot } from './actions.ts';
import type { Battle, Warrior } from './battle.ts';
import { canCharge, mightReach } from './charge-plan.ts';
import { runOf } from './movement.ts';
import { isEnemy } from './warriors.ts';

/** A charge that is yet to be looked into. */
export interface Candidate {
  readonly charger: Warrior;
  readonly target: Warrior;
  worth: number;
}

/** The charges that he might make, for all that can be told quickly. The shorter are worth more. */
export function candidatesOf(battle: Battle, charger: Warrior): Candidate[] {
  const candidates: Candidate[] = [];
  if (charger.turn.barred.move) return candidates;
  const run = runOf(charger);
  for (const target of battle.warriors) {
    if (!isEnemy(charger, target) || !mightReach(charger, target)) continue;
    if (candidates.length === 0 && whyNot(battle, charger, 'charge')) break;
    candidates.push({ charger, target, worth: -gapBetween(charger, target) / (run || 1) });
  }
  return candidates;
}

/** Takes out the best. The first or second usually works, so sorting them all would be wasted. */
export function takeBest(candidates: Candidate[]): Candidate | undefined {
  let best = 0;
  for (let i = 1; i < candidates.length; i++)
    if (candidates[i]!.worth > candidates[best]!.worth) best = i;
  const taken = candidates[best];
  const last = candidates.pop();
  if (last && last !== taken) candidates[best] = last;
  return taken;
}

/** Whether any of them could charge home. The closest pairs are tried first, as the likeliest. */
export function anyCanCharge(battle: Battle, chargers: readonly Warrior[]): boolean {
  const candidates: Candidate[] = [];
  for (const charger of chargers)
    for (const each of candidatesOf(battle, charger)) candidates.push(each);
  for (let next; (next = takeBest(candidates));) {
    if (canCharge(battle, next.charger, next.target)) return true;
  }
  return false;
}
