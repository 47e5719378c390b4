import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { useLoaded } from '../common/loading.ts';
import { linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { beginGame, BY_LINK } from '../online/hosting.ts';
import { Briefing } from './Briefing.tsx';
import { Footer } from './Footer.tsx';
import { kindOf, readyMadeOf } from './forces.ts';
import { Muster } from './Muster.tsx';
import { NoSuchScenario, scenarioFor, ScenarioLinks } from './ScenarioLinks.tsx';
import { seatsAgainst, usualSeats } from './seats.ts';

interface Props {
  readonly scenario: Scenario;
  /** The key of an own force for the first seat. */
  readonly first: string;
  readonly opponent: string;
}

function OneOff({ scenario, first, opponent }: Props): ReactNode {
  const { value: own, error } = useLoaded(kindOf(scenario).own);
  if (!own && error === undefined) return null;
  const { forces } = scenario;
  const mine = own?.find(({ key }) => key === first);
  const usual = mine ? seatsAgainst(mine, scenario, opponent) : usualSeats(scenario, opponent);
  return (
    <>
      {!own && <p className="refusal">Your own forces cannot be reached: {messageOf(error)}</p>}
      <Muster
        scenario={scenario}
        offers={{ 'Your own': own ?? [], 'Ready-made': readyMadeOf(scenario) }}
        usual={usual}
        newcomer={({ length }) => ({ force: forces[length % forces.length]!.id, player: opponent })}
        onBegin={beginGame}
      />
    </>
  );
}

interface PageProps {
  readonly id: string;
  readonly part: string;
  /** The other seats start as those of people who are sent a link. */
  readonly online?: boolean;
}

export function NewGame({ id, part, online }: PageProps): ReactNode {
  const scenario = scenarioFor(id);
  return (
    <main className="page">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>{online ? 'Play online' : 'Set up a battle'}</h1>
      <NoSuchScenario id={id} />
      <div className="set-up">
        <section className="panel">
          <ScenarioLinks
            current={scenario}
            linkFor={(each) => linkTo(online ? 'online' : 'new', each, part)}
          />
          <h2>{scenario.title}</h2>
          <Briefing scenario={scenario} />
        </section>
        <section>
          <OneOff
            key={scenario.id}
            scenario={scenario}
            first={part}
            opponent={online ? BY_LINK : 'strong'}
          />
        </section>
      </div>
      <Footer />
    </main>
  );
}
