import { describe, expect, it } from 'vitest';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { PIECE_KINDS } from '../../src/table/scenery/index.ts';
import { battle, duel, floor, spot } from '../support/battle.ts';

const DONE = { type: 'done' };
const put = (who, ...at) => ({ who, at: spot(at) });

/** Ready for the first piece of terrain. */
function setUp(terrain = []) {
  const options = { terrain: 'by-hand' };
  const us = { Hans: {}, Otto: {} };
  return battle({ us, them: { Grim: {} }, stage: 'setUp', options, terrain }).step();
}

/** Seat 0 is about to deploy along the north edge. */
const northern = (terrain?) =>
  setUp(terrain).step('', DONE).step('SKIRM-2 6, SKIRM-2 1', 'me', 'north');

describe('Skirmish', () => {
  it('SKIRM-1 two players take turns to put terrain on a table 48" square', () => {
    const piece = (x) => ({
      type: 'place',
      kind: PIECE_KINDS[0].id,
      variant: 0,
      at: { x, y: 24 },
      heading: { x: 1, y: 0 },
    });
    const game = setUp().step('', piece(10)).step('', piece(36)).step('', DONE);
    expect(game.asked.map(({ side }) => side)).toEqual([0, 1, 0]);
    expect(game.battle.table).toMatchObject({ width: 48, depth: 48, pieces: { length: 2 } });
    expect(game.scenario.seats).toEqual({ min: 2, max: 2 });
  });

  it.each([
    ['me', 1],
    ['opponent', 0],
  ])('SKIRM-2 the winner of a roll-off says who sets up first: %s', (answer, first) => {
    const game = setUp().step('', DONE).step('SKIRM-2 2, SKIRM-2 5', answer, 'east');
    expect(game.asked.slice(1).map(({ side }) => side)).toEqual([1, first]);
  });

  it('SKIRM-3 the first warband goes, whole, within 8" of its edge, and the other faces it', () => {
    const game = northern();
    expect(game.refusalInStep('', [put('Hans', 24, 8.6)])).toMatch(/outside/);
    game.step('', [put('Hans', 24, 7.5)]);
    expect(game.refusalInStep('', [put('Grim', 24, 44)])).toMatch(/waiting/);
    game.step('', [put('Otto', 2, 1)]);
    expect(game.refusalInStep('', [put('Grim', 1, 24)])).toMatch(/outside/);
    expect(game.step('', [put('Grim', 24, 40.5)]).at('Grim')).toEqual([24, 40.5, 0]);
  });

  it('PRE-3 a warrior may start on an upper floor in his zone', () => {
    const game = northern([floor([20, 28], [2, 14])]);
    expect(game.refusalInStep('', [put('Hans', 24, 12, 3)])).toMatch(/outside/);
    expect(game.refusalInStep('', [put('Hans', 10, 4, 3)])).toMatch(/no floor/);
    expect(game.step('', [put('Hans', 24, 4, 3)]).at('Hans')).toEqual([24, 4, 3]);
  });

  it('SKIRM-4 a second roll-off gives the first turn', () => {
    const ours = [put('Hans', 24, 4), put('Otto', 26, 4)];
    const game = northern().until('recovery', 'SKIRM-4 3, SKIRM-4 4', ours, [put('Grim', 24, 44)]);
    expect(game.last('TURN-1')).toMatchObject({ round: 1, side: 1 });
    expect(game.last('SKIRM-4').round).toBe(0);
  });

  function routed(round) {
    const them = { Lost: { at: [40, 40], place: 'outOfAction' } };
    const grim = { east: 20, rank: 'leader' };
    return duel({ rank: 'leader' }, grim, { them, round }).endTurn().step('ROUT-1 6 6', 'stand');
  }

  it('SKIRM-5 the game lasts until a warband routs, however long that takes', () => {
    expect(routed(100).battle.result).toMatchObject({ winners: [0], rule: 'ROUT-1' });
  });

  it('SKIRM-6 both leaders gain a point for surviving, and the winner another', () => {
    const [hans, grim] = experienceOf(routed(1).battle);
    expect([hans, grim].map(({ awards }) => awards.map(({ points }) => points))).toEqual([
      [1, 1],
      [1],
    ]);
  });
});
