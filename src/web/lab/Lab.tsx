import { setOpenRules } from '../../engine/rule.ts';
import { useEffect, type ReactNode } from 'react';
import { deferred } from '../common/deferred.tsx';
import { goTo, linkTo, type Route } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { Footer } from '../home/Footer.tsx';
import { NoSuchScenario, scenarioFor, ScenarioLinks } from '../home/ScenarioLinks.tsx';
import { bench } from './bench.ts';
import { Outcome } from './Outcome.tsx';
import { Planner } from './Planner.tsx';
import './lab.css';

const ReplayScreen = deferred(
  async () => (await import('../ending/ReplayScreen.tsx')).ReplayScreen,
);

export function Lab({ id, part }: Route): ReactNode {
  const scenario = scenarioFor(id);
  setOpenRules(scenario?.ownRules);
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
        <NoSuchScenario id={id} />
        <ScenarioLinks current={scenario} linkFor={(each) => linkTo('lab', each)} />
        <Planner key={scenario.id} scenario={scenario} />
        {experiment && <Outcome experiment={experiment} />}
      </div>
      <Footer />
    </main>
  );
}
