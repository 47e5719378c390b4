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
  const { errno = 0 } = Object(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? String(error);
}

export function fileError(path: string, error: unknown): InputError {
  return new InputError(`${path}: ${error instanceof InputError ? error.message : causeOf(error)}`);
}
