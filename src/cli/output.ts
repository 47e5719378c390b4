import { getSystemErrorMap } from 'node:util';
import { InputError } from '../engine/errors.ts';

export const EXIT = { brokenRules: 1, badInput: 2, interrupted: 130 } as const;

/** Names come from files, and must not drive the terminal. The escapes are valid in JSON too. */
function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** The lines of a table: the first column to the left, and the rest to the right. */
export function aligned(rows: readonly (readonly string[])[], gap = 2): string[] {
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  const padded = (cell: string, i: number): string =>
    i === 0 ? cell.padEnd(widths[i]!) : cell.padStart(widths[i]!);
  return rows.map((row) => row.map(padded).join(' '.repeat(gap)).trimEnd());
}

export function printJson(data: unknown): void {
  print(JSON.stringify(data, undefined, 2).split('\n'));
}

/** One line on standard error. */
export function notify(message: string): void {
  process.stderr.write(`wyrdtable: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}\n`);
}

/** One line on standard error, and the status to exit with. */
export function complain(message: string, status: number): void {
  notify(message);
  process.exitCode = status;
}

/** The system's own words for an error, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno = 0, code, syscall } = Object(error) as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? String(error);
  return syscall === 'mkdir' && code === 'EEXIST' ? `${cause}, and is not a folder` : cause;
}

export function fileError(path: string, error: unknown): InputError {
  const cause = error instanceof InputError ? error.message : causeOf(error);
  // An empty path, as from an unset shell variable, must still show.
  return new InputError(`${path || '""'}: ${cause}`);
}
