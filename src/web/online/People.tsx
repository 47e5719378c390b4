import type { ReactNode } from 'react';
import type { Mirror } from '../../online/mirror.ts';
import { sideStyle } from '../common/sides.ts';
import { SideMark } from '../map/index.ts';
import { playerAt } from './names.ts';

interface Props {
  readonly mirror: Mirror;
  /** In the lobby: what a seat brings. */
  readonly brings?: (seat: number) => ReactNode;
}

/** Who is connected. */
export function People({ mirror, brings }: Props): ReactNode {
  const { room, presence, you } = mirror;
  return (
    <ul className="people" aria-label="Players">
      {room.seats.map(({ player, ready }, seat) => (
        <li key={seat} style={sideStyle(seat)}>
          <SideMark side={seat} />
          <b>
            {playerAt(room.seats, seat)}
            {seat === you.role && ' (you)'}
          </b>
          {player === 'person' && (
            <span data-here={presence.connected[seat]}>
              {presence.connected[seat] ? 'here' : 'away'}
            </span>
          )}
          {brings && (
            <>
              <span className={ready ? 'chip good' : 'chip'}>{ready ? 'Ready' : 'Choosing'}</span>
              {ready && brings(seat)}
            </>
          )}
        </li>
      ))}
      {presence.spectators > 0 && <li className="muted">{presence.spectators} watching</li>}
    </ul>
  );
}
