import { describe, expect, test } from 'vitest';
import { takeOff } from '../../src/fantasy/battle/casualties.ts';
import { frontOf, separation } from '../../src/fantasy/battle/footprint.ts';
import { previewCharge } from '../../src/fantasy/planning/index.ts';
import { testImpacts } from '../../src/fantasy/battle/psychology.ts';
import { rush } from '../../src/fantasy/battle/rushing.ts';
import { ruleOf } from '../../src/fantasy/battle/special.ts';
import { advance, BREAK, charge, HIT, melee, move, SHOT, staged, type Setting } from './kit.ts';

const GO = charge('u1', 'u2');
const bullsAt = (target: string, setting?: Setting) =>
  staged(['4 bulls @24,30'], [target].flat(), setting);
const FLEE = { choose: { 'FB-CHARGE-2': 'flee' } };
const HOLD = { choose: { 'FB-CHARGE-2': 'hold' } };

describe('charges', () => {
  test('FB-CHARGE-1, FB-UNIT-5: the target must be in the front arc, and not hidden by another unit', () => {
    expect(bullsAt('10 troll-slayers @34,32').refusal(GO)).toContain('FB-UNIT-5');
    expect(
      staged(['bruiser @24,30'], ['dragon-slayer @24,20', '10 troll-slayers @24,26']).refusal(GO),
    ).toContain('FB-UNIT-5');
  });

  test('FB-CHARGE-3: a charge reaches twice the Movement, less terrain', () => {
    expect(bullsAt('10 troll-slayers @24,18').refusal(GO)).toBeUndefined();
    expect(bullsAt('10 troll-slayers @24,17.9').refusal(GO)).toContain('FB-CHARGE-3');
    expect(
      bullsAt('10 troll-slayers @24,19', { features: [['pool', 24, 25, 20, 2]] }).refusal(GO),
    ).toContain('FB-CHARGE-3');
  });

  test.each([
    ['south', 'front'],
    ['north', 'rear'],
    ['east', 'right'],
  ])('FB-CHARGE-4, FB-CHARGE-6: a unit facing %s is struck flush in the %s', (facing, face) => {
    const game = bullsAt(`20 troll-slayers @26,21 ${facing}`).play('moves', GO);
    expect(game.unit('u2').foes).toEqual([{ id: 'u1', face }]);
    expect(separation(game.unit('u1').at, game.unit('u2').at)).toBeCloseTo(0, 6);
  });

  test('FB-CHARGE-5: a charger wheels once, at a cost, to bring the most models to bear', () => {
    const game = bullsAt('20 troll-slayers @29,22');
    expect(previewCharge(game.battle, game.unit('u1'), game.unit('u2'))['inches']).toBeGreaterThan(
      8,
    );
    expect(Math.abs(game.play('moves', GO).unit('u1').at.x - 29)).toBeLessThan(1.2);
  });

  test('FB-CHARGE-7: two chargers share a front evenly', () => {
    const game = staged(['3 bulls @21,30', '3 bulls @27,30'], ['20 troll-slayers @24,24']).play(
      'moves',
      charge('u1', 'u3'),
      charge('u2', 'u3'),
    );
    expect(game.unit('u3').foes).toHaveLength(2);
    expect(game.unit('u1').at.x + game.unit('u1').at.halfWidth).toBeCloseTo(24);
  });

  test('FB-CHARGE-2, FB-CHARGE-8: a unit stands and shoots, at -1, only at a charger over half its charge away', () => {
    const far = bullsAt('3 leadbelchers @24,23').play('moves', GO);
    expect(far.offered('FB-CHARGE-2')).toEqual(['hold', 'shoot', 'flee']);
    expect(far.rolls(SHOT)).toEqual([[6, 5]]);
    expect(bullsAt('3 leadbelchers @24,25').play('moves', GO).offered('FB-CHARGE-2')).toEqual([
      'hold',
      'flee',
    ]);
  });

  test('FB-CHARGE-9, FB-PANIC-4: a target that does not flee far enough is destroyed, and friends within 4" test', () => {
    const game = staged(['4 bulls @24,30'], ['3 bulls @24,24', '3 bulls @31,22'], FLEE).play(
      'moves',
      GO,
    );
    expect(game.unit('u2').place).toBe('destroyed');
    expect(frontOf(game.unit('u1').at).y).toBeCloseTo(18, 1);
    expect(game.rolls('FB-PANIC-4', 'u3')).toEqual([[2, 7]]);
  });

  test('FB-CHARGE-10, FB-BASE-4: a charge declared unmeasured that falls short goes the plain Movement', () => {
    const game = bullsAt('10 troll-slayers @24,15', { options: { measuring: 'declared' } }).play(
      'moves',
      GO,
    );
    expect(game.first('FB-CHARGE-10').inches).toBeCloseTo(6, 1);
  });

  test('FB-CHARGE-11: a charger may redirect at a unit that the flight uncovers', () => {
    const game = staged(['bruiser @24,30'], ['4 bulls @24,27', '3 bulls @24,22'], {
      choose: { 'FB-CHARGE-2': ['flee', 'hold'] },
      dice: { 'FB-FLEE-1': 6 },
    });
    expect(game.play('moves', GO).unit('u1').foes[0].id).toBe('u3');
  });

  test('FB-SKIRM-4, FB-SKIRM-1: charged skirmishers close up and line up on the charger', () => {
    const game = staged(['10 troll-slayers @24,30'], ['8 gnoblar-trappers @24,25 east'], HOLD).play(
      'moves',
      GO,
    );
    expect(game.unit('u2')).toMatchObject({ loose: false, foes: [{ face: 'front' }] });
    // Five bases face the charger's front, and one more touches each corner.
    expect(game.unit('u2').at.halfWidth).toBeCloseTo(70 / 25.4);
  });

  test('FB-SKIRM-3: skirmishers charge in any direction', () => {
    const game = staged(['8 gnoblar-trappers @24,30'], ['10 troll-slayers @24,38 north']).play(
      'moves',
      GO,
    );
    expect(game.unit('u1').foes).toHaveLength(1);
  });

  test('FB-TERR-3: troops behind an obstacle are hit only on 6s', () => {
    const game = bullsAt('10 troll-slayers @24,26', {
      features: [['wall', 24, 26.5, 10, 0.5]],
    }).turn(GO);
    expect(game.rolls(HIT, 'u1')[0][1]).toBe(6);
  });

  test('FB-RUNE-2: the Rune of Slowness takes D6" off a charge', () => {
    const game = bullsAt('10 brotherhood standard rune-of-slowness @24,20', {
      dice: { 'FB-RUNE-2.slowness': [3] },
    });
    expect(game.turn(GO).all('FB-CHARGE-10')).toHaveLength(1);
  });

  test('FB-GNOB-4: Trappers shoot at whoever charges a Hunter near them, without the penalty', () => {
    const game = staged(
      ['10 troll-slayers @24,30'],
      ['hunter @24,25', '8 gnoblar-trappers @30,26'],
      HOLD,
    ).play('moves', GO);
    expect(game.first(SHOT, 'u3').why).toEqual([{ name: 'multiple shots', value: -1 }]);
  });
});

