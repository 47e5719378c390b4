import { z } from 'zod';
import type { Refusal } from '../../../engine/decision.ts';
import { fromLaterRelease } from '../../../engine/errors.ts';
import { parseFile } from '../../../engine/file.ts';
import { bandsOf, isClosed, type CampaignBattle } from './battle.ts';
import { ensure, orRefusal } from './transaction.ts';
import { migrate } from './migration.ts';
import { findBand, unreportedBattles } from './selectors.ts';
import { areDistinct, battleShape, campaignShape, checked, entryShape } from './shapes.ts';
import {
  CAMPAIGN_FORMAT,
  CAMPAIGN_LIMITS,
  CAMPAIGN_VERSION,
  type Backup,
  type Campaign,
} from './state.ts';

const DAMAGED = 'The campaign is damaged';

const historyShape = z.object({ archive: z.array(battleShape), chronicle: z.array(entryShape) });

/** Only each warband's latest games keep what it takes to do their sequences again. */
function slimmed(archive: readonly CampaignBattle[]): CampaignBattle[] {
  const counts = new Map<string | null, number>();
  const slim = (battle: CampaignBattle): CampaignBattle => ({
    ...battle,
    sides: battle.sides.map((side) => {
      const { band, sequence, summary } = side;
      if (!sequence || !summary) return side;
      counts.set(band, (counts.get(band) ?? 0) + 1);
      if (counts.get(band)! <= CAMPAIGN_LIMITS.undo) return side;
      const spent = { ...sequence, inputs: [], dice: {}, arrivals: [], sent: [] };
      return { ...side, sequence: spent, summary: { ...summary, before: null } };
    }),
  });
  return [...archive]
    .sort((a, b) => (b.number ?? 0) - (a.number ?? 0))
    .map(slim)
    .reverse();
}

export function writeBackup({ campaign, archive, chronicle }: Backup): string {
  return `${JSON.stringify({ ...campaign, archive: slimmed(archive), chronicle })}\n`;
}

function versionOf(data: unknown): unknown {
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  ensure(format === CAMPAIGN_FORMAT, 'This is not a Wyrdtable campaign.');
  if (typeof version === 'number')
    ensure(
      version <= CAMPAIGN_VERSION,
      fromLaterRelease('This campaign', version, CAMPAIGN_VERSION),
    );
  return version;
}

function ensureKnownBands(campaign: Campaign, battles: readonly CampaignBattle[]): void {
  const named = new Set([...battles.flatMap(bandsOf), ...campaign.corpses.map(({ band }) => band)]);
  ensure(
    [...named].every((id) => findBand(campaign, id)),
    `${DAMAGED}: a battle names a warband that is not in it.`,
  );
  ensure(areDistinct(battles), `${DAMAGED}: two battles have the same id.`);
}

/** For the state alone, from a store or a server. */
export function checkCampaign(data: unknown): Campaign | Refusal {
  return orRefusal(() => {
    versionOf(data);
    const campaign = checked(campaignShape, data, DAMAGED);
    ensureKnownBands(campaign, campaign.battles);
    return campaign;
  });
}

function backupFrom(given: unknown): Backup {
  const { campaign: state, ...history } = (given ?? {}) as Partial<Backup>;
  const data = state ? { ...state, ...history } : given;
  if (versionOf(data) === 1) return migrate(data, DAMAGED);
  const campaign = checked(campaignShape, data, DAMAGED);
  const { archive, chronicle } = checked(historyShape, data, DAMAGED);
  ensureKnownBands(campaign, [...campaign.battles, ...archive]);
  ensure(archive.every(isClosed), `${DAMAGED}: a battle in its archive is not over.`);
  ensure(
    chronicle.length === campaign.entries && chronicle.every(({ number }, at) => number === at + 1),
    `${DAMAGED}: its chronicle has entries missing or out of order.`,
  );
  return { campaign, archive, chronicle };
}

/** Takes a `Backup`, or a backup file of any format that is already parsed. */
export function checkBackup(data: unknown): Backup | Refusal {
  return orRefusal(() => backupFrom(data));
}

export function readBackup(text: string): Backup | Refusal {
  return orRefusal(() => backupFrom(parseFile(text, CAMPAIGN_FORMAT, 'campaign')));
}

/** The fields, anywhere in a backup, that can hold a warband's id. */
const NAMES_A_BAND = ['band', 'bands', 'opponents', 'force', 'warband'];

/**
 * Another campaign with the same history. Its warbands have new ids, and its unfought battles are
 * called off, so that no game of the original's is offered to it.
 */
export function copyOf(backup: Backup, id: string, name = backup.campaign.name): Backup {
  const ids = new Map(
    backup.campaign.bands.map((band, at) => [band.id, `${id.slice(0, 90)}-${at + 1}`]),
  );
  const renamed = (value: unknown): unknown => ids.get(value as string) ?? value;
  const { campaign, archive, chronicle } = JSON.parse(
    JSON.stringify(backup),
    (key, value: unknown) => {
      if (!NAMES_A_BAND.includes(key)) return value;
      return Array.isArray(value) ? value.map(renamed) : renamed(value);
    },
  ) as Backup;
  const unfought = unreportedBattles(campaign);
  return {
    campaign: {
      ...campaign,
      id,
      name,
      bands: campaign.bands.map((band) => ({ ...band, id: ids.get(band.id)! })),
      battles: campaign.battles.filter((battle) => !unfought.includes(battle)),
      recentCommands: [],
    },
    archive: [
      ...archive,
      ...unfought.map((battle) => ({ ...battle, game: null, cancelled: true })),
    ],
    chronicle,
  };
}
