import { useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/decision.ts';
import { editsSinceLastGame, revertLastGame, type Showing } from '../../mordheim/campaign/index.ts';
import { Confirm } from '../common/Dialog.tsx';
import { follow, type Keeper } from './keeper.ts';
import { begun } from './steward.ts';

const PAGE = 15;

export function Changes({
  side: { changes },
}: {
  readonly side: Pick<Showing, 'changes'>;
}): ReactNode {
  return (
    <ul className="changes">
      {changes.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
      {changes.length === 0 && <li className="muted">No changes</li>}
    </ul>
  );
}

export function Result({ side: { result } }: { readonly side: Showing }): ReactNode {
  return (
    <span className={`chip ${{ won: 'good', drawn: '', lost: 'bad' }[result]}`}>{result}</span>
  );
}

interface AnnalsProps<T> {
  /** Oldest first. */
  readonly entries: readonly T[];
  readonly summary: (entry: T, number: number) => ReactNode;
  readonly children: (entry: T) => ReactNode;
}

/** Games, the latest first and open, a page at a time. */
export function Annals<T>({ entries, summary, children }: AnnalsProps<T>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const latest = entries.slice(-shown).reverse();
  return (
    <div className="annals">
      {entries.length === 0 && <p className="muted">No battles yet.</p>}
      {latest.map((entry, i) => (
        <details key={entries.length - i} open={i === 0}>
          <summary>{summary(entry, entries.length - i)}</summary>
          {children(entry)}
        </details>
      ))}
      {entries.length > shown && (
        <button className="btn minor" onClick={() => setShown(4 * shown)}>
          Earlier games
        </button>
      )}
    </div>
  );
}

/** The campaign's games, and the way to take back the latest. */
export function Games({ keeper }: { readonly keeper: Keeper }): ReactNode {
  const { campaign, change, link } = keeper;
  const [asking, setAsking] = useState<'revert' | 'redo'>();
  const last = campaign.underWay ? undefined : campaign.checkpoints.at(-1);
  const edited = editsSinceLastGame(campaign);

  function revert(): void {
    const reverted = revertLastGame(campaign);
    if (asking === 'revert' || reverted instanceof Refusal) change(reverted);
    else if (change(begun(reverted, last!.outcome))) follow(link('after'));
  }

  return (
    <section className="panel stack" aria-label="Games">
      <h2>Games</h2>
      <Annals
        entries={campaign.games}
        summary={({ scenario, sides }, number) => (
          <>
            <b>
              {number}. {scenario}
            </b>{' '}
            {sides.map((side, i) => (
              <span key={i}>
                {i > 0 && ' v '}
                {side.name} {side.result !== 'lost' && <Result side={side} />}{' '}
                {side.restarted && <span className="chip">started again</span>}
              </span>
            ))}
          </>
        )}
      >
        {({ sides }) => (
          <div className="sides-changed">
            {sides.map(
              (side, i) =>
                side.band && (
                  <div key={i}>
                    <h3>{side.name}</h3>
                    <Changes side={side} />
                  </div>
                ),
            )}
          </div>
        )}
      </Annals>
      {last && (
        <div className="buttons">
          <button className="btn minor" onClick={() => setAsking('revert')}>
            Revert the latest game
          </button>
          <button className="btn minor" onClick={() => setAsking('redo')}>
            Redo its sequence
          </button>
        </div>
      )}
      {asking && (
        <Confirm
          title="Revert the latest game?"
          action={edited.length > 0 ? 'Revert it and lose the edits' : 'Revert it'}
          details={edited.map(({ band, edits }) => (
            <div key={band.id}>
              <h3>{band.roster.name}</h3>
              <Changes side={{ changes: edits }} />
            </div>
          ))}
          onClose={() => setAsking(undefined)}
          onConfirm={revert}
        >
          Its warbands go back to how they were before it.{' '}
          {edited.length > 0
            ? 'These edits, made since, will be lost too:'
            : 'They have not been edited since, so nothing else is lost.'}
        </Confirm>
      )}
    </section>
  );
}
