import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { copyDatabase } from '../server/database.ts';
import { fileError, print } from './output.ts';

export function backup(file: string, { data }: { readonly data: string }): void {
  if (file === '') throw new InputError('Give a name for the backup.');
  if (existsSync(file)) throw new InputError(`${file}: it exists, and a backup replaces nothing.`);
  // A copy that is cut short must not pass for a backup.
  const partial = `${file}.${process.pid}.partial`;
  try {
    writeFileSync(partial, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw fileError(file, error);
  }
  try {
    copyDatabase(data, partial);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial);
    throw fileError(data, error);
  }
  print([`Copied the games in ${data} to ${file}`]);
}
