import { describe, expect, test } from 'vitest';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { stubbornLeadership } from '../../src/fantasy/battle/leadership.ts';
import { harm } from '../../src/fantasy/battle/wounds.ts';
import { attemptsOf, previewSpell, profileOf } from '../../src/fantasy/planning/index.ts';
import { BREAK, cast, HIT, melee, staged, WOUND, type Setting } from './kit.ts';

const [GRUEL, BRAIN, BULL, BONE, TOOTH, TROLL] = [6, 7, 8, 9, 10, 11].map((n) => `FB-GUT-${n}`);
const [CAST, DISPEL] = ['FB-MAGIC-3', 'FB-MAGIC-5'];

/** u1 casts, u2 is a unit of Bulls beside him, and u3 is the enemy. */
function coven(
  { dice, choose }: Setting = {},
  wizard = 'butcher',
  enemy = '20 troll-slayers',
  more: string[] = [],
) {
  return staged([`${wizard} @24,30`, '3 bulls @30,30'], [`${enemy} @24,18`, ...more], {
    stage: 'magic',
    dice: { [CAST]: 3, ...dice },
    choose: { [DISPEL]: '0', ...choose },
  });
}
const wounds = (game: ReturnType<typeof coven>) => game.unit('u1').models[0]?.wounds;

describe('the Magic phase', () => {
  test('FB-MAGIC-1, FB-MAGIC-2, FB-SLAY-4, FB-GUT-1: dice by level, and five for Slayers at 1,000 points', () => {
    expect(coven().battle.magic).toMatchObject({ power: 4, dispel: 5 });
    expect(
      coven({}, 'slaughtermaster', 'butcher', ['slaughtermaster @40,10']).battle.magic,
    ).toMatchObject({ power: 6, dispel: 5 });
  });

  test('FB-MAGIC-3: a Butcher rolls two dice at most, tries each spell once, and needs 3', () => {
    const game = coven({ dice: { [CAST]: [2] } });
    expect(game.refusal(cast('u1', BULL, 'u2', 3))).toContain(CAST);
    expect(previewSpell(game.battle, [...attemptsOf(game.battle)][0])).toMatchObject({
      chances: [{ cast: expect.closeTo(4 / 6) }, { cast: expect.closeTo(35 / 36) }],
    });
    expect(() => game.turn(cast('u1', BULL, 'u2', 1), cast('u1', BULL, 'u2', 1))).toThrow(
      'already tried',
    );
    expect(game.first(CAST).outcome).toBe('failed');
  });

  test('FB-MAGIC-4: two 6s cannot be dispelled', () => {
    expect(
      coven({ dice: { [CAST]: 6 } })
        .turn(cast('u1', BULL, 'u2'))
        .offered(DISPEL),
    ).toBeUndefined();
  });

  test.each([
    [[2, 2, 2], 'dispelled', 4],
    [[2, 2, 1], 'failed', 3],
    [[1, 1, 6], 'twoOnes', 3],
  ])(
    'FB-MAGIC-5, FB-GUT-3: %j against 6 is %s, and only a spell that stands harms its caster',
    (faces, outcome, left) => {
      const game = coven({ dice: { [DISPEL]: faces }, choose: { [DISPEL]: '3' } }).turn(
        cast('u1', TROLL, 'u2'),
      );
      expect([game.first(DISPEL).outcome, wounds(game)]).toEqual([outcome, left]);
    },
  );

  test('FB-MAGIC-6, FB-GUT-5: a boost is ended on 7+ in the enemy’s own phase', () => {
    const game = coven({ dice: { [DISPEL]: [3, 4] } }).play('start', cast('u1', BULL, 'u2'));
    expect(game.unit('u2').effects).toHaveLength(1);
    expect(game.turn({ type: 'dispel', target: 'u2', dice: 2 }).unit('u2').effects).toEqual([]);
  });

  test('FB-MAGIC-7: no missile is cast into a fight', () => {
    const game = melee(['3 bulls', 'butcher @30,30'], '20 troll-slayers', { stage: 'magic' });
    expect(game.refusal(cast('u2', BONE, 'u3'))).toContain('FB-MAGIC-7');
  });

  test.each([
    [
      'FB-MAGIC-8, FB-SOPT-7: Wards of Grimnir give a free die, only once',
      '10 brotherhood standard rune-of-sanctuary',
      [],
      1,
    ],
    [
      'FB-SOPT-7: they cover units within 6"',
      '10 troll-slayers',
      ['dragon-slayer wards-of-grimnir @30,16'],
      1,
    ],
    [
      'FB-RUNE-2: so does the Rune of Sanctuary',
      '10 troll-slayers',
      ['dragon-slayer battle-standard rune-of-sanctuary @u3'],
      1,
    ],
    ['FB-MAGIC-8: other units have none', '10 troll-slayers', [], undefined],
  ])('%s', (_, enemy, more, dice) => {
    expect(
      coven({}, 'butcher', enemy, more)
        .turn(cast('u1', BONE, 'u3'))
        .first(DISPEL)?.dice?.length,
    ).toBe(dice);
  });

  test('FB-OOPT-14, FB-ARMY-3: a Tooth-Gnoblar adds 1 and a Power Stone two dice, once each', () => {
    const aids = ['FB-OOPT-14.tooth', 'FB-ARMY-3.stone'];
    const game = coven({}, 'butcher tooth-gnoblar power-stone').play(
      'shooting',
      cast('u1', BULL, 'u2', 2, aids),
    );
    expect([
      game.first(CAST).total,
      game.unit('u1').rules.filter((id) => aids.includes(id)),
    ]).toEqual([13, []]);
  });
});

