import { findScenario } from '../session/setup.ts';
import { firstFault, SUITE } from './conformance/suite.ts';
import { catalogueWith, isPath } from './module.ts';
import { EXIT, print } from './output.ts';

export async function check(name: string, { games }: { readonly games: number }): Promise<void> {
  const catalogue = await catalogueWith(isPath(name) ? name : []);
  const scenario = isPath(name) ? catalogue.scenarios[0]! : findScenario(name, catalogue);
  for (const each of SUITE) {
    const fault = firstFault(each, scenario, games, catalogue);
    print([`${fault ? 'FAILS' : 'holds'}  ${each.bot}: ${each.claim}`]);
    if (!fault) continue;
    print(fault.split('\n').map((line) => `       ${line}`));
    process.exitCode = EXIT.brokenRules;
  }
}
