import { useState, type ReactNode } from 'react';
import { sum } from '../../engine/collections.ts';
import type { Army } from '../../fantasy/lists/army.ts';
import {
  campaignPointsOf,
  sequelOf,
  type Battle,
  type Sequel,
} from '../../fantasy/planning/index.ts';
import { catalogue } from '../../session/catalogue.ts';
import type { Setup } from '../../session/setup.ts';
import { Alert } from '../common/Alert.tsx';
import { CheckField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { counted } from '../common/text.ts';
import { startGame } from '../storage/games.ts';
import { Awards } from './Awards.tsx';
import { enter, keyOf, results } from './running-total.ts';

function RunningTotal({
  setup,
  points,
}: {
  readonly setup: Setup;
  readonly points: number;
}): ReactNode {
  const {
    value: listed,
    error,
    reload,
  } = useLoaded(() => enter(setup, points).then(() => results.list()));
  const [failure, setFailure] = useState<unknown>();
  const problem = error ?? failure;
  if (problem !== undefined) {
    return <Alert lead="The campaign total cannot be kept:" problem={problem} />;
  }
  const games = (listed ?? []).flatMap(({ id, value }) => (value ? { id, ...value } : []));
  const kept = games.filter(({ counts }) => counts);
  return (
    listed && (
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
              void results
                .update(game.id, (result) => ({ ...result, counts }))
                .then(reload, setFailure)
            }
          >
            {game.name}: {game.points}{' '}
            {game.id === keyOf(setup) && <span className="muted">(this game)</span>}
          </CheckField>
        ))}
      </details>
    )
  );
}

/** The same players keep their sides, and take the larger battle's usual armies. */
function followUp(
  { seats, options: { measuring = 'free' } }: Setup,
  { scenario, options }: Sequel,
): void {
  const { forces, defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario)!;
  const usual = (forces as Army[]).filter(({ id }) => defaultForces.includes(id));
  const larger = seats.map(({ force, player }) => {
    const army = force as Army;
    const other = usual.find(({ list }) => list === army.list)!;
    return { player, force: army.points >= other.points ? army : other };
  });
  startGame({ scenario, seats: larger, options: { measuring, ...options } });
}

export function Outcome({
  battle,
  setup,
}: {
  readonly battle: Battle;
  readonly setup: Setup;
}): ReactNode {
  const sequel = sequelOf(battle);
  const campaign = campaignPointsOf(battle);
  return (
    <>
      <Awards battle={battle} />
      {campaign && (
        <>
          <p className="muted">The printed scoring table is lost, and ours stands in for it.</p>
          <RunningTotal setup={setup} points={campaign.points} />
        </>
      )}
      {sequel && (
        <div className="sequel">
          <p>{sequel.summary}</p>
          <button className="btn primary" onClick={() => followUp(setup, sequel)}>
            Fight the larger battle
          </button>
        </div>
      )}
    </>
  );
}
