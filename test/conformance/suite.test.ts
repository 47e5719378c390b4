import { describe, expect, test } from 'vitest';
import { firstFault, SUITE } from '../../src/cli/conformance/suite.ts';
import { catalogue } from '../../src/session/catalogue.ts';

/** The five main scenarios come first, and get more games. */
const MAIN = catalogue.scenarios.slice(0, 5);

describe.each(catalogue.scenarios)('$id', (scenario) => {
  test.each(SUITE)('$bot: $claim', (check) => {
    expect(firstFault(check, scenario, MAIN.includes(scenario) ? 6 : 3, catalogue)).toBeUndefined();
  });
});
