import type { Scenario } from '../../engine/scenario.ts';
import type { SeatChoice } from './SeatPicker.tsx';

/** A person in the first seat, and the opponent in the rest. */
export function usualSeats({ defaultForces }: Scenario, opponent = 'strong'): SeatChoice[] {
  return defaultForces.map((force, seat) => ({ force, player: seat === 0 ? 'person' : opponent }));
}
