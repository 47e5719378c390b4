import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { catalogue } from '../../session/catalogue.ts';
import { Alert } from '../common/Alert.tsx';

/** The scenario that an address names, or else the first. */
export function scenarioFor(id: string): Scenario {
  return catalogue.scenarios.find((each) => each.id === id) ?? catalogue.scenarios[0]!;
}

export function NoSuchScenario({ id }: { readonly id: string }): ReactNode {
  const isUnknown = id !== '' && id !== scenarioFor(id).id;
  return <Alert problem={isUnknown && `There is no scenario called “${id}”.`} />;
}

interface Props {
  readonly current: Scenario;
  readonly linkFor: (id: string) => string;
}

export function ScenarioLinks({ current, linkFor }: Props): ReactNode {
  return (
    <nav className="buttons" aria-label="Scenario">
      {catalogue.scenarios.map((each) => (
        <a key={each.id} className="btn" href={linkFor(each.id)} aria-current={each === current}>
          {each.title}
        </a>
      ))}
    </nav>
  );
}
