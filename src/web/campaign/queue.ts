import { useRef } from 'react';
import type { Campaign, Command } from '../../mordheim/campaign/core/index.ts';
import { useCampaign } from './context.ts';

/**
 * Sends commands one after another, each made from the campaign as the last one left it. So quick
 * purchases over a slow line are not refused as stale.
 */
export function useQueue(): (make: (campaign: Campaign) => Command) => void {
  const { source, send } = useCampaign();
  const last = useRef<Promise<unknown>>(undefined);
  return (make) => {
    last.current = Promise.allSettled([last.current]).then(() =>
      send(make(source.get().campaign!)),
    );
  };
}
