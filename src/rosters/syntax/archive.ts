import { gzipSync, Unzip, UnzipInflate, type UnzipFile } from 'fflate';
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

const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_AT = 16;

function wordsOf({ buffer, byteOffset, byteLength }: Uint8Array): (at: number) => number {
  const view = new DataView(buffer, byteOffset, byteLength);
  return (at) => view.getUint32(at, true);
}

/** Whether the archive's directory has this content's checksum, which fflate does not look at. */
function vouchesFor(archive: Uint8Array, content: Uint8Array): boolean {
  // A gzip file ends with the same checksum and a length.
  const checksum = wordsOf(gzipSync(content, { level: 0, mtime: 0 }).subarray(-8))(0);
  const word = wordsOf(archive);
  for (let at = archive.length - CHECKSUM_AT - 4; at >= 0; at--) {
    if (word(at) === DIRECTORY_ENTRY && word(at + CHECKSUM_AT) === checksum) return true;
  }
  return false;
}

/** The one `.ros` file in a zip archive. Bytes are counted as they come, since a header can lie. */
export function unpack(archive: Uint8Array): Uint8Array {
  const unpacked = new Uint8Array(FILE_LIMITS.bytes);
  const seen = { files: 0, rosters: 0, bytes: 0 };
  let refusal: string | undefined;

  const unzip = new Unzip((file) => {
    if (++seen.files > FILE_LIMITS.filesInArchive) {
      refusal ??= `The archive holds more than ${FILE_LIMITS.filesInArchive} files.`;
    }
    if (!isRoster(file)) return;
    if (++seen.rosters > 1) refusal ??= 'The archive holds more than one .ros file.';
    if (refusal) return;
    file.ondata = (error, chunk) => {
      if (error) refusal ??= DAMAGED;
      else if (seen.bytes + chunk.length > unpacked.length) {
        refusal ??= `The archive swells to more than ${MEGABYTES}, the limit for a roster.`;
      } else {
        unpacked.set(chunk, seen.bytes);
        seen.bytes += chunk.length;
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
  const content = unpacked.subarray(0, seen.bytes);
  if (refusal || !vouchesFor(archive, content)) throw new InputError(refusal ?? DAMAGED);
  return content;
}
