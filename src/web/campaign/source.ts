import { useEffect, useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { findBattle, type CampaignBattle } from '../../mordheim/campaign/core/index.ts';
import type { Loaded } from '../common/loading.ts';
import { useStore } from '../common/store.ts';
import {
  connectTo,
  keptCampaigns,
  type CampaignConnection,
  type SharedState,
} from '../online/campaigns/index.ts';
import { PrivateCampaign } from './private.ts';
import { isStored } from './storage.ts';

/** Where a campaign lives: in this browser, or on a server. The screens treat both alike. */
export type CampaignSource = PrivateCampaign | CampaignConnection;

export function connectionOf(source: CampaignSource): CampaignConnection | undefined {
  return source instanceof PrivateCampaign ? undefined : source;
}

/** Undefined if this browser neither holds the campaign nor has a link to it. */
export async function findSource(id: string, secret?: string): Promise<CampaignSource | undefined> {
  if (secret || keptCampaigns().some((kept) => kept.id === id)) return connectTo(id, secret);
  return (await isStored(id)) ? PrivateCampaign.load(id) : undefined;
}

export async function sourceFor(id: string, secret?: string): Promise<CampaignSource> {
  const source = await findSource(id, secret);
  if (source) return source;
  throw new InputError(
    'No such campaign is saved in this browser. If it is a shared one, open the whole link that you were sent.',
  );
}

/** Follows a campaign for as long as the component is shown. */
export function useSource(source: CampaignSource): SharedState {
  useEffect(() => source.open(), [source]);
  return useStore<SharedState>(source);
}

/** One battle, open or closed, as it changes. Its value is null if there is none. */
export function useBattle(source: CampaignSource, id: string): Loaded<CampaignBattle | null> {
  const { campaign, status } = source.get();
  const open = campaign && findBattle(campaign, id);
  const [loaded, setLoaded] = useState<Loaded<CampaignBattle | null>>({});
  useEffect(() => {
    let isLatest = true;
    source.battle(id).then(
      (value) => isLatest && setLoaded({ value }),
      (error: unknown) => isLatest && setLoaded((old) => ({ ...old, error })),
    );
    return () => void (isLatest = false);
  }, [source, id, open, campaign?.entries, status]);
  return open ? { value: open } : loaded;
}
