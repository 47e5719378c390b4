import { describe, expect, test } from 'vitest';
import { tallyOf } from '../../src/fantasy/planning/index.ts';
import { BREAK, charge, HIT, melee, SAVE, staged, WOUND, type Setting } from './kit.ts';

const SLAYERS = '20 troll-slayers';
const ALL = { [HIT]: 6, [WOUND]: 6 };

/** What a model's blows come to against an enemy who strikes last and wounds nothing. */
function blows(spec: string, enemy = 'tyrant great-weapon heavy-armour', setting: Setting = {}) {
  const game = melee(spec, enemy, { dice: { [HIT]: 6, [WOUND]: [6] }, ...setting }).play('pursuit');
  const [attacks, hit] = game.rolls(HIT, 'u1')[0] ?? [];
  return {
    attacks,
    hit,
    strength: game.first(WOUND, 'u1')?.strength,
    save: game.rolls(SAVE, 'u2')[0]?.[1],
  };
}

describe('weapons, runes and items', () => {
  test.each([
    ['FB-SU-2', 'dragon-slayer', { attacks: 3, hit: 4, strength: 5 }],
    ['FB-RUNE-1', 'dragon-slayer rune-of-striking', { hit: 3 }],
    ['FB-RUNE-1', 'dragon-slayer rune-of-cleaving rune-of-cleaving', { strength: 6 }],
    ['FB-RUNE-1', 'dragon-slayer rune-of-fury second-weapon', { attacks: 4 }],
    ['FB-RUNE-1', 'dragon-slayer rune-of-might', { strength: 8 }],
    ['FB-RUNE-1', 'daemon-slayer master-rune-of-snorri', { attacks: undefined, strength: 5 }],
    ['FB-RUNE-1', 'daemon-slayer master-rune-of-skalf', { attacks: 4, strength: undefined }],
    ['FB-ARMY-3', 'bruiser sword-of-striking', { hit: 3 }],
    ['FB-ARMY-3', 'bruiser sword-of-battle', { attacks: 5 }],
    ['FB-ARMY-3', 'bruiser sword-of-might', { strength: 6 }],
    ['FB-OGRE-5', 'tyrant cathayan-longsword', { hit: 3 }],
    ['FB-WEAP-5', 'bruiser brace-of-handguns', { attacks: 5, strength: 4 }],
  ])('%s: %s', (_, spec, expected) => {
    expect(blows(spec)).toMatchObject(expected);
  });

  test.each([
    ['FB-RUNE-1', 'dragon-slayer', 'master-rune-of-alaric', '3 ironguts'],
    ['FB-ARMY-3', 'butcher', 'biting-blade', '3 ironguts'],
  ])('%s: a %s with the %s cuts through armour', (_, model, item, enemy) => {
    expect([blows(model, enemy).save, blows(`${model} ${item}`, enemy).save]).toEqual([
      6,
      undefined,
    ]);
  });

  test('FB-RUNE-1: Speed adds Initiative, and Swiftness strikes before chargers', () => {
    expect(melee('tyrant', 'dragon-slayer rune-of-speed').turn().first(HIT).who).toBe('u2');
    const game = staged(['tyrant @24,30'], ['dragon-slayer master-rune-of-swiftness @24,24']);
    expect(game.turn(charge('u1', 'u2')).first(HIT).who).toBe('u2');
  });

  test.each([
    ['FB-RUNE-2', '10 brotherhood standard rune-of-battle', 'Rune of Battle'],
    ['FB-ARMY-3', '3 ironguts standard war-banner', 'War Banner'],
  ])('%s: %s add 1 to the result', (_, spec, name) => {
    expect(melee(spec, '3 bulls').turn().score(0)[name]).toBe(1);
  });

  test('FB-SAVE-3, FB-ARMY-3: a ward of 6 follows a denied armour save', () => {
    expect(
      melee('dragon-slayer', 'bruiser talisman-of-protection', { dice: ALL })
        .turn()
        .rolls('FB-SAVE-3'),
    ).toEqual([[3, 6]]);
  });

  test('FB-OOPT-14: a Sword-Gnoblar strikes at Strength 2, and a Luck-Gnoblar re-rolls one save a game', () => {
    const sword = melee('bruiser sword-gnoblar sword-gnoblar', SLAYERS, {
      dice: { [HIT]: 6 },
    }).turn();
    expect(sword.all(WOUND, 'u1').map(({ strength }) => strength)).toEqual([5, 2, 2]);
    const luck = melee('bruiser luck-gnoblar', '20 gnoblar-fighters', {
      dice: { [HIT]: 6, [WOUND]: [1, 1, 1, 1, 6, 6] },
    }).turn();
    expect([
      luck.rolls('FB-OOPT-14.luck'),
      luck.unit('u1').rules.includes('FB-OOPT-14.luck'),
    ]).toEqual([[[1, 6]], false]);
  });

  test('FB-OGRE-8: each Maneater fights with his own weapon', () => {
    const game = melee('2 maneaters great-weapon cathayan-longsword', SLAYERS, {
      dice: { [HIT]: 6 },
    }).turn();
    expect(game.all(WOUND, 'u1').map(({ strength }) => strength)).toEqual([5, 7]);
  });

  test('FB-YHET-1: those touching a Yhetee are at -1 to hit', () => {
    expect(melee(SLAYERS, '3 yhetees').turn().rolls(HIT, 'u1')[0][1]).toBe(4);
  });

  test('FB-SCRAP-1: a chariot makes D6 impact hits, then crew and Rhinox strike; Strength 7 wrecks it', () => {
    const game = staged(['scraplauncher @24,30'], [`${SLAYERS} @24,24`], {
      dice: { 'FB-SCRAP-1': [5] },
    }).turn(charge('u1', 'u2'));
    expect([game.first('FB-FIGHT-8').count, game.rolls(HIT, 'u1')]).toEqual([
      5,
      [
        [6, 4],
        [3, 4],
      ],
    ]);
    expect(
      melee('dragon-slayer rune-of-might', 'scraplauncher', { dice: { [HIT]: [6], [WOUND]: 6 } })
        .turn()
        .left('u2'),
    ).toBe(0);
  });
});

