import type { ReactNode } from 'react';
import { findRule } from '../../engine/rule.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { Figure, Meter, TableScene } from '../../table/scene.ts';
import { sideStyle } from '../common/sides.ts';
import { Portrait, SideMark } from '../map/index.ts';
import { times } from '../map/pen.ts';

interface Props {
  readonly scene: TableScene;
  readonly scenario: Pick<Scenario, 'title' | 'howToWin'>;
  readonly selected?: readonly string[];
  readonly waiting?: readonly string[];
  readonly onPick: (id: string, add: boolean) => void;
}

const WORDS: Partial<Record<Figure['place' | 'posture'], string>> = {
  table: '',
  standing: '',
  outOfAction: 'out',
  knockedDown: 'down',
};
/** A longer meter is drawn in this many steps. */
const MOST_NOTCHES = 30;

function stateOf({ place, posture, marks }: Figure): string {
  const state = place === 'table' ? posture : place;
  return (WORDS[state] ?? state) || (findRule(marks[0] ?? '')?.name.toLowerCase() ?? '');
}

function MeterBar({ label, value, of, threshold, note }: Meter): ReactNode {
  const step = Math.max(1, of / MOST_NOTCHES);
  const passed = threshold !== undefined && value >= threshold;
  return (
    <div className={`meter${threshold === undefined ? '' : ' critical'}${passed ? ' passed' : ''}`}>
      <span>
        {label} <b>{value}</b> of {of}
      </span>
      <span className="note">{note}</span>
      <div aria-hidden>
        {times(of / step, (i) => (
          <i
            key={i}
            data-full={i * step < value}
            data-threshold={threshold !== undefined && i + 1 === Math.ceil(threshold / step)}
          />
        ))}
      </div>
    </div>
  );
}

/** How to win, how near each side is, and its warriors. */
export function Sides({ scene, scenario, selected = [], waiting = [], onPick }: Props): ReactNode {
  const figures = Object.values(scene.figures);
  const inSetUp = scene.game.clock.round === 0;
  return (
    <aside className="sides" aria-label="Warbands">
      <details open>
        <summary>{scenario.title}: how to win</summary>
        <p>{scenario.howToWin}</p>
      </details>
      {Object.entries(scene.standings).map(([seat, { name, role, meters }]) => (
        <section key={seat} style={sideStyle(Number(seat))} aria-label={name}>
          <h2>
            <SideMark side={Number(seat)} /> {name} {role && <small>{role}</small>}
          </h2>
          {meters.map((meter) => (
            <MeterBar key={meter.label} {...meter} />
          ))}
          <ul className="roll-call">
            {figures
              .filter(({ side }) => side === Number(seat))
              .map((figure) => {
                const waits = waiting.includes(figure.id);
                const state = waits ? 'to act' : inSetUp ? '' : stateOf(figure);
                const label = [figure.name, state].filter(Boolean).join(', ');
                return (
                  <li key={figure.id}>
                    <button
                      className={`${figure.place}${waits ? ' waits' : ''}`}
                      title={label}
                      aria-label={label}
                      aria-pressed={selected.includes(figure.id)}
                      onClick={({ shiftKey }) => onPick(figure.id, shiftKey)}
                      onMouseDown={(event) => event.preventDefault()}
                    >
                      <Portrait figure={figure} size={36} />
                      {state && <em>{state}</em>}
                      <small>{figure.name}</small>
                    </button>
                  </li>
                );
              })}
          </ul>
        </section>
      ))}
    </aside>
  );
}
