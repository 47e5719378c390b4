import { useState, type ReactNode } from 'react';
import type { Force, Scenario } from '../../engine/scenario.ts';
import { PATHS } from '../../online/api.ts';
import type { Inspect } from '../../online/protocol.ts';
import { Dialog } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { messageOf } from '../common/text.ts';
import { kindOf } from '../home/forces.ts';
import type { Seated } from './connection.ts';
import { call } from './links.ts';

interface Props extends Seated {
  readonly scenario: Scenario;
  readonly seat: number;
}

function Roster({ connection, scenario, seat }: Props): ReactNode {
  const wanted: Inspect = { ...connection.link, seat };
  const { value: force, error } = useLoaded(() => call<Force>(PATHS.force, wanted));
  if (force) return kindOf(scenario).roster?.(force);
  return <p role="status">{error === undefined ? 'Fetching the roster…' : messageOf(error)}</p>;
}

/** The force at a seat, as everyone in the lobby sees it. */
export function Brought(props: Props): ReactNode {
  const [looking, setLooking] = useState(false);
  const { name, description, problems } = props.mirror.room.seats[props.seat]!.force;
  return (
    <div className="brought">
      <small>
        {name}: {description}
      </small>
      <button
        className="btn minor"
        aria-label={`Roster of ${name}`}
        onClick={() => setLooking(true)}
      >
        Roster
      </button>
      {problems && (
        <p className="notice" role="note">
          <b>It breaks the rules.</b> {problems.join(' ')}
        </p>
      )}
      {looking && (
        <Dialog title={name} className="wide" onClose={() => setLooking(false)}>
          <Roster {...props} />
        </Dialog>
      )}
    </div>
  );
}
