import { describe, expect, test } from 'vitest';
import { previewShot, volleysOf, type ShotPreview } from '../../src/fantasy/planning/index.ts';
import { advance, charge, melee, move, shoot, SHOT, staged, WOUND, type Setting } from './kit.ts';

const [STUFF, CANNON, GUNS, HARPOON, SCRAP, HEWER] = [
  'FB-GNOB-2',
  'FB-LEAD-1',
  'FB-OGRE-6',
  'FB-HUNT-2',
  'FB-SCRAP-3',
  'FB-HEWER-2',
];
const SLAYERS = '20 troll-slayers @24,24';

function volley(
  spec: string,
  weapon: string,
  north: string[] = [SLAYERS],
  setting?: Setting,
  more = {},
) {
  const game = staged([`${spec} @24,30`], north, setting);
  return game.turn(shoot('u1', weapon, game.battle.units.find(({ side }) => side === 1)!.id, more));
}

describe('shooting', () => {
  test('FB-SHOOT-1, FB-SHOOT-3, FB-GNOB-2: the front rank shoots, two ranks from a hill, and all at a large target', () => {
    expect(volley('20 gnoblar-fighters', STUFF).rolls(SHOT)).toEqual([[10, 5]]);
    expect(
      volley('20 gnoblar-fighters', STUFF, [SLAYERS], { features: [['hill', 24, 32, 9, 6]] }).rolls(
        SHOT,
      ),
    ).toEqual([[20, 5]]);
    expect(volley('20 gnoblar-fighters', STUFF, ['slavegiant @24,25']).rolls(SHOT)).toEqual([
      [40, 4],
    ]);
  });

  test('FB-SHOOT-1: nobody shoots into a fight', () => {
    const game = melee(['3 bulls', '3 leadbelchers @32,28'], '20 troll-slayers');
    expect(game.refusal(shoot('u2', CANNON, 'u3'))).toContain('FB-SHOOT-1');
  });

  test('FB-SHOOT-2: guessed ranges go first, and a shot out of range misses', () => {
    const game = staged(['3 leadbelchers @24,30', 'scraplauncher @30,36'], [SLAYERS]).play(
      'combat',
      shoot('u1', CANNON, 'u3'),
    );
    expect(game.refusal(shoot('u2', SCRAP, 'u3'))).toContain('before all others');
    const short = volley('20 gnoblar-fighters', STUFF, ['10 troll-slayers @24,20'], {
      options: { measuring: 'declared' },
    });
    expect([short.first('FB-SHOOT-1').outcome, short.all(SHOT)]).toEqual(['short', []]);
  });

  test('FB-SHOOT-4, FB-SHOOT-5, FB-TERR-4: long range, a lone model and hard cover add up, and 7 needs a 6 and then 4+', () => {
    const game = volley('hunter', HARPOON, ['dragon-slayer @24,10'], {
      features: [['rocks', 24, 10, 4, 3]],
      dice: { [SHOT]: 6 },
    });
    expect([game.first(SHOT).modifier, game.rolls('FB-SHOOT-5')]).toEqual([-4, [[1, 4]]]);
  });

  test('FB-TERR-4: sight reaches 2" into a wood, and over a wall only to those right behind it', () => {
    const sight = (...features: Setting['features'] & {}) =>
      staged(['hunter @24,40'], [SLAYERS], { features }).refusal(shoot('u1', HARPOON, 'u2'));
    expect([sight(['wood', 24, 23, 20, 5.8]), sight(['wall', 24, 24.5, 20, 0.5])]).toEqual([
      undefined,
      undefined,
    ]);
    for (const refusal of [sight(['wood', 24, 23, 20, 6.4]), sight(['wall', 24, 30, 20, 0.5])])
      expect(refusal).toContain('FB-UNIT-5');
  });

  test('FB-SHOOT-7: a thrown weapon ignores moving, and one shot escapes the penalty for two', () => {
    const game = staged(['20 gnoblar-fighters @24,31'], [SLAYERS]).turn(
      move('u1', advance(1)),
      shoot('u1', STUFF, 'u2', { single: true }),
    );
    expect(game.rolls(SHOT)).toEqual([[5, 4]]);
  });

  test('FB-SHOOT-6, FB-PANIC-5, FB-PANIC-6: a quarter shot down tests, and so do friends of a unit wiped out', () => {
    const fire = (die: number) =>
      volley('3 leadbelchers', CANNON, ['2 leadbelchers @24,24', '3 bulls @31,24'], {
        dice: {
          'FB-BASE-3': die,
          [SHOT]: [6, 6, 6, ...Array(die > 1 ? 3 : 0).fill(6)],
          [WOUND]: 6,
        },
      });
    expect([
      fire(1).all('FB-PANIC-5', 'u2').length,
      fire(2).all('FB-PANIC-6', 'u3').length,
    ]).toEqual([1, 1]);
  });

  test('FB-CHAR-3: five troopers take every hit; among fewer the hits are shared', () => {
    const victims = (size: number) =>
      volley('2 leadbelchers', CANNON, [`${size} bulls @24,24`, 'bruiser @u2'], {
        dice: { [SHOT]: 6 },
      })
        .all(WOUND)
        .map(({ model, dice }) => [model, dice!.length]);
    expect([victims(5), victims(3)]).toEqual([
      [['Bulls', 4]],
      [
        ['Bruiser', 1],
        ['Bulls', 3],
      ],
    ]);
  });

  test.each([
    ['FB-CHAR-4', 'dragon-slayer'],
    ['FB-DOOM-1', 'doomseeker'],
  ])('%s: a %s near a regiment is a target only if nearest', (_, hero) => {
    const at = (y: number) =>
      staged(['hunter @24,40'], [`${hero} @29,${y}`, SLAYERS]).refusal(shoot('u1', HARPOON, 'u2'));
    expect([at(22), at(26)]).toEqual([expect.stringContaining('FB-CHAR-4'), undefined]);
  });

  test('FB-RUNE-2: the Master Rune of Grimnir wards units within 12" against shots', () => {
    const north = [SLAYERS, 'dragon-slayer battle-standard master-rune-of-grimnir @34,20'];
    expect(
      volley('2 leadbelchers', CANNON, north, { dice: { [SHOT]: 6, [WOUND]: 6 } }).rolls(
        'FB-SAVE-3',
      ),
    ).toEqual([[4, 5]]);
  });

  test('a preview gives the shots and the score that the volley then rolls', () => {
    const game = staged(['20 gnoblar-fighters @24,30'], [SLAYERS]);
    expect(previewShot(game.battle, [...volleysOf(game.battle, game.unit('u1'))][0])).toMatchObject(
      { lines: [{ shots: 10, needed: 5 }], wounds: expect.closeTo(10 / 3 / 6), exact: true },
    );
  });
});

