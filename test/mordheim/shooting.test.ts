import { describe, expect, it } from 'vitest';
import {
  blows,
  building,
  cast,
  duel,
  floor,
  move,
  shoot,
  shot,
  tower,
  wall,
} from '../support/battle.ts';

const ARCHER = { kit: ['bow'] };
const LARGE = { rules: ['LARGE-1'] };
const SHOT = shoot('Hans', 'Grim');
const DECLARED = { options: { measuring: 'declared' } };
/** Just in front of a Grim who is 6" east. */
const COVER = wall([26, 26.3], [23, 25], 0.8);

describe('who may shoot', () => {
  it('SHOOT-1 each warrior shoots once, with one weapon, in any order', () => {
    const us = { Otto: { south: 2, ...ARCHER } };
    const game = duel({ kit: ['bow', 'sling'] }, { east: 6 }, { us });
    game.order(shoot('Otto', 'Grim'), 'hit 1');
    expect(game.refusal(shoot('Otto', 'Grim'))).toMatch(/already shot/);
    game.order(SHOT, 'hit 1');
    expect(game.refusal(shoot('Hans', 'Grim', 'sling'))).toMatch(/already shot/);
  });

  it('SHOOT-2 nobody shoots while fighting, down or fleeing, or after trying a spell', () => {
    const archer = (hans, them = {}) => duel({ ...ARCHER, ...hans }, { east: 9 }, { them });
    expect(archer({}, { Other: { west: 0 } }).refusal(SHOT)).toMatch(/in combat/);
    expect(archer({ posture: 'knockedDown' }).refusal(SHOT)).toMatch(/knocked down/);
    expect(archer({ posture: 'stunned' }).refusal(SHOT)).toMatch(/stunned/);
    expect(archer({ fleeing: true }).refusal(SHOT, 'FLEE-2 1 1')).toMatch(/fleeing/);
    const wizard = archer({ spells: ['death-vision'] });
    wizard.order(cast('Hans', 'death-vision'), 'cast 1 1');
    expect(wizard.refusal(SHOT)).toMatch(/tried a spell/);
  });

  it('SHOOT-3 a wall blocks the view from the ground, but not from above it', () => {
    const terrain = [wall([23, 23.3], [20, 28], 2), floor([18, 20.5], [22, 26])];
    expect(duel(ARCHER, { east: 8 }, { terrain }).refusal(SHOT)).toMatch(/out of sight/);
    const above = duel({ ...ARCHER, at: [20, 24, 3] }, { east: 8, z: 0 }, { terrain });
    expect(above.refusal(SHOT)).toBeUndefined();
  });

  it('SHOOT-3 a model blocks the view too', () => {
    const game = duel(ARCHER, { east: 8 }, { us: { Ogre: { east: 3, ...LARGE } } });
    expect(game.refusal(SHOT)).toMatch(/out of sight/);
  });
});

describe('picking a target', () => {
  function choice(near, grim = {}, setting = {}) {
    const them = { Near: { east: 6, ...near } };
    return duel(ARCHER, { north: 9, ...grim }, { them, ...setting }).refusal(SHOT);
  }

  it('SHOOT-4 the closest enemy must be shot, unless a farther one is easier to hit', () => {
    expect(choice({})).toMatch(/Near is closer/);
    expect(choice({}, {}, { terrain: [COVER] })).toBeUndefined();
    expect(choice({}, { north: 13 }, { terrain: [COVER] })).toMatch(/Near is closer/);
  });

  it.each([{ fleeing: true }, { posture: 'knockedDown' }, { posture: 'stunned' }])(
    'SHOOT-4 a closer enemy who is %o may be shot or passed over',
    (state) => {
      expect(choice(state)).toBeUndefined();
      expect(choice({}, { north: 2, ...state })).toBeUndefined();
    },
  );

  it('SHOOT-4 a Large enemy may always be picked, in cover or not', () => {
    const terrain = [wall([18, 22], [10, 10.3], 0.9)];
    expect(choice({}, { north: 13.6, ...LARGE }, { terrain })).toBeUndefined();
  });

  it('SHOOT-5 nobody shoots into a fight, and those in it do not count as closest', () => {
    const us = { Otto: { at: [26.98, 24.98] } };
    expect(duel(ARCHER, { east: 6 }, { us }).refusal(SHOT)).toMatch(/in combat/);
    expect(choice({}, {}, { us })).toBeUndefined();
  });

  function fromAbove(z, platform, near) {
    const terrain = [platform([12, 20.3], [23.7, 30], z)];
    const hans = { ...ARCHER, at: [20, 24, z] };
    return duel(hans, { at: [30, 24] }, { terrain, them: { Near: { at: near } } }).refusal(SHOT);
  }

  it('SHOOT-6 from over 2" up he picks freely', () => {
    expect(fromAbove(2.1, floor, [20, 19])).toBeUndefined();
    expect(fromAbove(2, floor, [20, 19])).toMatch(/Near is closer/);
  });

  it('SHOOT-6 an enemy in his own building comes first', () => {
    expect(fromAbove(3, building, [14, 28, 3])).toMatch(/same building/);
  });

  it('SHOOT-6 he leans out to see the foot of his own wall', () => {
    const terrain = [tower([15, 20.5], [22, 26])];
    const game = duel({ ...ARCHER, at: [20, 24, 3] }, { at: [21.1, 24] }, { terrain });
    expect(game.refusal(SHOT)).toBeUndefined();
  });
});

