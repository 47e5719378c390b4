import { describe, expect, it } from 'vitest';
import { cast, charge, duel, floor, hide, move, shoot, wall } from '../support/battle.ts';

const LOW_WALL = wall([20.6, 20.9], [20, 28], 0.8);
const HIDDEN = { hidden: true };

function behindAWall(hans = {}, grim = {}, setting = {}) {
  return duel(hans, { east: 6, ...grim }, { terrain: [LOW_WALL], ...setting });
}

const isHidden = (game) => game.warrior('Hans').hidden;

describe('hiding', () => {
  it('HIDE-1 a warrior hides at the end of his move, behind something and not in the open', () => {
    const game = behindAWall({ at: [17, 24] }, { east: 9 });
    expect(game.refusal(hide('Hans', [17, 25]))).toMatch(/nothing to hide behind/);
    expect(isHidden(game.order(hide('Hans', [20, 24])))).toBe(true);
  });

  it('HIDE-2 he cannot hide after running or charging, or while stunned or fleeing', () => {
    const runner = behindAWall({ at: [14, 24] }, { east: 12 });
    expect(runner.refusal(hide('Hans', [20, 24]))).toMatch(/running/);
    const declared = { options: { measuring: 'declared' } };
    const charger = behindAWall({ at: [16, 24] }, { east: 12 }, declared);
    expect(charger.order(charge('Hans', 'Grim')).refusal(hide('Hans'))).toMatch(/charge/);
    expect(behindAWall({ posture: 'stunned' }).refusal(hide('Hans'))).toMatch(/stunned/);
    expect(behindAWall({ fleeing: true }).refusal(hide('Hans'), 'FLEE-2 1 1')).toMatch(/fleeing/);
  });

  it('HIDE-2 he does not hide if he falls on the way', () => {
    const terrain = [LOW_WALL, floor([15, 19.2], [22, 26], 2)];
    const game = behindAWall({ at: [19, 24, 2] }, { z: 0 }, { terrain });
    game.order(hide('Hans', [20, 24]), 'JUMP-2 6, FALL-1.hits 1, wound 1');
    expect(isHidden(game)).toBe(false);
  });

  it('HIDE-3 he cannot be shot at, charged or picked out by a spell', () => {
    const game = behindAWall(HIDDEN, { kit: ['bow'], spells: ['gnawdoom'] }, { side: 1 });
    expect(game.refusal(charge('Grim', 'Hans'))).toMatch(/hidden/);
    expect(game.refusal(shoot('Grim', 'Hans'))).toMatch(/hidden/);
    expect(game.refusal(cast('Grim', 'gnawdoom', 'Hans'))).toMatch(/out of sight/);
  });

  it('HIDE-4 he stays hidden over the turns, and while he creeps along the wall', () => {
    const game = behindAWall(HIDDEN).endTurn().endTurn();
    expect(isHidden(game.order(move('Hans', [20, 26])))).toBe(true);
  });

  it('HIDE-4 crossing a gap in the wall gives him away', () => {
    const terrain = [wall([20.6, 20.9], [20, 24.6], 0.8), wall([20.6, 20.9], [27, 30], 0.8)];
    const game = behindAWall(HIDDEN, {}, { terrain });
    expect(isHidden(game.order(move('Hans', [20, 28])))).toBe(false);
  });

  it.each([
    ['shoots', shoot('Hans', 'Grim'), 'hit 1'],
    ['casts', cast('Hans', 'death-vision'), 'cast 1 1'],
    ['steps into view', move('Hans', [22, 24]), ''],
  ])('HIDE-5 he is no longer hidden once he %s', (_, order, dice) => {
    const game = behindAWall({ ...HIDDEN, kit: ['bow'], spells: ['death-vision'] });
    expect(isHidden(game.order(order, dice))).toBe(false);
  });

  it('HIDE-5 an enemy finds him by moving to where all of him shows', () => {
    const game = behindAWall(HIDDEN, { at: [22, 30] }, { side: 1 });
    expect(isHidden(game.until('moves'))).toBe(true);
    expect(isHidden(game.order(move('Grim', [19, 30])))).toBe(false);
  });

  it('HIDE-6 an enemy senses him within its own Initiative in inches', () => {
    expect(behindAWall({}, { east: 5, I: 5 }).refusal(hide('Hans'))).toMatch(/Grim would notice/);
    expect(behindAWall({ I: 9 }, { east: 5.1, I: 5 }).refusal(hide('Hans'))).toBeUndefined();
    const game = behindAWall(HIDDEN, {}, { side: 1 });
    expect(isHidden(game.order(move('Grim', [23.9, 24])))).toBe(false);
  });

  it('HIDE-7 he sees out, and may charge from hiding', () => {
    const game = behindAWall(HIDDEN).order(charge('Hans', 'Grim'));
    expect(game.gap('Hans', 'Grim')).toBe(0);
    expect(isHidden(game)).toBe(false);
  });
});

describe('staying hidden', () => {
  it('HIDE-3 he may move along his wall, but is no longer hidden once he leaves it', () => {
    expect(isHidden(behindAWall(HIDDEN).order(move('Hans', [20, 26])))).toBe(true);
    expect(isHidden(behindAWall(HIDDEN).order(move('Hans', [17, 24])))).toBe(false);
  });

  it('HIDE-3 that is so even where no enemy can see him', () => {
    const game = behindAWall(HIDDEN, { east: 20 });
    game.battle.visibility = 4;
    expect(isHidden(game.order(move('Hans', [17, 24])))).toBe(false);
  });

  it.each(['knockedDown', 'stunned'])(
    'HIDE-5 an enemy who is %s still finds him within his Initiative',
    (posture) => {
      const found = (east) => !isHidden(behindAWall(HIDDEN, { east, posture }).step());
      expect([found(3), found(3.1)]).toEqual([true, false]);
    },
  );
});
