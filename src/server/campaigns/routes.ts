import { CAMPAIGN_PATHS, SHARING_LIMITS } from '../../online/campaigns/api.ts';
import { campaignLink, publishing } from '../../online/campaigns/protocol.ts';
import { chargeTime, requireDisk, requireTime } from '../clients.ts';
import type { Routes } from '../routes.ts';
import { stopwatch } from '../time-limit.ts';
import type { Campaigns } from './campaigns.ts';
import { CampaignSocket } from './socket.ts';

export function addCampaigns({ call, socket }: Routes, campaigns: Campaigns): void {
  const { clients } = campaigns.services;

  /** A whole history takes long enough to keep every game waiting. */
  function slowly<T>(address: string, work: () => T): T {
    const client = clients.at(address);
    requireTime(client);
    const worked = stopwatch();
    try {
      return work();
    } finally {
      chargeTime(client, worked());
    }
  }

  call(
    CAMPAIGN_PATHS.campaigns,
    publishing,
    ({ backup, organiser }, address) => {
      requireDisk(clients.at(address));
      return slowly(address, () => campaigns.publish(backup, organiser, address));
    },
    SHARING_LIMITS.publishedBytes,
  );
  call(CAMPAIGN_PATHS.backup, campaignLink, (link, address) => {
    const { shared } = campaigns.enter(link);
    return slowly(address, () => shared.tables.backup(shared.campaign));
  });
  socket(CAMPAIGN_PATHS.socket, (socket, client) => new CampaignSocket(socket, client, campaigns));
}
