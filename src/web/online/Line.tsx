import type { ReactNode } from 'react';
import { useStore } from '../common/store.ts';
import type { Connection } from './connection.ts';

interface Props {
  readonly connection: Connection;
}

const WORDS = { live: 'Connected', sending: 'Sending…', lost: 'Not connected' };

export function LineStatus({ connection }: Props): ReactNode {
  const { status, outbox } = useStore(connection);
  const state = status !== 'live' ? 'lost' : outbox.length > 0 ? 'sending' : 'live';
  return <span data-line={state}>{WORDS[state]}</span>;
}

export function LineTrouble({ connection }: Props): ReactNode {
  const { status, outbox, turnedAway } = useStore(connection);
  if (status === 'live') return null;
  return (
    <div className="trouble panel" role="alert">
      <p>
        {turnedAway ?? 'The connection is lost.'} Trying again…{' '}
        {outbox.length > 0
          ? 'Keep this page open, and what you have just done will be sent.'
          : 'The game is safe on the server.'}
      </p>
    </div>
  );
}
