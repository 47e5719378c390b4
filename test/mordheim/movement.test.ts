import { describe, expect, it } from 'vitest';
import {
  cast,
  charge,
  duel,
  floor,
  hide,
  ladder,
  move,
  patch,
  shoot,
  wall,
} from '../support/battle.ts';

const FAR = { at: [45, 45] };
/** Near enough to stop Hans running. */
const NEAR = { north: 7 };
const BARRIER = [wall([21.5, 21.8], [20, 28], 0.9)];

describe('walking and running', () => {
  it('MOVE-1 charges come first, then compulsory moves, then the rest', () => {
    const us = { Otto: { south: 5 }, Coward: { at: [10, 24], fleeing: true } };
    const game = duel({}, { east: 4 }, { us });
    game.order(charge('Hans', 'Grim')).until('moves', 'FLEE-2 1 1');
    expect(game.refusal(charge('Otto', 'Grim'))).toMatch(/Charges come before/);
    game.order(move('Otto', [20, 31]));
    expect(game.events().map(({ who }) => who)).toEqual(['Hans', 'Coward', 'Coward', 'Otto']);
  });

  it('MOVE-2 a warrior walks up to his Movement by any path, once', () => {
    const game = duel({}, NEAR);
    expect(game.refusal(move('Hans'))).toBeUndefined();
    expect(game.refusal(move('Hans', [22, 24], [22, 26.1]))).toMatch(/4.1", and Hans has 4"/);
    expect(game.order(move('Hans', [22, 24], [22, 26])).at('Hans')).toEqual([22, 26, 0]);
    expect(game.refusal(move('Hans', [22, 26.1]))).toMatch(/already moved/);
  });

  it('MOVE-2 a run or a charge may use a ladder, with no test', () => {
    const terrain = [floor([21.5, 30], [22, 26]), ladder([21, 24], [22, 24, 3])];
    const run = move('Hans', [21, 24], [22, 24, 3], [25, 24, 3]);
    expect(duel({}, FAR, { terrain }).order(run).at('Hans')).toEqual([25, 24, 3]);
    const game = duel({ at: [19, 24] }, { at: [22, 25.6, 3] }, { terrain });
    expect(game.order(charge('Hans', 'Grim')).gap('Hans', 'Grim')).toBe(0);
  });

  it('MOVE-3 only a charge ends in contact with an enemy', () => {
    const game = duel({}, { east: 2 });
    expect(game.refusal(move('Hans', [22, 24]))).toMatch(/Only a charge/);
    expect(game.refusal(move('Hans', [21.8, 24]))).toBeUndefined();
  });

  it('MOVE-4 a run is up to twice Movement', () => {
    const game = duel({}, FAR);
    expect(game.refusal(move('Hans', [28.1, 24]))).toMatch(/has 8"/);
    expect(game.order(move('Hans', [28, 24])).last('MOVE-4').inches).toBe(8);
  });

  const run = move('Hans', [12, 24]);

  it('MOVE-5 an enemy within 8" stops a run', () => {
    expect(duel({}, { east: 8 }).refusal(run)).toMatch(/within 8"/);
    expect(duel({}, { east: 8.1 }).refusal(run)).toBeUndefined();
  });

  it.each([
    { fleeing: true },
    { posture: 'stunned' },
    { posture: 'knockedDown' },
    { hidden: true },
  ])('MOVE-5 an enemy who is %o does not', (state) => {
    const terrain = [wall([23, 24], [20, 28])];
    expect(duel({}, { east: 4, ...state }, { terrain }).refusal(run)).toBeUndefined();
  });

  it('MOVE-5 an enemy who is out of sight or busy fighting still does', () => {
    const terrain = [wall([23, 24], [20, 28])];
    expect(duel({}, { east: 4 }, { terrain }).refusal(run)).toMatch(/within 8"/);
    const us = { Otto: { at: [25.98, 24] } };
    expect(duel({}, { east: 4 }, { us }).refusal(run)).toMatch(/within 8"/);
  });

  it('MOVE-6 a run may pass close by an enemy, who cannot intercept it', () => {
    const game = duel({ M: 6 }, { at: [30, 25.5] }).order(move('Hans', [32, 24]));
    expect(game.at('Hans')).toEqual([32, 24, 0]);
    expect(game.asked).toEqual([]);
  });

  it('MOVE-7 a runner cannot shoot or hide, but may cast', () => {
    const terrain = [wall([26.6, 27], [20, 28], 0.8)];
    const game = duel({ kit: ['bow'], spells: ['death-vision'] }, { east: 15 }, { terrain });
    expect(game.refusal(hide('Hans', [26, 24]))).toMatch(/cannot hide: running/);
    game.order(move('Hans', [26, 24]));
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/ran this turn/);
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
  });

  it('MOVE-8 nobody moves through a base, even a friend’s', () => {
    const game = duel({}, FAR, { us: { Otto: { east: 1 } } });
    expect(game.refusal(move('Hans', [24, 24]))).toMatch(/model is in the way/);
  });
});

describe('terrain', () => {
  it('TER-1 upper floors are open ground', () => {
    const game = duel({ at: [20, 24, 3] }, FAR, { terrain: [floor([18, 30], [22, 26])] });
    expect(game.order(move('Hans', [28, 24, 3])).at('Hans')).toEqual([28, 24, 3]);
  });

  it.each([
    ['TER-2 difficult ground halves a move', 2, 22],
    ['TER-3 very difficult ground quarters a move', 4, 21],
  ])('%s', (_, cost, x) => {
    const game = duel({}, NEAR, { terrain: [patch([20, 24], 5, cost)] });
    expect(game.refusal(move('Hans', [x, 24]))).toBeUndefined();
    expect(game.refusal(move('Hans', [x + 0.1, 24]))).toMatch(/has 4"/);
  });

  it('TER-4 a wall under 1" costs nothing to cross, and a higher one blocks', () => {
    const across = move('Hans', [24, 24]);
    expect(duel({}, NEAR, { terrain: BARRIER }).order(across).at('Hans')).toEqual([24, 24, 0]);
    const terrain = [wall([21.5, 21.8], [20, 28], 1)];
    expect(duel({}, NEAR, { terrain }).refusal(across)).toMatch(/wall is in the way/);
  });

  it('TER-5 a warrior may run and charge in difficult ground', () => {
    const terrain = [patch([20, 24], 10)];
    expect(duel({}, FAR, { terrain }).refusal(move('Hans', [24, 24]))).toBeUndefined();
    const game = duel({}, { east: 3.9 }, { terrain }).order(charge('Hans', 'Grim'));
    expect(game.gap('Hans', 'Grim')).toBe(0);
  });

  it('TER-5 a warrior gets through a window that he would fit', () => {
    const terrain = [...BARRIER, wall([21.5, 21.8], [20, 28], 3, 2.2)];
    expect(duel({}, NEAR, { terrain }).refusal(move('Hans', [24, 24]))).toBeUndefined();
  });
});