describe('weapons', () => {
  test('FB-LEAD-1, FB-LEAD-2, FB-BASE-3: an Artillery die gives each cannon its shots, and a misfire does D6 hits to the unit', () => {
    const game = volley('3 leadbelchers', CANNON, ['20 troll-slayers @24,19'], {
      dice: { 'FB-BASE-3': [5, 2, 6], 'FB-LEAD-2': [3] },
    });
    expect([game.rolls(SHOT), game.rolls(WOUND)]).toEqual([[[14, 4]], [[3, 4]]]);
  });

  test('FB-LEAD-3: reloading takes a whole turn standing still', () => {
    const game = volley('3 leadbelchers', CANNON)
      .turn()
      .turn(move('u1', advance(1)))
      .turn();
    expect(game.refusal(shoot('u1', CANNON, 'u2'))).toContain('reloaded');
    expect(
      game
        .turn()
        .turn()
        .refusal(shoot('u1', CANNON, 'u2')),
    ).toBeUndefined();
  });

  test('FB-OGRE-6: handguns fire twice, D6" farther the first time', () => {
    const game = volley('bruiser brace-of-handguns', GUNS, ['20 troll-slayers @24,4'], {
      dice: { [GUNS]: [2] },
    });
    expect(game.rolls(SHOT)).toEqual([[2, 5]]);
    expect(game.turn().refusal(shoot('u1', GUNS, 'u2'))).toContain('out of range');
  });

  test('FB-HUNT-2: a harpoon pierces ranks at falling Strength, and cannot be fired on the move', () => {
    const game = volley('hunter', HARPOON, [SLAYERS], { dice: { [SHOT]: 6, [WOUND]: [6, 6, 1] } });
    expect(game.all(WOUND).map(({ strength }) => strength)).toEqual([5, 4, 3]);
    expect(
      game
        .turn()
        .play('shooting', move('u1', advance(1)))
        .refusal(shoot('u1', HARPOON, 'u2')),
    ).toContain(HARPOON);
  });

  test('FB-HUNT-3: shots hit the Hunter on 1 to 4, and if he dies his beasts are lost', () => {
    const game = volley('3 leadbelchers', CANNON, ['hunter sabretusk sabretusk @24,24'], {
      dice: { [SHOT]: 6, 'FB-HUNT-1': [4, 4, 4, 4, 4, 5], [WOUND]: 6 },
    });
    expect([game.rolls(WOUND)[0][0], game.unit('u3').place]).toEqual([5, 'destroyed']);
  });

  test.each([
    ['south', 4],
    ['east', 5],
  ])(
    'FB-HEWER-2, FB-HEWER-3: on Malakai’s skill, a unit facing %s takes %i D3 hits',
    (facing, rows) => {
      const game = volley('goblin-hewer', HEWER, [`20 gnoblar-fighters @25,15 ${facing}`], {
        dice: { [SHOT]: 2, 'FB-HEWER-3': 6 },
      });
      expect([game.rolls(SHOT), game.rolls(WOUND)]).toEqual([[[1, 2]], [[3 * rows, 3]]]);
    },
  );

  test('FB-HEWER-1, FB-HEWER-2: Malakai fires three shots, and leaves the Hewer to his crew', () => {
    const game = staged(['goblin-hewer @24,30'], ['3 bulls @24,24']).turn(
      shoot('u1', 'FB-HEWER-2.gun', 'u2'),
      shoot('u1', HEWER, 'u2'),
    );
    expect(game.rolls(SHOT)).toEqual([
      [3, 2],
      [1, 4],
    ]);
  });

  test('FB-HEWER-4: it pivots and fires, and with one crewman only every other turn', () => {
    const game = staged(['goblin-hewer @24,30'], ['3 bulls @40,30']);
    Object.assign(game.unit('u1'), { models: game.unit('u1').models.slice(0, 2), files: 2 });
    expect(game.play('moves').refusal(move('u1', advance(1.1)))).toBeDefined();
    game
      .turn(move('u1', { type: 'wheel', facing: { x: 1, y: 0 } }), shoot('u1', HEWER, 'u2'))
      .turn();
    expect(game.refusal(shoot('u1', HEWER, 'u2'))).toContain('reloading');
    expect(
      game
        .turn()
        .turn()
        .refusal(shoot('u1', HEWER, 'u2')),
    ).toBeUndefined();
  });

  test('FB-SHOOT-8, FB-SCRAP-3, FB-CHAR-5: a hit covers the unit at Strength 3, and a character is warned on 2+', () => {
    const game = volley('scraplauncher', SCRAP, ['19 troll-slayers @24,14', 'dragon-slayer @u2'], {
      dice: { 'FB-BASE-3.scatter': [5], 'FB-SHOOT-8': 4, 'FB-CHAR-5': [2] },
    });
    expect(game.rolls(WOUND)).toEqual([[20, 5]]);
  });

  test('FB-OOPT-14: a Lookout-Gnoblar warns a character among only three', () => {
    const warnings = ['', ' lookout-gnoblar'].map(
      (pet) =>
        volley('scraplauncher', SCRAP, [`3 bulls standard${pet} @24,14`, 'bruiser @u2'], {
          dice: { 'FB-BASE-3.scatter': 5 },
        }).all('FB-CHAR-5').length,
    );
    expect(warnings).toEqual([0, 1]);
  });

  test('FB-SCRAP-4: each misfire does what the chart says', () => {
    const misfire = (roll: number, dice = {}) =>
      volley('scraplauncher', SCRAP, [SLAYERS], {
        dice: {
          'FB-BASE-3': [6],
          'FB-SCRAP-4': [roll],
          'FB-BASE-3.scatter': 5,
          'FB-SHOOT-8': 4,
          ...dice,
        },
      });
    expect(misfire(1).unit('u1').place).toBe('destroyed');
    expect(misfire(2, { 'FB-SCRAP-4.bolt': [25, 4, 4, 4, 3, 3] }).rolls(WOUND)).toEqual([[6, 3]]);
    expect([3, 4].map((roll) => misfire(roll).first(WOUND).whom)).toEqual(['u2', 'u1']);
    expect([misfire(5).rolls(WOUND), misfire(6).rolls(WOUND)]).toEqual([[], [[1, 3]]]);
  });
});

