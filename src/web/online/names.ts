import type { SeatView } from '../../online/messages.ts';
import { PLAYER_NAMES } from '../common/text.ts';

/** What to call whoever plays a seat. */
export function playerAt(seats: readonly SeatView[], seat: number): string {
  const { name, player } = seats[seat]!;
  return name ?? (player === 'person' ? `Player ${seat + 1}` : PLAYER_NAMES[player]);
}

export function playersAt(seats: readonly SeatView[], some: readonly number[]): string {
  return new Intl.ListFormat('en').format(some.map((seat) => playerAt(seats, seat)));
}

export function titleOf(scenario: string, seats: readonly SeatView[]): string {
  return `${scenario}: ${seats.map((_, seat) => playerAt(seats, seat)).join(' v ')}`;
}
