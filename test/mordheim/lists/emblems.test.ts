import { expect, it } from 'vitest';
import { HIRED_SWORDS, LISTS } from '../../../src/mordheim/lists/index.ts';
import { emblemOf } from '../../../src/web/map/emblems.ts';

it('gives every kind of warrior an emblem of its own', () => {
  const entries = [...Object.values(LISTS).flatMap((list) => list.entries), ...HIRED_SWORDS];
  const kinds = [...new Set(['unknown', 'wardog', ...entries.map(({ kind }) => kind)])];
  const sharing = kinds.filter((kind, i) =>
    kinds.slice(0, i).some((other) => emblemOf(other) === emblemOf(kind)),
  );
  expect(sharing).toEqual([]);
});
