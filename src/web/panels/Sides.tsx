import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import type { Meter, TableScene } from '../../table/scene.ts';
import { sideStyle } from '../common/sides.ts';
import type { Game } from '../game/game.ts';
import { SideMark } from '../map/index.ts';
import { times } from '../map/pen.ts';

/** A warrior or a regiment in its side's roll call. */
export interface Called {
  readonly id: string;
  readonly name: string;
  readonly side: number;
  /** A CSS class for where it is. */
  readonly place: string;
  /** A word or two on how it stands, or nothing. */
  readonly state: string;
  readonly portrait: ReactNode;
}

interface Props {
  readonly game: Game;
  readonly children?: ReactNode;
  readonly scene: TableScene;
  readonly scenario: Pick<Scenario, 'title' | 'howToWin'>;
  readonly selected?: readonly string[];
  readonly waiting?: readonly string[];
  readonly onPick: (id: string, add: boolean) => void;
}

/** A longer meter is drawn in this many steps. */
const MOST_NOTCHES = 30;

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

/** How to win, how near each side is, and its roll call. */
export function Sides(props: Props): ReactNode {
  const { game, scene, scenario, selected = [], waiting = [], onPick } = props;
  const figures = game.rollCall(scene);
  return (
    <aside className="sides" aria-label={game.words.sides}>
      <details open>
        <summary>{scenario.title}: how to win</summary>
        <p>{scenario.howToWin}</p>
      </details>
      {props.children}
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
                const { name, state } = figure;
                const label = [name, waits ? 'to act' : state].filter(Boolean).join(', ');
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
                      {figure.portrait}
                      <small>{name}</small> <em>{waits ? 'to act' : state}</em>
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
