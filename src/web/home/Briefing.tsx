import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { RuleText } from '../rules/RuleText.tsx';

type Described = Pick<Scenario, 'credit' | 'briefing' | 'howToWin' | 'rules'>;

export function Briefing({ scenario }: { readonly scenario: Described }): ReactNode {
  return (
    <div className="briefing">
      <p>{scenario.briefing}</p>
      <p>
        <b>How to win.</b> {scenario.howToWin}
      </p>
      <p className="muted">{scenario.credit}</p>
      <details>
        <summary>Its rules, and our rulings</summary>
        {scenario.rules.map((rule) => (
          <p key={rule.id}>
            <b>{rule.name}</b>
            <RuleText rule={rule} />
          </p>
        ))}
      </details>
    </div>
  );
}
