import { describe, expect, it } from 'vitest';
import { addEffect } from '../../../src/mordheim/battle/effects.ts';
import { experienceOf } from '../../../src/mordheim/battle/experience.ts';
import { specialRule } from '../../../src/mordheim/battle/special.ts';
import { cast, charge, move, shoot, TO, wall } from '../../support/battle.ts';
import { CLEAR_AIR, FAR_OFF, isLost, moor } from './moor.ts';

const LOST = { lost: true };
const recovery = { stage: 'recovery' };
const wanders = (inches, way = 'east') => `DOWNS-4.distance ${inches}, ${TO[way]}`;
const walk = move('Hans', [23, 24]);

describe('getting lost', () => {
  it.each([2, 6])('DOWNS-3 a %i before moving is clear', (roll) => {
    const game = moor({ Hans: {} }).order(walk, `DOWNS-3 ${roll}`);
    expect(game.events('DOWNS-3')).toMatchObject([{ who: 'Hans', outcome: 'clear' }]);
  });

  it('DOWNS-3 a 1 is a Leadership test, and passing it lets him move', () => {
    const game = moor({ Hans: {} }).order(walk, 'DOWNS-3 1, DOWNS-3.test 3 4');
    expect(game.events('DOWNS-3')).toMatchObject([{ dice: [1], outcome: 'test' }]);
    expect(game.at('Hans')).toEqual([23, 24, 0]);
  });

  it.each([
    ['move', walk],
    ['charge', charge('Hans', 'Grim')],
  ])('DOWNS-3 and DOWNS-4 failing it loses him, and he wanders in place of his %s', (_, order) => {
    const game = moor({ Hans: {} }, { Grim: { east: 5 } });
    game.order(order, `DOWNS-3 1, DOWNS-3.test 4 4, ${wanders(3, 'south')}`).endTurn();
    expect([isLost(game, 'Hans'), game.at('Hans')]).toEqual([true, [20, 27, 0]]);
  });

  it('DOWNS-3 each rolls for himself, and one who keeps still does not', () => {
    const game = moor({ Hans: {}, Otto: { south: 2 }, Karl: { north: 2 } });
    game.order(walk, 'Hans DOWNS-3 2').order(move('Otto', [22, 28]), 'Otto DOWNS-3 2');
    expect(game.order(move('Karl')).endTurn().events('DOWNS-3')).toHaveLength(2);
  });
});

describe('wandering', () => {
  it('DOWNS-4 he goes D6" at random in his own turn, or 2D6" if fleeing', () => {
    const game = moor({ Hans: LOST }).endTurn(wanders(5, 'west')).endTurn(CLEAR_AIR);
    expect(game.at('Hans')).toEqual([15, 24, 0]);
    const fleeing = moor({ Hans: { ...LOST, fleeing: true } }).endTurn(wanders('5 4', 'north'));
    expect(fleeing.at('Hans')).toEqual([20, 15, 0]);
  });

  it('DOWNS-4 he cannot charge, shoot, cast or be moved', () => {
    const hans = { ...LOST, kit: ['bow'], spells: ['dark-blood'] };
    const game = moor({ Hans: hans }, { Grim: { east: 5 } });
    expect(game.refusal(charge('Hans', 'Grim'))).toMatch(/lost/);
    for (const order of [walk, shoot('Hans', 'Grim'), cast('Hans', 'dark-blood', 'Grim')])
      expect(game.refusal(order, wanders(1))).toMatch(/lost|wandered/);
  });

  it('DOWNS-4 he does not wander while down or engaged', () => {
    const down = moor({ Hans: { ...LOST, posture: 'knockedDown' } }).until('moves');
    const engaged = moor({ Hans: LOST }, { Grim: { east: 0 } }).until('moves');
    expect([down.at('Hans')[0], engaged.at('Hans')[0]]).toEqual([20, 20]);
  });

  it.each([
    [3, 22.5],
    [0.8, 26],
  ])('DOWNS-4 he stops only at what he would have to climb: a wall %d" high', (height, x) => {
    const terrain = [wall([23, 23.4], [20, 28], height)];
    expect(moor({ Hans: LOST }, FAR_OFF, { terrain }).endTurn(wanders(6)).at('Hans')[0]).toBe(x);
  });

  it.each([
    [2, 'Grim hit 1, Hans hit 1'],
    [4, 'Hans hit 1, Grim hit 1'],
  ])('DOWNS-5 blundering into an enemy at Initiative %i, blows go "%s"', (I, blows) => {
    const game = moor({ Hans: { ...LOST, I } }, { Grim: { east: 2 } });
    game.until('combat', wanders(6));
    expect([game.gap('Hans', 'Grim'), game.warrior('Hans').turn.charged]).toEqual([0, true]);
    expect(game.endTurn(blows).events('CC-8')).toHaveLength(2);
  });

  it('DOWNS-5 it counts as a charge, so his enemy may have to test for fear', () => {
    const game = moor({ Hans: { ...LOST, rules: ['PSY-1'] } }, { Grim: { east: 2 } });
    expect(game.until('moves', `${wanders(6)}, Grim PSY-2 6 6`).last('PSY-2').outcome).toBe(
      'failed',
    );
  });

  it.each([
    ['east', [46, 24]],
    ['west', [2, 24]],
    ['north', [24, 2]],
    ['south', [24, 46]],
  ])('DOWNS-9 off the %s edge he is gone for good, and has not escaped', (way, at) => {
    const game = moor({ Hans: { ...LOST, at, rank: 'hero' }, Otto: { at: [10, 10] } });
    game.until('moves', wanders(3, way));
    expect([game.state('Hans'), game.battle.result]).toEqual(['lost', null]);
    expect(experienceOf(game.battle)[0].awards).toEqual([]);
  });
});

