import { describe, expect, test } from 'vitest';
import {
  arcTo,
  facesTowards,
  facingAfter,
  frontOf,
  gap,
  rect,
} from '../../src/fantasy/battle/footprint.ts';
import {
  formationOf,
  gaitOf,
  previewMove,
  stepsToAdvance,
  stepsToFace,
  stepsNearestTo,
  strengthOf,
} from '../../src/fantasy/planning/index.ts';
import { advance, charge, melee, move, shoot, staged, type Setting } from './kit.ts';

const FAR = ['10 troll-slayers @66,4'];
const bulls = (setting?: Setting, enemy = FAR) =>
  staged(['4 bulls @24,30'], enemy, setting).play('moves');
const EAST = { x: 1, y: 0 };

describe('units', () => {
  test('FB-UNIT-1, FB-UNIT-2: the command group stands in front, and a short last rank is centred', () => {
    const { models } = formationOf(
      staged(['12 troll-slayers champion standard musician @24,30'], FAR).unit('u1'),
    );
    expect(
      models.slice(0, 5).filter((m) => m.standard || m.musician || m.role === 'champion'),
    ).toHaveLength(3);
    expect(models.slice(10).map(({ across }) => across)).toEqual([-0.394, 0.394]);
  });

  test.each([
    ['10 troll-slayers', 10, 'formed'],
    ['dragon-slayer', 1, 'skirmisher'],
    ['3 bulls', 9, 'formed'],
    ['gorger', 3, 'monster'],
    ['hunter sabretusk', 5, 'monster'],
    ['slavegiant', 6, 'monster'],
    ['scraplauncher', 5, 'monster'],
    ['goblin-hewer', 3, 'monster'],
  ])('FB-UNIT-3: %s has Unit Strength %i and moves as %s', (spec, strength, gait) => {
    const unit = staged([`${spec} @24,30`], FAR).unit('u1');
    expect([strengthOf(unit), gaitOf(unit)]).toEqual([strength, gait]);
  });

  test('FB-UNIT-4: lines at 45 degrees from the corners part the zones', () => {
    const at = rect(0, 0, 0, -1, 1, 2);
    const zones = [
      [4.9, -4],
      [5.1, -4],
      [-5.1, -4],
      [0, 3],
    ].map(([x, y]) => facesTowards(at, { x, y })[0]);
    expect(zones).toEqual(['front', 'right', 'left', 'rear']);
  });

  test('FB-UNIT-6: a monster pivots for nothing', () => {
    const game = staged(['bruiser @24,30'], FAR).play('moves');
    expect(game.refusal(move('u1', { type: 'wheel', facing: EAST }, advance(12)))).toBeUndefined();
  });

  test('FB-UNIT-7, FB-SKIRM-2: skirmishers go at the double through rocks and near the enemy, but cannot then shoot', () => {
    const game = staged(['8 gnoblar-trappers @24,30'], ['10 troll-slayers @30,22'], {
      features: [['rocks', 24, 27, 6, 4]],
    });
    game.play('shooting', move('u1', advance(8)));
    expect(game.refusal(shoot('u1', 'FB-GNOB-2', 'u2'))).toContain('FB-MOVE-6');
  });

  test('arcs worked out without trigonometry agree with it', () => {
    for (const angle of [-3, -1.2, 0.01, 0.7, 2.5]) {
      const at = rect(0, 0, 1, 0, 1, 1);
      expect(arcTo(at, { x: Math.cos(angle), y: Math.sin(angle) })).toBeCloseTo(angle, 7);
      expect(facingAfter(at, angle).y).toBeCloseTo(Math.sin(angle), 7);
    }
  });
});

