import cometSpark from '@iconify-icons/game-icons/comet-spark';
import type { ReactNode } from 'react';
import { deferred } from '../common/deferred.tsx';
import { linkTo, type Page } from '../common/route.ts';
import { MyGames } from '../online/MyGames.tsx';
import { ImportButton } from '../storage/Importing.tsx';
import { Badge } from './Badge.tsx';
import { Covers, useCovers } from './Covers.tsx';
import { Footer } from './Footer.tsx';
import { PlayButtons } from './PlayButtons.tsx';
import { SavedGames } from './SavedGames.tsx';

// It takes longer to draw than all the rest, so the buttons do not wait for it.
const Backdrop = deferred(async () => (await import('./Backdrop.tsx')).Backdrop);

function Door({ to, children }: { readonly to: Page; readonly children: string }): ReactNode {
  return (
    <a className="btn" href={linkTo(to)}>
      {children}
    </a>
  );
}

export function Home(): ReactNode {
  const { featured, others } = useCovers();
  return (
    <main className="home">
      <Backdrop />
      <section className="title">
        <Badge icon={cometSpark} />
        <h1>Wyrdtable</h1>
        <p className="motto">The City of the Damned, on a table that knows the rules.</p>
        <PlayButtons />
        <Covers name="The main scenarios" covers={featured} />
        <nav className="doors">
          <div>
            <h2>Fight</h2>
            <Door to="new">Set up a battle</Door>
            <Door to="online">Play online</Door>
            <Door to="campaigns">Campaigns</Door>
          </div>
          <div>
            <h2>Muster</h2>
            <Door to="warbands">Warbands</Door>
            <Door to="armies">Armies</Door>
            <ImportButton>Import a file</ImportButton>
          </div>
          <div>
            <h2>At the table</h2>
            <Door to="referee">Referee a real table</Door>
            <Door to="print">Printable sheets</Door>
            <Door to="rules">Rules reference</Door>
          </div>
          <div>
            <h2>Study</h2>
            <Door to="odds">Odds</Door>
            <Door to="lab">Lab</Door>
          </div>
        </nav>
      </section>
      <MyGames />
      <SavedGames />
      <section className="more-scenarios">
        <h2>More scenarios</h2>
        <Covers name="More scenarios" covers={others} />
      </section>
      <Footer />
    </main>
  );
}
