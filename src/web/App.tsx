import { Component, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { linkTo, useRoute } from './common/route.ts';
import { messageOf } from './common/text.ts';
import { ReplayScreen } from './ending/ReplayScreen.tsx';
import { GameScreen } from './game/GameScreen.tsx';
import { Home } from './home/Home.tsx';
import { NewGame } from './home/NewGame.tsx';
import { Reference } from './rules/Reference.tsx';
import { ExportButton } from './storage/ExportButton.tsx';
import { openGame, type OpenGame } from './storage/games.ts';

function Mishap({ title, error, id }: { title: string; error: unknown; id?: string }): ReactNode {
  return (
    <main className="page mishap">
      <h1>{title}</h1>
      <p role="alert">{messageOf(error)}</p>
      <p>Whatever was saved is still there, untouched.</p>
      <div className="buttons">
        <a className="btn primary" href={linkTo()}>
          Title screen
        </a>
        <button className="btn" onClick={() => location.reload()}>
          Reload
        </button>
        {id && <ExportButton id={id} />}
      </div>
    </main>
  );
}

/** A fault in a rule or on the screen must leave a way to rescue the game. */
class Boundary extends Component<{ id?: string; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    return <Mishap title="Something went wrong" error={error} id={this.props.id} />;
  }
}

function Stored({ id, show }: { id: string; show: (game: OpenGame) => ReactNode }): ReactNode {
  const [content, setContent] = useState<ReactNode>();
  const open = useEffectEvent(() =>
    openGame(id).then(show, (error: unknown) => (
      <Mishap title="This game cannot be opened" error={error} id={id} />
    )),
  );
  useEffect(() => void open().then(setContent), []);
  return content;
}

export function App(): ReactNode {
  const { page, id } = useRoute();
  if (page === 'game' || page === 'replay') {
    const Screen = page === 'game' ? GameScreen : ReplayScreen;
    return (
      <Boundary key={`${page} ${id}`} id={id}>
        <Stored id={id} show={(game) => <Screen game={game} />} />
      </Boundary>
    );
  }
  return (
    <Boundary key={page}>
      {page === 'rules' ? (
        <Reference key={id} id={id} />
      ) : page === 'new' ? (
        <NewGame id={id} />
      ) : (
        <Home />
      )}
    </Boundary>
  );
}
