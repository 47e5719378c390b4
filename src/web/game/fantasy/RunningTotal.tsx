import type { ReactNode } from 'react';
import { sum } from '../../../engine/collections.ts';
import type { Setup } from '../../../session/setup.ts';
import { Alert } from '../../common/Alert.tsx';
import { CheckField } from '../../common/fields.tsx';
import { useLoaded } from '../../common/loading.ts';
import { refuse } from '../../common/refusal.ts';
import { counted } from '../../common/text.ts';
import { enter, keyOf, results } from './running-total.ts';

interface Props {
  readonly setup: Setup;
  /** The Slayers' seat, and what they scored. */
  readonly side: number;
  readonly points: number;
}

/** Only a press adds to the total, since a result may be an old one, or about to be undone. */
export function RunningTotal({ setup, side, points }: Props): ReactNode {
  const { value: listed, error, reload } = useLoaded(() => results.list());
  if (!listed) return <Alert lead="The campaign total cannot be kept:" problem={error} />;
  const games = listed.flatMap(({ id, value }) => (value ? { id, ...value } : []));
  const kept = games.filter(({ counts }) => counts);
  const entered = games.find(({ id }) => id === keyOf(setup));
  const mayEnter = setup.seats[side]!.player === 'person' && entered?.points !== points;
  const store = (change: Promise<void>): void => void change.then(reload, refuse);
  return (
    <>
      <details className="running-total">
        <summary>
          The Slayers’ campaign total: <b>{sum(kept, (game) => game.points)}</b> from{' '}
          {counted(kept.length, 'game')}
        </summary>
        {games.map((game) => (
          <CheckField
            key={game.id}
            checked={game.counts}
            onChange={(counts) =>
              store(results.update(game.id, (result) => ({ ...result, counts })))
            }
          >
            {game.name}: {game.points}{' '}
            {game === entered && <span className="muted">(this game)</span>}
          </CheckField>
        ))}
      </details>
      {mayEnter && (
        <div className="buttons">
          <button className="btn" onClick={() => store(enter(setup, points))}>
            {entered
              ? `Count ${points} for this game in place of ${entered.points}`
              : `Add this game’s ${points} to the total`}
          </button>
        </div>
      )}
    </>
  );
}
