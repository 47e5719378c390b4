import { useState, type ReactNode } from 'react';
import { linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { isFirstGame } from '../guide/first-game.ts';
import { Guide } from '../guide/Guide.tsx';
import { ExportButton } from '../storage/ExportButton.tsx';
import { startGame, type OpenGame } from '../storage/games.ts';
import { useGame, type Game } from './game.ts';
import { LocalMatch } from './local.ts';
import { Play } from './Play.tsx';
import { SaveStatus, SaveTrouble } from './SaveStatus.tsx';

/** A game that is played and saved in this browser. */
export function GameScreen({ game: open }: { readonly game: OpenGame }): ReactNode {
  const game = useGame(open.session);
  return game && <LocalPlay open={open} game={game} />;
}

function LocalPlay({ open, game }: { readonly open: OpenGame; readonly game: Game }): ReactNode {
  const [match] = useState(() => new LocalMatch(open, game));
  const { battle } = useStore(match);
  const { id, session } = open;
  return (
    <Play
      match={match}
      menu={<ExportButton id={id} />}
      footnote={`Seed ${session.setup.seed}`}
      score={game.score?.(battle, open)}
      guide={isFirstGame(session.setup) && <Guide match={match} />}
      status={<SaveStatus match={match} />}
      afterwards={
        <>
          <button
            className="btn primary"
            onClick={() => startGame({ ...session.setup, campaign: undefined })}
          >
            Rematch
          </button>
          <a className="btn" href={linkTo('replay', id)}>
            Replay
          </a>
          <ExportButton id={id} />
        </>
      }
    >
      <SaveTrouble match={match} />
    </Play>
  );
}
