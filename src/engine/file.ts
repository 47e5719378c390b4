import { InputError } from './errors.ts';

export const MAX_FILE_BYTES = 32_000_000;
const MAX_NESTING = 40;

/** For a front end to call before it reads a file into memory. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is too large: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
}

export function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsBeyond(part, levels - 1));
}

function parse(text: string, format: string, noun: string): unknown {
  if (text === '') throw new InputError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = text.includes(format)
      ? `The ${noun} is cut short or damaged: ${(cause as Error).message}.`
      : `This is not a Wyrdtable ${noun}, which is JSON in UTF-8.`;
    throw new InputError(message, { cause });
  }
}

/** The data in one of our own files, within the limits on size and nesting. */
export function parseFile(text: string, format: string, noun: string): unknown {
  checkFileSize(text.length);
  // A byte order mark counts as white space.
  const data = parse(text.trim(), format, noun);
  if (nestsBeyond(data, MAX_NESTING)) {
    throw new InputError(`The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
  }
  return data;
}