describe('moving', () => {
  test('FB-TURN-1, FB-TURN-2: an order is refused outside its stage, and a stage with nothing to decide passes', () => {
    const game = staged(['4 bulls @24,30'], FAR).turn();
    expect(game.asked.map((decision) => decision['stage'])).toEqual(['moves']);
    expect(game.refusal(move('u1', advance(1)))).toContain('FB-TURN-1');
  });

  test('FB-MOVE-1, FB-MOVE-6: a unit goes its Movement, or twice that at the march, in one part or several', () => {
    const game = bulls();
    expect(game.refusal(move('u1', advance(12.1)))).toContain('FB-MOVE-1');
    game.turn(move('u1', advance(6)), move('u1', advance(6)));
    expect(game.all('FB-MOVE-1').map(({ outcome }) => outcome)).toEqual(['moved', 'marched']);
    expect(frontOf(game.unit('u1').at).y).toBeCloseTo(18);
    expect(game.all('FB-MOVE-1')[1].to).toEqual(game.unit('u1').at);
  });

  test('FB-MOVE-2: a wheel costs what the outer corner travels', () => {
    const game = bulls();
    const preview = previewMove(game.battle, game.unit('u1'), [{ type: 'wheel', facing: EAST }]);
    expect(preview['spent']).toBeCloseTo(((160 / 25.4) * Math.PI) / 2);
  });

  test('FB-MOVE-3: a turn costs a quarter of the move and rules out a march', () => {
    const game = bulls();
    expect(game.refusal(move('u1', { type: 'turn', to: 'left' }, advance(4.6)))).toContain(
      'FB-MOVE-6',
    );
    game.turn(move('u1', { type: 'turn', to: 'left' }, advance(4.5)));
    expect(game.unit('u1')).toMatchObject({ files: 1, at: { ux: -1 } });
  });

  test('FB-MOVE-4: one rank more costs half the move and two cost all of it', () => {
    const game = staged(['6 bulls @24,30 6'], FAR).play('moves');
    const cost = (files: number) =>
      previewMove(game.battle, game.unit('u1'), [{ type: 'formation', files }]);
    expect([cost(3)['spent'], cost(2)['spent']]).toEqual([3, 6]);
    expect(cost(1)['reason']).toContain('FB-MOVE-4');
  });

  test('FB-MOVE-5: a reform takes the whole move', () => {
    const reform = { type: 'reform', facing: EAST, files: 2 } as const;
    expect(bulls().refusal(move('u1', reform, advance(1)))).toContain('FB-MOVE-5');
    expect(bulls().turn(move('u1', reform)).unit('u1')).toMatchObject({
      files: 2,
      at: { x: 24, ux: 1 },
    });
  });

  test('FB-MOVE-7, FB-DWARF-1: an enemy within 8" stops Ogres marching, but not Dwarfs', () => {
    const near = ['10 troll-slayers @34,30'];
    expect(bulls({}, near).refusal(move('u1', advance(7)))).toContain('FB-MOVE-7');
    expect(
      staged(['4 bulls @24,30'], near, { side: 1 })
        .play('moves')
        .refusal(move('u2', advance(6))),
    ).toBeUndefined();
  });

  test('FB-MOVE-8: a unit stays 1" from the enemy', () => {
    const game = bulls({}, ['10 troll-slayers @24,25']);
    expect(game.refusal(move('u1', advance(4)))).toBeUndefined();
    expect(game.refusal(move('u1', advance(4.1)))).toContain('FB-MOVE-8');
  });

  test('FB-MOVE-9: a unit may not walk off the table', () => {
    expect(staged(['4 bulls @24,3'], FAR).refusal(move('u1', advance(4)))).toContain('FB-MOVE-9');
  });

  test('FB-BREAK-5: an engaged unit cannot move or turn', () => {
    expect(
      melee('4 bulls', '10 troll-slayers').refusal(move('u1', { type: 'turn', to: 'rear' })),
    ).toContain('FB-BREAK-5');
  });

  test.each([
    ['FB-TERR-1: difficult ground halves', 'rocks', 20, 4, 'takes 6.2" of a move of 6"'],
    ['FB-TERR-1: very difficult ground quarters', 'marsh', 20, 3, 'takes 6.4" of a move of 6"'],
    ['FB-TERR-1: impassable ground stops', 'crag', 20, 2, 'too near the crag'],
    ['FB-TERR-2: an obstacle takes half of', 'column', 0.5, 3, 'takes 6.1" of a move of 6"'],
  ] as const)('%s the move', (_, kind, deep, inches, cause) => {
    const game = bulls({ features: [[kind, 24, 28 - deep / 2, 10, deep]] });
    expect(stepsToAdvance(game.battle, game.unit('u1'), 99)[0]['inches']).toBeCloseTo(inches, 1);
    expect(game.refusal(move('u1', advance(inches + 0.1)))).toContain(cause);
  });

  test('FB-TERR-1: with two kinds of rough ground under its front, a unit pays for the worse', () => {
    const features = [
      ['rocks', 22, 18, 4, 20],
      ['marsh', 26, 17, 4, 20],
    ] as const;
    // 2" of open ground, 1" of rocks at double, and 2" of the move left at fourfold.
    const game = bulls({ features: [...features] });
    expect(stepsToAdvance(game.battle, game.unit('u1'), 99)[0]['inches']).toBeCloseTo(3.5, 1);
  });

  test('FB-TERR-2, FB-CHAR-1: a character who steps out of his unit on to an obstacle pays half his move for it', () => {
    const features = [['column', 24, 29.5, 10, 0.5]] as const;
    const game = staged(['3 bulls @24,30', 'bruiser @u1'], FAR, { features: [...features] });
    // Of his 6", the obstacle takes 3" and the step 1.57", and he cannot march.
    expect(game.refusal(move('u2', advance(1.4)))).toBeUndefined();
    expect(game.refusal(move('u2', advance(1.5)))).toContain('takes 6.1" of a move of 6"');
  });

  test('FB-YHET-2: Yhetees cross a crag as open ground, but cannot stop on it', () => {
    const game = staged(['3 yhetees @24,30'], FAR, { features: [['crag', 24, 26, 10, 4]] });
    expect(game.refusal(move('u1', advance(14)))).toBeUndefined();
    expect(game.refusal(move('u1', advance(4)))).toContain('too near the crag');
  });

  test('pointing and dragging give only legal orders, and reach a spot that is in reach', () => {
    const game = bulls({ features: [['rocks', 18, 26, 3, 3]] }, ['10 troll-slayers @34,18']);
    for (let x = 4; x < 46; x += 3) {
      for (let y = 10; y < 46; y += 3) {
        const towards = stepsNearestTo(game.battle, game.unit('u1'), { x, y });
        const facing = stepsToFace(game.battle, game.unit('u1'), { x: x - 24, y: y - 30 });
        expect([towards, facing].map((steps) => game.refusal(move('u1', ...steps)))).toEqual([
          undefined,
          undefined,
        ]);
      }
    }
    game.turn(move('u1', ...stepsNearestTo(game.battle, game.unit('u1'), { x: 26, y: 23 })));
    expect(frontOf(game.unit('u1').at).x).toBeCloseTo(26, 0);
  });

  test('pointing beyond a crag goes along its foot, and in the open goes straight', () => {
    const reached = (setting?: Setting) => {
      const game = staged(['dragon-slayer @24,30'], FAR, setting).play('moves');
      game.turn(move('u1', ...stepsNearestTo(game.battle, game.unit('u1'), { x: 33, y: 24 })));
      return game.unit('u1').at;
    };
    // A Dwarf marches 6", and the crag is half an inch ahead.
    expect(reached({ features: [['crag', 24, 28.5, 20, 2]] }).x).toBeCloseTo(30, 1);
    expect(reached().y).toBeLessThan(27.5);
  });
});

