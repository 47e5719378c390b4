import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from '../../src/session/patch.ts';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('data'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'length', '__proto__'), tie('data'), { maxKeys: 2 }),
  ),
}));

test('a patch, sent as JSON, gives the very same text, and leaves the original alone', () => {
  fc.assert(
    fc.property(data, data, (before, after) => {
      const original = JSON.stringify(before);
      const { patch } = JSON.parse(JSON.stringify({ patch: patchBetween(before, after) }));
      expect(JSON.stringify(patched(before, patch))).toBe(JSON.stringify(after));
      expect(JSON.stringify(before)).toBe(original);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a patch holds only what changed, and the rest keeps its identity', () => {
  const before = { table: { width: 48 }, models: [{ x: 1, y: 2 }, { x: 3 }] };
  const patch = patchBetween(before, { table: { width: 48 }, models: [{ x: 5, y: 2 }] });
  expect(patch).toEqual({ models: { 0: { x: [5] }, length: [1] } });
  expect(patched(before, patch).table).toBe(before.table);
});
