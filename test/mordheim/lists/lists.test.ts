import { expect, it } from 'vitest';
import {
  hiredSwordsOf,
  isOpenTo,
  ITEMS,
  LISTS,
  rarityOf,
} from '../../../src/mordheim/lists/index.ts';

const entryOf = (list, kind) => LISTS[list].entries.find((entry) => entry.kind === kind);

it('keeps some things from some warriors, and makes some easier to find', () => {
  const [priest, hunter] = ['warrior-priest', 'witch-hunter'].map((kind) => [
    LISTS['witch-hunters'],
    entryOf('witch-hunters', kind),
  ]);
  expect([priest, hunter].map((who) => isOpenTo(ITEMS['holy-tome'], ...who))).toEqual([
    true,
    false,
  ]);
  expect([priest, hunter].map((who) => rarityOf(ITEMS['blessed-water'], ...who))).toEqual([
    null,
    6,
  ]);
  expect(isOpenTo(ITEMS['black-lotus'], ...hunter)).toBe(false);
  expect(isOpenTo(ITEMS['tears-of-shallaya'], LISTS.undead, entryOf('undead', 'vampire'))).toBe(
    false,
  );
});

it('opens an item to a kind that has it on its equipment list, whoever else it is for', () => {
  const entry = { ...entryOf('reikland', 'captain'), equipment: { blowpipe: 25 } };
  const list = { ...LISTS.reikland, entries: [entry] };
  expect(isOpenTo(ITEMS.blowpipe, list, entry)).toBe(true);
  expect(isOpenTo(ITEMS.blowpipe, LISTS.reikland, entry)).toBe(false);
});

it('HIRE-1: a hired sword goes by a list’s tags, unless the list takes or refuses him by name', () => {
  const hires = (more) =>
    hiredSwordsOf({ ...LISTS.reikland, id: 'new', ...more }).map(({ kind }) => kind);
  expect(hires({ tags: ['skaven'] })).not.toContain('ogre-bodyguard');
  expect(hires({ tags: ['skaven'], hires: { also: ['ogre-bodyguard'] } })).toContain(
    'ogre-bodyguard',
  );
  expect(hires({})).toContain('warlock');
  expect(hires({ hires: { never: ['warlock'] } })).not.toContain('warlock');
  expect(hires({ hires: { only: ['warlock'] } })).toEqual(['warlock']);
});
