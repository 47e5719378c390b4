import type { ReactNode } from 'react';
import { Refusal, type Option } from '../../engine/decision.ts';
import { concessionOf } from '../../session/concession.ts';
import { Confirm, Dialog } from '../common/Dialog.tsx';
import { sideName } from '../common/sides.ts';
import type { Match } from './match.ts';

/** What giving up now would cost each player at this screen who is still in the game. */
function offersIn({ seats, session }: Match): { seat: number; terms: string }[] {
  return seats.flatMap((seat) => {
    const concession = concessionOf(session, seat);
    return concession instanceof Refusal ? [] : { seat, terms: concession.terms };
  });
}

export function whyNoConceding(match: Match): string | undefined {
  const [seat] = match.seats;
  if (seat === undefined) return 'You are only watching.';
  if (offersIn(match).length > 0) return undefined;
  return (concessionOf(match.session, seat) as Refusal).reason;
}

interface Props {
  readonly match: Match;
  readonly onClose: () => void;
}

export function Concede({ match, onClose }: Props): ReactNode {
  const offers = offersIn(match);
  const dialog = { title: 'Concede the battle?', onClose };
  if (offers.length === 1) {
    const { seat, terms } = offers[0]!;
    return (
      <Confirm {...dialog} action="Concede" onConfirm={() => match.concede(seat)}>
        {terms}
      </Confirm>
    );
  }
  return (
    <Dialog {...dialog}>
      {offers.map(({ seat, terms }) => {
        const name = sideName(match.session.scene, seat);
        const concede = (): void => {
          onClose();
          match.concede(seat);
        };
        return (
          <section key={seat} aria-label={name}>
            <p>
              <b>{name}.</b> {terms}
            </p>
            <div className="buttons">
              <button className="btn danger" onClick={concede}>
                Concede for {name}
              </button>
            </div>
          </section>
        );
      })}
      {offers.length === 0 && <p>{whyNoConceding(match)}</p>}
    </Dialog>
  );
}

interface ResignProps {
  readonly option: Option;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before a choice that gives up the game. */
export function Resign({ option: { label }, ...buttons }: ResignProps): ReactNode {
  return (
    <Confirm title={`${label}?`} action={label} {...buttons}>
      This ends the battle for your side.
    </Confirm>
  );
}
