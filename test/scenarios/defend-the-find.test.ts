import { describe, expect, it } from 'vitest';
import { defendTheFind as scenario } from '../../src/scenarios/defend-the-find.ts';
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

const built = (game) => game.step().step('', NO_TERRAIN);

/** Red attacks. The house is 8" by 6", so the count takes in bases that reach x = 34. */
function siege(us, them, setting = {}) {
  return staged(
    scenario,
    (game) => {
      built(game).battle.firstSide = 0;
      const [find] = game.battle.regions;
      game.battle.regions = [{ ...find, area: { ...find.area, halfLength: 4, halfWidth: 3 } }];
    },
    { us, them, ...setting },
  );
}

describe('Defend the Find', () => {
  it('FIND-1 the first building stands in the middle of the table', () => {
    const { table, regions } = mustered(scenario).step().battle;
    expect(table.pieces).toMatchObject([{ building: true }]);
    expect(regions).toMatchObject([{ purpose: 'objective', area: { x: 24, y: 24 } }]);
  });

  it('FIND-2 the smaller warband defends, with no roll, and the attacker goes first', () => {
    const { battle } = built(mustered(scenario, { them: { Grim: {}, Skab: {} } })).step();
    expect(battle.sides.map(({ role }) => role)).toEqual(['defender', 'attacker']);
    expect(battle.firstSide).toBe(1);
  });

  it('FIND-2 equal warbands roll off', () => {
    const { battle } = built(mustered(scenario)).step('FIND-2 2, FIND-2 5');
    expect(battle.sides.map(({ role }) => role)).toEqual(['attacker', 'defender']);
  });

  it('FIND-3 the defender sets up within 6" of it, then the attacker within 6" of any edges', () => {
    const game = built(mustered(scenario, { them: { Grim: {}, Skab: {} } })).step();
    const { halfLength, halfWidth } = game.battle.regions[0].area;
    const [east, south] = [24 + halfLength, 24 + halfWidth];
    expect(game.refusalInStep('', [put('Hans', east + 6.7, 24)])).toMatch(/outside/);
    expect(game.refusalInStep('', [put('Hans', east + 5.5, south + 5.5)])).toMatch(/outside/);
    game.step('', [put('Hans', east + 5.5, 24)]);
    expect(game.refusalInStep('', [put('Grim', 24, 6.7)])).toMatch(/outside/);
    game.step('', [put('Grim', 24, 5.5)]).step('', [put('Skab', 2, 30)]);
    expect([game.state('Grim'), game.state('Skab')]).toEqual(['standing', 'standing']);
  });

  it.each([
    ['more of his stand within 6"', { at: [34.4, 24] }, {}, [0]],
    ['one is just beyond 6"', { at: [34.6, 24] }, {}, undefined],
    ['one is 7" from a corner', { at: [33, 32] }, {}, undefined],
    ['one is knocked down', { at: [33, 24], posture: 'knockedDown' }, {}, undefined],
    ['the defender is away', { at: [40, 24] }, { at: [24, 40] }, [0]],
  ])('FIND-4 the attacker needs more as the defender’s turn ends: %s', (_, otto, grim, winners) => {
    const us = { Hans: { at: [16, 24] }, Otto: otto };
    const game = siege(us, { Grim: { at: [24, 24], ...grim } }, { side: 1 }).endTurn();
    expect(game.battle.result?.winners).toEqual(winners);
  });

  it('FIND-4 nobody is counted at the end of the attacker’s own turn', () => {
    const game = siege({ Hans: { at: [24, 24] } }, { Grim: { at: [44, 44] } }).endTurn();
    expect(game.battle.result).toBeNull();
    expect(game.endTurn().battle.result).toMatchObject({ winners: [0], rule: 'FIND-4' });
  });

  it('FIND-5 either warband gains a shard for each Hero inside, up to three', () => {
    const row = [21, 22.5, 24, 25.5].map((x, i) => [`Hero${i}`, { at: [x, 22], ...HERO }]);
    const them = { ...SHAKEN, Skab: { at: [22, 26], ...HERO }, Rat: { at: [26, 26] } };
    expect(shardsOf(blueRouts(siege(Object.fromEntries(row), them)))).toEqual([3, 1]);
  });
});