describe('fleeing and rallying', () => {
  const runaway = (spec: string, setting?: Setting) => {
    const game = staged([`${spec} @24,38`], ['10 troll-slayers @24,10'], setting);
    game.unit('u1').fleeing = true;
    return game;
  };

  test('FB-RALLY-1, FB-RALLY-2: a musician adds 1 to rallying, and the unit may then only reform', () => {
    const game = runaway('3 bulls musician', { dice: { 'FB-RALLY-1': [4, 4] } }).play('moves');
    expect(game.unit('u1').fleeing).toBe(false);
    expect(game.refusal(move('u1', advance(1)))).toContain('FB-RALLY-1');
    expect(
      game.refusal(move('u1', { type: 'reform', facing: { x: 1, y: 0 }, files: 2 })),
    ).toBeUndefined();
  });

  test('FB-RALLY-1, FB-RALLY-4, FB-FLEE-3, FB-FLEE-4: under a quarter cannot rally, runs for the nearest edge and is lost there', () => {
    const game = runaway('20 gnoblar-fighters', { dice: { 'FB-FLEE-1': 6 } });
    Object.assign(game.unit('u1'), { models: game.unit('u1').models.slice(0, 4), files: 4 });
    expect(game.play('moves').all('FB-RALLY-1')).toEqual([]);
    expect(game.unit('u1')).toMatchObject({ place: 'fled', at: { uy: 1 } });
  });

  test('FB-FLEE-1, FB-FLEE-2: a Movement over 6 flees 3D6", straight away and facing away', () => {
    const game = bullsAt('3 yhetees @24,20', { ...FLEE, dice: { 'FB-FLEE-1': [2, 3, 4] } }).turn(
      GO,
    );
    expect(game.first('FB-FLEE-2')).toMatchObject({ inches: expect.closeTo(9), to: { uy: -1 } });
  });
});

