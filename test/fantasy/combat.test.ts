import { describe, expect, test } from 'vitest';
import { gap } from '../../src/fantasy/battle/footprint.ts';
import { previewResult, tallyOf } from '../../src/fantasy/planning/index.ts';
import { BREAK, charge, HIT, melee, SAVE, staged, WOUND, type Setting } from './kit.ts';

const SLAYERS = '20 troll-slayers';
const ALL = { [HIT]: 6, [WOUND]: 6 };
const order = (game: ReturnType<typeof melee>) => game.all(HIT).map(({ who }) => who);
const charged = (south: string, north: string, setting?: Setting) =>
  staged([`${south} @24,30`], [`${north} @24,24`], {
    choose: { 'FB-CHARGE-2': 'hold' },
    ...setting,
  }).turn(charge('u1', 'u2'));

describe('blows', () => {
  test('FB-FIGHT-1, FB-WEAP-2: only models in touch fight, corners included, and a second weapon adds an Attack', () => {
    expect(melee('20 troll-slayers @24,24 10', 'bruiser').turn().rolls(HIT, 'u1')).toEqual([
      [8, 4],
    ]);
  });

  test('FB-FIGHT-2, FB-CMD-3: a champion must be singled out, and spare wounds on him are lost', () => {
    const game = melee('bruiser', '10 troll-slayers champion', {
      dice: ALL,
      choose: { 'FB-FIGHT-2': 'u2.10' },
    });
    expect(game.play('pursuit').left('u2')).toBe(9);
  });

  test('FB-FIGHT-3, FB-WEAP-4, FB-TURN-3: chargers strike first, then Initiative, and great weapons last', () => {
    expect(order(charged('3 ironguts', SLAYERS))).toEqual(['u1', 'u2']);
    expect(order(melee('3 bulls', '3 yhetees').turn())).toEqual(['u2', 'u1']);
    const game = melee('3 ironguts', SLAYERS, { dice: { [HIT]: 6 } }).turn();
    expect([order(game), game.first(WOUND, 'u1').strength]).toEqual([['u2', 'u1'], 6]);
  });

  test('FB-FIGHT-4: a tie goes to a roll-off, and later to the last round’s winner', () => {
    const game = melee('3 bulls', SLAYERS).turn().turn();
    expect([order(game), game.all('FB-FIGHT-4').length]).toEqual([['u1', 'u2', 'u2', 'u1'], 2]);
  });

  test.each([
    [SLAYERS, '3 bulls', 3],
    ['3 bulls', SLAYERS, 4],
    ['3 bulls', 'daemon-slayer', 5],
  ])('FB-FIGHT-5: %s hit %s on %i+', (a, b, needs) => {
    expect(melee(a, b).turn().rolls(HIT, 'u1')[0][1]).toBe(needs);
  });

  test('FB-FIGHT-6, FB-FIGHT-7, FB-CMD-1: the slain lose their blows, spare kills count, and the standard stays', () => {
    const few = melee('3 bulls', SLAYERS, { dice: { [HIT]: [6, 6], [WOUND]: 6 } }).turn();
    expect(few.rolls(HIT, 'u2')).toEqual([[6, 3]]);
    const many = melee('3 bulls', `${SLAYERS} standard`, { dice: ALL }).turn();
    expect([order(many), many.score(0).Wounds, many.score(1).Standard]).toEqual([['u1'], 9, 1]);
  });

  test('FB-UNIT-8: wounds pool, and a hurt Ogre strikes in full', () => {
    const game = melee(SLAYERS, '3 bulls', { dice: { [HIT]: [6, 6, 6, 6], [WOUND]: 6 } }).turn();
    expect([game.unit('u2').models.map(({ wounds }) => wounds), game.rolls(HIT, 'u2')]).toEqual([
      [3, 2],
      [[6, 4]],
    ]);
  });

  test('FB-FIGHT-8, FB-OGRE-2: three Ogres who charge 6" make impact hits, stronger for each Ogre behind', () => {
    expect(charged('3 bulls', SLAYERS).first('FB-FIGHT-8')).toMatchObject({
      count: 3,
      strength: 4,
    });
    expect(charged('8 bulls', SLAYERS).first('FB-FIGHT-8')).toMatchObject({
      count: 4,
      strength: 5,
    });
    expect(charged('2 leadbelchers', SLAYERS).all('FB-FIGHT-8')).toEqual([]);
    expect(
      staged(['3 bulls @24,29.9'], [`${SLAYERS} @24,24`])
        .turn(charge('u1', 'u2'))
        .all('FB-FIGHT-8'),
    ).toEqual([]);
  });

  test('FB-FIGHT-9, FB-PSY-4, FB-DWARF-3, FB-BASE-2: Dwarfs re-roll misses against Gnoblars once, in the first round only', () => {
    const game = melee(SLAYERS, '25 gnoblar-fighters').turn().turn();
    expect(game.all(HIT, 'u1').map(({ rerolledBy }) => rerolledBy)).toEqual([
      'FB-DWARF-3',
      undefined,
    ]);
  });

  test('FB-WOUND-1, FB-SLAY-6: a Troll Slayer wounds a Bull on 4+ at -1, and a Tyrant on 4+ at -2', () => {
    const bull = melee(SLAYERS, '3 ironguts', { dice: ALL }).turn();
    expect([bull.rolls(WOUND, 'u1')[0][1], bull.rolls(SAVE)[0][1]]).toEqual([4, 6]);
    expect(
      melee(SLAYERS, 'tyrant great-weapon', { dice: ALL }).turn().first(WOUND, 'u1'),
    ).toMatchObject({ target: 4, strength: 5 });
  });

  test.each([
    ['FB-SAVE-1: light armour', '3 bulls light-armour', 6],
    ['FB-SAVE-1: heavy armour', '3 ironguts', 5],
    ['FB-WEAP-3, FB-OGRE-4: an ironfist with light armour', '3 bulls ironfist light-armour', 4],
    ['FB-SCRAP-1: a Scraplauncher', 'scraplauncher', 4],
  ])('%s gives its save', (_, spec, save) => {
    expect(melee('20 gnoblar-fighters', spec, { dice: ALL }).turn().rolls(SAVE)[0][1]).toBe(save);
  });

  test('FB-SAVE-2, FB-OGRE-3, FB-WEAP-1: a club worsens the save, but not beside a second weapon', () => {
    const save = (weapon: string) =>
      melee('3 bulls second-weapon', 'scraplauncher', {
        dice: ALL,
        choose: { 'FB-WEAP-1': weapon },
      });
    const saves = ['FB-OGRE-3', 'FB-WEAP-2'].map((weapon) => {
      const game = save(weapon);
      game.unit('u1').impetus = { target: 'u2', inches: 1, order: 0 };
      return game.turn().rolls(SAVE, 'u2')[0][1];
    });
    expect(saves).toEqual([6, 5]);
  });

  test('FB-WEAP-6, FB-SKILL-2, FB-GORG-1: Killing Blow slays the man-sized, but not Ogres', () => {
    const game = melee('gorger', 'daemon-slayer', {
      dice: { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 6 },
    }).turn();
    expect(game.unit('u2').place).toBe('destroyed');
    expect(
      melee('dragon-slayer killing-blow', '3 bulls', { dice: ALL }).turn().all('FB-WEAP-6'),
    ).toEqual([]);
    expect(
      melee('dragon-slayer killing-blow', 'daemon-slayer', {
        dice: { [HIT]: [1, 1, 1, 1, 6], [WOUND]: 6 },
      })
        .turn()
        .left('u2'),
    ).toBe(0);
  });
});

