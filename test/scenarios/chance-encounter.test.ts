import { describe, expect, it } from 'vitest';
import { chanceEncounter as scenario } from '../../src/scenarios/chance-encounter.ts';
import {
  blueRouts,
  HERO,
  mustered,
  NO_TERRAIN,
  put,
  SHAKEN,
  shardsOf,
  staged,
} from './rulebook.ts';

/** Red carries 2 shards, and Blue 1. */
const laden = (game) => game.step('', NO_TERRAIN).step('CHANCE-3 4, CHANCE-3 2');

/** Blue sets up first, in the north-east. */
const quartered = (game) => laden(game).step('SKIRM-2 6, SKIRM-2 1', 'opponent', 'north-east');

describe('Chance Encounter', () => {
  it('CHANCE-1 the first takes a quarter, and the other the opposite one, 14" from every enemy', () => {
    const game = quartered(mustered(scenario));
    expect(game.refusalInStep('', [put('Grim', 23, 10)])).toMatch(/outside/);
    game.step('', [put('Grim', 25, 23)]);
    expect(game.refusalInStep('', [put('Hans', 2, 10)])).toMatch(/outside/);
    expect(game.refusalInStep('', [put('Hans', 16, 30)])).toMatch(/too close/);
    expect(game.step('', [put('Hans', 10, 30)]).state('Hans')).toBe('standing');
  });

  it.each([
    ['CHANCE-2 3, CHANCE-2 4', 0],
    ['CHANCE-2 1, CHANCE-2 4', 1],
    ['CHANCE-2 2, CHANCE-2 4, CHANCE-2 1, CHANCE-2 6', 1],
  ])(
    'CHANCE-2 a D6 and the leader’s Initiative, here 5 and 3, give the first turn: %s',
    (dice, side) => {
      const [us, them] = [{ Hans: { rank: 'leader', I: 5 } }, { Grim: { rank: 'leader' } }];
      const game = quartered(mustered(scenario, { us, them }));
      game.until('recovery', dice, [put('Grim', 40, 8)], [put('Hans', 8, 40)]);
      expect(game.last('TURN-1').side).toBe(side);
    },
  );

  /** Each of `ours` and `theirs` is a fallen Hero, given as the name of whoever felled him. */
  function takings(ours, theirs) {
    const fallen = (side, list) =>
      Object.fromEntries(list.map((_, i) => [side + i, { ...HERO, place: 'outOfAction' }]));
    const us = { Hans: {}, ...fallen('Red', ours) };
    const game = staged(scenario, laden, { us, them: { ...SHAKEN, ...fallen('Blue', theirs) } });
    for (const [side, list] of Object.entries({ Red: ours, Blue: theirs }))
      list.forEach((by, i) => (game.warrior(side + i).felledBy = by && game.warrior(by).id));
    return shardsOf(blueRouts(game));
  }

  it('CHANCE-3 each keeps its D3 shards, win or lose, whatever Henchmen fall', () => {
    expect(takings([], [])).toEqual([2, 1]);
  });

  it('CHANCE-4 a Hero taken out costs a shard and gains the enemy one, up to what was carried', () => {
    expect(takings(['Grim'], [])).toEqual([1, 2]);
    expect(takings([], ['Hans', 'Hans'])).toEqual([3, 0]);
  });

  it('CHANCE-4 the shard of a Hero whom no enemy felled goes to nobody', () => {
    expect(takings([null], [])).toEqual([1, 1]);
  });
});
