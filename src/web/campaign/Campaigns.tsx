import { useLayoutEffect, useState, type ReactNode } from 'react';
import { useLoaded } from '../common/loading.ts';
import { ErrorPage } from '../common/ErrorPage.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { useSecret } from '../common/secret.ts';
import { Outdated } from '../online/Outdated.tsx';
import { ExportButton } from '../storage/ExportButton.tsx';
import { CampaignList } from './CampaignList.tsx';
import { CampaignContext, campaignLink, opened } from './context.ts';
import { secretIn } from './Links.tsx';
import { sourceFor, useSource, type CampaignSource } from './source.ts';
import { isStored, privateCampaigns } from './storage.ts';
import { CampaignView } from './views.tsx';
import './campaign.css';

const UNOPENED = 'This campaign cannot be opened';

function Followed({ source, part }: { source: CampaignSource; part: string }): ReactNode {
  const { campaign, access, status, ended, turnedAway } = useSource(source);
  useLayoutEffect(() => void scrollTo(0, 0), [part]);

  if (ended?.code === 'outdated') return <Outdated unsent={false} />;
  if (ended) return <ErrorPage title={UNOPENED} error={ended.reason} />;
  if (!campaign) {
    return (
      <main className="page mishap" aria-busy>
        <p role="status">
          {status === 'lost' && `${turnedAway ?? 'The server does not answer.'} Trying again…`}
        </p>
        <a href={linkTo('campaigns')}>← Campaigns</a>
      </main>
    );
  }
  return (
    <CampaignContext value={opened(source, campaign, access?.player ?? null)}>
      <CampaignView key={part} part={part} />
    </CampaignContext>
  );
}

function Found({
  id,
  part,
  secret,
}: Omit<Route, 'page'> & { secret: string | undefined }): ReactNode {
  const { value: source, error } = useLoaded(() => sourceFor(id, secret));
  const { value: stored } = useLoaded(() => isStored(id));
  if (error === undefined) return source && <Followed source={source} part={part} />;
  return (
    <ErrorPage title={UNOPENED} error={error}>
      {stored && <ExportButton id={id} from={privateCampaigns} />}
    </ErrorPage>
  );
}

/** It opens afresh for each link that is followed, but not when the link's secret leaves the address. */
function Linked({ id, part }: Omit<Route, 'page'>): ReactNode {
  const given = useSecret(secretIn(part), campaignLink(id));
  const [secret, setSecret] = useState(given);
  if (given && given !== secret) setSecret(given);
  return <Found key={secret} id={id} part={part} secret={secret} />;
}

/** `#/campaigns/ID/VIEW` is one view of a campaign, and `#/campaigns/ID/key.SECRET` a link to a shared one. */
export function Campaigns({ id, part }: Route): ReactNode {
  return id ? <Linked key={id} id={id} part={part} /> : <CampaignList />;
}