describe('psychology', () => {
  test('FB-PANIC-1, FB-RALLY-3, FB-BASE-1: outnumbered by fleeing friends, a unit that fails flees and cannot rally that turn', () => {
    const game = staged(['3 bulls @24,30', '4 bulls @32,30'], ['10 troll-slayers @60,4'], {
      dice: { 'FB-PANIC-1': [4, 4] },
    });
    game.unit('u2').fleeing = true;
    expect(game.play('moves').unit('u1').fleeing).toBe(true);
    expect(game.all('FB-RALLY-1', 'u1')).toEqual([]);
  });

  test.each([
    ['FB-PANIC-2, FB-PANIC-7: friends within 6" of a broken unit test once', '3 bulls', 1],
    ['FB-GNOB-3: nobody tests for broken Gnoblars', '20 gnoblar-fighters', 0],
  ])('%s', (_, beaten, tests) => {
    const game = melee('25 troll-slayers standard', [beaten, '3 bulls @33,24'], {
      dice: { [BREAK]: 6 },
    }).turn();
    expect(game.all('FB-PANIC-2')).toHaveLength(tests);
  });

  test('FB-PANIC-8: the death of a single model with under 5 Wounds causes no panic', () => {
    const game = melee('20 troll-slayers', ['butcher', '3 bulls @31,24'], {
      dice: { [HIT]: 6, 'FB-WOUND-1': 6 },
    }).turn();
    expect([game.unit('u2').place, game.all('FB-PANIC-2')]).toEqual(['destroyed', []]);
  });

  test('FB-PANIC-3, FB-PANIC-9: an engaged unit charged in the flank tests, and is not pursued by an enemy that has won nothing', () => {
    const game = melee(['10 troll-slayers', '10 troll-slayers @31,23 west'], '4 bulls', {
      stage: 'start',
      dice: { 'FB-PANIC-3': 6, 'FB-FLEE-1': 6 },
    });
    game.play('moves', charge('u2', 'u3'));
    expect([game.unit('u3').fleeing, game.all('FB-PURSUE-2')]).toEqual([true, []]);
  });

  test('FB-FEAR-1, FB-OGRE-1: Gnoblars who fail to charge Ogres do not move', () => {
    const game = staged(['20 gnoblar-fighters @24,30'], ['3 bulls @24,25'], {
      dice: { 'FB-FEAR-1': 3 },
    }).play('moves', GO);
    expect(game.refusal(move('u1', advance(1)))).toContain('FB-FEAR-1');
  });

  test('FB-FEAR-2: a unit that fails when charged flees if outnumbered, and otherwise hits on 6s', () => {
    const setting = { ...HOLD, dice: { 'FB-FEAR-2': 6 } };
    expect(bullsAt('20 gnoblar-fighters @24,25', setting).turn(GO).rolls(HIT, 'u2')[0][1]).toBe(6);
    expect(bullsAt('8 gnoblar-trappers @24,25', setting).play('rally', GO).unit('u2').fleeing).toBe(
      true,
    );
  });

  test('FB-FEAR-3: beaten and outnumbered by what it fears, a unit breaks with no test', () => {
    const game = melee('8 bulls', '20 gnoblar-fighters', {
      dice: { [HIT]: [6, 6, 6, 6, 6], 'FB-WOUND-1': 1 },
    });
    game.unit('u2').models.length = 10;
    expect([game.turn().all('FB-FEAR-3').length, game.all(BREAK)]).toEqual([1, []]);
  });

  test('FB-TERROR-1, FB-GIANT-1, FB-FEAR-4: Gnoblars test for terror once a game; Ogres only fear it', () => {
    const game = staged(['20 gnoblar-fighters @24,30', '3 bulls @30,30'], ['slavegiant @26,25'])
      .turn()
      .turn();
    game.play('moves', charge('u2', 'u3'));
    expect(game.all('FB-TERROR-1').map(({ who }) => who)).toEqual(['u1']);
    expect(game.all('FB-FEAR-1', 'u2')).toHaveLength(1);
  });

  test.each([
    ['FB-PSY-1, FB-OGRE-8', '2 maneaters'],
    ['FB-PSY-2, FB-SLAY-1', '10 troll-slayers'],
  ])('%s: %s neither test nor flee when a giant charges', (_, spec) => {
    const game = staged(['slavegiant @24,30'], [`${spec} @24,25`], FLEE).play('moves', GO);
    expect(game.events.map(({ rule, outcome }) => outcome ?? rule)).toEqual([
      'FB-CHARGE-1',
      'hold',
      'FB-CHARGE-3',
    ]);
  });
});

