import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { HOUSE_RULES } from '../../mordheim/battle/house-rules.ts';
import type { Band } from '../../mordheim/campaign/core/index.ts';
import { whoChooses } from '../../mordheim/campaign/pre-battle.ts';
import { Briefing } from '../home/Briefing.tsx';
import { RuleTip } from '../rules/RuleTip.tsx';
import { useCampaign } from './context.ts';
import { Toggle } from './parts.tsx';

export function WhoChooses({ bands }: { readonly bands: readonly Band[] }): ReactNode {
  const chooses = bands.length > 1 && whoChooses(bands);
  return (
    chooses && (
      <p className="muted">
        {chooses.band.roster.name} may settle the scenario. <RuleTip rule={chooses.rule} />
      </p>
    )
  );
}

interface Props {
  readonly scenarios: readonly Scenario[];
  readonly scenario: Scenario;
  readonly onChoose: (scenario: Scenario) => void;
}

/** The choice of scenario, with its briefing and the house rules in force. */
export function ScenarioPanel({ scenarios, scenario, onChoose }: Props): ReactNode {
  const { houseRules } = useCampaign().campaign.settings;
  const inForce = HOUSE_RULES.filter(({ option }) => houseRules[option.key] === 'on');
  return (
    <section className="panel stack">
      <nav className="buttons" aria-label="Scenario">
        {scenarios.map((each) => (
          <Toggle key={each.id} pressed={each === scenario} onPress={() => onChoose(each)}>
            {each.title}
          </Toggle>
        ))}
      </nav>
      <h2>{scenario.title}</h2>
      <Briefing scenario={scenario} />
      {inForce.length > 0 && (
        <p className="chips">
          {inForce.map(({ rule }) => (
            <RuleTip key={rule.id} rule={rule} />
          ))}
        </p>
      )}
    </section>
  );
}
