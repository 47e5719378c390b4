import { useState, type ReactNode } from 'react';
import { answer, cancel, findGuide, tick, undo, type PlayedDeed } from '../../companion/index.ts';
import type { Some, Tick } from '../../companion/questions.ts';
import type { Choice, Decision, Option } from '../../engine/decision.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Selection } from '../../mordheim/battle/deployment.ts';
import { markerOption } from '../../mordheim/battle/reports.ts';
import type { Sketch } from '../../table/scene.ts';
import { sideName } from '../common/sides.ts';
import { capitalised } from '../common/text.ts';
import { Resign } from '../game/Concede.tsx';
import { RuleText } from '../rules/RuleText.tsx';
import { areKeys } from './Deeds.tsx';
import { DicePad } from './DicePad.tsx';
import { ModelLabel, modelsOf } from './Forces.tsx';
import { Lines } from './Log.tsx';
import { PlanMap, SketchIcon } from './PlanMap.tsx';
import { showsMore } from './scrolling.ts';
import type { Refereed } from './Table.tsx';
import './asking.css';

export interface AskingProps extends Refereed {
  readonly progress: PlayedDeed;
}

interface OptionsProps extends AskingProps {
  readonly options: readonly Option[];
  /** Where several may be chosen, those that are. */
  readonly ticked?: readonly string[];
  readonly onTap: (id: string) => void;
}

/** A tile is known by its shape, and a place by its number on the map. */
function isShape({ areas }: Sketch): boolean {
  return areas.length > 1;
}

function Options({ ledger, scene, progress, options, ticked, onTap }: OptionsProps): ReactNode {
  const models = modelsOf(scene);
  const sketches = options.map(({ shows }) => shows as Sketch | undefined);
  const spots = sketches.flatMap((sketch, i) =>
    sketch && !isShape(sketch) ? { x: sketch.at.x, y: sketch.at.y, text: String(i + 1) } : [],
  );
  const plan = findGuide(ledger.setup.scenario).plan(progress.state);
  return (
    <>
      {sketches.some(Boolean) && (
        <PlanMap
          plan={{ ...plan, zones: [], measures: [], labels: [] }}
          markers={spots.length > 0 ? [] : Object.values(scene.markers)}
          spots={spots}
        />
      )}
      <div ref={showsMore} className={areKeys(options) ? 'choices keypad' : 'choices'}>
        {options.map(({ id, label, who }, i) => {
          const model = models.find((each) => each.id === who);
          const sketch = sketches[i];
          return (
            <button
              key={id}
              className={model || sketch ? 'btn model-button' : 'btn'}
              aria-pressed={ticked?.includes(id)}
              onClick={() => onTap(id)}
            >
              {sketch &&
                (isShape(sketch) ? (
                  <SketchIcon sketch={sketch} />
                ) : (
                  <b className="spot">{i + 1}</b>
                ))}
              {model ? <ModelLabel model={model} /> : <span>{capitalised(label)}</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}

interface TicksProps extends AskingProps {
  readonly among: readonly Tick[];
  /** If it must be just so many. */
  readonly count?: number;
}

function Ticks({ among, count, ...game }: TicksProps): ReactNode {
  const { ledger, scene, act, progress } = game;
  const { tapped } = ledger.underWay!;
  const ids = among.flatMap(({ id, ticked = false }) => (ticked === tapped.includes(id) ? [] : id));
  const options = among.map(({ id, label = id }) => {
    const marker = scene.markers[id];
    return marker ? markerOption(progress.state as Battle, marker) : { id, label, who: id };
  });
  const tally = count === undefined ? ids.length : `${ids.length} of ${count}`;
  return (
    <>
      <Options
        {...game}
        options={options}
        ticked={ids}
        onTap={(id) => act((now) => tick(now, id))}
      />
      <button className="btn primary" onClick={() => act((now) => answer(now, ids))}>
        {tally === 0 ? 'None' : `Done: ${tally}`}
      </button>
    </>
  );
}

function OneOf(props: AskingProps & Pick<OptionsProps, 'options'>): ReactNode {
  const [resigning, setResigning] = useState<Option>();
  const give = (id: string): void => props.act((now) => answer(now, id));
  function tap(id: string): void {
    const option = props.options.find((each) => each.id === id);
    if (option?.resigns) setResigning(option);
    else give(id);
  }
  return (
    <>
      <Options {...props} onTap={tap} />
      {resigning && (
        <Resign
          option={resigning}
          onClose={() => setResigning(undefined)}
          onConfirm={() => give(resigning.id)}
        />
      )}
    </>
  );
}

function Question({ decision, ...game }: AskingProps & { readonly decision: Decision }): ReactNode {
  if (decision.kind === 'choice') return <OneOf {...game} options={(decision as Choice).options} />;
  if (decision.kind === 'some') return <Ticks {...game} among={(decision as Some).among} />;
  const { warriors, count } = decision as Selection;
  return <Ticks {...game} among={warriors.map((id) => ({ id }))} count={count} />;
}

/** A deed that waits for a roll or an answer, under what has come of it so far. */
export function Asking({
  concede,
  ...game
}: AskingProps & { readonly concede: (() => void) | undefined }): ReactNode {
  const { ledger, scene, act, progress } = game;
  const { events, inputs } = progress;
  const need = progress.need!;
  const { side } = need;

  return (
    <>
      <div
        ref={showsMore}
        className="told-so-far reversed"
        tabIndex={0}
        role="group"
        aria-label="So far"
      >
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
        <button className="btn" data-repeat="" onClick={() => act(undo)}>
          Back
        </button>
        <button className="btn" onClick={() => act(cancel)}>
          Cancel
        </button>
        {concede && (
          <button className="btn" onClick={concede}>
            Concede
          </button>
        )}
      </div>
    </>
  );
}

function focus(section: HTMLElement | null): void {
  section?.focus();
}
