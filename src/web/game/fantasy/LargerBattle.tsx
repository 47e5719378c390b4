import type { ReactNode } from 'react';
import type { Army } from '../../../fantasy/lists/army.ts';
import type { Sequel } from '../../../fantasy/planning/index.ts';
import { catalogue } from '../../../session/catalogue.ts';
import { findScenario, type Setup } from '../../../session/setup.ts';
import { Alert } from '../../common/Alert.tsx';
import { Dialog } from '../../common/Dialog.tsx';
import { useLoaded } from '../../common/loading.ts';
import { kindOf, readyMadeOf } from '../../home/forces.ts';
import { Muster } from '../../home/Muster.tsx';
import { beginGame } from '../../online/hosting.ts';

interface Props {
  /** Of the battle that has just been fought. */
  readonly setup: Setup;
  readonly sequel: Sequel;
  readonly onClose: () => void;
}

/** The players keep their sides, and choose their armies for the battle that follows. */
export function LargerBattle({ setup, sequel, onClose }: Props): ReactNode {
  const scenario = findScenario(sequel.scenario, catalogue);
  const { value: own, error } = useLoaded(kindOf(scenario).own);
  if (!own && error === undefined) return null;
  const same = setup.seats.map(({ force }, seat) => ({ key: `seat-${seat}`, force, problems: [] }));
  const larger = (scenario.forces as Army[]).filter(({ id }) =>
    scenario.defaultForces.includes(id),
  );
  const usual = setup.seats.map(({ force, player }, seat) => {
    const { list, points } = force as Army;
    const bigger = larger.find((army) => army.list === list && army.points > points);
    return { player, force: bigger?.id ?? same[seat]!.key };
  });
  return (
    <Dialog title={scenario.title} className="wide" onClose={onClose}>
      <div className="stack">
        <p>
          {sequel.summary} Choose the armies: yours, those that have just fought, or ready-made
          ones.
        </p>
        <Alert lead="Your own armies cannot be reached:" problem={error} />
        <Muster
          scenario={scenario}
          offers={{
            'Your own': own ?? [],
            'From the last battle': same,
            'Ready-made': readyMadeOf(scenario),
          }}
          usual={usual}
          newcomer={() => undefined}
          fixed={{ measuring: setup.options['measuring'] ?? 'free', ...sequel.options }}
          onBegin={beginGame}
        />
      </div>
    </Dialog>
  );
}
