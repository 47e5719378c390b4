import { useState, type ReactNode } from 'react';
import { activeBands, findPlayer } from '../../mordheim/campaign/core/index.ts';
import { BackupOffer } from '../storage/BackupOffer.tsx';
import { AddWarband } from './AddWarband.tsx';
import { Battles } from './Battles.tsx';
import { Challenge } from './Challenge.tsx';
import { Chronicle } from './Chronicle.tsx';
import { useCampaign } from './context.ts';
import { Frame } from './Frame.tsx';
import { Join } from './Join.tsx';
import { Invitation, KeepOwnLink } from './Links.tsx';
import { RivalsFight } from './RivalsFight.tsx';
import { Standings } from './Standings.tsx';
import { privateCampaigns } from './storage.ts';
import { Tasks } from './Tasks.tsx';
import { Unsent } from './Unsent.tsx';

function Actions(): ReactNode {
  const { campaign, me, organises, connection, link } = useCampaign();
  const [challenging, setChallenging] = useState(false);
  const bands = activeBands(campaign);
  if (!bands.some(({ owner }) => organises || owner === me)) return null;
  return (
    <div className="main-actions">
      {!connection && (
        <a className="btn primary" href={link('fight')}>
          Fight a battle
        </a>
      )}
      <a className="btn" href={link('result')}>
        Enter a result
      </a>
      {bands.length > 1 && (
        <button className="btn" onClick={() => setChallenging(true)}>
          {connection ? 'Challenge' : 'Arrange a battle'}
        </button>
      )}
      {organises && bands.length > 1 && (
        <a className="btn" href={link('round')}>
          Start round {campaign.round + 1}
        </a>
      )}
      {challenging && <Challenge onClose={() => setChallenging(false)} />}
    </div>
  );
}

export function Overview(): ReactNode {
  const { campaign, me, plays, organises, connection } = useCampaign();
  const [adding, setAdding] = useState(false);
  const hasBand = campaign.bands.some(({ owner, status }) => owner === me && status !== 'retired');
  // The QR code stays up while the rest of the club scans it.
  const [isGathering] = useState(campaign.players.length === 1);
  const addButton = (className: string, label: string): ReactNode => (
    <button className={className} onClick={() => setAdding(true)}>
      {label}
    </button>
  );
  return (
    <Frame>
      <div className="two-columns">
        <div className="stack">
          {connection?.get().access?.mayJoin && <Join connection={connection} />}
          {findPlayer(campaign, me)?.role === 'applicant' && (
            <p className="notice" role="status">
              You have asked to join. You can bring a warband once the organiser admits you.
            </p>
          )}
          {connection && plays && !hasBand && (
            <p className="notice waiting">
              <span>You have no warband here yet.</span>
              {addButton('btn primary', 'Bring a warband')}
            </p>
          )}
          <Unsent />
          <Tasks />
          {isGathering && <Invitation className="panel" />}
          <KeepOwnLink />
          {plays && <Actions />}
          <Battles />
          <section className="panel stack">
            <h2>Standings</h2>
            {campaign.bands.length === 0 && (
              <p className="muted">
                {connection
                  ? 'No warband has joined yet.'
                  : 'Add your own warbands, and rivals for the computer to run.'}
              </p>
            )}
            <Standings />
            <div className="buttons">
              {plays &&
                (!connection || hasBand) &&
                addButton(campaign.bands.length > 0 ? 'btn minor' : 'btn primary', 'Add warbands')}
              {organises && <RivalsFight />}
            </div>
          </section>
          {!connection && campaign.games > 0 && (
            <BackupOffer id={campaign.id} from={privateCampaigns} noun="campaign" />
          )}
        </div>
        <section className="panel stack" aria-label="Lately">
          <h2>Lately</h2>
          <Chronicle most={6} />
        </section>
      </div>
      {adding && <AddWarband onClose={() => setAdding(false)} />}
    </Frame>
  );
}
