import type { ReactNode } from 'react';
import { findBattle, waitingFor, type Task } from '../../mordheim/campaign/core/index.ts';
import { useCampaign } from './context.ts';
import { SendButton } from './parts.tsx';

function Answers({ task }: { readonly task: Task }): ReactNode {
  const { campaign, link } = useCampaign();
  const { kind, battle = '', band, subject = '' } = task;
  const leadTo = (address: string, label: string): ReactNode => (
    <a className="btn primary" href={address}>
      {label}
    </a>
  );
  switch (kind) {
    case 'applicant':
      return (
        <>
          <SendButton
            className="primary"
            command={{ type: 'setRole', player: subject, role: 'player' }}
          >
            Admit
          </SendButton>
          <SendButton command={{ type: 'removePlayer', player: subject }}>Turn away</SendButton>
        </>
      );
    case 'challenge': {
      const { revision } = findBattle(campaign, battle)!;
      return (
        <>
          <SendButton className="primary" command={{ type: 'accept', battle, revision }}>
            Accept
          </SendButton>
          <SendButton command={{ type: 'cancelBattle', battle, revision }}>Decline</SendButton>
        </>
      );
    }
    case 'scenario':
      return leadTo(link('battle', battle), 'Choose');
    case 'corpse':
      return [true, false].map((raise) => (
        <SendButton key={String(raise)} command={{ type: 'settleCorpse', corpse: subject, raise }}>
          {raise ? 'Raise him' : 'Let him lie'}
        </SendButton>
      ));
    case 'proposal':
      return leadTo(link('warband', band), 'Look it over');
    case 'confirmation':
    case 'dispute':
      return leadTo(link('battle', battle), 'See the result');
    case 'sequence':
      return leadTo(link('after', band), 'Post-battle sequence');
    case 'captive':
      return leadTo(link('after', band), 'Settle his fate');
  }
}

/** Whatever waits for this player, each with the way to answer it. */
export function Tasks(): ReactNode {
  const { campaign, me, connection } = useCampaign();
  // A private campaign has one user, who acts for any members that came with a backup.
  const players = campaign.players.filter(({ id }) => id === me || !connection);
  const all = players.flatMap(({ id }) => waitingFor(campaign, id));
  const tasks = [...new Map(all.map((task) => [task.key, task])).values()];
  if (tasks.length === 0) return null;
  return (
    <section className="tasks panel stack" aria-label="Waiting for you">
      <h2>Waiting for you</h2>
      <ul className="rows">
        {tasks.map((task) => (
          <li key={task.key}>
            <span>{task.text}</span>
            <div className="buttons">
              <Answers task={task} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
