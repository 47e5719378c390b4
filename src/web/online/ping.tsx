import { useEffect, useState } from 'react';
import type { Message } from '../../online/messages.ts';
import { Label } from '../board/marks.tsx';
import { sideStyle } from '../common/sides.ts';
import type { Ping } from '../game/Board.tsx';
import { seatOf, type Seated } from './connection.ts';
import { playerAt } from './names.ts';

type Pointed = Extract<Message, { type: 'point' }>;

/** How long a spot stays marked, in milliseconds. */
const LASTS = 5000;

/** The spots that players are pointing at, one each. */
export function usePing({ connection, mirror }: Seated): Ping {
  const [spots, setSpots] = useState<readonly Pointed[]>([]);
  useEffect(() => {
    function hear(spot: Message): void {
      if (spot.type !== 'point') return;
      setSpots((old) => [...old.filter(({ seat }) => seat !== spot.seat), spot]);
      setTimeout(() => setSpots((old) => old.filter((other) => other !== spot)), LASTS);
    }
    connection.listeners.add(hear);
    return () => void connection.listeners.delete(hear);
  }, [connection]);
  const mine = seatOf(mirror);
  return {
    show: mine === undefined ? undefined : ({ x, y }) => connection.tell({ type: 'point', x, y }),
    view: spots.filter(({ seat }) => seat !== mine),
    marks: spots.map(({ seat, x, y }) => (
      <g key={`${seat} ${x} ${y}`} className="ping" style={sideStyle(seat)}>
        <circle className="under-line" cx={x} cy={y} r={1} />
        <circle className="line" cx={x} cy={y} r={1} />
        <circle className="line ripple" cx={x} cy={y} r={1} />
        <Label at={{ x, y }} clear={1} text={playerAt(mirror.room.seats, seat)} />
      </g>
    )),
  };
}
