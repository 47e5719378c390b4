import { InputError } from './errors.ts';

export const MAX_FILE_BYTES = 32_000_000;
const MAX_NESTING = 40;

/** For a front end to call before it reads a file into memory. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is too large: the limit is ${MAX_FILE_BYTES / 1e6} MB.`);
}

/** Before it is parsed, which for a file of nothing but brackets takes seconds and gigabytes. */
function checkNesting(json: string): void {
  let [depth, inString] = [0, false];
  for (let i = 0; i < json.length && depth <= MAX_NESTING; i++) {
    const mark = json[i];
    if (mark === '"') inString = !inString;
    else if (inString) i += Number(mark === '\\');
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
    // The parser stops here too: the value has ended, or this is no JSON of ours.
    if (depth <= 0) return;
  }
  if (depth > MAX_NESTING)
    throw new InputError(`The file is nested too deeply: the limit is ${MAX_NESTING} levels.`);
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
  const json = text.trim();
  checkNesting(json);
  return parse(json, format, noun);
}
