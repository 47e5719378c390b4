import { useState, type ReactNode } from 'react';
import { Dialog } from '../common/Dialog.tsx';
import { offerFor, type ForceKind, type Offers } from './forces.ts';

/** The contents of a list to choose a force from. */
export function OfferOptions({ offers }: { readonly offers: Offers }): ReactNode {
  return Object.entries(offers)
    .filter(([, group]) => group.length > 0)
    .map(([heading, group]) => (
      <optgroup key={heading} label={heading}>
        {group.map(({ key, force: { name } }, i) => (
          <option key={i} value={key}>
            {name}
          </option>
        ))}
      </optgroup>
    ));
}

interface Props {
  readonly chosen: string;
  readonly kind: ForceKind;
  readonly offers: Offers;
  readonly onChoose: (key: string) => void;
  /** The field beside the list. */
  readonly children: ReactNode;
}

export function ForcePicker({ chosen, kind, offers, onChoose, children }: Props): ReactNode {
  const [looking, setLooking] = useState(false);
  const { force, problems } = offerFor(chosen, offers);
  // Of a force that is only on a server, no more than the name and description is known.
  const whole = kind.fits(force);
  const unfit = whole ? kind.whyUnfit?.(force) : undefined;
  const verdict = unfit
    ? 'It cannot play'
    : `It breaks the rules${kind.strict ? '' : ', but may play'}`;
  return (
    <>
      <label>
        {kind.noun}
        <select value={chosen} onChange={({ target }) => onChoose(target.value)}>
          <OfferOptions offers={offers} />
        </select>
      </label>
      {children}
      <p className="muster">{whole && kind.glance(force)}</p>
      <p>{force.description}</p>
      {(unfit || problems.length > 0) && (
        <p className="notice" role="note">
          <b>{verdict}.</b> {unfit ?? problems.join(' ')}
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
