import { Refusal } from '../../engine/decision.ts';
import { fromLaterRelease } from '../../engine/errors.ts';
import { CAMPAIGN_FORMAT, CAMPAIGN_VERSION, campaignShape, type Campaign } from './campaign.ts';

export const MAX_BACKUP_BYTES = 16_000_000;
const MAX_NESTING = 20;

export function writeBackup(campaign: Campaign): string {
  return `${JSON.stringify(campaign)}\n`;
}

/** Counts brackets in the text, so that a hostile file is never built in memory. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (letter === '"') quoted = !quoted;
    else if (quoted) i += letter === '\\' ? 1 : 0;
    else if (letter === ']' || letter === '}') depth--;
    else if ((letter === '[' || letter === '{') && ++depth > MAX_NESTING) return true;
  }
  return false;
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
  if (text.length > MAX_BACKUP_BYTES)
    return new Refusal(
      `The file is too large: a campaign is at most ${MAX_BACKUP_BYTES / 1e6} MB.`,
    );
  if (nestsTooDeeply(text))
    return new Refusal(`The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
  let data: unknown;
  try {
    // A byte order mark counts as white space.
    data = JSON.parse(text.trim());
  } catch (cause) {
    return new Refusal(
      text.includes(CAMPAIGN_FORMAT)
        ? `The campaign is cut short or damaged: ${(cause as Error).message}.`
        : 'This is not a Wyrdtable campaign, which is JSON in UTF-8.',
    );
  }
  return checkCampaign(data);
}