describe('Slayers', () => {
  test('FB-SKILL-1: Deathblow strikes again as he falls', () => {
    const game = melee('dragon-slayer deathblow', '3 bulls', {
      dice: { [HIT]: [1, 1, 1, 6, 6], [WOUND]: 6 },
    }).turn();
    expect(game.all(HIT).map(({ who }) => who)).toEqual(['u1', 'u2', 'u1']);
  });

  test('FB-SKILL-3: Beastslayer’s wounds count double', () => {
    expect(
      melee('dragon-slayer beastslayer', '3 bulls', { dice: { [HIT]: [6, 6], [WOUND]: 6 } })
        .turn()
        .score(0).Wounds,
    ).toBe(4);
  });

  test('FB-SKILL-4: Vampireslayer does D6 wounds against Toughness 5 only', () => {
    const dice = { [HIT]: [6], [WOUND]: 6, 'FB-UNIT-8.wounds': 3 };
    const wounds = ['bruiser', '3 bulls'].map(
      (enemy) => melee('dragon-slayer vampireslayer', enemy, { dice }).turn().score(0).Wounds,
    );
    expect(wounds).toEqual([3, 1]);
  });

  test('FB-SKILL-5: Skavenslayer multiplies Attacks by the enemies in touch, up to 10', () => {
    const attacks = ['dragon', 'daemon'].map(
      (kind) => blows(`${kind}-slayer skavenslayer`, '20 gnoblar-fighters').attacks,
    );
    expect(attacks).toEqual([9, 10]);
  });

  test.each([
    ['bruiser', 40],
    ['3 bulls', undefined],
  ])('FB-SLAY-3: Slayers slain by %s are worth %s', (enemy, points) => {
    const game = melee(enemy, SLAYERS, { dice: { [HIT]: [6, 6, 6, 6], [WOUND]: 6 } }).turn();
    expect(
      tallyOf(game.battle).sides[1].awards.find(({ rule }) => rule === 'FB-SLAY-3')?.points,
    ).toBe(points);
  });

  test('FB-SLAY-7: Troll Slayers have no choice of axes', () => {
    expect(melee(SLAYERS, '3 bulls').turn().offered('FB-WEAP-1')).toBeUndefined();
  });

  test('FB-SLAY-8: wounds pass from one Giant Slayer to the next, but not to the Troll Slayers', () => {
    const game = melee('tyrant', '10 troll-slayers champion champion', {
      dice: { [HIT]: Array(5).fill(6), [WOUND]: 6 },
    }).turn();
    expect(game.unit('u2').models.map(({ card }) => card.name)).toEqual(
      Array(8).fill('Troll Slayer'),
    );
  });

  test('FB-DOOM-2, FB-DOOM-4, FB-DOOM-5: the Whirlwind hits those in touch first, their neighbours on 4+, and he is at -1 to hit', () => {
    const game = melee('doomseeker', '20 gnoblar-fighters', {
      dice: { [WOUND]: [6, 1, 1, 6], 'FB-DOOM-2.reach': [1, 1, 4] },
    }).turn();
    expect([game.first('FB-DOOM-2').count, game.rolls('FB-DOOM-2.reach')]).toEqual([3, [[7, 4]]]);
    expect(game.rolls(HIT)).toEqual([[2, 6]]);
  });

  test('FB-DOOM-3: a single model takes D3 hits', () => {
    expect(
      melee('doomseeker', 'bruiser', { dice: { 'FB-DOOM-3': [5] } })
        .turn()
        .rolls(WOUND, 'u1'),
    ).toEqual([[3, 4]]);
  });

  test('FB-HEWER-5: blows fall on the crew, and without them the Hewer is worth its whole cost', () => {
    const game = melee('3 yhetees', 'goblin-hewer', { dice: ALL }).turn().turn();
    expect(game.all(WOUND, 'u1').map(({ model }) => model)).not.toContain('Goblin Hewer');
    expect(tallyOf(game.battle).sides[0].awards[0].points).toBe(130);
  });
});

