import { checkRosterSize, readRoster } from '../../rosters/index.ts';
import { checkFileSize } from '../../session/index.ts';
import { FORMAT } from '../../session/record.ts';
import { goTo } from '../common/route.ts';
import { warbands } from '../warbands/shelf.ts';
import { importGame } from './games.ts';

/** Our own files name their format at the start. */
const HEAD_BYTES = 1000;

async function importRoster(file: File): Promise<void> {
  checkRosterSize(file.size);
  const read = readRoster(new Uint8Array(await file.arrayBuffer()), file.name);
  goTo('warbands', await warbands.add({ ...read.roster, terms: {} }));
}

/** Stores a file of any kind that we read as something new, and opens it. */
export async function importFile(file: File): Promise<void> {
  checkFileSize(file.size);
  const head = await file.slice(0, HEAD_BYTES).text();
  if (head.includes(`"${FORMAT}"`)) return importGame(file);
  return importRoster(file);
}
