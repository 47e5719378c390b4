import type { ReactNode } from 'react';
import { findPlayer } from '../../mordheim/campaign/core/index.ts';
import { linkTo } from '../common/route.ts';
import { useCampaign, type View } from './context.ts';

const TABS: readonly (readonly [View | undefined, string])[] = [
  [undefined, 'Overview'],
  ['games', 'Games'],
  ['chronicle', 'Chronicle'],
  ['members', 'Members'],
  ['settings', 'Settings'],
];

function Whereabouts(): ReactNode {
  const { campaign, me, connection } = useCampaign();
  if (!connection) return 'private, and saved as you go';
  const name = findPlayer(campaign, me)?.name;
  const { status } = connection.get();
  return (
    <span data-line={status}>
      {name ? `you are ${name}` : 'you are looking on'} ·{' '}
      {{ live: 'connected', opening: 'connecting…', lost: 'not connected' }[status]}
    </span>
  );
}

/** A campaign's name and tabs, around one of them. */
export function Frame({ view, children }: { view?: View; children: ReactNode }): ReactNode {
  const { campaign, connection, link } = useCampaign();
  return (
    <main className="page broad campaign framed">
      <a href={linkTo('campaigns')}>← Campaigns</a>{' '}
      <span className="muted">
        · <Whereabouts />
      </span>
      <header className="masthead">
        <h1>{campaign.name}</h1>
        {campaign.round > 0 && <span className="round">Round {campaign.round}</span>}
      </header>
      <nav className="campaign-tabs" aria-label="Campaign">
        {TABS.filter(([tab]) => connection ?? tab !== 'members').map(([tab, label]) => (
          <a key={label} href={link(tab)} aria-current={tab === view && 'page'}>
            {label}
          </a>
        ))}
      </nav>
      <div className="stack">
        {connection?.get().status === 'lost' && (
          <p className="notice" role="status">
            The server cannot be reached, so this is the campaign as you last saw it. A result that
            you enter is kept, and sent when it can be.
          </p>
        )}
        {children}
      </div>
    </main>
  );
}
