import { useMemo, type ReactNode } from 'react';
import type { Catalogue } from '../../session/setup.ts';
import { gameOf, type Batch } from '../batch.ts';
import { batchFindings } from '../findings/batch.ts';
import { failuresIn, findingsOf, notesOn } from '../findings/index.ts';
import type { Findings } from '../findings/table.ts';
import { openingScene } from '../play.ts';
import type { Results } from '../results.ts';
import type { Summary } from '../summary.ts';
import { Bars } from './Bars.tsx';
import { HeatMap } from './HeatMap.tsx';
import { Lengths } from './Lengths.tsx';
import { Matrix } from './Matrix.tsx';

function Found({
  findings,
  children,
}: {
  readonly findings: Findings;
  readonly children?: ReactNode;
}): ReactNode {
  const { verdicts, tables } = findings;
  return (
    <div className="lab-cards">
      {verdicts.length > 0 && (
        <section className="lab-card lab-wide lab-verdicts">
          <h3>Is it fair?</h3>
          {verdicts.map((verdict, i) => (
            <p key={i}>{verdict}</p>
          ))}
        </section>
      )}
      {tables.map((table) => (
        <Bars key={table.title} table={table} />
      ))}
      {children}
    </div>
  );
}

interface BatchProps {
  readonly summary: Summary;
  readonly batch: Batch;
  readonly catalogue: Catalogue;
}

function HeatMaps({ summary, batch, catalogue }: BatchProps): ReactNode {
  const { heat, examples } = summary;
  // A game that is known not to throw.
  const game = Math.min(...Object.values(examples));
  const scene = useMemo(
    () => openingScene(gameOf(batch, game), catalogue),
    [batch, game, catalogue],
  );
  return (
    <div className="lab-cards lab-wide">
      <HeatMap title="Where models fell" heat={heat} layer="fell" scene={scene} />
      <HeatMap
        title="Where models stood as each round ended"
        heat={heat}
        layer="stood"
        scene={scene}
      />
      <p className="lab-wide lab-note">
        The outlines are the table of game {game} as it began. Each game lays out its own scenery.
      </p>
    </div>
  );
}

/** All that is known of one setting. */
export function BatchCharts(props: BatchProps): ReactNode {
  const { summary } = props;
  if (summary.games === 0) return null;
  return (
    <Found findings={batchFindings(summary)}>
      <Lengths summary={summary} />
      {Object.keys(summary.heat.stood).length > 0 && <HeatMaps {...props} />}
    </Found>
  );
}

interface StudyProps {
  readonly results: Results;
  readonly onPick?: (setting: number) => void;
}

/** What was played, and how the settings compare if there are several. */
export function StudyCharts({ results, onPick }: StudyProps): ReactNode {
  return (
    <>
      <p className="lab-note">{notesOn(results).join(' ')}</p>
      {failuresIn(results).map((failure, i) => (
        <p key={i} className="lab-failure">
          {failure}
        </p>
      ))}
      {results.study !== 'batch' && (
        <Found findings={findingsOf(results)}>
          {results.study === 'grid' && <Matrix results={results} onPick={onPick} />}
        </Found>
      )}
    </>
  );
}