describe('targets with no ranks', () => {
  const atRunaways = (spec: string, weapon: string) => {
    const dice = { [SHOT]: 6, [WOUND]: 6, 'FB-HEWER-3': 6 };
    const game = staged([`${spec} @24,30`], ['20 gnoblar-fighters @24,20'], { dice });
    game.unit('u2').fleeing = true;
    return game.play('combat', shoot('u1', weapon, 'u2')).rolls(WOUND);
  };

  test('FB-HEWER-3: a fleeing unit takes only D3 hits', () => {
    expect(atRunaways('goblin-hewer', HEWER)).toEqual([[3, 3]]);
  });

  test('FB-HUNT-2: a harpoon hits only one model of a fleeing unit', () => {
    expect(atRunaways('hunter', HARPOON)).toEqual([[1, 2]]);
  });
});

test('FB-OGRE-6: handguns cannot stand and shoot at a charger within half his move', () => {
  const offeredAt = (y: number) =>
    staged([`20 troll-slayers @24,${y}`], ['2 maneaters brace-of-handguns @24,24'])
      .play('rally', charge('u1', 'u2'))
      .all(SHOT).length;
  expect([offeredAt(25.5), offeredAt(29)]).toEqual([0, 1]);
});

describe('the odds of a shot', () => {
  const oddsOf = (south: string, north: string) => {
    const { battle, unit } = staged([`${south} @24,30`], [`${north} @24,24`]);
    const before = JSON.stringify(battle);
    const preview = previewShot(battle, [...volleysOf(battle, unit('u1'))][0]);
    expect(JSON.stringify(battle)).toBe(before);
    return preview;
  };

  test('FB-HUNT-2: they count a harpoon’s D3 wounds', () => {
    // It hits on 3+ and wounds on 3+, and only a 3 on the D3 slays an Ogre.
    expect(oddsOf('hunter', '3 bulls')).toMatchObject({
      wounds: expect.closeTo((4 / 9) * 2, 6),
      chanceToSlay: expect.closeTo(4 / 27, 6),
      exact: true,
    });
  });

  test('FB-HEWER-3: they count the Hewer’s D3 hits for each rank', () => {
    expect(oddsOf('goblin-hewer', '8 bulls')).toMatchObject({
      wounds: expect.closeTo((5 / 6) * 4 * (1 / 2), 6),
    });
  });

  test('FB-LEAD-2: they count what misfires do to the unit', () => {
    // Each cannon has 5 shots on average. One in six does 3.5 hits, and light armour saves nothing at Strength 4.
    const { wounds, ownWounds } = oddsOf('3 leadbelchers', '30 troll-slayers') as ShotPreview;
    expect(Math.abs(wounds - 15 / 4)).toBeLessThan(0.15);
    expect(Math.abs(ownWounds - (3 / 6) * 3.5 * (1 / 2))).toBeLessThan(0.1);
  });

  test('FB-SCRAP-3: they follow the range that is guessed', () => {
    const { battle, unit } = staged(['scraplauncher @24,44'], [SLAYERS]);
    const [volley] = volleysOf(battle, unit('u1'));
    const [good, wild] = [23, 50].map((guess) => previewShot(battle, { ...volley, guess }));
    expect((good as ShotPreview).wounds).toBeGreaterThan(2);
    expect((wild as ShotPreview).wounds).toBeLessThan(0.5);
  });
});
