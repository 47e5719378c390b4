import type { ReactNode } from 'react';
import { findBand, newCampaign, type Campaign } from '../../mordheim/campaign/index.ts';
import { Alert } from '../common/Alert.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { counted } from '../common/text.ts';
import { useAdding } from '../storage/adding.ts';
import { newSeed } from '../storage/database.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Opened } from '../storage/Opened.tsx';
import type { Draft } from '../storage/shelf.ts';
import { ShelfList } from '../storage/ShelfList.tsx';
import { Sheet } from '../warbands/Sheet.tsx';
import { BandEditor, BandPage } from './BandPage.tsx';
import { useKeeper } from './keeper.ts';
import { NextBattle } from './NextBattle.tsx';
import { Overview } from './Overview.tsx';
import { Sequence } from './Sequence.tsx';
import { campaigns } from './shelf.ts';
import './campaign.css';

function describe({ bands, games, underWay }: Campaign): ReactNode {
  return (
    <>
      <p>{bands.map(({ roster }) => roster.name).join(', ') || 'No warbands yet.'}</p>
      <p className="muted">
        {counted(games.length, 'game')} played
        {underWay && ' · a post-battle sequence is under way'}
      </p>
    </>
  );
}

function CampaignList(): ReactNode {
  const { add, problem } = useAdding(campaigns, 'campaigns');
  const create = (): void => add(newCampaign('A new campaign', newSeed()));
  return (
    <main className="page broad">
      <a href={linkTo()}>← Wyrdtable</a>
      <header className="masthead">
        <h1>Your campaigns</h1>
        <div className="buttons">
          <button className="btn primary" onClick={create}>
            New campaign
          </button>
          <ImportButton>Restore a backup</ImportButton>
          <a className="btn" href={linkTo('warbands')}>
            Warbands
          </a>
        </div>
      </header>
      <Alert problem={problem} />
      <ShelfList
        shelf={campaigns}
        page="campaigns"
        empty="You have none yet. In a campaign, warbands keep their wounds, experience and gold from one battle to the next."
      >
        {describe}
      </ShelfList>
    </main>
  );
}

function OpenCampaign({ draft, part }: { draft: Draft<Campaign>; part: string }): ReactNode {
  const keeper = useKeeper(draft);
  const { campaign, link } = keeper;
  const [view, id = null] = part.split('.');
  const band = findBand(campaign, id);
  if (view === 'after' && campaign.underWay) return <Sequence keeper={keeper} />;
  if (view === 'battle' && !campaign.underWay) return <NextBattle keeper={keeper} />;
  if (!band) return <Overview keeper={keeper} />;
  if (view === 'sheet') return <Sheet roster={band.roster} back={link('warband', band.id)} />;
  const Page = view === 'edit' && !campaign.underWay ? BandEditor : BandPage;
  return <Page keeper={keeper} band={band} />;
}

export function Campaigns({ id, part }: Route): ReactNode {
  if (!id) return <CampaignList />;
  return (
    <Opened key={id} shelf={campaigns} id={id}>
      {(draft) => <OpenCampaign key={part} draft={draft} part={part} />}
    </Opened>
  );
}
