import type { ReactNode } from 'react';
import { deedsOf, findGuide, GROUPS, type Reminder } from '../../companion/index.ts';
import { RuleText } from '../rules/RuleText.tsx';
import { Deeds } from './Deeds.tsx';
import { PlanMap } from './PlanMap.tsx';
import type { Refereed } from './Table.tsx';

function Reminders({ due }: { readonly due: readonly Reminder[] }): ReactNode {
  return (
    due.length > 0 && (
      <section className="due" aria-label="Due now">
        {due.map(({ rule, text }) => (
          <details key={`${rule.id} ${text}`}>
            <summary>{text}</summary>
            <RuleText rule={rule} />
          </details>
        ))}
      </section>
    )
  );
}

export function Checklist({ ledger: { setup, state } }: Refereed): ReactNode {
  const guide = findGuide(setup.scenario);
  const ticked = guide.ticked(state);
  return (
    <>
      {!guide.isNamed && <PlanMap plan={guide.plan(state)} />}
      <ol className="checklist" aria-label="Set-up">
        {guide.checklist().map(({ title, hint, rules }, i) => {
          const isNext = i === ticked;
          return (
            <li
              key={i}
              ref={(item) => void (isNext && i > 0 && item?.scrollIntoView({ block: 'nearest' }))}
              className={i < ticked ? 'done' : undefined}
              aria-current={isNext ? 'step' : undefined}
            >
              <b>{title}</b>
              {isNext && hint && <span className="rule-text">{hint}</span>}
              {isNext && rules.map((rule) => <RuleText key={rule.id} rule={rule} />)}
            </li>
          );
        })}
      </ol>
      <Reminders due={guide.due(state)} />
    </>
  );
}

/** What the phase calls for, and what there is to keep an eye on. */
export function Due(game: Refereed): ReactNode {
  const { ledger, scene } = game;
  const guide = findGuide(ledger.setup.scenario);
  const warnings = Object.values(scene.figures).flatMap(({ name, warning }) =>
    warning ? { label: name, value: warning } : [],
  );
  const notices = [...guide.notices(ledger.state), ...warnings];
  const apart: readonly string[] = Object.values(GROUPS);
  return (
    <>
      {notices.length > 0 && (
        <dl className="watched">
          {notices.map(({ label, value }, i) => (
            <div key={i}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Reminders due={guide.due(ledger.state)} />
      <Deeds
        {...game}
        deeds={deedsOf(ledger, null).filter(({ group }) => !apart.includes(group))}
      />
    </>
  );
}