test('FB-CHARGE-5: a charger brings as many models into contact as it can, so two Bulls reach a lone Dwarf', () => {
  const game = staged(['3 bulls @24,29'], ['doomseeker @24,24']).turn(charge('u1', 'u2'));
  expect(game.rolls('FB-FIGHT-5', 'u1')).toEqual([[6, 5]]);
});

test('FB-FIGHT-1: a charger that ends touching a second enemy fights it too', () => {
  const slayers = ['10 troll-slayers @24,24', '10 troll-slayers @28,24'];
  const game = staged(['4 bulls @24,29'], slayers).turn(charge('u1', 'u2'));
  expect(game.first('FB-FIGHT-1').units).toEqual(['u1', 'u2', 'u3']);
  expect(game.rolls('FB-FIGHT-5', 'u3')).not.toEqual([]);
});

test('FB-CHARGE-9: rough ground counts against a charger that would run down a fleeing unit', () => {
  const after = (features: Setting['features']) =>
    staged(['3 bulls @24,32'], ['20 gnoblar-fighters @24,24'], {
      features,
      choose: { 'FB-CHARGE-2': 'flee' },
    })
      .play('moves', charge('u1', 'u2'))
      .unit('u2').place;
  expect([after([]), after([['rocks', 24, 28, 12, 4]])]).toEqual(['destroyed', 'table']);
});

test('FB-PANIC-3, FB-PURSUE-3: an engaged unit tests when pursuers run into its flank', () => {
  const game = staged(
    ['3 bulls @18,21 east', '3 bulls @24,24'],
    ['20 gnoblar-fighters @24,24'],
  ).lock('u2', 'u3');
  const impact = rush(
    game.battle,
    game.ctx,
    game.unit('u1'),
    [{ x: 1, y: 0 }, 7],
    ruleOf('FB-PURSUE-2.move'),
  );
  testImpacts(game.battle, game.ctx, [impact]);
  expect(game.first('FB-PANIC-3', 'u3')).toMatchObject({ target: 5, outcome: 'passed' });
});

test('DEPTHS-6: an overrun across the edge by the south-west corner leaves by the exit', () => {
  const game = staged(['3 bulls @2,45 west'], ['doomseeker @24,24'], { depths: true });
  rush(game.battle, game.ctx, game.unit('u1'), [{ x: -1, y: 0 }, 7], ruleOf('FB-PURSUE-2.move'));
  expect(game.unit('u1').place).toBe('exited');
});

test('FB-CHARGE-2: nobody reacts to a charger who is already dead', () => {
  const game = staged(['3 bulls @24,30', '3 bulls @50,40'], ['20 gnoblar-fighters @24,24']);
  game.play('reactions', charge('u1', 'u3'));
  takeOff(game.battle, game.unit('u1'), 'destroyed');
  game.play('moves');
  expect(game.offered('FB-CHARGE-2')).toBeUndefined();
  expect(game.all('FB-CHARGE-2')).toEqual([]);
});
