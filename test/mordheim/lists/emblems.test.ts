import { expect, it } from 'vitest';
import { HIRED_SWORDS, LISTS } from '../../../src/mordheim/lists/index.ts';
import { EMBLEM_ICONS } from '../../../src/web/map/emblem-icons.ts';
import { addIcons, emblemOf } from '../../../src/web/map/emblems.ts';

it('draws every kind of warrior with the emblem that his pack names', () => {
  addIcons(EMBLEM_ICONS);
  const entries = [...Object.values(LISTS).flatMap((list) => list.entries), ...HIRED_SWORDS];
  const amiss = entries.filter(({ kind, emblem }) => emblemOf(kind) !== EMBLEM_ICONS.get(emblem));
  expect(amiss.map(({ kind, emblem }) => `${kind}: ${emblem}`)).toEqual([]);
});
