import cometSpark from '@iconify-icons/game-icons/comet-spark';
import type { ReactNode } from 'react';
import { linkTo } from '../common/route.ts';
import { MyGames } from '../online/MyGames.tsx';
import { ImportButton } from '../storage/Importing.tsx';
import { Backdrop } from './Backdrop.tsx';
import { Badge } from './Badge.tsx';
import { Footer } from './Footer.tsx';
import { PlayButton } from './PlayButton.tsx';
import { SavedGames } from './SavedGames.tsx';

export function Home(): ReactNode {
  return (
    <main className="home">
      <Backdrop />
      <section className="title">
        <Badge icon={cometSpark} />
        <h1>Wyrdtable</h1>
        <p className="motto">The City of the Damned, on a table that knows the rules.</p>
        <PlayButton />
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
          <a className="btn" href={linkTo('online')}>
            Play online
          </a>
          <a className="btn" href={linkTo('referee')}>
            Referee a real table
          </a>
          <a className="btn" href={linkTo('lab')}>
            Lab
          </a>
          <a className="btn" href={linkTo('odds')}>
            Odds
          </a>
        </div>
        <div className="buttons">
          <ImportButton>Import a file</ImportButton>
          <a className="btn" href={linkTo('rules')}>
            Rules reference
          </a>
        </div>
      </section>
      <MyGames />
      <SavedGames />
      <Footer />
    </main>
  );
}
