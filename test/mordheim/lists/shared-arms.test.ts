import { describe, expect, it } from 'vitest';
import { oddsOfBlows } from '../../../src/mordheim/planning/odds.ts';
import { blows, duel, feat, move, shot } from '../../support/battle.ts';
import { carries, effects, hits, knows } from './kit.ts';

describe('arms and hides that several lists have', () => {
  it('javelins reach 8" at the thrower’s Strength, with no penalty for range or moving', () => {
    const hans = { kit: ['javelins'], S: 4, turn: { moved: true } };
    const game = shot(hans, { east: 8 }, 'hit 4, wound 1');
    expect([game.needed('SHOOT-8'), hits(game)]).toEqual([4, ['Grim S4']]);
  });

  it('bolas hold whoever they hit, with -2 Weapon Skill, until he rolls 4+', () => {
    const game = duel(carries('bolas'), { east: 5 });
    game
      .order(feat('Hans', 'Bolas', 'shooting'), 'hit 4')
      .endTurn()
      .step('entangled 3');
    expect(game.refusal(move('Grim', [30, 24]))).toMatch(/entangled/);
    game.endTurn();
    expect(game.feats('Hans', 'shooting')).toEqual([]);
    expect(effects(game.endTurn().step('entangled 4'), 'Grim')).toEqual([]);
    expect(blows({}, knows('entangled'), 'hit 1').needed('CC-8')).toBe(3);
  });

  it('bolas hit their thrower at Strength 3 on a 1, and on no other miss', () => {
    const thrown = (dice) =>
      hits(duel(carries('bolas'), { east: 5 }).order(feat('Hans', 'Bolas', 'shooting'), dice));
    expect([thrown('hit 1, wound 1'), thrown('hit 2')]).toEqual([['Hans S3'], []]);
  });

  it('rapier attacks again after each hit that fails to wound, harder each time up to a 6', () => {
    const dice = 'hit 4, wound 1, hit 5, wound 1, hit 6, wound 1, hit 6, wound 4, save 6';
    const game = blows(carries('rapier'), {}, dice);
    expect(game.events('CC-8').map(({ target, modifier }) => target - modifier)).toEqual([
      4, 5, 6, 6,
    ]);
  });

  it('rapier’s barrage is in the odds', () => {
    const game = duel(carries('rapier'), { W: 1 });
    const plain = duel(carries('dagger'));
    const unharmed = (each) =>
      oddsOfBlows(each.battle, each.warrior('Hans'), each.warrior('Grim')).harm.unhurt;
    // A quarter of first thrusts hit and fail, and each later one hits on 5, then on 6.
    const later = 2 / 3 + (1 / 6) * (1 / 3) * (1 + 1 / 12 + 1 / 144 + 1 / 1728);
    expect(1 - unharmed(game)).toBeCloseTo((1 - unharmed(plain)) * (1 + later / 4), 6);
  });

  it.each([
    ['scaly-skin-6', 3, [], 6],
    ['scaly-skin-6', 5, [], 6],
    ['scaly-skin-5', 3, ['light-armour'], 4],
    ['scaly-skin-5', 4, ['light-armour'], 5],
    ['scaly-skin-4', 3, [], 4],
    ['scaly-skin-4', 7, [], 6],
  ])('%s against Strength %i, with %j, saves on %i', (rule, S, kit, on) => {
    expect(blows({ S }, knows(rule, { kit }), 'hit 4, wound 5, save 6').needed('ARM-1')).toBe(on);
  });
});