describe('results', () => {
  test('FB-RES-1, FB-RES-2, FB-RES-3, FB-RES-4, FB-RES-9: ranks count before the blows, and numbers after', () => {
    const game = melee(`${SLAYERS} standard`, '4 bulls', {
      dice: { [HIT]: [...Array(10).fill(1), ...Array(9).fill(6)], [WOUND]: 6 },
    });
    expect(previewResult(game.battle, game.unit('u1')).map(({ total }) => total)).toEqual([5, 0]);
    expect([game.turn().score(0), game.score(1)]).toEqual([
      { Ranks: 3, Standard: 1 },
      { Wounds: 9, Outnumbering: 1 },
    ]);
  });

  test.each([
    ['13 troll-slayers', 1],
    ['14 troll-slayers', 2],
    ['30 troll-slayers', 3],
    ['12 troll-slayers @24,24 3', undefined],
  ])('FB-RES-2: %s have a rank bonus of %s', (spec, ranks) => {
    expect(melee(spec, '3 bulls').turn().score(0).Ranks).toBe(ranks);
  });

  test('FB-RES-5: higher ground adds 1', () => {
    expect(
      melee(SLAYERS, '3 bulls', { features: [['hill', 24, 28, 10, 8]] })
        .turn()
        .score(0)['High ground'],
    ).toBe(1);
  });

  test('FB-RES-6, FB-RES-7, FB-RES-10, FB-RES-11: flank and rear add together, and cancel ranks', () => {
    const game = staged(
      ['3 bulls @31,22 west', '3 bulls @24,14 south'],
      [`${SLAYERS} @24,24`],
    ).turn(charge('u1', 'u3'), charge('u2', 'u3'));
    expect([game.score(0), game.score(1)]).toEqual([{ Flank: 1, Rear: 2 }, { Outnumbering: 1 }]);
  });

  test('FB-SKIRM-5: skirmishers have no rank bonus', () => {
    expect(charged('12 gnoblar-trappers', SLAYERS).score(0)).toEqual({});
  });

  test('FB-RES-12: a musician wins a tie, and otherwise nobody tests', () => {
    expect(melee('3 bulls musician', '3 bulls').turn().rolls(BREAK, 'u2')).toEqual([[2, 6]]);
    expect(melee('3 bulls', '3 bulls').turn().all(BREAK)).toEqual([]);
  });

  test.each([
    ['FB-BREAK-1: Leadership less the margin', ['3 bulls'], 3],
    ['FB-PSY-3, FB-BREAK-2: the stubborn use their own, unmodified', ['2 maneaters'], 8],
    ['FB-CHAR-2: a character in the unit lends his', ['3 bulls', 'bruiser @u2'], 4],
    ['FB-GEN-1: the General lends his within 12"', ['3 bulls', 'tyrant general @38,24'], 5],
    ['FB-GEN-1: but no farther', ['3 bulls', 'tyrant general @40,24'], 3],
  ])('%s', (_, north, needs) => {
    expect(melee(SLAYERS, north).turn().rolls(BREAK)).toEqual([[2, needs]]);
  });

  test('FB-GEN-2: a failed Break test is re-rolled near the Battle Standard', () => {
    const game = melee(SLAYERS, ['3 bulls', 'bruiser battle-standard @34,24'], {
      dice: { [BREAK]: [6, 6, 1, 2] },
    }).turn();
    expect(game.first(BREAK)).toMatchObject({ outcome: 'passed', rerolledBy: 'FB-GEN-2' });
  });

  test('FB-BREAK-3, FB-BREAK-4: a winner may widen by two a side, or lap round for the flank bonus', () => {
    expect(
      melee(SLAYERS, '4 bulls', { choose: { 'FB-BREAK-3': 'widen-9' } })
        .turn()
        .unit('u1').files,
    ).toBe(9);
    const game = melee(SLAYERS, '2 maneaters', { choose: { 'FB-BREAK-3': ['lap'] } }).turn();
    expect(previewResult(game.battle, game.unit('u1'))[0].items.map(({ name }) => name)).toContain(
      'Flank',
    );
    expect(
      game
        .turn()
        .rolls(HIT, 'u1')
        .map(([dice]) => dice),
    ).toEqual([10, 18]);
  });
});

