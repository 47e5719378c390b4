import { existsSync, readFileSync } from 'node:fs';
import type { Scenario } from '../engine/scenario.ts';
import { print, printJson } from './output.ts';

function describe({ id, title, howToWin, options, forces }: Scenario): string[] {
  return [
    `${id}: ${title}`,
    `  ${howToWin}`,
    `  --force ${forces.map((force) => force.id).join('|')}`,
    ...options.flatMap(({ key, values, explanation }) => [
      `  --option ${key}=${values.join('|')}`,
      `      ${explanation}`,
    ]),
    '',
  ];
}

export interface ListFlags {
  readonly json?: boolean;
  readonly module?: readonly string[];
}

export async function list({ json, module }: ListFlags): Promise<void> {
  // The build keeps what this prints, since loading every list takes longer than starting Node.
  const kept = new URL(json ? './scenarios.json' : './scenarios.txt', import.meta.url);
  if (!module && existsSync(kept)) return void process.stdout.write(readFileSync(kept));
  const { scenarios } = await (await import('./module.ts')).catalogueWith(module);
  if (!json)
    return print([...scenarios.flatMap(describe), "An option's first value is its default."]);
  printJson(
    scenarios.map(({ id, title, options, seats, forces }) => {
      return { id, title, options, seats, forces: forces.map((force) => force.id) };
    }),
  );
}
