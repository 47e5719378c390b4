import type { Scenario } from '../../engine/scenario.ts';
import type { SeatChoice } from './SeatPicker.tsx';

/** A person in the first seat, and the computer in the rest. */
export function usualSeats({ defaultForces }: Scenario): SeatChoice[] {
  return defaultForces.map((force, seat) => ({ force, player: seat === 0 ? 'person' : 'strong' }));
}
