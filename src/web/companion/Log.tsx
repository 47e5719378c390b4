import { useState, type ReactNode } from 'react';
import type { Entry } from '../../companion/index.ts';
import { realTable } from '../../companion/questions.ts';
import type { GameEvent } from '../../engine/event.ts';
import { narrate } from '../../session/index.ts';
import type { Point } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import { sideStyle } from '../common/sides.ts';
import { RollLine } from '../log/RollLine.tsx';
import { RuleText } from '../rules/RuleText.tsx';
import './log.css';

function Compass({ heading: { x, y } }: { readonly heading: Point }): ReactNode {
  return (
    <svg className="compass" viewBox="-12 -17 24 29" aria-hidden>
      <circle r="10" />
      <text y="-11.5">N</text>
      <path d="M9 0-6 5-3 0-6-5z" transform={`matrix(${[x, y, -y, x, 0, 0].join()})`} />
    </svg>
  );
}

interface LinesProps {
  readonly events: readonly GameEvent[];
  readonly scene: TableScene;
  /** Spells out the rule of any state that a model has just got into. */
  readonly explained?: boolean;
}

/** Events in words. What the players must do on the table stands out, and any other line opens on its rule. */
export function Lines({ events, scene, explained }: LinesProps): ReactNode {
  return (
    <ol className="lines">
      {events.map((event) => {
        const narration = narrate(event, scene);
        const { rule, sentence } = narration;
        if (rule === realTable) {
          return (
            <li key={event.seq} className="to-do">
              {sentence}.{event['heading'] ? <Compass heading={event['heading'] as Point} /> : null}
            </li>
          );
        }
        const isMarked =
          !event.dice &&
          !event['initiative'] &&
          scene.figures[event.who ?? '']?.marks.includes(rule.id);
        return (
          <li key={event.seq} style={sideStyle(event.side)}>
            <details open={explained && isMarked}>
              <summary>
                {sentence}
                {narration.outcome && !event.dice && ':'} <RollLine narration={narration} />
              </summary>
              <RuleText rule={rule} />
            </details>
          </li>
        );
      })}
    </ol>
  );
}

/** Older entries are drawn only when asked for, which keeps a long game quick. */
const PAGE = 50;

export function Log({
  entries,
  scene,
}: {
  readonly entries: readonly Entry[];
  readonly scene: TableScene;
}): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const told = [...entries.entries()]
    .filter(([, { events, back }]) => events.length > 0 || !back)
    .reverse();
  return (
    <section className="books stack" aria-label="Log">
      <p className="muted">
        {told.length > 0
          ? 'The latest first. Tap a line for its rule.'
          : 'Nothing has happened yet.'}
      </p>
      {told.slice(0, shown).map(([index, { title, events, back }]) => (
        <article key={index} className={back ? undefined : 'undone'}>
          <h3>
            {title} {!back && <span className="chip bad">Undone</span>}
          </h3>
          <Lines events={events} scene={scene} />
        </article>
      ))}
      {told.length > shown && (
        <button className="btn" onClick={() => setShown(shown + PAGE)}>
          Earlier
        </button>
      )}
    </section>
  );
}
