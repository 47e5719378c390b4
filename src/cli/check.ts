import { firstFault, SUITE } from './conformance/suite.ts';
import { scenarioNamed } from './module.ts';
import { EXIT, print } from './output.ts';

export interface SuiteFlags {
  readonly games: number;
  readonly module?: readonly string[];
}

export async function check(name: string, { games, module }: SuiteFlags): Promise<void> {
  const { scenario, catalogue } = await scenarioNamed(name, module);
  for (const each of SUITE) {
    const fault = firstFault(each, scenario, games, catalogue);
    print([`${fault ? 'FAILS' : 'holds'}  ${each.bot}: ${each.claim}`]);
    if (!fault) continue;
    print(fault.split('\n').map((line) => `       ${line}`));
    process.exitCode = EXIT.brokenRules;
  }
}
