import type { ReactNode } from 'react';
import type { Mirror } from '../../online/mirror.ts';
import { sideStyle } from '../common/sides.ts';
import { SideMark } from '../map/index.ts';
import { playerAt } from './names.ts';

/** Who is connected, and in the lobby what each brings. */
export function People({ mirror }: { readonly mirror: Mirror }): ReactNode {
  const { room, presence, you, session } = mirror;
  return (
    <ul className="people" aria-label="Players">
      {room.seats.map(({ player, force, ready }, seat) => (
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
          {!session && (
            <>
              <span className={ready ? 'chip good' : 'chip'}>{ready ? 'Ready' : 'Choosing'}</span>
              {ready && (
                <small>
                  {force.name}: {force.description}
                </small>
              )}
            </>
          )}
        </li>
      ))}
      {presence.spectators > 0 && <li className="muted">{presence.spectators} watching</li>}
    </ul>
  );
}