describe('hitting', () => {
  it('SHOOT-7 a target that proves to be out of range is missed, and the shot is spent', () => {
    const game = shot({}, { east: 24.1 }, '', DECLARED);
    expect(game.events('SHOOT-7')).toHaveLength(1);
    expect(game.refusal(SHOT)).toMatch(/already shot/);
    expect(shot({}, { east: 24 }, 'hit 1', DECLARED).events('SHOOT-7')).toEqual([]);
  });

  it.each([6, 5, 4, 3, 2, 1, 0, -1, -2, -3].map((needed, i) => [i + 1, needed]))(
    'SHOOT-8 Ballistic Skill %i needs %i',
    (BS, needed) => {
      const game = shot({ BS }, {}, `hit ${Math.max(1, needed)}, wound 1`);
      expect(game.needed('SHOOT-8')).toBe(needed);
    },
  );

  it('SHOOT-9 cover, long range and moving are each -1, and a Large target is +1', () => {
    const needed = (grim, terrain = []) => shot({}, grim, 'hit 1', { terrain }).needed('SHOOT-8');
    expect(needed({ east: 6 })).toBe(4);
    expect(needed({ east: 6 }, [COVER])).toBe(5);
    expect(needed({ east: 12.1 })).toBe(5);
    expect(needed({ east: 6, ...LARGE })).toBe(3);
    const game = duel(ARCHER, { east: 6 }).order(move('Hans', [19.9, 24]));
    expect(game.order(SHOT, 'hit 1').needed('SHOOT-8')).toBe(5);
  });

  it('SHOOT-9 the modifiers add up', () => {
    const game = duel({ kit: ['short-bow'], BS: 5 }, { east: 6 }, { terrain: [COVER] });
    game.order(move('Hans', [17, 24])).order(shoot('Hans', 'Grim', 'short-bow'), 'hit 1');
    expect(game.needed('SHOOT-8')).toBe(5);
  });

  it('SHOOT-9 standing up and holding still are not moving', () => {
    const game = duel({ ...ARCHER, posture: 'knockedDown' }, { east: 6 }, { stage: 'recovery' });
    expect(game.order(move('Hans')).order(SHOT, 'hit 1').needed('SHOOT-8')).toBe(4);
  });

  it('SHOOT-10 a miss by exactly 1 hits the warrior who gave cover', () => {
    const us = { Otto: { at: [25, 24.45] } };
    const game = shot({}, { east: 6 }, 'hit 4, wound 4, injury 3', { us });
    expect([game.state('Otto'), game.state('Grim')]).toEqual(['stunned', 'standing']);
    expect(shot({}, { east: 6 }, 'hit 3', { us }).state('Otto')).toBe('standing');
  });

  it('SHOOT-11 a shot that needs a 7 cannot hit', () => {
    expect(shot({ BS: 1 }, { east: 13 }, 'hit 6', DECLARED).last('SHOOT-8').outcome).toBe('miss');
    expect(duel({ ...ARCHER, BS: 1 }, { east: 13 }).refusal(SHOT)).toMatch(/take a 7/);
  });

  it('SHOOT-12 the second of two shots picks its own target', () => {
    const game = duel({ kit: ['sling'] }, { east: 3 }, { them: { Other: { north: 5 } } });
    game.order(shoot('Hans', 'Grim', 'sling', { twice: true }), 'hit 5, wound 4, injury 6');
    game.order(shoot('Hans', 'Other', 'sling'), 'hit 5, wound 4, injury 3');
    expect(game.state('Other')).toBe('stunned');
  });

  it.each(['knockedDown', 'stunned'])('SHOOT-13 a %s target takes every roll', (posture) => {
    const grim = { posture, kit: ['light-armour'] };
    expect(shot({}, grim, 'hit 4, wound 4, save 1, injury 1').state('Grim')).toBe(posture);
  });

  it('LARGE-1 a model with the rule is a Large target', () => {
    const { why } = shot({}, LARGE, 'hit 1').last('SHOOT-8');
    expect(why).toEqual([{ name: 'large target', value: 1 }]);
  });

  it('LARGE-2 it is no easier to hit in a fight', () => {
    expect(blows({}, LARGE, 'hit 1').needed('CC-8')).toBe(4);
  });
});
