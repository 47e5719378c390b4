import { LEDGER_FORMAT, readLedger } from '../../companion/index.ts';
import { CAMPAIGN_FORMAT, readBackup } from '../../mordheim/campaign/core/index.ts';
import { checkRosterSize, readRoster, readRosters, type RosterFile } from '../../rosters/index.ts';
import { checkFileSize } from '../../session/index.ts';
import { FORMAT } from '../../session/record.ts';
import { armies } from '../armies/stored.ts';
import { addCampaign, unlessRefused } from '../campaign/storage.ts';
import { goTo } from '../common/route.ts';
import { tables } from '../companion/stored.ts';
import { warbands } from '../warbands/stored.ts';
import { importGame } from './games.ts';

/** Our own files name their format, though a tool that sorts keys may have moved it anywhere. */
const FORMAT_FIELD = /"format"\s{0,9}:\s{0,9}"(wyrdtable-[a-z-]{1,30})"/;

async function rosterBytes(file: File): Promise<Uint8Array> {
  checkRosterSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readRosterFile(file: File): Promise<RosterFile> {
  return readRoster(await rosterBytes(file), file.name);
}

async function importRoster(file: File): Promise<void> {
  const all = readRosters(await rosterBytes(file), file.name);
  const ids: string[] = [];
  for (const read of all) {
    if (read.kind === 'army')
      ids.push(await armies.add({ ...read.army, unmatched: read.unmatched }));
    else ids.push(await warbands.add({ ...read.roster, terms: {} }));
  }
  goTo(all[0]!.kind === 'army' ? 'armies' : 'warbands', ids.length === 1 ? ids[0] : undefined);
}

async function importCampaign(file: File): Promise<void> {
  goTo('campaigns', await addCampaign(unlessRefused(readBackup(await file.text()))));
}

async function importTable(file: File): Promise<void> {
  goTo('referee', await tables.add(readLedger(await file.text())));
}

/** Stores a file of any kind that we read as something new, and opens it. */
export async function importFile(file: File): Promise<void> {
  checkFileSize(file.size);
  const format = FORMAT_FIELD.exec(await file.text())?.[1];
  if (format === FORMAT) return importGame(file);
  if (format === CAMPAIGN_FORMAT) return importCampaign(file);
  if (format === LEDGER_FORMAT) return importTable(file);
  return importRoster(file);
}
