import { useState, type ReactNode } from 'react';
import { PLAYERS } from '../../session/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { sideStyle } from '../common/sides.ts';
import { PLAYER_NAMES } from '../common/text.ts';
import { SideMark } from '../map/index.ts';
import { BY_LINK } from '../online/hosting.ts';
import type { ForceKind, Offer } from './forces.ts';

export interface SeatChoice {
  /** The key of an offer. */
  readonly force: string;
  readonly player: string;
}

/** Under their headings. */
export type Offers = Readonly<Record<string, readonly Offer[]>>;

export function offerFor(key: string, offers: Offers): Offer {
  return Object.values(offers)
    .flat()
    .find((offer) => offer.key === key)!;
}

interface ForceProps {
  readonly chosen: string;
  readonly kind: ForceKind;
  readonly offers: Offers;
  readonly onChoose: (key: string) => void;
  /** The field beside the list. */
  readonly children: ReactNode;
}

export function ForcePicker({ chosen, kind, offers, onChoose, children }: ForceProps): ReactNode {
  const [looking, setLooking] = useState(false);
  const { force, problems } = offerFor(chosen, offers);
  // Of a force that is only on a server, no more than the name and description is known.
  const whole = kind.fits(force);
  return (
    <>
      <label>
        {kind.noun}
        <select value={chosen} onChange={({ target }) => onChoose(target.value)}>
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
      {children}
      <p className="muster">{whole && kind.glance(force)}</p>
      <p>{force.description}</p>
      {problems.length > 0 && (
        <p className="notice" role="note">
          <b>It breaks the rules{!kind.strict && ', but may play'}.</b> {problems.join(' ')}
        </p>
      )}
      {whole && kind.roster && (
        <button type="button" className="btn" onClick={() => setLooking(true)}>
          See the roster
        </button>
      )}
      {looking && (
        <Dialog title={force.name} className="wide" onClose={() => setLooking(false)}>
          {kind.roster?.(force)}
        </Dialog>
      )}
    </>
  );
}

const [HERE, ...BOTS] = PLAYERS.map((player) => [player, PLAYER_NAMES[player]] as const);
const PLAYED_BY = [HERE!, [BY_LINK, 'A person, by link'], ...BOTS];

interface Props {
  readonly index: number;
  readonly seat: SeatChoice;
  readonly kind: ForceKind;
  readonly offers: Offers;
  readonly onChange: (seat: SeatChoice) => void;
}

export function SeatPicker({ index, seat, kind, offers, onChange }: Props): ReactNode {
  function choose(key: string): void {
    const usual = seat.player === BY_LINK ? undefined : offerFor(key, offers).player;
    onChange({ force: key, player: usual ?? seat.player });
  }
  return (
    <fieldset className="seat panel" style={sideStyle(index)}>
      <legend>
        <SideMark side={index} /> Side {index + 1}
      </legend>
      <ForcePicker chosen={seat.force} kind={kind} offers={offers} onChoose={choose}>
        <label>
          Played by
          <select
            value={seat.player}
            onChange={({ target }) => onChange({ ...seat, player: target.value })}
          >
            {PLAYED_BY.map(([player, name]) => (
              <option key={player} value={player}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </ForcePicker>
    </fieldset>
  );
}
