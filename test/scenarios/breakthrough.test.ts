import { describe, expect, it } from 'vitest';
import { moveOf } from '../../src/bots/mordheim/quick/moving.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { objectiveOf } from '../../src/mordheim/battle/objective.ts';
import { breakthrough as scenario } from '../../src/scenarios/breakthrough.ts';
import { move } from '../support/battle.ts';
import { blueRouts, mustered, NO_TERRAIN, put, SHAKEN, staged } from './rulebook.ts';

/** The attacker starts in the south, and makes for the north. */
const northwards = (game) => game.step('', NO_TERRAIN).step('BREAK-1 2, BREAK-1 5', 'south');

function lastDash(otto, y = 2.4) {
  const us = {
    Hans: { at: [10, 6], group: 'Lads' },
    Otto: { at: [20, 1], ...otto },
    Slow: { at: [30, 30], group: 'Lads' },
    Idle: { at: [34, 30] },
  };
  const game = staged(scenario, northwards, { us, them: { Grim: { at: [44, 44] } } });
  return game.order(move('Hans', [10, y]));
}

describe('Breakthrough', () => {
  it('BREAK-1 the higher roll picks the attacker’s edge, even if it is the defender’s roll', () => {
    const game = northwards(mustered(scenario));
    expect(game.asked.at(-1).side).toBe(1);
    expect(game.battle.sides).toMatchObject([
      { role: 'attacker', edge: 'south' },
      { role: 'defender', edge: 'north' },
    ]);
  });

  it('BREAK-2 the attacker sets up within 8" and goes first; the defender keeps 14" from him', () => {
    const game = northwards(mustered(scenario));
    expect(game.refusalInStep('', [put('Hans', 10, 39)])).toMatch(/outside/);
    game.step('', [put('Hans', 10, 41)]);
    expect(game.refusalInStep('', [put('Grim', 24.8, 41)])).toMatch(/too close/);
    game.until('recovery', '', [put('Grim', 25.1, 41)]);
    expect(game.last('TURN-1').side).toBe(0);
  });

  it('BREAK-3 two who stand within 2" of the far edge win at once, and earn 1 for their groups', () => {
    const { battle } = lastDash({});
    expect(battle.result).toMatchObject({ winners: [0], rule: 'BREAK-3' });
    const earners = experienceOf(battle).filter(({ awards }) =>
      awards.some(({ reason, points }) => reason === 'Breaks through' && points === 1),
    );
    expect(earners.map(({ name }) => name)).toEqual(['Lads', 'Otto']);
  });

  it.each([
    ['is short of the line', {}, 2.6],
    ['is stunned', { posture: 'stunned' }, 2],
  ])('BREAK-3 the game goes on if one of the two %s', (_, otto, y) => {
    expect(lastDash(otto, y).battle.result).toBeNull();
  });

  it('bots run for it when two have a clear way, and otherwise fight', () => {
    const aimOf = (at) => {
      const us = { Hans: { at: [10, 20] }, Otto: { at: [12, 20] } };
      const them = { Grim: { at }, Skab: { east: 1, of: 'Grim' }, Rat: { south: 1, of: 'Grim' } };
      const game = staged(scenario, northwards, { us, them });
      return objectiveOf(game.battle, game.warrior('Hans'));
    };
    expect(aimOf([40, 40])).toMatchObject({ goal: { x: 10, y: 1 }, urgent: true });
    expect(aimOf([10, 8]).urgent).toBe(false);
  });

  it('bots that are a run from the line cross it, and win', () => {
    const us = { Hans: { at: [10, 9] }, Otto: { at: [20, 6] } };
    const game = staged(scenario, northwards, { us, them: { Grim: { at: [44, 44] } } });
    game.until('moves');
    for (const who of ['Hans', 'Otto']) game.order(moveOf(game.battle, game.warrior(who)));
    expect(game.battle.result).toMatchObject({ winners: [0], rule: 'BREAK-3' });
  });

  it('a bot whom nobody can catch runs on alone, though he has a shot', () => {
    const us = { Hans: { at: [10, 16], kit: ['bow'] }, Otto: { at: [28, 30] } };
    const them = { Grim: { at: [28, 24] }, Skab: { east: 1, of: 'Grim' } };
    const game = staged(scenario, northwards, { us, them }).until('moves');
    expect(game.order(moveOf(game.battle, game.warrior('Hans'))).at('Hans')).toEqual([10, 8, 0]);
  });

  it('BREAK-3 a rout ends it too, and one who is through alone earns nothing', () => {
    const game = staged(scenario, northwards, { us: { Hans: { at: [10, 1] } }, them: SHAKEN });
    expect(blueRouts(game).battle.result).toMatchObject({ winners: [0], rule: 'ROUT-1' });
    expect(game.earned('Hans')).toBe(0);
  });
});