describe('Gut Magic', () => {
  test('FB-GUT-2: a spell that has worked needs 3 more for the next caster', () => {
    const game = staged(['butcher @24,30', 'butcher @27,30'], ['10 troll-slayers @60,4'], {
      dice: { [CAST]: 3 },
      choose: { [DISPEL]: '0' },
    });
    expect(
      game
        .turn(cast('u1', BULL, 'u1'), cast('u2', BULL, 'u2'))
        .all(CAST)
        .map(({ target }) => target),
    ).toEqual([3, 6]);
  });

  test('FB-GUT-4: a new boost replaces the old, and ends when its caster dies', () => {
    const game = coven().turn(cast('u1', BULL, 'u2'), cast('u1', TOOTH, 'u2'));
    expect(game.unit('u2').effects.map(({ rule }) => rule)).toEqual([TOOTH]);
    slay(game.battle, game.ctx, game.unit('u1'), [...game.unit('u1').models], 'blow');
    expect(game.turn().unit('u2').effects).toEqual([]);
  });

  test('FB-GUT-4, FB-GUT-12: boosts are for Ogres within 6", or 12" of a Slaughtermaster', () => {
    const game = staged(
      ['butcher @24,30', 'slaughtermaster @24,33', '3 bulls @36,30', '3 yhetees @18,30'],
      ['10 troll-slayers @60,4'],
      { stage: 'magic' },
    );
    const refusals = [cast('u1', BULL, 'u3'), cast('u2', BULL, 'u3'), cast('u1', BULL, 'u4')].map(
      game.refusal,
    );
    expect(refusals).toEqual([
      expect.stringContaining('6"'),
      undefined,
      expect.stringContaining('Only Ogres'),
    ]);
  });

  test('FB-GUT-6: Bloodgruel heals a Wound on 2+, and hits at Strength 6 on a 1', () => {
    const after = [2, 1].map((roll) => {
      const game = coven({ dice: { 'FB-GUT-3': roll, [WOUND]: 3 } });
      game.unit('u1').models[0].wounds = 2;
      return wounds(game.turn(cast('u1', GRUEL, 'u1')));
    });
    expect(after).toEqual([3, 1]);
  });

  test('FB-GUT-7: Braingobbler forces a Panic test, and is useless against Slayers', () => {
    expect(coven().refusal(cast('u1', BRAIN, 'u3'))).toContain(BRAIN);
    expect(
      coven({ dice: { [BRAIN]: 4 } }, 'butcher', '3 bulls')
        .turn(cast('u1', BRAIN, 'u3'))
        .unit('u3').fleeing,
    ).toBe(true);
  });

  test.each([
    ['south', true],
    ['north', undefined],
  ])('FB-GUT-7: from a Butcher who faces %s, the line is ours: %s', (facing, ruled) => {
    const game = staged([`butcher @24,30 ${facing}`], ['3 bulls @24,20'], {
      stage: 'magic',
      dice: { [CAST]: 3, 'FB-GUT-3': 3 },
      choose: { [DISPEL]: '0' },
    }).turn(cast('u1', BRAIN, 'u2'));
    expect(game.first(BRAIN).ruled).toBe(ruled);
  });

  test('FB-GUT-8: Bullgorger adds 1 Strength, for a Strength test', () => {
    const game = coven({ dice: { 'FB-GUT-3': [5] } }).turn(cast('u1', BULL, 'u2'));
    expect([profileOf(game.unit('u2'), game.unit('u2').models[0]).S, wounds(game)]).toEqual([5, 3]);
  });

  test('FB-GUT-9: Bonecruncher does 2D6 hits of Strength 2, after a hit on the caster', () => {
    expect(
      coven({ dice: { [BONE]: 4 } })
        .turn(cast('u1', BONE, 'u3'))
        .rolls(WOUND),
    ).toEqual([
      [1, 3],
      [8, 6],
    ]);
  });

  const boosted = (spell: string, dice = {}) =>
    melee(['3 bulls', 'butcher @30,28'], '20 troll-slayers', {
      stage: 'magic',
      dice: { [CAST]: 3, ...dice },
      choose: { [DISPEL]: '0' },
    }).turn(cast('u2', spell, 'u1'));

  test('FB-GUT-10: Toothcracker adds 1 Toughness and makes the unit stubborn', () => {
    const game = boosted(TOOTH, { [HIT]: 6 });
    expect([game.first(WOUND, 'u3').strength, game.rolls(BREAK)]).toEqual([5, [[2, 7]]]);
  });

  test('FB-GUT-11, FB-WEAP-7: Trollguts undoes wounds on 4+, and those count for nothing', () => {
    const game = boosted(TROLL, {
      [HIT]: [...Array(9).fill(1), 6, 6, 6],
      [WOUND]: 6,
      'FB-WEAP-7': [4, 4, 3],
    });
    expect([game.left('u1'), game.score(1).Wounds]).toEqual([3, 1]);
  });

  test('FB-GUT-13, FB-PSY-5: each miscast does what the chart says', () => {
    const miscast = (roll: number) =>
      coven({ dice: { [CAST]: 1, 'FB-GUT-13': [roll], 'FB-GUT-13.harm': 4 } }).turn(
        cast('u1', BULL, 'u2'),
      );
    const later = (roll: number, spell: string) =>
      miscast(roll)
        .turn()
        .play('magic')
        .refusal(cast('u1', spell, 'u2'));
    expect([wounds(miscast(1)), miscast(2).rolls(WOUND), wounds(miscast(3))]).toEqual([
      undefined,
      [[4, 5]],
      2,
    ]);
    expect([later(2, TOOTH), later(4, BULL), later(4, TOOTH)].map(Boolean)).toEqual([
      true,
      true,
      false,
    ]);
    const sick = melee('butcher', '20 troll-slayers', {
      stage: 'magic',
      dice: { 'FB-GUT-13': 5 },
    }).play('shooting', cast('u1', BULL, 'u1'));
    expect(sick.rolls(WOUND)).toEqual(Array(3).fill([1, 6]));
    expect(miscast(6).turn().turn().rolls(HIT, 'u1')).toEqual([[4, 4]]);
  });
});

