import { expect, it } from 'vitest';
import { spellOf } from '../../../src/mordheim/battle/spell.ts';
import { SPELL_LISTS } from '../../../src/mordheim/lists/index.ts';
import { caster, effects, hits } from './kit.ts';

it('goblin-magic has the book’s Difficulties, in the order of the die', () =>
  expect(SPELL_LISTS['goblin-magic'].spells.map((id) => spellOf(id).difficulty)).toEqual([
    6, 8, 8, 7, 8, 8,
  ]));

it('wind-of-gork floors whoever does not roll under his Toughness, with a Strength 2 hit', () => {
  const blown = (dice) => caster('wind-of-gork').works('Grim', dice);
  expect(blown('wind-of-gork 2').state('Grim')).toBe('standing');
  const game = blown('wind-of-gork 3, wound 1');
  expect([game.state('Grim'), hits(game)]).toEqual(['knockedDown', ['Grim S2']]);
});

it('gaze-of-mork makes D3 Strength 3 hits on the first in its path', () => {
  const { works } = caster(
    'gaze-of-mork',
    {},
    { east: 8, rules: ['LARGE-1'] },
    { them: { Near: { east: 2 } } },
  );
  expect(hits(works('Grim', 'MAGIC-6.hits 4, wound 1 1'))).toEqual(['Near S3']);
});

it('eadbanger hits once for each Attack at his Toughness, and fells him on a 1', () => {
  const { works } = caster('eadbanger', { A: 2, T: 4 }, { east: 2 }, { us: { Lad: { west: 2 } } });
  const game = works('Grim', 'wound 1 1, eadbanger.backlash 1');
  expect([hits(game), game.state('Hans')]).toEqual([['Grim S4'], 'outOfAction']);
});

it('leap-of-waaagh carries a Goblin within 3" into a charge', () => {
  const us = { Lad: { rules: ['goblin-kind'], north: 1 } };
  const game = caster('leap-of-waaagh', {}, { east: 9 }, { us }).works('Grim', '', 'Lad');
  expect([game.gap('Lad', 'Grim'), game.warrior('Lad').turn.charged]).toEqual([0, true]);
});

it('idol-of-gork gives +1 Weapon Skill, Strength and Attack until he is wounded', () => {
  const game = caster('idol-of-gork', { W: 2 }, { east: 0 }).works();
  expect(game.warrior('Hans').profile).toMatchObject({ WS: 4, S: 4, A: 2 });
  game.warrior('Grim').profile = { ...game.warrior('Grim').profile, I: 9 };
  expect(effects(game.endTurn('hit 6, wound 4, hit 1 1'))).toEqual([]);
});

it('ere-we-go-spell has friends within 6" knocked down instead of stunned', () => {
  const struck = (west) => {
    const us = { Lad: { west, A: 0 } };
    const { works } = caster('ere-we-go-spell', {}, { west: 0, of: 'Lad' }, { us });
    return works().endTurn('hit 6, wound 4, injury 3').state('Lad');
  };
  expect([struck(5), struck(7)]).toEqual(['knockedDown', 'stunned']);
});
