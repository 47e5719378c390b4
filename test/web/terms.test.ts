import fc from 'fast-check';
import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { rosterOf } from '../../src/mordheim/roster/index.ts';
import { judgedBy } from '../../src/web/warbands/terms.ts';

const VETERAN = { starting: false, oneOff: undefined };
const change = fc.oneof(
  fc.constant(VETERAN),
  fc.constant({ starting: true, oneOff: undefined }),
  fc.nat(2000).map((oneOff) => ({ starting: false, oneOff })),
  fc.constantFrom('on', 'off').map((halfPriceArmour) => ({ houseRules: { halfPriceArmour } })),
);

test('a veteran has its own gold back, however it was judged meanwhile', () => {
  const property = fc.property(
    fc.constantFrom(...READY_MADE),
    fc.nat(999),
    fc.array(change),
    (warband, gold, changes) => {
      const veteran = { ...rosterOf(warband), gold, terms: {} };
      const after = [...changes, VETERAN].reduce(judgedBy, veteran);
      expect([after.gold, after.terms.setAside]).toEqual([gold, undefined]);
    },
  );
  fc.assert(property, { seed: 1 });
});