describe('the Slavegiant', () => {
  const giant = (deed: number, dice = {}, enemy = SLAYERS) =>
    melee('slavegiant', enemy, { dice: { 'FB-GIANT-2': [deed], ...dice } }).turn();

  test('FB-GIANT-2, FB-GIANT-3: a yell silences those in touch and wins by 2', () => {
    const game = giant(1, {}, '3 ironguts');
    expect([game.all(HIT), game.rolls(BREAK)]).toEqual([[], [[2, 6]]]);
  });

  test('FB-GIANT-4: a flail does D6 hits of Strength 6', () => {
    expect(giant(4, { 'FB-GIANT-4': [5] }).rolls(WOUND, 'u1')).toEqual([[5, 2]]);
  });

  test('FB-GIANT-5: a jump does 2D6 hits, and goes on next round', () => {
    expect(giant(2, { 'FB-GIANT-5': 4 }).turn().rolls(WOUND, 'u1')).toEqual([
      [8, 2],
      [8, 2],
    ]);
  });

  test('FB-GIANT-6: a victim who fails to wound is bagged, thrown or slain; on a 6 he tries again', () => {
    const game = giant(3, { 'FB-GIANT-6': [6, 2], 'FB-GIANT-6.thrown': [4] });
    expect([game.left('u2'), game.battle.captives.length, game.rolls(WOUND, 'u1')]).toEqual([
      18,
      1,
      [[4, 5]],
    ]);
    expect(giant(3, { [HIT]: [6], [WOUND]: [6] }).all('FB-GIANT-6')).toEqual([]);
  });

  test('FB-GIANT-7: a throttle kills one model at most, and a headbutt costs its victim his attacks', () => {
    expect(giant(2, { 'FB-GIANT-7': [5], 'FB-GIANT-7.wounds': 6 }, '3 ironguts').left('u2')).toBe(
      2,
    );
    const game = giant(5, {}, '2 maneaters');
    expect([game.unit('u2').models[1].wounds, game.rolls(HIT)]).toEqual([2, [[4, 3]]]);
  });

  test('FB-GIANT-8, FB-GIANT-9, FB-GIANT-10: he may fall on losing, takes a wound, and dies if he then breaks', () => {
    const fall = { 'FB-GIANT-8': [1], 'FB-GIANT-9': 25, 'FB-SHOOT-8': 6 };
    const game = giant(4, fall);
    expect([game.unit('u1').models[0].wounds, game.all(WOUND, 'u1').at(-1)!.strength]).toEqual([
      5, 6,
    ]);
    expect(giant(4, { ...fall, [BREAK]: 6 }).all('FB-GIANT-10.slain')).toHaveLength(1);
  });
});
