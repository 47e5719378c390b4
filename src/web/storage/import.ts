import { LEDGER_FORMAT, readLedger } from '../../companion/index.ts';
import { CAMPAIGN_FORMAT, readBackup } from '../../mordheim/campaign/index.ts';
import { checkRosterSize, readRoster } from '../../rosters/index.ts';
import { checkFileSize } from '../../session/index.ts';
import { FORMAT } from '../../session/record.ts';
import { armies } from '../armies/shelf.ts';
import { campaigns, unlessRefused } from '../campaign/shelf.ts';
import { goTo } from '../common/route.ts';
import { tables } from '../companion/shelf.ts';
import { warbands } from '../warbands/shelf.ts';
import { importGame } from './games.ts';

/** Our own files name their format at the start. */
const HEAD_BYTES = 1000;

async function importRoster(file: File): Promise<void> {
  checkRosterSize(file.size);
  const read = readRoster(new Uint8Array(await file.arrayBuffer()), file.name);
  if (read.kind === 'army')
    goTo('armies', await armies.add({ ...read.army, unmatched: read.unmatched }));
  else goTo('warbands', await warbands.add({ ...read.roster, terms: {} }));
}

async function importCampaign(file: File): Promise<void> {
  goTo('campaigns', await campaigns.add(unlessRefused(readBackup(await file.text()))));
}

async function importTable(file: File): Promise<void> {
  goTo('referee', await tables.add(readLedger(await file.text())));
}

/** Stores a file of any kind that we read as something new, and opens it. */
export async function importFile(file: File): Promise<void> {
  checkFileSize(file.size);
  const head = await file.slice(0, HEAD_BYTES).text();
  if (head.includes(`"${FORMAT}"`)) return importGame(file);
  if (head.includes(`"${CAMPAIGN_FORMAT}"`)) return importCampaign(file);
  if (head.includes(`"${LEDGER_FORMAT}"`)) return importTable(file);
  return importRoster(file);
}
