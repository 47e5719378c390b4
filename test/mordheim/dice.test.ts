import { describe, expect, it } from 'vitest';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { blows, charge, duel, floor, move, shoot, shot, tower } from '../support/battle.ts';

const FAR = { at: [45, 45] };

function climb(hans, dice) {
  const game = duel({ at: [20.5, 24], ...hans }, FAR, { terrain: [tower([21, 25], [22, 26])] });
  return game.order(move('Hans', [21.6, 24, 3, 'climb']), dice).last('CLIMB-3').outcome;
}

describe('dice', () => {
  it.each([
    [1, 'wound 1'],
    [2, 'wound 1'],
    [3, 'wound 1 1'],
    [4, 'wound 1 1'],
    [5, 'wound 1 1 1'],
    [6, 'wound 1 1 1'],
  ])('DICE-1 a D3 is half a D6, rounded up: %i', (face, wounds) => {
    const game = duel({ at: [20, 24, 3] }, FAR, { terrain: [floor([16, 20.2], [22, 26])] });
    game.order(move('Hans', [21, 24]), `JUMP-2 6, FALL-1.hits ${face}, ${wounds}`);
    expect(game.last('FALL-1.hits').total).toBe(Math.ceil(face / 2));
  });

  it('DICE-2 the second roll stands, and two reasons to re-roll give no third', () => {
    const hans = { rules: ['blessed-sight', 'burn-the-witch'] };
    const game = blows(hans, { rules: ['necromancy'] }, 'hit 3, hit 1');
    expect(game.last('CC-8')).toMatchObject({ dice: [1], rerolled: [3], outcome: 'miss' });
  });

  it('DICE-3 a 1 can hit', () => {
    expect(shot({ BS: 6 }, {}, 'hit 1, wound 1').last('SHOOT-8').outcome).toBe('hit');
  });

  it('DICE-3 a 6 can miss', () => {
    const game = shot({ BS: 1 }, { east: 13 }, 'hit 6', { options: { measuring: 'declared' } });
    expect(game.last('SHOOT-8').outcome).toBe('miss');
  });

  it('DICE-4 a tied roll-off is rolled again', () => {
    const game = duel().endTurn('CC-3 4, CC-3 4, Hans CC-3 2, Grim CC-3 3, Grim hit 1, Hans hit 1');
    expect(game.events('CC-3')).toHaveLength(4);
  });
});

describe('characteristics', () => {
  it('STAT-1 a profile has nine values, and an ordinary man has the basic ones', () => {
    const { profile } = READY_MADE[0].cards.find(({ kind }) => kind === 'warrior');
    expect(profile).toEqual({ M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 });
  });

  it.each([
    [3, 3, 'passed'],
    [3, 4, 'failed'],
    [6, 5, 'passed'],
    [9, 6, 'failed'],
  ])('STAT-2 a test needs the value or less, never a 6: value %i, roll %i', (I, face, outcome) => {
    expect(climb({ I }, `CLIMB-3 ${face}`)).toBe(outcome);
  });

  it.each([
    [7, '3 4', 'passed'],
    [7, '4 4', 'failed'],
    [1, '1 1', 'failed'],
    [12, '6 6', 'passed'],
  ])('STAT-3 two dice must not exceed Leadership %i, doubles or not: %s', (Ld, dice, outcome) => {
    const game = duel({ Ld }, { east: 4, rules: ['PSY-1'] });
    expect(game.order(charge('Hans', 'Grim'), `PSY-3 ${dice}`).last('PSY-3').outcome).toBe(outcome);
  });

  it('STAT-4 nobody shoots with Ballistic Skill 0', () => {
    const game = duel({ BS: 0, kit: ['bow'] }, { east: 5 });
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/Ballistic Skill/);
  });

  it('STAT-4 Weapon Skill 0 is hit with no roll', () => {
    expect(blows({}, { WS: 0 }, 'wound 4, injury 1').state('Grim')).toBe('knockedDown');
  });

  it('STAT-5 Movement stops at 0, and then goes nowhere', () => {
    const game = duel({ M: 0, kit: ['heavy-armour', 'shield'] }, FAR);
    expect(game.warrior('Hans').profile.M).toBe(0);
    expect(game.refusal(move('Hans', [20.5, 24]))).toMatch(/has 0"/);
  });

  it('STAT-5 Strength 0 wounds only with a weapon that adds to it', () => {
    expect(blows({ S: 0 }, {}, 'hit 4').state('Grim')).toBe('standing');
    expect(blows({ S: 0, kit: ['halberd'] }, {}, 'hit 4, wound 5').needed('WND-3')).toBe(6);
  });

  it('STAT-5 Toughness 0 is wounded with no roll', () => {
    expect(blows({}, { T: 0 }, 'hit 4, injury 3').state('Grim')).toBe('stunned');
  });

  it('STAT-5 Initiative 0 fails even on a 1', () => {
    expect(climb({ I: 0 }, 'CLIMB-3 1')).toBe('failed');
  });

  it('STAT-5 Attacks 0 strikes no blow', () => {
    expect(blows({ A: 0 }, {}, '').events('CC-8')).toEqual([]);
  });

  it('STAT-6 a warrior shoots, charges and fights behind him at no cost', () => {
    const away = { facing: { x: -1, y: 0 } };
    expect(shot(away, {}, 'hit 1').needed('SHOOT-8')).toBe(4);
    expect(duel(away, { east: 7.9 }).order(charge('Hans', 'Grim')).gap('Hans', 'Grim')).toBe(0);
    expect(blows(away, {}, 'hit 1').needed('CC-8')).toBe(4);
  });

  it('STAT-7 a charge declared before measuring can fall short', () => {
    const game = duel({}, { east: 20 }, { options: { measuring: 'declared' } });
    expect(game.order(charge('Hans', 'Grim')).gap('Hans', 'Grim')).toBe(16);
  });

  it('STAT-8 distance runs between the edges of bases, height included, and a limit is inclusive', () => {
    const terrain = [floor([40, 46], [22, 24.2], 5)];
    expect(shot({}, { east: 12 }, 'hit 1').needed('SHOOT-8')).toBe(4);
    expect(shot({}, { east: 12.1 }, 'hit 1').needed('SHOOT-8')).toBe(5);
    const above = shot({ at: [44.6, 24, 5] }, { at: [44.6, 36.9] }, 'hit 1', {
      terrain,
    });
    expect(above.last('SHOOT-8').why).toContainEqual({ name: 'long range', value: -1 });
  });
});
