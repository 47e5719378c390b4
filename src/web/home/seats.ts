import type { Force, Scenario } from '../../engine/scenario.ts';
import type { Offer } from './forces.ts';
import type { SeatChoice } from './SeatPicker.tsx';

/** A person in the first seat, and the opponent in the rest. */
export function usualSeats({ defaultForces }: Scenario, opponent = 'strong'): SeatChoice[] {
  return defaultForces.map((force, seat) => ({ force, player: seat === 0 ? 'person' : opponent }));
}

function listOf(force: Force | undefined): unknown {
  return force && 'list' in force ? force.list : force;
}

/** The player's own force goes first, and takes the place of any usual one from the same list. */
export function seatsAgainst(own: Offer, scenario: Scenario, opponent: string): SeatChoice[] {
  const { defaultForces, forces } = scenario;
  const lists = defaultForces.map((id) => listOf(forces.find((force) => force.id === id)));
  const rivals = defaultForces.toSpliced(Math.max(0, lists.indexOf(listOf(own.force))), 1);
  return usualSeats({ ...scenario, defaultForces: [own.key, ...rivals] }, opponent);
}
