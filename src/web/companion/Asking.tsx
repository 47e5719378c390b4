import type { ReactNode } from 'react';
import { answer, cancel, findGuide, tick, undo, type Progress } from '../../companion/index.ts';
import type { Choice, Decision } from '../../engine/decision.ts';
import type { Selection } from '../../mordheim/battle/deployment.ts';
import type { Some, Tick } from '../../mordheim/real-table.ts';
import type { Sketch } from '../../table/scene.ts';
import { sideName, sideStyle } from '../common/sides.ts';
import { capitalised } from '../common/text.ts';
import { RuleText } from '../rules/RuleText.tsx';
import { areKeys } from './Deeds.tsx';
import { DicePad } from './DicePad.tsx';
import { ModelLabel, modelsOf } from './Forces.tsx';
import { Lines } from './Log.tsx';
import { PlanMap, SketchIcon } from './PlanMap.tsx';
import type { Refereed } from './Table.tsx';

export interface AskingProps extends Refereed {
  readonly progress: Progress;
}

function Options({
  ledger,
  scene,
  act,
  progress,
  choice,
}: AskingProps & { readonly choice: Choice }): ReactNode {
  const models = modelsOf(scene);
  const options = choice.options.map((option) => ({
    ...option,
    shows: option.shows as Sketch | undefined,
  }));
  const plan = findGuide(ledger.setup.scenario).plan(progress.state);
  // A tile is known by its shape, and a place by its number on the map.
  const isShape = (sketch: Sketch): boolean => sketch.areas.length > 1;
  const spots = options.flatMap(({ shows }, i) =>
    shows && !isShape(shows) ? { x: shows.at.x, y: shows.at.y, text: String(i + 1) } : [],
  );
  return (
    <>
      {options.some(({ shows }) => shows) && (
        <PlanMap
          plan={{ ...plan, zones: [], measures: [], labels: [] }}
          markers={Object.values(scene.markers)}
          spots={spots}
        />
      )}
      <div className={areKeys(options) ? 'choices keypad' : 'choices'}>
        {options.map(({ id, label, who, shows }, i) => {
          const model = models.find((each) => each.id === who);
          return (
            <button
              key={id}
              className={model || shows ? 'btn model-button' : 'btn'}
              style={sideStyle(model?.side)}
              onClick={() => act((now) => answer(now, id))}
            >
              {shows &&
                (isShape(shows) ? <SketchIcon sketch={shows} /> : <b className="spot">{i + 1}</b>)}
              {model ? <ModelLabel model={model} /> : <span>{capitalised(label)}</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}

interface TicksProps extends Refereed {
  readonly among: readonly Tick[];
  /** If it must be just so many. */
  readonly count?: number;
}

function Ticks({ ledger, scene, act, among, count }: TicksProps): ReactNode {
  const { tapped } = ledger.underWay!;
  const ids = among.flatMap(({ id, ticked = false }) => (ticked === tapped.includes(id) ? [] : id));
  const models = modelsOf(scene);

  const tally = count === undefined ? ids.length : `${ids.length} of ${count}`;
  return (
    <>
      <div className="choices">
        {among.map(({ id, label }) => {
          const model = models.find((each) => each.id === id);
          return (
            <button
              key={id}
              className={model ? 'btn model-button' : 'btn'}
              style={sideStyle(model?.side)}
              aria-pressed={ids.includes(id)}
              onClick={() => act((now) => tick(now, id))}
            >
              {model ? <ModelLabel model={model} /> : (label ?? scene.markers[id]?.name)}
            </button>
          );
        })}
      </div>
      <button className="btn primary" onClick={() => act((now) => answer(now, ids))}>
        {tally === 0 ? 'None' : `Done: ${tally}`}
      </button>
    </>
  );
}

function Question({ decision, ...game }: AskingProps & { readonly decision: Decision }): ReactNode {
  if (decision.kind === 'choice') return <Options {...game} choice={decision as Choice} />;
  if (decision.kind === 'some') return <Ticks {...game} among={(decision as Some).among} />;
  const { warriors, count } = decision as Selection;
  return <Ticks {...game} among={warriors.map((id) => ({ id }))} count={count} />;
}

/** A deed that waits for a roll or an answer, under what has come of it so far. */
export function Asking(game: AskingProps): ReactNode {
  const { ledger, scene, act, progress } = game;
  const { events, inputs } = progress;
  const need = progress.need!;
  const { side } = need;

  return (
    <>
      <div className="told-so-far" tabIndex={0} role="group" aria-label="So far">
        <div aria-live="polite">
          {need.kind === 'roll' && (
            <p className="muted">
              <b>{need.about.rule.name}</b>
              <RuleText rule={need.about.rule} />
            </p>
          )}
          <h2>{ledger.underWay!.title}</h2>
          <Lines events={events} scene={scene} explained />
        </div>
      </div>
      <section
        key={inputs.length}
        ref={focus}
        tabIndex={-1}
        className="question-panel"
        aria-labelledby="question"
      >
        {need.kind === 'roll' ? (
          <DicePad {...game} need={need} />
        ) : (
          <>
            <h2 id="question">
              {side in scene.standings && <small>{sideName(scene, side)}</small>}{' '}
              {need.decision.prompt}
            </h2>
            <Question {...game} decision={need.decision} />
          </>
        )}
      </section>
      <div className="thumb-bar">
        <button className="btn" onClick={() => act(undo)}>
          Back
        </button>
        <button className="btn" onClick={() => act(cancel)}>
          Cancel
        </button>
      </div>
    </>
  );
}

function focus(section: HTMLElement | null): void {
  section?.focus();
}
