import type { ReactNode } from 'react';
import type { Command } from '../../mordheim/campaign/core/index.ts';
import { useCampaign } from './context.ts';

function describe(command: Command): string {
  if (command.type === 'bringBand') return command.roster.name;
  const title = (sides: readonly { name?: string | undefined }[]): string =>
    `The result of ${sides.map(({ name }) => name).join(' v ')}`;
  if (command.type === 'enterResult') return title(command.sides);
  return command.type === 'reportGame' ? title(command.outcome.reports) : 'A change';
}

/** What was entered with no signal, until the server has taken it. */
export function Unsent(): ReactNode {
  const { connection, link } = useCampaign();
  return connection?.get().unsent.map(({ id, command, refused }) => (
    <div key={id} className="notice waiting" role="status">
      <span>
        <span className="chip bad">{refused ? 'refused' : 'not sent yet'}</span> {describe(command)}{' '}
        {refused
          ? `was not taken. ${refused}`
          : 'is kept on this device, and goes when there is a signal.'}
      </span>
      {refused && command.type === 'enterResult' && (
        <a className="btn" href={link('unsent', id)}>
          Open it again
        </a>
      )}
      {refused && (
        <button className="btn" onClick={() => connection.discard(id)}>
          Discard it
        </button>
      )}
    </div>
  ));
}
