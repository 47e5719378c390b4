import { Refusal } from '../../engine/decision.ts';
import { fromLaterRelease, InputError } from '../../engine/errors.ts';
import { parseFile } from '../../engine/file.ts';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, campaignShape, type Campaign } from './campaign.ts';

export function writeBackup(campaign: Campaign): string {
  return `${JSON.stringify(campaign)}\n`;
}

/** For a campaign that comes from a store, already parsed. */
export function checkCampaign(data: unknown): Campaign | Refusal {
  const { format, version } = (data ?? {}) as Partial<Campaign>;
  if (format !== CAMPAIGN_FORMAT) return new Refusal('This is not a Wyrdtable campaign.');
  if (typeof version === 'number' && version > CAMPAIGN_VERSION) {
    return new Refusal(fromLaterRelease('This campaign', version, CAMPAIGN_VERSION));
  }
  const parsed = campaignShape.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const where = path.map(String).join('.').slice(0, 120);
  return new Refusal(
    `The campaign is damaged at ${where}: ${message.replace(/^Invalid input: /, '')}.`,
  );
}

export function readBackup(text: string): Campaign | Refusal {
  try {
    return checkCampaign(parseFile(text, CAMPAIGN_FORMAT, 'campaign'));
  } catch (error) {
    if (error instanceof InputError) return new Refusal(error.message);
    throw error;
  }
}