describe('characters', () => {
  const JOIN = { type: 'join', who: 'u2', target: 'u1' } as const;

  test('FB-CHAR-1: a unit that a character joins has only as much move as he had left, and he cannot leave again', () => {
    const game = staged(['4 bulls @24,30', 'bruiser @24,36'], FAR).play('magic', JOIN);
    expect(game.unit('u1').models[0].card.name).toBe('Bruiser');
    expect(game.refusal(move('u1', advance(8)))).toContain('FB-MOVE-1');
    expect(game.refusal(move('u2', advance(1)))).toContain('FB-CHAR-1');
  });

  test('FB-CHAR-1, FB-SLAY-9: a character moves or charges out of his unit', () => {
    const game = staged(['10 troll-slayers @24,30', 'dragon-slayer @u1'], ['3 bulls @24,25']).play(
      'moves',
      charge('u2', 'u3'),
    );
    expect([game.left('u1'), game.unit('u2').foes.length]).toEqual([10, 1]);
  });

  test.each([
    ['FB-OGRE-7, FB-SKIRM-5', '20 gnoblar-fighters', 'bruiser', 'FB-GNOB-3'],
    ['FB-YHET-1', '3 yhetees', 'bruiser', 'FB-YHET-1'],
    ['FB-HUNT-1', '3 bulls', 'hunter', 'FB-HUNT-1'],
  ])('%s: %s cannot be joined by a %s', (_, host, guest, rule) => {
    expect(staged([`${host} @24,30`, `${guest} @24,36`], FAR).refusal(JOIN)).toContain(rule);
  });

  test('FB-HUNT-4: Sabretusks are loosed to charge, and not to wander', () => {
    const game = staged(['hunter sabretusk sabretusk @24,30'], ['10 troll-slayers @24,15']);
    expect(game.refusal(move('u2', advance(1)))).toContain('FB-HUNT-4');
    game.play('moves', charge('u2', 'u3'));
    expect([game.left('u1'), gap(game.unit('u2').at, game.unit('u3').at)]).toEqual([
      1,
      expect.closeTo(0),
    ]);
  });
});