describe('pursuit', () => {
  const rout = (flee: number, pursue: number, more: string[] = [], choose = {}) =>
    melee(SLAYERS, ['3 bulls standard', ...more], {
      dice: { [BREAK]: 6, 'FB-FLEE-1': flee, 'FB-PURSUE-2': pursue },
      choose,
    }).turn();

  test('FB-PURSUE-1: a winner holds only on a Leadership test', () => {
    const game = rout(3, 6, [], { 'FB-PURSUE-1': 'hold' });
    expect([game.rolls('FB-PURSUE-1'), game.all('FB-PURSUE-2')]).toEqual([[[2, 10]], []]);
  });

  test('FB-PURSUE-2, FB-DWARF-2: a pursuer that matches the flee roll destroys, and Dwarfs roll 1 less', () => {
    expect([rout(3, 4).unit('u2').place, rout(3, 3).unit('u2').place]).toEqual([
      'destroyed',
      'table',
    ]);
  });

  test('FB-CMD-2, FB-VP-1, FB-VP-4: a pursued unit loses its standard, caught or not, and counts as lost while it flees', () => {
    const game = rout(6, 1);
    expect(game.left('u2')).toBe(3);
    expect(
      tallyOf(game.battle)
        .sides[0].awards.slice(0, 2)
        .map(({ points }) => points),
    ).toEqual([125, 100]);
  });

  test('FB-PURSUE-3: running into a fresh enemy is a charge, fought next turn', () => {
    const game = rout(1, 6, ['3 ironguts @24,15']);
    expect([gap(game.unit('u1').at, game.unit('u3').at), game.all('FB-FIGHT-1').length]).toEqual([
      expect.closeTo(0),
      1,
    ]);
    expect(game.unit('u1').impetus).not.toBeNull();
  });

  test('FB-PURSUE-4, FB-PURSUE-5: an overrun off the table comes back at that spot next turn', () => {
    const game = staged(
      ['3 bulls @24,3', '3 bulls @60,40'],
      ['dragon-slayer @24,3', '10 troll-slayers @60,4'],
      {
        stage: 'combat',
        dice: { [HIT]: [1, 1, 1, 6, 6], [WOUND]: 6, 'FB-PURSUE-4': 6 },
        choose: { 'FB-PURSUE-4': 'overrun' },
      },
    );
    expect(game.lock('u1', 'u3').turn().unit('u1').place).toBe('reserve');
    expect(game.turn().turn().unit('u1')).toMatchObject({ place: 'table', at: { x: 24, uy: 1 } });
  });

  test('FB-VP-2, FB-VP-3, FB-VP-5: half for a unit under half, 100 for the General and 100 a quarter', () => {
    const game = staged(
      ['3 bulls @10,40'],
      ['11 troll-slayers @60,10', 'dragon-slayer general @60,20'],
    );
    game.unit('u2').models.length = 5;
    game.unit('u3').fleeing = true;
    expect(tallyOf(game.battle).sides[0].awards.map(({ rule, points }) => [rule, points])).toEqual([
      ['FB-VP-2', 61],
      ['FB-VP-1', 65],
      ['FB-VP-3', 100],
      ['FB-VP-5', 100],
    ]);
  });
});

