import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** Reads one byte past the limit at most, even from a pipe. */
export function readUpTo(path: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: limit }));
}
