// Shared campaigns, as this browser reaches them.
import type { Backup } from '../../../mordheim/campaign/core/state.ts';
import { CAMPAIGN_PATHS } from '../../../online/campaigns/api.ts';
import type { CampaignLink, Publishing } from '../../../online/campaigns/protocol.ts';
import { call } from '../links.ts';
import { CampaignConnection } from './connection.ts';
import { BROWSER_NOTES, Kept, keptCampaigns } from './kept.ts';
import { BROWSER_CACHE } from './seen.ts';

export type { CampaignConnection };
export { keptCampaigns, type KeptCampaign, type Unsent } from './kept.ts';
export type { SharedState } from './line.ts';

/** Without a secret, it acts by the best that this browser keeps. It does nothing until `open`. */
export function connectTo(campaign: string, secret?: string): CampaignConnection {
  const device = { network: window, notes: BROWSER_NOTES, cache: BROWSER_CACHE };
  return new CampaignConnection(campaign, secret, device);
}

/** Puts a copy on the server, keeps the organiser's link, and gives the copy's id. */
export async function publishCampaign(backup: Backup, organiser: string): Promise<string> {
  const wanted: Publishing = { backup, organiser };
  const { campaign, secret } = await call<CampaignLink>(CAMPAIGN_PATHS.campaigns, wanted);
  const kept = new Kept(campaign);
  kept.keepSecret(secret);
  kept.keepName(backup.campaign.name);
  return campaign;
}

export function fetchBackup(link: CampaignLink): Promise<Backup> {
  return call(CAMPAIGN_PATHS.backup, link);
}

/** With its links, and any result that is unsent. */
export async function forgetCampaign(campaign: string): Promise<void> {
  new Kept(campaign).dropAll();
  await BROWSER_CACHE.put(campaign, undefined).catch(console.warn);
}

/** Sends the results that an earlier visit left, whichever screen is open. */
export function sendUnsent(): void {
  for (const { id } of keptCampaigns().filter(({ unsent }) => unsent > 0)) {
    const connection = connectTo(id);
    const close = connection.open();
    const stop = connection.subscribe(() => {
      if (connection.get().status !== 'live') return;
      stop();
      close();
    });
  }
}
