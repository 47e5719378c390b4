import { useRef, useState, type ReactNode } from 'react';
import { catalogue } from '../../session/catalogue.ts';
import { linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { importGame, startGame } from '../storage/games.ts';
import { Backdrop } from './Backdrop.tsx';
import { Footer } from './Footer.tsx';
import { Emblem } from './Roster.tsx';
import { SavedGames } from './SavedGames.tsx';
import { usualSeats } from './seats.ts';

export function Home(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const featured = catalogue.scenarios[0]!;
  const seats = usualSeats(featured);
  const names = seats.map(({ force }) => featured.forces.find(({ id }) => id === force)?.name);

  function open(file: File | undefined): void {
    if (!file) return;
    importGame(file).catch((error: unknown) =>
      setProblem(`${file.name} was not imported. ${messageOf(error)}`),
    );
  }

  return (
    <main
      className="home"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        open(event.dataTransfer.files[0]);
      }}
    >
      <Backdrop />
      <section className="title">
        <Emblem kind="matriarch" />
        <h1>Wyrdtable</h1>
        <p className="motto">The City of the Damned, on a table that knows the rules.</p>
        <button
          className="btn primary grand"
          onClick={() => startGame({ scenario: featured.id, seats })}
        >
          Play {featured.title}
          <small>
            You lead {names[0]} against {names.slice(1).join(' and ')}
          </small>
        </button>
        <div className="buttons">
          <a className="btn" href={linkTo('new')}>
            Set up a battle
          </a>
          <button
            className="btn"
            title="Or drop the file here"
            onClick={() => picker.current?.click()}
          >
            Import a game
          </button>
          <a className="btn" href={linkTo('rules')}>
            Rules reference
          </a>
        </div>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => {
            open(target.files?.[0]);
            // So that choosing the same file again counts as a change.
            target.value = '';
          }}
        />
        {problem && (
          <p className="panel refusal" role="alert">
            {problem}
          </p>
        )}
      </section>
      <SavedGames />
      <Footer />
    </main>
  );
}
