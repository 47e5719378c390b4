import type { ReactNode } from 'react';
import { catalogue } from '../../session/catalogue.ts';
import { linkTo } from '../common/route.ts';
import { startGame } from '../storage/games.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Backdrop } from './Backdrop.tsx';
import { Footer } from './Footer.tsx';
import { Emblem } from './Roster.tsx';
import { SavedGames } from './SavedGames.tsx';
import { usualSeats } from './seats.ts';

export function Home(): ReactNode {
  const featured = catalogue.scenarios[0]!;
  const seats = usualSeats(featured);
  const names = seats.map(({ force }) => featured.forces.find(({ id }) => id === force)?.name);
  return (
    <main className="home">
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
          <a className="btn" href={linkTo('warbands')}>
            Warbands
          </a>
          <a className="btn" href={linkTo('armies')}>
            Armies
          </a>
          <a className="btn" href={linkTo('campaigns')}>
            Campaigns
          </a>
        </div>
        <div className="buttons">
          <ImportButton>Import a file</ImportButton>
          <a className="btn" href={linkTo('rules')}>
            Rules reference
          </a>
        </div>
      </section>
      <SavedGames />
      <Footer />
    </main>
  );
}
