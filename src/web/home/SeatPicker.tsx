import { useState, type ReactNode } from 'react';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { PLAYERS } from '../../session/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { sideStyle } from '../common/sides.ts';
import { PLAYER_NAMES } from '../common/text.ts';
import { SideMark } from '../map/index.ts';
import { Emblem, Roster } from './Roster.tsx';

export interface SeatChoice {
  readonly force: string;
  readonly player: string;
}

interface Props {
  readonly index: number;
  readonly seat: SeatChoice;
  readonly warbands: readonly Warband[];
  readonly onChange: (seat: SeatChoice) => void;
}

export function SeatPicker({ index, seat, warbands, onChange }: Props): ReactNode {
  const [looking, setLooking] = useState(false);
  const warband = warbands.find(({ id }) => id === seat.force)!;
  return (
    <fieldset className="seat panel" style={sideStyle(index)}>
      <legend>
        <SideMark side={index} /> Side {index + 1}
      </legend>
      <label>
        Warband
        <select
          value={seat.force}
          onChange={({ target }) => onChange({ ...seat, force: target.value })}
        >
          {warbands.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Played by
        <select
          value={seat.player}
          onChange={({ target }) => onChange({ ...seat, player: target.value })}
        >
          {PLAYERS.map((player) => (
            <option key={player} value={player}>
              {PLAYER_NAMES[player]}
            </option>
          ))}
        </select>
      </label>
      <p className="muster">
        {warband.cards.map(({ kind }, i) => (
          <Emblem key={i} kind={kind} />
        ))}
      </p>
      <p>{warband.description}</p>
      <button type="button" className="btn" onClick={() => setLooking(true)}>
        See the roster
      </button>
      {looking && (
        <Dialog title={warband.name} className="wide" onClose={() => setLooking(false)}>
          <Roster warband={warband} />
        </Dialog>
      )}
    </fieldset>
  );
}
