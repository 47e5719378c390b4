import { useEffect, type ReactNode } from 'react';
import { catalogue } from '../../session/catalogue.ts';
import { deferred } from '../common/deferred.tsx';
import { goTo, linkTo, type Route } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { Footer } from '../home/Footer.tsx';
import { bench } from './bench.ts';
import { Outcome } from './Outcome.tsx';
import { Planner } from './Planner.tsx';
import './lab.css';

const ReplayScreen = deferred(
  async () => (await import('../ending/ReplayScreen.tsx')).ReplayScreen,
);

export function Lab({ id, part }: Route): ReactNode {
  const { scenarios } = catalogue;
  const scenario = scenarios.find((each) => each.id === id) ?? scenarios[0]!;
  const { experiment, replay } = useStore(bench);
  // Games that nobody is watching must not slow the rest of the app.
  useEffect(() => () => bench.stop(), []);

  if (part === 'replay' && replay) {
    return (
      <ReplayScreen
        game={{ id: '', session: replay }}
        leaveLabel="Back to the lab"
        onLeave={() => goTo('lab', id)}
      />
    );
  }
  return (
    <main className="page lab">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>The lab</h1>
      <div className="stack">
        <p>Is a scenario fair? Have bots play it a thousand times, by the same rules as you do.</p>
        {id && id !== scenario.id && (
          <p className="refusal" role="alert">
            There is no scenario called “{id}”.
          </p>
        )}
        <nav className="buttons" aria-label="Scenario">
          {scenarios.map((each) => (
            <a
              key={each.id}
              className="btn"
              href={linkTo('lab', each.id)}
              aria-current={each === scenario}
            >
              {each.title}
            </a>
          ))}
        </nav>
        <Planner key={scenario.id} scenario={scenario} />
        {experiment && <Outcome experiment={experiment} />}
      </div>
      <Footer />
    </main>
  );
}