describe('ranges', () => {
  // Nine Ogres are 14.2" wide, and the Butcher stands in the middle.
  test('FB-MAGIC-7: a spell’s range runs from the caster, not from the end of his unit', () => {
    const refusalAt = (x: number) =>
      staged(['8 bulls @24,30 8', 'butcher @u1', `3 bulls @${x},33`], ['10 troll-slayers @60,4'], {
        stage: 'magic',
      }).refusal(cast('u2', BULL, 'u3'));
    expect([refusalAt(32), refusalAt(34)]).toEqual([undefined, expect.stringContaining('6"')]);
  });

  test('FB-SOPT-7: the Wards’ 6" run from the model who has them', () => {
    const warded = ['19 troll-slayers @38,18 19', 'dragon-slayer wards-of-grimnir @u4'];
    const game = coven({}, 'butcher', '10 troll-slayers', warded).turn(cast('u1', BONE, 'u3'));
    expect(game.all(DISPEL)).toEqual([]);
  });

  test('FB-GUT-8: a Slaughtermaster’s boost beyond 6" is marked as our ruling', () => {
    const ruledAt = (x: number) =>
      staged(['slaughtermaster @24,30', `3 bulls @${x},30`], ['10 troll-slayers @60,4'], {
        dice: { [CAST]: 3 },
        choose: { [DISPEL]: '0' },
      })
        .turn(cast('u1', BULL, 'u2'))
        .first(BULL).ruled;
    expect([ruledAt(30), ruledAt(36)]).toEqual([undefined, true]);
  });
});

