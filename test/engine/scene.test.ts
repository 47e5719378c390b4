import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, withChanges, type Scene } from '../../src/engine/scene.ts';

const thing = fc.record({ x: fc.nat(2), marks: fc.array(fc.constant('hidden'), { maxLength: 1 }) });
const layer = fc.dictionary(fc.constantFrom('a', 'b', 'c'), thing);
const scene = fc.record({ figures: layer, pieces: layer });

test('folding the changes between scenes gives each scene in turn', () => {
  fc.assert(
    fc.property(scene, fc.array(scene), (first, rest) => {
      let shown: Scene = first;
      for (const next of rest) {
        const sent = JSON.parse(JSON.stringify({ changes: changesBetween(shown, next) }));
        shown = withChanges(shown, sent.changes);
        expect(shown).toEqual(next);
      }
    }),
  );
});

test('equal scenes have no changes', () => {
  fc.assert(
    fc.property(scene, (one) => {
      expect(changesBetween(one, structuredClone(one))).toBeUndefined();
    }),
  );
});

test('what has not changed keeps its identity', () => {
  const before = { figures: { a: { x: 1 }, b: { x: 1 }, c: { x: 1 } }, pieces: { p: {} } };
  const changes = changesBetween(before, {
    figures: { a: { x: 1 }, b: { x: 2 } },
    pieces: { p: {} },
  });
  expect(changes).toEqual({ figures: { b: { x: 2 }, c: null } });
  const after = withChanges(before, changes);
  expect(after.pieces).toBe(before.pieces);
  expect(after.figures.a).toBe(before.figures.a);
});