describe('compulsions', () => {
  test('FB-GNOB-1: Gnoblars who roll a 1 do nothing', () => {
    const game = staged(['20 gnoblar-fighters @24,30'], FAR, { dice: { 'FB-GNOB-1': [1] } }).play(
      'charges',
    );
    expect(game.refusal(move('u1', advance(1)))).toContain('FB-GNOB-1');
  });

  test('FB-GORG-1, FB-GORG-2: the Gorger comes on 4+, 3+, 2+ and then for certain, and makes for the enemy', () => {
    const game = staged(['3 bulls @4,44', 'gorger'], FAR);
    while (game.battle.round < 6) game.turn();
    expect(game.all('FB-GORG-1').map(({ round, target }) => [round, target])).toEqual([
      [2, 4],
      [3, 3],
      [4, 2],
    ]);
    expect(game.first('FB-PURSUE-5').round).toBe(5);
    expect(
      game.refusal(move('u2', { type: 'wheel', facing: { x: -1, y: 0.2 } }, advance(3))),
    ).toContain('FB-GORG-2');
    expect(game.turn().first('FB-MOVE-1', 'u2').inches).toBeCloseTo(12, 1);
  });

  test('FB-GORG-2, FB-SCRAP-2: the Gorger must charge, and so must a Scraplauncher that fails its test', () => {
    const game = staged(
      ['gorger @24,30', 'scraplauncher @50,30'],
      ['10 troll-slayers @24,22', '10 troll-slayers @50,22'],
      { dice: { 'FB-SCRAP-2': [3, 3] } },
    );
    expect(
      game
        .play('moves')
        .all('FB-CHARGE-3')
        .map(({ who }) => who),
    ).toEqual(['u1', 'u2']);
  });

  test('FB-SCRAP-1: a chariot cannot march, and rough ground does it D6 hits of Strength 6', () => {
    const game = staged(['scraplauncher @24,30'], FAR, {
      features: [['rocks', 24, 27, 4, 2]],
      dice: { 'FB-SCRAP-1.terrain': [4] },
    });
    expect(game.play('moves').refusal(move('u1', advance(7)))).toContain('FB-SCRAP-1');
    expect(game.turn(move('u1', advance(3))).rolls('FB-WOUND-1')).toEqual([[4, 3]]);
  });
});

test('FB-MOVE-2, FB-TERR-1, DEPTHS-4: a wheel meets all that its front sweeps, and not only what it ends on', () => {
  const right = move('u1', { type: 'wheel', facing: { x: 1, y: -0.2 } });
  const line = (setting = {}, ...friends: string[]) =>
    staged(['10 troll-slayers @24,30', ...friends], ['3 bulls @40,4'], setting);
  expect(line().refusal(right)).toBeUndefined();
  expect(line({}, 'doomseeker @22.9,28.3').refusal(right)).toContain('Doomseeker');
  expect(line({ features: [['rocks', 23.2, 28.5, 0.4, 0.4]] }).refusal(right)).toContain(
    'FB-MOVE-2',
  );
  const game = line({ depths: true, features: [['chasm', 24.5, 29.6, 0.1, 0.1]] });
  expect(game.turn(right).all('DEPTHS-4')).toHaveLength(1);
});
