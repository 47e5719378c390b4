import { describe, expect, it } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { spawn } from '../../src/mordheim/battle/creatures.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { randomHeading } from '../../src/mordheim/battle/scatter.ts';
import { GIANT_RAT } from '../../src/mordheim/lists/creatures.ts';
import { cardOf } from '../../src/mordheim/lists/list.ts';
import { defineScenario } from '../../src/mordheim/scenario.ts';
import { bearing, dungeon } from '../scenarios/gauntlet/dungeon.ts';
import { mine } from '../scenarios/horrors/mine.ts';
import { battle, charge, spot, wall } from '../support/battle.ts';

/** Adds a rat: M6, WS2, I4, Ld4. */
function infested(game, at) {
  const rat = spawn(game.battle, cardOf(GIANT_RAT, 'Rat'));
  Object.assign(rat, { place: 'table' }, spot(at));
  return game;
}

/** The creatures' turn is about to begin, with a rat at 10, 24. */
function ratsTurn(hans, grim = { at: [46, 46] }, { us = {}, ...setting } = {}) {
  const game = battle({ us: { Hans: hans, ...us }, them: { Grim: grim }, side: 1, ...setting });
  return infested(game, [10, 24]).endTurn();
}

describe('creatures', () => {
  it('ALL-3 they have a turn after each round, and none when there are none', () => {
    const turns = (game) => game.endTurn().endTurn().battle;
    const sides = () => battle({ us: { Hans: {} }, them: { Grim: { at: [46, 46] } } });
    expect(turns(sides())).toMatchObject({ round: 2, side: 0 });
    const game = infested(sides(), [2, 2]);
    expect([turns(game).round, game.events('ALL-3').length]).toEqual([1, 1]);
    expect(game.endTurn().battle).toMatchObject({ round: 2, side: 0 });
  });

  it('ALL-3 each charges the nearest warrior in reach, of any warband, and fights', () => {
    const game = ratsTurn({ at: [20, 24] }, { at: [10, 30] }).endTurn('Rat hit 1, Grim hit 1');
    expect([game.gap('Rat', 'Grim'), game.asked]).toEqual([0, []]);
  });

  it('ALL-3 with nobody in reach it walks towards the nearest, and does not run', () => {
    expect(
      ratsTurn({ at: [40, 24] })
        .endTurn()
        .at('Rat'),
    ).toEqual([16, 24, 0]);
  });

  it('ALL-3 it takes no notice of the objective that a scenario gives to bots', () => {
    const scenario = defineScenario({
      id: 'corner',
      title: 'Corner',
      credit: '',
      briefing: '',
      howToWin: 'Reach the corner.',
      rules: [],
      setUp: [],
      objective: () => ({ goal: { x: 2, y: 2, z: 0, radius: 1 }, urgent: true }),
    });
    const game = ratsTurn({ at: [40, 24] }, undefined, { scenario }).endTurn();
    expect(game.at('Rat')).toEqual([16, 24, 0]);
  });

  it('ALL-3 nearness is by route', () => {
    const terrain = [wall([0, 22], [21, 22])];
    const game = ratsTurn({ at: [10, 15] }, { at: [10, 40] }, { terrain }).endTurn();
    expect(game.at('Rat')).toEqual([10, 30, 0]);
  });

  it('ALL-3 it fights in the turn of whoever it touches, and in no other player’s', () => {
    const game = ratsTurn({ at: [15, 24] }).endTurn('Rat hit 1, Hans hit 1');
    expect(game.endTurn('Rat hit 1, Hans hit 1').endTurn().events('CC-1')).toHaveLength(2);
  });

  it('ALL-3 it takes Fear tests', () => {
    const game = ratsTurn({ at: [15, 24], rules: ['PSY-1'] }).endTurn('Rat PSY-3 2 3');
    expect(game.at('Rat')).toEqual([10, 24, 0]);
  });

  it('ALL-3 it takes no All Alone test, and a pack no Rout test', () => {
    const us = { Hans: { at: [11, 24], A: 0 }, Otto: { at: [9, 24], A: 0 } };
    const game = infested(battle({ us, them: { Grim: { at: [46, 46] } }, side: 1 }), [10, 24]);
    infested(game, [2, 2]).warrior('Rat 2').place = 'outOfAction';
    expect(game.endTurn().endTurn('Rat hit 1').state('Rat')).toBe('standing');
  });

  it('GAUNT-2 and GAUNT-13 it tests for traps like anyone else, moving and fighting', () => {
    const game = infested(bearing(dungeon({ Hans: { at: [20, 32] } }), 'Hans'), [12, 32]);
    game
      .endTurn()
      .endTurn()
      .endTurn('Rat GAUNT-2 1, Rat GAUNT-13 1, Hans GAUNT-13 1, Rat hit 1, Hans hit 1');
    expect(game.gap('Rat', 'Hans')).toBe(0);
  });

  it('ALL-3 it does not explore', () => {
    const game = infested(mine({ Hans: { at: [172, 164] } }), [172, 144.5]);
    game.warrior('Rat').turn.setOutFrom = spot([172, 146]);
    expect(game.step().events('HORROR-5')).toEqual([]);
  });

  it('ALL-3 a Hero earns experience for one, as for any enemy', () => {
    const game = battle({ us: { Hans: { rank: 'hero' } }, them: { Grim: { at: [46, 46] } } });
    infested(game, [24, 24]).order(charge('Hans', 'Rat')).endTurn('hit 3, wound 4, injury 5');
    const earnings = experienceOf(game.battle);
    expect(earnings.map(({ name }) => name)).toEqual(['Hans', 'Grim']);
    expect(earnings[0].awards).toContainEqual({ reason: 'Enemies put out of action', points: 1 });
  });
});

describe('random directions', () => {
  it('ALL-4 the lots are evenly spaced all round the circle', () => {
    let lots = 1;
    const angles = [];
    for (let lot = 1; lot <= lots; lot++) {
      const faces = (_, sides) => {
        lots = sides;
        return [lot];
      };
      const { x, y } = randomHeading(inlineContext({}, { faces }));
      expect(Math.hypot(x, y)).toBeCloseTo(1, 9);
      angles.push(Math.atan2(y, x));
    }
    expect(lots).toBeGreaterThanOrEqual(360);
    angles.sort((a, b) => a - b);
    for (let i = 1; i < lots; i++)
      expect(angles[i] - angles[i - 1]).toBeCloseTo((2 * Math.PI) / lots, 6);
  });
});
