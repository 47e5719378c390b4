import { describe, expect, it } from 'vitest';
import { occupy as scenario } from '../../src/scenarios/occupy.ts';
import { building } from '../support/battle.ts';
import { mustered, NO_TERRAIN, SHAKEN, staged } from './rulebook.ts';

/** Six houses, 5" square, by their middles. */
const MIDDLES = [
  [44, 44],
  [24, 24],
  [24, 34],
  [16, 24],
  [24, 12],
  [40, 24],
];
const terrain = MIDDLES.map(([x, y]) => building([x - 2.5, x + 2.5], [y - 2.5, y + 2.5]));
const marked = (face) => (game) => game.step('', NO_TERRAIN).step(`OCCUPY-1 ${face}`);
const street = (us, them, more) => staged(scenario, marked(1), { us, them, terrain, ...more });

describe('Occupy', () => {
  it.each([
    [2, ['p1', 'p3', 'p2']],
    [5, ['p1', 'p3', 'p2', 'p4', 'p5']],
  ])('OCCUPY-1 a roll of %i marks D3+2 buildings, from the middle outwards', (face, ids) => {
    const { regions } = marked(face)(mustered(scenario, { terrain })).battle;
    expect(regions.map(({ id }) => id)).toEqual(ids);
  });

  it.each([
    ['one to none', {}, { at: [40, 24] }, [0]],
    ['one each', {}, { at: [16, 24] }, []],
    ['both in one', {}, { at: [25.5, 25.5] }, []],
    ['a stunned enemy inside', {}, { at: [25.5, 25.5], posture: 'stunned' }, []],
    ['his own man is down', { posture: 'knockedDown' }, { at: [16, 24] }, [1]],
  ])('OCCUPY-2 after eight turns each, more buildings win: %s', (_, hans, grim, winners) => {
    const game = street({ Hans: { at: [23, 23], ...hans } }, { Grim: grim }, { round: 8, side: 1 });
    expect(game.endTurn().battle.result).toMatchObject({ winners, rule: 'OCCUPY-2' });
  });

  it('OCCUPY-2 it goes on until the second player has had his eighth turn', () => {
    const game = street(
      { Hans: { at: [23, 23] } },
      { Grim: { at: [4, 4] } },
      { round: 7, side: 1 },
    );
    expect(game.endTurn().endTurn().battle.result).toBeNull();
    expect(game.endTurn().battle.result.winners).toEqual([0]);
  });

  it('ROUT-5.only nobody tests, but a warband that routs by choice loses whatever it holds', () => {
    const them = { ...SHAKEN, Skab: { at: [24, 24] } };
    const game = street({ Hans: { at: [4, 4] } }, them)
      .endTurn()
      .until('charges');
    expect(game.events('ROUT-1')).toEqual([]);
    const ctx = { note: () => undefined };
    scenario.concession(game.battle, 1).make(ctx);
    expect(game.battle.result).toMatchObject({ winners: [0], rule: 'ROUT-5' });
  });
});
