import { Unzip, UnzipInflate, type UnzipFile } from 'fflate';
import { InputError } from '../../engine/errors.ts';
import { FILE_LIMITS, MEGABYTES } from '../limits.ts';

/** Deflate swells about a thousandfold at most, so one step cannot run far past the limit. */
const STEP = 4096;
const SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const DAMAGED = 'The archive is cut short or damaged.';

export function isArchive(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte);
}

/** macOS adds a `._` twin of each file that it packs. */
function isRoster({ name }: UnzipFile): boolean {
  return /\.ros$/i.test(name) && !/(^|\/)\._/.test(name);
}

/** The one `.ros` file in a zip archive. Bytes are counted as they come, since a header can lie. */
export function unpack(archive: Uint8Array): Uint8Array {
  const unpacked = new Uint8Array(FILE_LIMITS.bytes);
  const seen = { files: 0, rosters: 0, bytes: 0, end: false };
  let refusal: string | undefined;

  const unzip = new Unzip((file) => {
    if (++seen.files > FILE_LIMITS.filesInArchive) {
      refusal ??= `The archive holds more than ${FILE_LIMITS.filesInArchive} files.`;
    }
    if (!isRoster(file)) return;
    if (++seen.rosters > 1) refusal ??= 'The archive holds more than one .ros file.';
    if (refusal) return;
    file.ondata = (error, chunk, final) => {
      if (error) refusal ??= DAMAGED;
      else if (seen.bytes + chunk.length > unpacked.length) {
        refusal ??= `The archive swells to more than ${MEGABYTES}, the limit for a roster.`;
      } else {
        unpacked.set(chunk, seen.bytes);
        seen.bytes += chunk.length;
        seen.end = final;
      }
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  try {
    for (let at = 0; at < archive.length && !refusal; at += STEP) {
      unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
    }
  } catch {
    refusal ??= DAMAGED;
  }
  if (seen.files > 0 && seen.rosters === 0) refusal ??= 'The archive holds no .ros file.';
  if (refusal || !seen.end) throw new InputError(refusal ?? DAMAGED);
  return unpacked.subarray(0, seen.bytes);
}
