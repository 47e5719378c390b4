import type { ReactNode } from 'react';
import { AfterBattle } from '../campaign/AfterBattle.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo } from '../common/route.ts';
import type { Match } from '../game/match.ts';

function headlineOf({ session, seats }: Match, winners: readonly number[]): string {
  if (winners.length === 0 && session.setup.seats.length > 1) return 'A draw';
  if (winners.length === 0) return 'Defeat';
  if (seats.length === 1) return winners.includes(seats[0]!) ? 'Victory' : 'Defeat';
  return `Victory to ${winners.map((seat) => session.scene.standings[seat]?.name).join(' and ')}`;
}

interface Props {
  readonly match: Match;
  readonly buttons: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function EndScreen({ match, buttons, onClose, children }: Props): ReactNode {
  const { state, result } = match.session;
  const { winners, summary } = result!;
  return (
    <Dialog title={headlineOf(match, winners)} className="ending" onClose={onClose}>
      <p className="summary">
        {summary} {state.round > 0 && `Round ${state.round}.`}
      </p>
      <div className="buttons">
        {buttons}
        <a className="btn" href={linkTo()}>
          Title screen
        </a>
      </div>
      <AfterBattle game={match} />
      {children}
    </Dialog>
  );
}
