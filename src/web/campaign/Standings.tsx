import type { ReactNode } from 'react';
import { standingsOf } from '../../mordheim/campaign/core/index.ts';
import { listOf } from '../../mordheim/roster/index.ts';
import { useCampaign } from './context.ts';
import { ListEmblem, ownerName } from './parts.tsx';

const RESULTS = ['Won', 'Drawn', 'Lost'];

export function Standings(): ReactNode {
  const { campaign, me, link } = useCampaign();
  const others = campaign.bands.filter(({ status }) => status !== 'active');
  const standings = standingsOf(campaign);
  return (
    <>
      {standings.length > 0 && (
        <table className="standings" aria-label="Standings">
          <thead>
            <tr>
              <th>Warband</th>
              {RESULTS.map((heading) => (
                <th key={heading} aria-label={heading}>
                  {heading[0]}
                </th>
              ))}
              <th>Rating</th>
              <th>Points</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ band, won, drawn, lost, rating, points }) => (
              <tr key={band.id} className={band.owner === me && me !== null ? 'mine' : undefined}>
                <th scope="row">
                  <ListEmblem roster={band.roster} />
                  <div>
                    <a href={link('warband', band.id)}>{band.roster.name || 'Unnamed'}</a>
                    <small>
                      {band.roster.members.length === 0
                        ? 'Disbanded'
                        : ownerName(campaign, me, band)}{' '}
                      · {listOf(band.roster).name}
                      {band.restarted !== null &&
                        band.restarted === band.lastBattle &&
                        ' · started again'}
                    </small>
                  </div>
                </th>
                {[won, drawn, lost, rating, points].map((figure, i) => (
                  <td key={i}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {others.map(({ id, roster, status }) => (
        <p key={id} className="muted">
          <a href={link('warband', id)}>{roster.name}</a>{' '}
          {status === 'proposed' ? 'waits for the organiser to admit it.' : 'has retired.'}
        </p>
      ))}
    </>
  );
}
