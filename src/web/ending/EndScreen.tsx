import type { ReactNode } from 'react';
import { AfterBattle } from '../campaign/AfterBattle.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo } from '../common/route.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { startGame, type OpenGame } from '../storage/games.ts';

function headlineOf({ session }: OpenGame, winners: readonly number[]): string {
  if (winners.length === 0 && session.setup.seats.length > 1) return 'A draw';
  const people = session.setup.seats.flatMap(({ player }, seat) =>
    player === 'person' ? seat : [],
  );
  if (winners.length === 0) return 'Defeat';
  if (people.length === 1) return winners.includes(people[0]!) ? 'Victory' : 'Defeat';
  return `Victory to ${winners.map((seat) => session.scene.standings[seat]?.name).join(' and ')}`;
}

interface Props {
  readonly game: OpenGame;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function EndScreen({ game, onClose, children }: Props): ReactNode {
  const { state, setup, result } = game.session;
  const { winners, summary } = result!;
  return (
    <Dialog title={headlineOf(game, winners)} className="ending" onClose={onClose}>
      <p className="summary">
        {summary} Round {state.round}.
      </p>
      <div className="buttons">
        <button className="btn primary" onClick={() => startGame(setup)}>
          Rematch
        </button>
        <a className="btn" href={linkTo('replay', game.id)}>
          Replay
        </a>
        <ExportButton id={game.id} />
        <a className="btn" href={linkTo()}>
          Title screen
        </a>
      </div>
      <AfterBattle game={game} />
      {children}
    </Dialog>
  );
}