describe('challenges', () => {
  test('FB-CHAL-1, FB-CHAL-3, FB-RES-8: the pair fight only each other, and spare wounds are overkill', () => {
    const game = melee(['3 bulls', 'tyrant @u1'], '20 troll-slayers champion', {
      dice: { [HIT]: [6, 6, 6, 6, 6], [WOUND]: 6 },
      choose: { 'FB-CHAL-1': ['u2.1', 'u3.20'] },
    }).turn();
    expect([game.left('u3'), game.score(0)]).toEqual([19, { Wounds: 1, Overkill: 4 }]);
    expect(game.all(HIT, 'u3').map(({ victim }) => victim)).not.toContain('Tyrant');
  });

  test('FB-CHAL-2: one who refuses goes to the back, and one with nowhere to hide cannot refuse', () => {
    const game = melee('tyrant', [SLAYERS, 'dragon-slayer @u2'], {
      choose: { 'FB-CHAL-1': ['u1.1', 'refuse'] },
    }).turn();
    expect(game.all(HIT).map(({ model }) => model)).toEqual(['Tyrant', 'Troll Slayers']);
    expect(
      melee('tyrant', 'dragon-slayer', { choose: { 'FB-CHAL-1': ['u1.1', 'refuse'] } })
        .turn()
        .all('FB-CHAL-2'),
    ).toEqual([]);
  });
});
