import { useState, type ReactNode } from 'react';
import { activeBands, copyOf, type Campaign } from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { Alert } from '../common/Alert.tsx';
import { Confirm } from '../common/Dialog.tsx';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { linkTo } from '../common/route.ts';
import { counted } from '../common/text.ts';
import { forgetCampaign, keptCampaigns, type KeptCampaign } from '../online/campaigns/index.ts';
import { newId } from '../storage/database.ts';
import { ExportButton } from '../storage/ExportButton.tsx';
import { ImportButton } from '../storage/Importing.tsx';
import type { Listed } from '../storage/documents.ts';
import { campaignLink } from './context.ts';
import { NewCampaign } from './NewCampaign.tsx';
import {
  addCampaign,
  backupOf,
  deleteCampaign,
  listCampaigns,
  privateCampaigns,
} from './storage.ts';

interface CardProps<T> {
  readonly entry: T;
  /** Does something to the list, and shows it afresh. */
  readonly attempt: (change: Promise<unknown>) => void;
}

async function duplicate({ id, name }: Campaign): Promise<void> {
  const copy = `Copy of ${name}`.slice(0, ROSTER_LIMITS.name);
  await addCampaign(copyOf(await backupOf(id), newId(), copy));
}

function PrivateCard({ entry, attempt }: CardProps<Listed<Campaign>>): ReactNode {
  const [deleting, setDeleting] = useState(false);
  const { id, name, value: campaign } = entry;
  return (
    <li className="panel" aria-label={name}>
      <h3>{name || 'Unnamed'}</h3>
      {'problem' in entry && (
        <p className="refusal">It cannot be opened, and is left as it is. {entry.problem}</p>
      )}
      {campaign && (
        <>
          <p>
            {activeBands(campaign)
              .map(({ roster }) => roster.name)
              .join(', ') || 'No warbands yet.'}
          </p>
          <p className="muted">Private · {counted(campaign.games, 'game')}</p>
        </>
      )}
      <div className="buttons">
        {campaign && (
          <>
            <a className="btn primary" href={campaignLink(id)}>
              Open
            </a>
            <button className="btn" onClick={() => attempt(duplicate(campaign))}>
              Duplicate
            </button>
          </>
        )}
        <ExportButton id={id} from={privateCampaigns} />
        <button className="btn" onClick={() => setDeleting(true)}>
          Delete
        </button>
      </div>
      {deleting && (
        <Confirm
          title={`Delete ${name}?`}
          action="Delete for good"
          onClose={() => setDeleting(false)}
          onConfirm={() => attempt(deleteCampaign(id))}
        >
          It cannot be brought back, unless you have exported it.
        </Confirm>
      )}
    </li>
  );
}

function SharedCard({ entry: { id, name, unsent }, attempt }: CardProps<KeptCampaign>): ReactNode {
  const [forgetting, setForgetting] = useState(false);
  return (
    <li className="panel" aria-label={name}>
      <h3>{name}</h3>
      <p className="muted">
        Shared{' '}
        {unsent > 0 && <span className="chip bad">{counted(unsent, 'result')} not sent yet</span>}
      </p>
      <div className="buttons">
        <a className="btn primary" href={campaignLink(id)}>
          Open
        </a>
        <button className="btn" onClick={() => setForgetting(true)}>
          Forget
        </button>
      </div>
      {forgetting && (
        <Confirm
          title={`Forget ${name} on this device?`}
          action="Forget it"
          onClose={() => setForgetting(false)}
          onConfirm={() => attempt(forgetCampaign(id))}
        >
          It goes on without this device, and you will need your own link to come back.
          {unsent > 0 && ' What has not been sent is lost.'}
        </Confirm>
      )}
    </li>
  );
}

export function CampaignList(): ReactNode {
  const { value: stored, error, reload } = useLoaded(listCampaigns);
  const [making, setMaking] = useState(false);
  const shared = keptCampaigns();
  const attempt = (change: Promise<unknown>): void => void change.catch(refuse).then(reload);
  return (
    <main className="page broad campaign">
      <a href={linkTo()}>← Wyrdtable</a>
      <header className="masthead">
        <h1>Your campaigns</h1>
        <div className="buttons">
          <button className="btn primary" onClick={() => setMaking(true)}>
            New campaign
          </button>
          <ImportButton>Restore a backup</ImportButton>
          <a className="btn" href={linkTo('warbands')}>
            Warbands
          </a>
        </div>
      </header>
      <section className="documents" aria-label="Your campaigns">
        <Alert lead="This browser’s storage has failed:" problem={error} />
        {stored?.length === 0 && shared.length === 0 && (
          <p className="muted">
            You have none yet. In a campaign, warbands keep their wounds, experience and gold from
            one battle to the next. To join your club’s, open the link that its organiser sends.
          </p>
        )}
        <ul>
          {shared.map((entry) => (
            <SharedCard key={entry.id} entry={entry} attempt={attempt} />
          ))}
          {stored?.map((entry) => (
            <PrivateCard key={entry.id} entry={entry} attempt={attempt} />
          ))}
        </ul>
      </section>
      {making && <NewCampaign onClose={() => setMaking(false)} />}
    </main>
  );
}
