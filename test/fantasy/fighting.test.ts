import { describe, expect, test } from 'vitest';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { engage } from '../../src/fantasy/battle/engagement.ts';
import { lappedFaces } from '../../src/fantasy/battle/lapping.ts';
import { addEffect } from '../../src/fantasy/battle/units.ts';
import { ruleOf } from '../../src/fantasy/battle/special.ts';
import { previewResult, tallyOf } from '../../src/fantasy/planning/index.ts';
import { charge, HIT, melee, staged, WOUND, type Setting } from './kit.ts';

const SLAYERS = '20 troll-slayers';
const REDRESS = 'FB-BREAK-3';
const LAP = { choose: { [REDRESS]: ['lap'] } };

type Game = ReturnType<typeof staged>;

const bonuses = ({ battle, unit }: Game) =>
  previewResult(battle, unit('u1'))[0].items.map(({ name }) => name);

describe('lapping round', () => {
  test('FB-BREAK-4: a single rank may lap round with its unengaged models', () => {
    const game = melee('10 troll-slayers standard @24,24 10', '1 maneaters', LAP).turn();
    expect([game.unit('u1').lapping, bonuses(game)]).toEqual([
      4,
      expect.arrayContaining(['Flank']),
    ]);
  });

  test('FB-BREAK-4: so may a unit that fights to its flank, though it cannot widen', () => {
    const game = staged([`${SLAYERS} standard @24,24`], ['1 maneaters @25.97,25.5 west'], {
      stage: 'combat',
      ...LAP,
    });
    engage(game.unit('u2'), 'front', game.unit('u1'), 'right');
    expect([game.turn().offered(REDRESS), game.unit('u1').lapping]).toEqual([['lap', 'keep'], 4]);
  });

  test('FB-BREAK-4, FB-RES-6: a lone man-sized model has no flank, so lapping him earns nothing', () => {
    const game = melee('6 bulls @24,24 3', 'doomseeker', LAP).turn();
    expect([game.unit('u1').lapping, bonuses(game)]).toEqual([2, ['Outnumbering']]);
  });

  test('FB-BREAK-4: nobody laps round an end that has no room', () => {
    const lapped = (...features: NonNullable<Setting['features']>) => {
      const game = melee('10 troll-slayers standard @24,24 10', '1 maneaters', {
        ...LAP,
        features,
      });
      return lappedFaces(game.turn().unit('u1'), game.unit('u2'));
    };
    expect(lapped(['crag', 26, 23, 2, 2])).toEqual(['right', 'right']);
    expect(lapped(['crag', 26, 23, 2, 2], ['chasm', 22, 23, 2, 1.5])).toEqual([]);
  });

  test('FB-BREAK-4: lapping models make way for friends who charge that flank', () => {
    const south = ['10 troll-slayers standard @24,24 10', 'dragon-slayer @28,22 west'];
    const game = melee(south, '1 maneaters', LAP).turn().turn();
    game.unit('u1').lapping = 4;
    game.play('moves', charge('u2', 'u3'));
    expect([game.unit('u3').foes.length, game.unit('u1').lapping]).toEqual([2, 0]);
  });

  test('FB-BREAK-4: the bonus goes when no model is left to lap', () => {
    const game = melee('10 troll-slayers standard @24,24 10', '1 maneaters', LAP).turn();
    slay(game.battle, game.ctx, game.unit('u1'), game.unit('u1').models.slice(4), 'blow');
    game.unit('u1').models[0].card = { ...game.unit('u1').card, unitStrength: 2 };
    expect(bonuses(game)).not.toContain('Flank');
  });
});

describe('who is struck', () => {
  test('FB-HEWER-4: Ogres hit the crew on 4+, by the crew’s Weapon Skill', () => {
    const rolls = melee('3 bulls', 'goblin-hewer').turn().rolls(HIT, 'u1');
    expect(new Set(rolls.map(([, needs]) => needs))).toEqual(new Set([4]));
  });

  test('FB-HEWER-4, FB-VP-1: a wrecked machine is worth its whole cost, though its crew live', () => {
    const { battle, ctx, unit } = staged(['3 bulls @24,40'], ['goblin-hewer @24,10']);
    slay(battle, ctx, unit('u2'), [unit('u2').models[0]], 'shot');
    expect(tallyOf(battle).sides[0].awards[0]).toMatchObject({ rule: 'FB-VP-1', points: 130 });
  });

  test('FB-DOOM-3: the last survivor of a unit takes D3 hits', () => {
    const game = melee('doomseeker', '3 bulls', { dice: { 'FB-DOOM-3': [6] } });
    slay(game.battle, game.ctx, game.unit('u2'), game.unit('u2').models.slice(1), 'blow');
    expect(game.turn().rolls(WOUND, 'u1')).toEqual([[3, 3]]);
  });

  test('FB-SLAY-6: a Doomseeker lacks the Slayer rule, and stays Strength 5 against Toughness 6', () => {
    const game = melee('doomseeker', 'bruiser');
    addEffect(game.unit('u2'), ruleOf('FB-GUT-10'));
    expect(game.turn().first(WOUND, 'u1')).toMatchObject({ strength: 5, target: 5 });
  });

  test.each([
    ['u2.1', 7],
    ['u2.2', 5],
  ])('FB-UNIT-8: their player picks which Maneater falls, and %s strikes no more', (id, other) => {
    const maneaters = '2 maneaters cathayan-longsword great-weapon';
    const game = melee('daemon-slayer', maneaters, {
      dice: { [HIT]: [6, 6, 6, 6, 6], [WOUND]: 6 },
      choose: { 'FB-UNIT-8': id, 'FB-WEAP-1': id === 'u2.1' ? 'FB-WEAP-4' : 'FB-OGRE-5' },
    }).play('pursuit');
    const left = game.unit('u2').models;
    expect(left.map((model) => [model.id === id, model.wounds])).toEqual([[false, 2]]);
    expect(game.all(WOUND, 'u2').map(({ strength }) => strength)).toEqual([other]);
  });

  test('FB-UNIT-8: nobody is asked when the troopers are alike, but for a banner', () => {
    const game = melee('daemon-slayer', '4 ironguts standard war-banner', {
      dice: { [HIT]: [6, 6, 6, 6], [WOUND]: 6 },
    }).play('pursuit');
    expect([game.left('u2'), game.offered('FB-UNIT-8')]).toEqual([3, undefined]);
  });
});
