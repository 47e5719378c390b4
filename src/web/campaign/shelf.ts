import { Refusal } from '../../engine/decision.ts';
import { InputError } from '../../engine/errors.ts';
import { checkCampaign } from '../../mordheim/campaign/backup.ts';
import type { Campaign } from '../../mordheim/campaign/campaign.ts';
import { Shelf } from '../storage/shelf.ts';

export function unlessRefused(result: Campaign | Refusal): Campaign {
  if (result instanceof Refusal) throw new InputError(result.reason);
  return result;
}

export const campaigns = new Shelf<Campaign>({
  store: 'campaigns',
  noun: 'campaign',
  toFile: (campaign) => campaign,
  fromFile: (data) => unlessRefused(checkCampaign(data)),
});
