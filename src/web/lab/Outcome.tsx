import { useEffect, useRef, useState, type ReactNode } from 'react';
import { gameOf } from '../../lab/batch.ts';
import { BatchCharts, StudyCharts } from '../../lab/charts/Charts.tsx';
import { CHART_STYLE } from '../../lab/charts/style.ts';
import { examplesOf } from '../../lab/findings/batch.ts';
import { progressText, STOPPED } from '../../lab/findings/index.ts';
import { reportPage } from '../../lab/report.ts';
import { gamesIn } from '../../lab/run.ts';
import type { Setting } from '../../lab/study.ts';
import type { Summary } from '../../lab/summary.ts';
import { catalogue } from '../../session/catalogue.ts';
import { Alert } from '../common/Alert.tsx';
import { NumberField, SelectField } from '../common/fields.tsx';
import { useStore } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import { download } from '../storage/download.ts';
import { bench, type Experiment } from './bench.ts';

function Replays({
  setting,
  summary,
}: {
  readonly setting: Setting;
  readonly summary: Summary;
}): ReactNode {
  const first = setting.setup.game;
  const last = first + setting.games - 1;
  const [game, setGame] = useState(first);
  const { preparing } = useStore(bench);
  const watch = (number: number): void => void bench.watch(gameOf(setting, number));
  return (
    <section className="lab-card stack">
      <h3>Watch a game</h3>
      <div className="buttons">
        {examplesOf(summary).map(([label, number], i) => (
          <button key={i} className="btn" onClick={() => watch(number)}>
            {label} <span className="muted">game {number}</span>
          </button>
        ))}
      </div>
      <form
        className="fields"
        onSubmit={(event) => {
          event.preventDefault();
          watch(game);
        }}
      >
        <NumberField
          label={`Any, from ${first} to ${last}`}
          value={game}
          min={first}
          max={last}
          onChange={setGame}
        />
        <button className="btn">Watch</button>
      </form>
      {preparing !== undefined && (
        <p role="status">
          Playing game {preparing} again…{' '}
          <button className="btn minor" onClick={() => bench.stopPreparing()}>
            Cancel
          </button>
        </p>
      )}
    </section>
  );
}

function saveReport({ study, results }: Experiment): void {
  reportPage(study, results, catalogue).then(
    (page) => download(`${study.title} ${study.kind}`, page, 'html'),
    (error: unknown) => bench.set({ problem: `The report could not be made: ${messageOf(error)}` }),
  );
}

export function Outcome({ experiment }: { readonly experiment: Experiment }): ReactNode {
  const { study, results, running } = experiment;
  const { shown = 0, problem } = useStore(bench);
  const top = useRef<HTMLElement>(null);
  const details = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current!.focus({ preventScroll: true });
    top.current!.scrollIntoView();
  }, [study]);

  function pick(setting: number): void {
    bench.set({ shown: setting });
    details.current!.scrollIntoView();
  }
  const total = gamesIn(study);
  const done = results.games + results.failed;
  const setting = study.settings[shown]!;
  const summary = results.settings[shown]!;
  return (
    <section ref={top} className="stack lab-outcome" aria-label="Results" tabIndex={-1}>
      <style>{CHART_STYLE}</style>
      <header className="panel">
        <h2>{study.title}</h2>
        <div>
          {running && <progress aria-label="Games played" value={done} max={total} />}
          {running && <span>{progressText(done, total, results.seconds)}</span>}
          <span role="status">
            {!running && (results.interrupted ? STOPPED : 'Every game is played.')}
          </span>
        </div>
        <button className="btn" onClick={() => (running ? bench.stop() : saveReport(experiment))}>
          {running ? 'Stop' : 'Save the report'}
        </button>
        <Alert problem={problem} />
      </header>
      <StudyCharts results={results} onPick={pick} />
      {study.kind !== 'batch' && (
        <div ref={details} className="fields lab-details">
          <SelectField
            label="In detail"
            value={String(shown)}
            choices={study.settings.map(({ label }, i) => [String(i), label])}
            onChange={(index) => bench.set({ shown: Number(index) })}
          />
        </div>
      )}
      <BatchCharts summary={summary} batch={setting} catalogue={catalogue} />
      <Replays key={`${setting.setup.game} ${setting.games}`} setting={setting} summary={summary} />
    </section>
  );
}
