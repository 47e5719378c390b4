import type { Progress } from '../engine/scenario.ts';
import { checkRecord } from './check.ts';
import { parseFile } from '../engine/file.ts';
import { FORMAT, type GameRecord } from './record.ts';
import type { Catalogue } from './setup.ts';

/** Throws an InputError that names the cause if the text is not a record fit to use. */
export function readRecord<State extends Progress>(
  text: string,
  catalogue: Catalogue<State>,
): GameRecord<State> {
  return checkRecord(parseFile(text, FORMAT, 'saved game'), catalogue);
}

/** The undo trail stays behind: it is bulky, and means nothing to whoever is sent the file. */
export function writeRecord(record: GameRecord): string {
  return `${JSON.stringify({ ...record, trail: undefined })}\n`;
}
