import { useState, type ReactNode } from 'react';
import { PLAYERS } from '../../session/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { sideStyle } from '../common/sides.ts';
import { PLAYER_NAMES } from '../common/text.ts';
import { SideMark } from '../map/index.ts';
import type { ForceKind, Offer } from './forces.ts';

export interface SeatChoice {
  /** The key of an offer. */
  readonly force: string;
  readonly player: string;
}

interface Props {
  readonly index: number;
  readonly seat: SeatChoice;
  readonly kind: ForceKind;
  /** Under their headings. */
  readonly offers: Readonly<Record<string, readonly Offer[]>>;
  readonly onChange: (seat: SeatChoice) => void;
}

export function offerFor(key: string, offers: Props['offers']): Offer {
  return Object.values(offers)
    .flat()
    .find((offer) => offer.key === key)!;
}

export function SeatPicker({ index, seat, kind, offers, onChange }: Props): ReactNode {
  const [looking, setLooking] = useState(false);
  const { force, problems } = offerFor(seat.force, offers);
  const choose = (key: string): void =>
    onChange({ force: key, player: offerFor(key, offers).player ?? seat.player });
  return (
    <fieldset className="seat panel" style={sideStyle(index)}>
      <legend>
        <SideMark side={index} /> Side {index + 1}
      </legend>
      <label>
        {kind.noun}
        <select value={seat.force} onChange={({ target }) => choose(target.value)}>
          {Object.entries(offers)
            .filter(([, group]) => group.length > 0)
            .map(([heading, group]) => (
              <optgroup key={heading} label={heading}>
                {group.map(({ key, force: { name } }) => (
                  <option key={key} value={key}>
                    {name}
                  </option>
                ))}
              </optgroup>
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
      <p className="muster">{kind.glance(force)}</p>
      <p>{force.description}</p>
      {problems.length > 0 && (
        <p className="notice" role="note">
          <b>It breaks the rules{!kind.strict && ', but may play'}.</b> {problems.join(' ')}
        </p>
      )}
      {kind.roster && (
        <button type="button" className="btn" onClick={() => setLooking(true)}>
          See the roster
        </button>
      )}
      {looking && (
        <Dialog title={force.name} className="wide" onClose={() => setLooking(false)}>
          {kind.roster?.(force)}
        </Dialog>
      )}
    </fieldset>
  );
}
