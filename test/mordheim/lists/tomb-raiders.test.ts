import { expect, it } from 'vitest';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, building, charge, duel, hide, move, shoot, shot } from '../../support/battle.ts';
import { carries, caster, effects, FAR, hits, knows, mustered, PLATE } from './kit.ts';

it('hates-undead re-rolls a Hero’s misses, and no Henchman’s', () => {
  const rerolled = (rank, dice) =>
    blows(knows('hates-undead', { rank }), knows('undead'), dice).last('CC-8').rerolledBy;
  expect([rerolled('hero', 'hit 1, hit 1'), rerolled('henchman', 'hit 1')]).toEqual([
    'hates-undead',
    undefined,
  ]);
});

it('desert-trader adds 1 to rarity rolls, however many Bedouin there are', () => {
  const isFound = (dice, ...lines) =>
    play(seekRarities, { ...band('tomb-raiders', 'sheikh', ...lines), gold: 50 }, dice, [
      'lucky-charm',
    ]).need !== null;
  const two = ['bedouin', { count: 2 }];
  expect([
    isFound('TRADE-2 2 3'),
    isFound('TRADE-2 2 3', two),
    isFound('TRADE-2 2 2', two),
  ]).toEqual([false, true, false]);
});

it('sand-worm hides in the open, but not in a building', () => {
  const refusal = (terrain) =>
    duel(knows('sand-worm'), { east: 10 }, { terrain, stage: 'recovery' }).refusal(hide('Hans'));
  expect([refusal([]), refusal([building([18, 22], [22, 26])])]).toEqual([
    undefined,
    expect.stringMatching(/nothing to hide/),
  ]);
});

it('nomad-hit-and-run shoots after running, at -2', () => {
  const game = duel(knows('nomad-hit-and-run', carries('bow')), { east: 14 }).order(
    move('Hans', [27, 24]),
  );
  expect(game.order(shoot('Hans', 'Grim'), 'hit 1').needed('SHOOT-8')).toBe(6);
});

it('katar takes 1 off the save', () => {
  expect(blows(carries('katar'), PLATE, 'hit 4, wound 4, save 6').needed('ARM-1')).toBe(5);
});

it('tufenk sets fire on 4+, and to a Mummy on 2+ at Strength 3', () => {
  const game = shot(carries('tufenk'), {}, 'hit 4, wound 1, tufenk 4');
  expect([hits(game), effects(game, 'Grim')]).toEqual([['Grim S2'], ['burning']]);
  const dry = shot(carries('tufenk'), knows('mummy-flammable'), 'hit 4, wound 1, tufenk 2');
  expect([hits(dry), effects(dry, 'Grim')]).toEqual([['Grim S3'], ['burning']]);
});

it('elemental-magic starts with a spell by the die', () => {
  expect(
    mustered({ Hans: knows('elemental-magic') }, { Grim: FAR }, 'MAGIC-9 4').warrior('Hans').spells,
  ).toEqual(['quicksand']);
});

it('riding-the-wind carries him 12 + D6" instead of a move, and leaves him his shot', () => {
  const game = caster('riding-the-wind', carries('bow'), { at: [40, 30] }).works(
    [38, 24],
    'riding-the-wind.gust 2',
  );
  expect(game.at('Hans')).toEqual([34, 24, 0]);
  expect(game.order(shoot('Hans', 'Grim'), 'hit 1').needed('SHOOT-8')).toBe(5);
  expect(caster('riding-the-wind', { turn: { moved: true } }, FAR).refusal([25, 24])).toMatch(
    /has moved/,
  );
});

it('skin-of-stone gives +2 to the save and -1 Initiative, while he keeps it up', () => {
  const game = caster('skin-of-stone', {}, { east: 3, kit: ['bow'] })
    .works('Hans')
    .endTurn();
  game.order(shoot('Grim', 'Hans'), 'hit 4, wound 4, save 5').endTurn();
  expect([game.needed('ARM-1'), game.warrior('Hans').profile.I]).toEqual([5, 2]);
  expect(effects(game.step('skin-of-stone 3 3'))).toEqual([]);
});

it('burning-hand is one attack at Strength 5, for two wounds and fire on 4+', () => {
  const game = caster('burning-hand', { A: 3 }, { A: 0, W: 4 })
    .works()
    .endTurn('hit 4, wound 2, burning-hand 4');
  expect([hits(game), game.warrior('Grim').wounds, effects(game, 'Grim'), effects(game)]).toEqual([
    ['Grim S5'],
    2,
    ['burning'],
    [],
  ]);
});

it('quicksand holds those within 3" who fail a Strength test, until his next turn', () => {
  const them = { Other: { east: 3, of: 'Grim' } };
  const game = caster('quicksand', {}, { east: 5 }, { them })
    .works('Grim', 'quicksand 4, quicksand 3')
    .endTurn();
  expect(game.refusal(charge('Grim', 'Hans'))).toMatch(/quicksand/);
  expect([effects(game, 'Other'), effects(game.endTurn().step(), 'Grim')]).toEqual([[], []]);
});

it('storm-of-magic is a Strength 5 hit', () => {
  expect(hits(caster('storm-of-magic').works('Grim', 'wound 1'))).toEqual(['Grim S5']);
});

it('blessing-of-the-elements moves an exploration die on 6+, unless he fell', () => {
  const id = 'blessing-of-the-elements';
  const roster = band('tomb-raiders', 'sheikh', ['nomad-mystic', { spells: [id] }]);
  const guidance = (dice, answers, game?) =>
    play(doDeeds, roster, dice, answers, game).camp.guidance;
  expect([
    guidance(`${id} 3 3`, ['nudge']),
    guidance(`${id} 2 3`, []),
    guidance('', [], { fates: { m2: OUT } }),
  ]).toEqual([['nudge'], [], []]);
});