describe('boosts that last', () => {
  const ENDING = 'FB-MAGIC-6';
  const strengths = (game: ReturnType<typeof coven>, id: string) =>
    game.unit(id).models.map((model) => profileOf(game.unit(id), model).S);

  test('FB-MAGIC-6: dispel dice left over end a boost on 7+, but not in the phase of its casting', () => {
    const game = coven({ dice: { [DISPEL]: [2, 2, 3] } }).play('start', cast('u1', BULL, 'u2'));
    expect(game.offered(ENDING)).toBeUndefined();
    game.play('start').turn();
    expect([game.offered(ENDING), game.unit('u2').effects]).toEqual([
      ['3', '2', '4', '5', '0'],
      [],
    ]);
  });

  test('FB-MAGIC-6: a boost that is cast afresh is safe for that phase', () => {
    const game = coven()
      .turn(cast('u1', BULL, 'u2'))
      .turn()
      .turn(cast('u1', BULL, 'u2'));
    expect(game.offered(ENDING)).toBeUndefined();
  });

  test('FB-GUT-4: a boost on a Hunter does not touch his Sabretusks', () => {
    const game = staged(['butcher @24,30', 'hunter sabretusk @28,30'], ['10 troll-slayers @60,4'], {
      dice: { [CAST]: 3 },
      choose: { [DISPEL]: '0' },
    });
    expect(strengths(game.turn(cast('u1', BULL, 'u2')), 'u2')).toEqual([6, 4]);
  });

  const joinedUnder = (spell: string) =>
    coven({ choose: { [ENDING]: '0' } })
      .turn(cast('u1', spell, 'u1'))
      .turn()
      .turn({ type: 'join', who: 'u1', target: 'u2' });

  test('FB-GUT-4: a boosted character who joins a unit keeps the boost, and the unit has none', () => {
    expect(strengths(joinedUnder(BULL), 'u2')).toEqual([5, 4, 4, 4]);
  });

  test('FB-GUT-10, FB-PSY-3: his stubbornness does not pass to them', () => {
    expect(stubbornLeadership(joinedUnder(TOOTH).unit('u2'))).toBe(0);
  });

  test('FB-GUT-11: nor does his regeneration', () => {
    const { battle, ctx, unit, all } = joinedUnder(TROLL);
    for (const model of [unit('u2').models[0], unit('u2').models[3]])
      harm(battle, ctx, unit('u2'), model, 1, 'blow');
    expect(all('FB-WEAP-7')).toHaveLength(1);
  });
});

test('FB-OOPT-14: a spell’s odds count the help that is to be used up', () => {
  const { battle } = coven({}, 'butcher tooth-gnoblar');
  const [attempt] = attemptsOf(battle);
  battle.magic = { ...battle.magic, cast: [attempt.spell.id] };
  const preview = previewSpell(battle, attempt, ['FB-OOPT-14.tooth']);
  expect(preview).toMatchObject({
    value: 6,
    chances: [{ cast: expect.closeTo(2 / 6) }, { cast: expect.closeTo(30 / 36) }],
  });
  const stone = coven({}, 'butcher power-stone').battle;
  expect(previewSpell(stone, [...attemptsOf(stone)][0], ['FB-ARMY-3.stone'])).toMatchObject({
    chances: [{ miscast: expect.closeTo(16 / 216) }, { miscast: expect.closeTo(171 / 1296) }],
  });
});