describe('the start of his turn', () => {
  const opening = (dice, hans = {}, us = {}, them = FAR_OFF) =>
    moor({ Hans: { ...LOST, ...hans }, ...us }, them, recovery).step(`${CLEAR_AIR}, ${dice}`);

  it('DOWNS-6 he tests on his own Leadership, however near his leader, and flees if he fails', () => {
    const game = opening('DOWNS-6 4 4', {}, { Otto: { north: 1, rank: 'leader', Ld: 10 } });
    expect(game.state('Hans')).toBe('fleeing');
    expect(game.until('moves', wanders('2 2')).at('Hans')).toEqual([24, 24, 0]);
  });

  it('DOWNS-6 a pass stops him fleeing, in place of a rally', () => {
    const game = opening('DOWNS-6 3 4, DOWNS-7 1', { fleeing: true }, {}, { Grim: { west: 2 } });
    expect(game.state('Hans')).toBe('standing');
    expect(game.until('moves', wanders(2)).at('Hans')).toEqual([22, 24, 0]);
  });

  it('DOWNS-6 failing while engaged gives his enemy a free hit before he flees', () => {
    const game = opening('DOWNS-6 6 6, Grim wound 1', {}, {}, { Grim: { east: 0 } });
    expect(game.until('moves', wanders('2 2', 'west')).gap('Hans', 'Grim')).toBe(4);
  });

  it.each(['PSY-13', 'unbreakable', 'combat-master', 'absolute-faith', 'fearless', 'holy-relic'])(
    'DOWNS-6 one with %s passes without a roll',
    (rule) => {
      expect(opening('DOWNS-7 1', { rules: [rule] }).state('Hans')).toBe('standing');
    },
  );

  it('DOWNS-6 he does not test in the enemy’s turn', () => {
    const game = moor({ Hans: LOST }, FAR_OFF, { ...recovery, side: 1 }).endTurn(CLEAR_AIR);
    expect(game.events('DOWNS-6')).toEqual([]);
  });

  it('DOWNS-7 on a 6 he finds his bearings and may charge at once; on a 5 he is still lost', () => {
    const game = opening('DOWNS-6 1 1, DOWNS-7 6', {}, {}, { Grim: { east: 5 } });
    expect(game.last('DOWNS-7').outcome).toBe('found');
    expect(game.order(charge('Hans', 'Grim'), 'DOWNS-3 2').gap('Hans', 'Grim')).toBe(0);
    const still = opening('DOWNS-6 1 1, DOWNS-7 5');
    expect([still.last('DOWNS-7').outcome, isLost(still, 'Hans')]).toEqual(['lost', true]);
  });

  it('DOWNS-7 one who is fleeing does not roll', () => {
    expect(opening('DOWNS-6 6 6').events('DOWNS-7')).toEqual([]);
  });
});

describe('friends', () => {
  it('DOWNS-8 wandering into a friend ends it', () => {
    const game = moor({ Hans: LOST, Otto: { east: 2 } }).until('moves', wanders(6));
    expect([isLost(game, 'Hans'), game.gap('Hans', 'Otto')]).toEqual([false, 0]);
  });

  it('DOWNS-8 so does a friend who moves into contact, but not one who stops short', () => {
    const game = moor({ Hans: LOST, Otto: { at: [21, 27] }, Karl: { at: [21, 21] } });
    game.order(move('Karl', [21, 22.8]), `${wanders(1)}, DOWNS-3 2`);
    expect(isLost(game, 'Hans')).toBe(true);
    expect(isLost(game.order(move('Otto', [21, 25]), 'DOWNS-3 2'), 'Hans')).toBe(false);
  });

  it('DOWNS-8 a friend who was touching him already does not count', () => {
    const game = moor({ Hans: LOST, Otto: { east: 0 } }).until('moves', wanders(6));
    expect([isLost(game, 'Hans'), game.at('Hans')]).toEqual([true, [20, 24, 0]]);
  });

  it('DOWNS-8 two lost friends who meet both recover, before the second can wander off', () => {
    const game = moor({ Hans: LOST, Otto: { ...LOST, east: 2 } }).until('moves', wanders(6));
    expect([isLost(game, 'Hans'), isLost(game, 'Otto')]).toEqual([false, false]);
  });
});

describe('giving up hope', () => {
  it('DOWNS-10 it is a draw if only a wild Squig could make up the number', () => {
    const game = moor({ Hans: {} }, { Grim: { place: 'outOfAction' } });
    addEffect(game.battle, game.warrior('Hans'), specialRule('wild'));
    expect(game.step().battle.result).toMatchObject({ winners: [], rule: 'DOWNS-10.draw' });
  });
});
