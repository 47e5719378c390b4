import { InputError } from '../../engine/errors.ts';
import { readOwn, writeRoster, type RosterFile } from '../../rosters/own.ts';

// A roster is stored as the content of its file, so the file's reader judges its version.

export function storedRoster(file: RosterFile): unknown {
  return JSON.parse(writeRoster(file));
}

export function readStoredRoster(stored: unknown): RosterFile {
  const data = { ...(stored as object) };
  const fault = (cause: string): InputError => new InputError(cause);
  return readOwn(data, { data, faultOf: () => fault, sourceOf: String });
}
