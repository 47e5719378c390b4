import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Turns a copy of the build into the next release, whose title is "New Wyrdtable". As in a real
 * one, every script and style sheet has a new name, and the old ones are gone.
 */
export function releaseNext(root: string): void {
  const renamed = (text: string): string => text.replaceAll(/-[\w-]{8}(?=\.(js|css)\b)/g, '$&2');
  const assets = readdirSync(join(root, 'assets')).map((name) => `assets/${name}`);
  for (const file of [...readdirSync(root), ...assets]) {
    const path = join(root, file);
    // The server would prefer these to the files that they were made from.
    if (/\.(br|gz)$/.test(file)) rmSync(path);
    if (!/\.(html|js|css)$/.test(file)) continue;
    const text = renamed(readFileSync(path, 'utf8'))
      .replace('<title>Wyrdtable', '<title>New Wyrdtable')
      .replace(/url:"index.html",revision:"/, '$&new');
    rmSync(path);
    writeFileSync(join(root, renamed(file)), text);
  }
}
