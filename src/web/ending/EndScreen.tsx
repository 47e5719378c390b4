import type { ReactNode } from 'react';
import { Alert } from '../common/Alert.tsx';
import { loadContent } from '../common/content.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import type { Match } from '../game/match.ts';

function headlineOf({ session, seats }: Match, winners: readonly number[]): string {
  if (winners.length === 0 && session.setup.seats.length > 1) return 'A draw';
  if (winners.length === 0) return 'Defeat';
  if (seats.length === 1) return winners.includes(seats[0]!) ? 'Victory' : 'Defeat';
  return `Victory to ${winners.map((seat) => session.scene.standings[seat]?.name).join(' and ')}`;
}

/** Campaigns are not fetched until a game is over. The result shows even if they cannot be. */
function Campaigning({ match }: { readonly match: Match }): ReactNode {
  const { value: AfterBattle, error } = useLoaded(async () => {
    const [loaded] = await Promise.all([import('../campaign/AfterBattle.tsx'), loadContent()]);
    return loaded.AfterBattle;
  });
  return AfterBattle ? <AfterBattle game={match} /> : <Alert problem={error} />;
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
      <Campaigning match={match} />
      {children}
    </Dialog>
  );
}
