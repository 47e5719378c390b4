import type { Scenario } from '../engine/scenario.ts';
import { scenarios } from '../scenarios/index.ts';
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

export function list({ json }: { readonly json?: boolean }): void {
  if (!json)
    return print([...scenarios.flatMap(describe), "An option's first value is its default."]);
  printJson(
    scenarios.map(({ id, title, options, seats, forces }) => {
      return { id, title, options, seats, forces: forces.map((force) => force.id) };
    }),
  );
}
