import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is on the PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return names
    .flatMap((name) =>
      folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
    )
    .find(existsSync);
}
