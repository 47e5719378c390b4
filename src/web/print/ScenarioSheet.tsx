import type { ReactNode } from 'react';
import { GUIDES, openLedger, type Guide } from '../../companion/index.ts';
import type { Scenario } from '../../engine/scenario.ts';
import { PlanMap } from '../companion/PlanMap.tsx';

/** Measuring, conceding and bases: these say how the app plays, not how the scenario does. */
const SCREEN_ONLY = /^(ALL-[567]|FB-BASE-4)$/;

/** With more letters of rules than this, the type is smaller, to keep to one page. */
const ROOMY = 3200;

function Overview({ guide }: { readonly guide: Guide }): ReactNode {
  const { scenario, checklist, phases, reminders } = guide;
  const { state } = openLedger({ scenario: scenario.id, seed: 0, forces: scenario.defaultForces });
  const due = phases.flatMap((phase) => {
    const names = reminders.filter((each) => each.phase === phase).map(({ rule }) => rule.name);
    return names.length > 0 ? { phase, text: [...new Set(names)].join(' · ') } : [];
  });
  return (
    <div className="overview">
      <PlanMap plan={guide.plan(state)} />
      <div>
        <h2>Setting up</h2>
        <p>{checklist.map(({ title }, i) => `${i + 1}.\u00a0${title}. `)}</p>
        <h2>Rules to remember in each turn</h2>
        {due.map(({ phase, text }) => (
          <p key={phase}>
            <b>{phase}.</b> {text}
          </p>
        ))}
      </div>
    </div>
  );
}

export function ScenarioSheet({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const guide = GUIDES.find((each) => each.scenario === scenario);
  const rules = scenario.rules.filter(({ id }) => !SCREEN_ONLY.test(id));
  const letters = rules.map(({ explanation, ruling = '' }) => explanation + ruling).join('').length;
  return (
    <article className="paper scenario-sheet" data-dense={letters > ROOMY}>
      <h1>{scenario.title}</h1>
      <p>{scenario.briefing}</p>
      <p>
        <b>How to win.</b> {scenario.howToWin}
      </p>
      {guide && <Overview guide={guide} />}
      <h2>Rules</h2>
      <div className="glossary">
        {rules.map(({ id, name, explanation, ruling }) => (
          <p key={id}>
            <b>{name}.</b> {explanation} {ruling && <i>{ruling}</i>}
          </p>
        ))}
      </div>
      <footer>
        {scenario.credit}. Retold by Wyrdtable, an unofficial fan project. <i>Italics</i> are our
        rulings, not the author’s.
      </footer>
    </article>
  );
}
