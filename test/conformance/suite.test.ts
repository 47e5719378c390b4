import { describe, expect, test } from 'vitest';
import { firstFault, SUITE } from '../../src/cli/conformance/suite.ts';
import { catalogue } from '../../src/session/catalogue.ts';

describe.each(catalogue.scenarios)('$id', (scenario) => {
  test.each(SUITE)('$bot: $claim', (check) => {
    expect(firstFault(check, scenario, 6, catalogue)).toBeUndefined();
  });
});
