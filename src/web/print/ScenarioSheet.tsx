import { useMemo, type ReactNode } from 'react';
import { sheetOf, type Agreement } from '../../companion/sheet.ts';
import { sum } from '../../engine/collections.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { StepDescription } from '../../engine/set-up.ts';
import { catalogue } from '../../session/catalogue.ts';
import { extentOf } from '../../table/map.ts';
import { PlanMap } from '../companion/PlanMap.tsx';
import { Chart } from '../rules/RuleText.tsx';

/** With more letters of rules than this, the type is smaller. */
const ROOMY = 2600;

function Wording({ rule: { explanation, table, ruling } }: { readonly rule: Rule }): ReactNode {
  return (
    <>
      {explanation} {table && <Chart {...table} />} {ruling && <i>{ruling}</i>}{' '}
    </>
  );
}

function Step({ title, hint, rules }: StepDescription): ReactNode {
  return (
    <li>
      <b>{title}.</b> {hint}{' '}
      {rules.map((rule, i) => (
        <span key={rule.id}>
          {i > 0 && <b className="aside">{rule.name}. </b>}
          <Wording rule={rule} />
        </span>
      ))}
    </li>
  );
}

function ToAgree({ name, explanation, usual, others }: Agreement): ReactNode {
  return (
    <p>
      <b>
        {name}: {usual}
      </b>
      {others.length > 0 && ` (or ${others.join(', ')})`}. {explanation}
    </p>
  );
}

export function ScenarioSheet({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const sheet = useMemo(() => sheetOf(scenario, catalogue), [scenario]);
  const { map, steps, phases, choices, tables } = sheet;
  const rules = sheet.rules.filter(({ screenOnly }) => !screenOnly);
  const extent = extentOf(map);
  const printed = [...rules, ...steps.flatMap((step) => step.rules)];
  const letters = sum(printed, ({ explanation, ruling = '' }) => (explanation + ruling).length);
  return (
    <article className="paper scenario-sheet" data-dense={letters > ROOMY}>
      <h1>{scenario.title}</h1>
      <p>{scenario.briefing}</p>
      <p>
        <b>How to win.</b> {scenario.howToWin}
      </p>
      <div className="overview" data-wide={extent.halfLength > 2 * extent.halfWidth}>
        <PlanMap plan={map} />
        <h2>Setting up</h2>
        <ol>
          {steps.map((step, i) => (
            <Step key={i} {...step} />
          ))}
        </ol>
      </div>
      {phases.length > 0 && <h2>In each turn</h2>}
      {phases.map(({ phase, texts }) => (
        <p key={phase}>
          <b>{phase}.</b> {texts.join(' ')}
        </p>
      ))}
      <h2>Rules</h2>
      <div className="glossary">
        {rules.map((rule) => (
          <p key={rule.id}>
            <b>{rule.name}.</b> <Wording rule={rule} />
          </p>
        ))}
        {tables.map(({ name, table }) => (
          <p key={name}>
            <b>{name}.</b> <Chart {...table} />
          </p>
        ))}
      </div>
      {choices.length > 0 && <h2>To agree on first</h2>}
      <div className="glossary">
        {choices.map((choice, i) => (
          <ToAgree key={i} {...choice} />
        ))}
      </div>
      <footer>
        {scenario.credit}. Set out by Wyrdtable, an unofficial fan project.{' '}
        {printed.some(({ ruling }) => ruling) && (
          <>
            <i>Italics</i> are rulings, where the original is silent.
          </>
        )}
      </footer>
    </article>
  );
}
