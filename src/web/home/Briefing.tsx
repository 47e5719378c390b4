import { memo, useState, type ReactNode } from 'react';
import { sheetOf } from '../../companion/sheet.ts';
import type { Scenario } from '../../engine/scenario.ts';
import { catalogue } from '../../session/built-in.ts';
import type { Setup } from '../../session/setup.ts';
import { PlanMap } from '../companion/PlanMap.tsx';
import { RuleText } from '../rules/RuleText.tsx';
import './briefing.css';

interface Props {
  readonly scenario: Scenario;
  /** The game to draw the map for, if not one with the usual options. */
  readonly setup?: Setup | undefined;
}

const Details = memo(function Details({ scenario, setup }: Props): ReactNode {
  const forces = setup?.seats.map(({ force }) => force);
  const { map, steps, rules } = sheetOf(scenario, catalogue, forces, setup?.options);
  return (
    <>
      <PlanMap plan={map} />
      <ol>
        {steps.map(({ title, hint, rules: own }, i) => (
          <li key={i}>
            <b>{title}</b>
            {hint && <span className="rule-text">{hint}</span>}
            {own.map((rule) => (
              <RuleText key={rule.id} rule={rule} />
            ))}
          </li>
        ))}
      </ol>
      {rules.map((rule) => (
        <p key={rule.id}>
          <b>{rule.name}</b>
          <RuleText rule={rule} />
        </p>
      ))}
    </>
  );
});

export function Briefing({ scenario, setup }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="briefing">
      <p>{scenario.briefing}</p>
      <p>
        <b>How to win.</b> {scenario.howToWin}
      </p>
      <p className="muted">{scenario.credit}</p>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Its map, its rules, and our rulings</summary>
        {isOpen && <Details scenario={scenario} setup={setup} />}
      </details>
    </div>
  );
}
