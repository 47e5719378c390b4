import { useState, type ReactNode } from 'react';
import { Actions } from '../common/Actions.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useKeys } from '../common/keys.ts';
import { linkTo } from '../common/route.ts';
import { Briefing } from '../home/Briefing.tsx';
import { Concede, whyNoConceding } from './Concede.tsx';
import type { Match } from './match.ts';

const KEYS = [
  ['Arrows', 'Move the cursor (a little, with Shift), or go round the targets'],
  ['Enter', 'Do what the preview shows'],
  ['Esc', 'Drop the preview, then the selection'],
  ['E', 'End the phase'],
  ['D', 'Have the computer do the rest of it'],
  ['C', 'Ask the computer for a hint'],
  ['U, Ctrl+Z', 'Undo, back to the last roll'],
  ['G', 'Online, point out the spot under the cursor to everyone'],
  ['Space', 'Skip the animation'],
  ['1 to 9', 'Pick an option, a weapon or a spell'],
  ['+, −, F, 0', 'Zoom in, zoom out, follow from close by, show the table'],
  ['Tab', 'Reach any button. Each shows its own key'],
] as const;

interface Props {
  readonly match: Match;
  /** Starts the referee's override, in a game that allows it. */
  readonly override: (() => void) | undefined;
  readonly footnote: string | undefined;
  /** More buttons. */
  readonly children: ReactNode;
}

export function Menu({ match, override, footnote, children }: Props): ReactNode {
  const [open, setOpen] = useState<'menu' | 'keys' | 'concede'>();
  const close = (): void => setOpen(undefined);
  useKeys({ '?': () => setOpen('keys'), m: () => setOpen('menu') });
  const { scenario } = match.session;
  const notNow =
    match.get().asking?.kind === 'orders' ? undefined : 'That is done while giving orders.';
  const overrule = (): void => {
    close();
    override?.();
  };
  const offerDraw = (): void => {
    close();
    match.give([{ type: 'offerDraw' }]);
  };
  return (
    <>
      <button className="btn menu" aria-label="Menu" onClick={() => setOpen('menu')}>
        <svg viewBox="0 0 20 20" aria-hidden>
          <path d="M2 4h16M2 10h16M2 16h16" />
        </svg>
      </button>
      {open === 'menu' && (
        <Dialog title={scenario.title} onClose={close}>
          <div className="buttons">
            <a className="btn" href={linkTo()}>
              Title screen
            </a>
            <a className="btn" href={linkTo('rules')} target="_blank">
              Rules reference
            </a>
            {children}
          </div>
          <Actions
            actions={[
              { label: 'Keys', run: () => setOpen('keys') },
              ...(override ? [{ label: 'Referee’s override', whyNot: notNow, run: overrule }] : []),
              { label: 'Offer a draw', whyNot: match.whyNotOrder('offerDraw'), run: offerDraw },
              { label: 'Concede', whyNot: whyNoConceding(match), run: () => setOpen('concede') },
            ]}
          />
          <Briefing scenario={scenario} setup={match.session.setup} />
          {footnote && <p className="muted">{footnote}</p>}
        </Dialog>
      )}
      {open === 'keys' && (
        <Dialog title="Keys" onClose={close}>
          <dl className="keys">
            {[...match.game.keys, ...KEYS].map(([keys, does]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
      {open === 'concede' && <Concede match={match} onClose={close} />}
    </>
  );
}
