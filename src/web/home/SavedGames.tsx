import { useEffect, useState, type ReactNode } from 'react';
import { Alert } from '../common/Alert.tsx';
import { Confirm } from '../common/Dialog.tsx';
import { linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { deleteGame, listGames, type SavedGame } from '../storage/saves.ts';

function Entry({ game, onDelete }: { game: SavedGame; onDelete: () => void }): ReactNode {
  const { id, summary } = game;
  const progress = summary?.ending ?? (summary?.round ? `Round ${summary.round}.` : 'Setting up.');
  return (
    <li className="panel">
      <h3>{summary ? `${summary.title}: ${summary.sides.join(' v ')}` : 'A damaged entry'}</h3>
      {summary && (
        <p className="muted">
          {progress}{' '}
          {new Date(summary.savedAt).toLocaleString([], {
            dateStyle: 'medium',
            timeStyle: 'short',
          })}
        </p>
      )}
      <div className="buttons">
        <a className="btn" href={linkTo('game', id)}>
          {summary?.ending ? 'Result' : 'Continue'}
        </a>
        <a className="btn" href={linkTo('replay', id)}>
          Replay
        </a>
        <ExportButton id={id} />
        <button className="btn" onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

export function SavedGames(): ReactNode {
  const [games, setGames] = useState<readonly SavedGame[]>([]);
  const [problem, setProblem] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => {
    listGames().then(setGames, (error: unknown) => setProblem(messageOf(error)));
  }, []);

  function remove(id: string): void {
    deleteGame(id)
      .then(listGames)
      .then(setGames, (error: unknown) => setProblem(messageOf(error)));
  }

  return (
    <section className="saved" aria-label="Saved games">
      <Alert lead="This browser’s saved games cannot be reached:" problem={problem} />
      {games.length > 0 && <h2>Your battles</h2>}
      <ul>
        {games.map((game) => (
          <Entry key={game.id} game={game} onDelete={() => setDoomed(game.id)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this game?"
          action="Delete for good"
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        >
          It cannot be brought back, unless you have exported it.
        </Confirm>
      )}
    </section>
  );
}
