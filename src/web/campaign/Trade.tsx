import type { ReactNode } from 'react';
import { campBetweenBattles, findBand, type Band } from '../../mordheim/campaign/core/index.ts';
import type { Deal } from '../../mordheim/campaign/market.ts';
import { Figures } from '../warbands/Ledger.tsx';
import { useCampaign } from './context.ts';
import { Market } from './Market.tsx';
import { SubPage } from './parts.tsx';
import { useQueue } from './queue.ts';

/** The market, between battles. */
export function Trade({ band }: { readonly band: Band }): ReactNode {
  const { campaign, link } = useCampaign();
  const queue = useQueue();
  const deal = (...edits: Deal[]): void =>
    queue((now) => ({
      type: 'editBand',
      band: band.id,
      revision: findBand(now, band.id)!.revision,
      edits,
    }));
  return (
    <SubPage title={band.roster.name} aside="saved as you go" className="narrow">
      <div className="watch panel">
        <Figures roster={band.roster} />
        <a className="btn minor" href={link('warband', band.id)}>
          Done
        </a>
      </div>
      <Market camp={campBetweenBattles(campaign, band)} onDeals={deal} />
    </SubPage>
  );
}
