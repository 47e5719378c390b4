import type { Progress } from '../engine/scenario.ts';
import { checkRecord } from './check.ts';
import { InputError } from '../engine/errors.ts';
import { FORMAT, type GameRecord } from './record.ts';
import type { Catalogue } from './setup.ts';

export const MAX_FILE_BYTES = 32_000_000;
const MAX_NESTING = 40;

/** For a front end to call before it reads a file into memory. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(
    `The file is too large: a saved game is at most ${MAX_FILE_BYTES / 1e6} MB.`,
  );
}

export function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsBeyond(part, levels - 1));
}

function parse(text: string, format: string): unknown {
  if (text === '') throw new InputError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = text.includes(format)
      ? `The saved game is cut short or damaged: ${(cause as Error).message}.`
      : 'This is not a Wyrdtable saved game, which is JSON in UTF-8.';
    throw new InputError(message, { cause });
  }
}

/** The data in a saved game of any format, within the limits on size and nesting. */
export function parseFile(text: string, format: string): unknown {
  checkFileSize(text.length);
  // A byte order mark counts as white space.
  const data = parse(text.trim(), format);
  if (nestsBeyond(data, MAX_NESTING)) {
    throw new InputError(`The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
  }
  return data;
}

/** Throws an InputError that names the cause if the text is not a record fit to use. */
export function readRecord<State extends Progress>(
  text: string,
  catalogue: Catalogue<State>,
): GameRecord<State> {
  return checkRecord(parseFile(text, FORMAT), catalogue);
}

/** The undo trail stays behind: it is bulky, and means nothing to whoever is sent the file. */
export function writeRecord(record: GameRecord): string {
  return `${JSON.stringify({ ...record, trail: undefined })}\n`;
}
