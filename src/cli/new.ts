import { readFile, writeFile } from 'node:fs/promises';
import { InputError, quoted } from '../engine/errors.ts';
import { allRules } from '../engine/rule.ts';
import { capitalised } from '../engine/words.ts';
import { catalogue } from '../session/catalogue.ts';
import { fileError, print } from './output.ts';

const TEMPLATE = new URL('../../templates/scenario.ts', import.meta.url);

export async function writeStarter(name: string): Promise<void> {
  const words = name
    .trim()
    .replace(/\.[jt]s$/i, '')
    .split(/[\s_-]+/);
  const id = words.join('-').toLowerCase();
  if (!/^[a-z][a-z\d-]{0,59}$/.test(id)) {
    throw new InputError(
      `${quoted(name)} will not do as a name. Begin with a letter, and use up to 60 of a-z, digits, spaces and hyphens.`,
    );
  }
  const prefix = id.toUpperCase();
  if (
    catalogue.scenarios.some((each) => each.id === id) ||
    allRules().some((rule) => rule.id.startsWith(`${prefix}-`))
  )
    throw new InputError(
      `Wyrdtable already has a scenario or rules called ${quoted(id)}. Choose another name.`,
    );
  const title = words.map(capitalised).join(' ');
  const names: Record<string, string> = { starter: id, Starter: title, STARTER: prefix };
  const text = (await readFile(TEMPLATE, 'utf8')).replace(/starter/gi, (word) => names[word]!);
  const file = `${id}.ts`;
  await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
    throw fileError(file, error);
  });
  print([
    `Wrote ${file}. Try:`,
    `  wyrdtable serve --scenario ${file}   play it`,
    `  wyrdtable simulate ${file}           see whether it is fair`,
    `  wyrdtable check ${file}              put it through the conformance suite`,
  ]);
}
