import { expect, test } from 'vitest';
import { inlineContext } from '../../src/engine/context.ts';
import { facesFrom } from '../../src/engine/dice.ts';
import { Random } from '../../src/engine/random.ts';
import { frontOf, rect } from '../../src/fantasy/battle/footprint.ts';
import { Sweep } from '../../src/fantasy/battle/sweep.ts';
import { unitsOf } from '../../src/fantasy/battle/units.ts';
import { endGame } from '../../src/fantasy/battle/victory.ts';
import {
  campaignPointsOf,
  previewMove,
  sequelOf,
  tallyOf,
} from '../../src/fantasy/planning/index.ts';
import { surging } from '../../src/scenarios/into-the-depths/set-up.ts';
import { Session } from '../../src/session/session.ts';
import { distance, type Rect } from '../../src/table/geometry.ts';
import { advance, armyOf, catalogue, depths, move, staged, type Setting } from '../fantasy/kit.ts';

function start(seed = 1, ogres: unknown = 'ogres', options = {}, slayers = 'slayers') {
  const seats = [slayers, ogres as string].map((force) => ({ force, player: 'quick' }));
  return Session.start({ scenario: 'into-the-depths', seed, seats, options }, catalogue);
}

function beforeChasm(spec: string, dice?: Setting['dice']) {
  const enemy = /slayer|hewer/.test(spec) ? '3 bulls @40,4' : '10 troll-slayers @40,4';
  return staged([`${spec} @24,30`], [enemy], {
    depths: true,
    features: [['chasm', 24, 28, 12, 1.5]],
    dice,
  });
}

function atTheExit(spec = '4 bulls', options = {}) {
  return staged(['10 troll-slayers @40,40'], [`${spec} @5,43 southwest`], {
    depths: true,
    side: 1,
    options,
  });
}

test('DEPTHS-1, FB-SCEN-9: every table has several chasms, one of them on the Ogres’ way out', () => {
  const march = rect(24, 24, -Math.SQRT1_2, Math.SQRT1_2, 0, 0);
  for (let seed = 1; seed <= 20; seed++) {
    const chasms = start(seed).state.features.filter(({ kind }) => kind === 'chasm');
    expect(chasms.length).toBeGreaterThan(1);
    expect(chasms.some(({ at }) => new Sweep().of(march).meets(at, 0))).toBe(true);
  }
});

test('DEPTHS-2, FB-SCEN-5: the Ogres deploy first, in their lane and facing along it, and the Slayers within 6" of two edges', () => {
  const session = start();
  const place = (who: string, x: number, y: number, facing = { x: -1, y: 1 }) =>
    session.answer({ who, at: { x, y }, facing, files: 4 })?.reason;
  expect(place('u10', 30, 24)).toContain('DEPTHS-2');
  expect(place('u10', 30, 18, { x: 1, y: -1 })).toContain('line of march');
  expect(place('u10', 30, 18)).toBeUndefined();
  while (session.decision!.side === 1) session.playBot();
  expect(place('u2', 24, 43, { x: 0, y: -1 })).toContain('DEPTHS-2');
  expect([place('u2', 24, 45, { x: 0, y: -1 }), place('u3', 3, 10, { x: 1, y: 0 })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('DEPTHS-2: the Slayers’ ground is one L, so a block may stand slantwise across its bend', () => {
  const session = start(1, 'ogres', {}, armyOf(['20 troll-slayers']) as never);
  while (session.decision!.side === 1) session.playBot();
  const place = (x: number, y: number) =>
    session.answer({ who: 'u1', at: { x, y }, facing: { x: 1, y: -1 }, files: 5 })?.reason;
  // All four corners are in the L here, but the front cuts across the bend.
  expect(place(5.2, 42.8)).toContain('DEPTHS-2');
  expect(place(4, 44)).toBeUndefined();
});

test.each([
  [30, 18, undefined, 5],
  [30.55, 18.55, undefined, 5],
  [30, 18, 4, 4],
])(
  'DEPTHS-2, FB-CHAR-1: four Ironguts and a character fit the lane five wide (from %d, %d, asking for %s)',
  (x, y, files, wide) => {
    const session = start(1, armyOf(['4 ironguts', 'bruiser general']));
    const [guts, bruiser] = session.decision!['units'];
    expect(
      session.answer({ who: guts, at: { x, y }, facing: { x: -1, y: 1 }, files: 4 }),
    ).toBeUndefined();
    expect(session.answer({ who: bruiser, joins: guts, files })).toBeUndefined();
    const { at, files: got } = session.state.units.find(({ id }) => id === guts)!;
    expect(got).toBe(wide);
    expect(Math.abs(at.x + at.y - 48) * Math.SQRT1_2 + at.halfWidth).toBeLessThan(4.001);
  },
);

test('DEPTHS-2: a unit too deep for its ground in its usual ranks is deployed wider', () => {
  const session = start(1, 'ogres', {}, armyOf(['60 troll-slayers']) as never);
  while (session.state.round === 0) session.playBot();
  expect(session.state.units[0].place).toBe('table');
});

test('DEPTHS-2: Ogres that do not fit come on at the north-east corner in turn 1', () => {
  const horde = armyOf(
    ['bruiser general', ...Array(6).fill('3 bulls'), ...Array(6).fill('60 gnoblar-fighters')],
    2000,
  );
  const battle = depths.start([armyOf(['dragon-slayer general']), horde], {});
  const chance = Random.seeded(1, 1, 'dice');
  const entries = [];
  const ctx = inlineContext(battle, {
    faces: facesFrom(chance),
    scenery: chance,
    answer: (decision) => catalogue.bots.quick(battle, decision, chance),
    witness: ({ outcome, facts }) => outcome === 'enters' && entries.push(facts.to),
  });
  while (battle.round === 0) depths.step(battle, ctx);
  // Whether the column makes room in time is up to its player.
  for (const unit of unitsOf(battle, 1)) unit.place = 'exited';
  while (battle.round === 1) depths.step(battle, ctx);
  expect(entries[0].x - entries[0].y).toBeGreaterThan(30);
});

test('FB-SKIRM-6: scouts deploy last, and not in the enemy’s sight', () => {
  const session = start(1, 'ogres-bulls');
  while (!session.decision!.prompt.includes('scouts')) session.playBot();
  const [who] = session.decision!['units'];
  expect(session.state.units.filter(({ place }) => place === 'waiting')).toHaveLength(1);
  expect(
    session.answer({ who, at: { x: 12, y: 34 }, facing: { x: 0, y: 1 }, files: 4 })?.reason,
  ).toBeDefined();
});

test('DEPTHS-3, FB-SLAY-2: each unit surges 2D6" through rough ground, the Hewer stays, and scouts in the way are charged', () => {
  const south = [
    '10 troll-slayers @8,42',
    '10 troll-slayers @24,42',
    'goblin-hewer @34,42',
    'dragon-slayer @44,42',
  ];
  const game = staged(south, ['8 gnoblar-trappers @44,38'], {
    depths: true,
    dice: { 'DEPTHS-3': 4 },
    choose: { 'DEPTHS-3': 'ahead' },
    features: [
      ['chasm', 24, 38, 20, 2],
      ['rocks', 8, 38, 5, 4],
    ],
  });
  surging.afterDeployment!(0, game.battle, game.ctx);
  expect(['u1', 'u2', 'u3'].map((id) => Math.round(frontOf(game.unit(id).at).y))).toEqual([
    34, 39, 42,
  ]);
  expect(game.unit('u4').impetus).toMatchObject({ target: 'u5' });
});

/** A roll of 10 from y = 42, straight north. */
function surged(spec: string[], features: Setting['features'], ...answers: string[]) {
  const game = staged(spec, ['3 bulls @40,4'], {
    depths: true,
    dice: { 'DEPTHS-3': 5 },
    choose: { 'DEPTHS-3': answers },
    features,
  });
  surging.afterDeployment!(0, game.battle, game.ctx);
  return game;
}

const SLAYERS = ['10 troll-slayers @24,42'];

test('DEPTHS-3: with nothing in the way nobody is asked; rough ground may be wheeled round, by an angle that the player picks', () => {
  expect(surged(SLAYERS, []).asked).toEqual([]);
  const game = surged(SLAYERS, [['rocks', 24, 35, 2, 2]], 'right-40');
  expect(game.offered('DEPTHS-3')).toEqual(
    expect.arrayContaining(['ahead', 'left-35', 'right-70']),
  );
  expect(game.offered('DEPTHS-3')).not.toContain('right-5');
  const [, start, end] = game.first('FB-SLAY-2.move').path as Rect[];
  const arc = (40 * Math.PI) / 180;
  expect(end.ux).toBeCloseTo(Math.sin(arc));
  expect(distance(start, end) + 2 * end.halfWidth * arc).toBeCloseTo(10);
});

test('DEPTHS-3: a unit may not stop short of what a wheel would clear, and a lone model pivots for nothing', () => {
  const game = surged(['dragon-slayer @24,42', 'goblin-hewer @24,36'], []);
  expect(game.offered('DEPTHS-3')).not.toContain('ahead');
  expect(game.first('FB-SLAY-2.move').inches).toBeCloseTo(10);
});

test('DEPTHS-3: the log says why a surge falls short of its roll', () => {
  const told = (features: Setting['features'], answer: string) =>
    surged(SLAYERS, features, answer).first('FB-SLAY-2.move');
  expect(told([], 'ahead').outcome).toBeUndefined();
  expect(told([['rocks', 24, 35, 2, 2]], 'right-40').outcome).toBe('wheeled');
  expect(told([['chasm', 24, 39, 40, 1.5]], 'stop').outcome).toBe('brink');
  expect(told([['crag', 24, 39, 40, 1.5]], 'ahead')).toMatchObject({ by: 'the crag' });
});

test('DEPTHS-3: a surge does not wheel through a unit', () => {
  const game = surged([...SLAYERS, 'goblin-hewer @21.5,38'], [['rocks', 24, 35, 2, 2]], 'right-40');
  expect(game.unit('u1').at.ux).toBeLessThanOrEqual(0);
});

test('DEPTHS-3, DEPTHS-4: at a chasm the player stops, or tests and goes the whole way', () => {
  const ending = (answer: string) => {
    const game = surged(SLAYERS, [['chasm', 24, 39, 40, 1.5]], answer);
    return [Math.round(frontOf(game.unit('u1').at).y), game.all('DEPTHS-4').length];
  };
  expect([ending('stop'), ending('cross')]).toEqual([
    [40, 0],
    [32, 1],
  ]);
});

test('DEPTHS-3: the Slayers take the first of six turns, from either seat', () => {
  const session = start(1, 'slayers', {}, 'ogres');
  while (session.decision) session.playBot();
  expect(
    session.events
      .filter(({ rule }) => rule === 'FB-TURN-1')
      .map(({ side }) => side)
      .join(''),
  ).toBe('101010101010');
});

test.each([
  ['3 ironguts', 7, 21],
  ['3 bulls light-armour', 8, 26],
  ['3 bulls ironfist', 9, 30],
  ['10 troll-slayers champion', 9, 30],
  ['goblin-hewer', 9, 30],
  ['20 gnoblar-fighters', 10, 33],
  ['dragon-slayer', 11, 35],
  ['daemon-slayer', 12, 36],
])('DEPTHS-4, FB-SCEN-7: %s cross on %i or less', (spec, target, ways) => {
  const game = beforeChasm(spec, { 'DEPTHS-4': [6, target - 6] });
  expect(previewMove(game.battle, game.unit('u1'), [advance(2)])['risks']).toMatchObject([
    { target, chance: ways / 36 },
  ]);
  expect(game.turn(move('u1', advance(2))).all('DEPTHS-4')).toMatchObject([
    { target, outcome: 'crossed' },
  ]);
});

test.each([
  ['10 troll-slayers', 2, 2],
  ['3 bulls', 2, 1],
  ['3 bulls', 4, 2],
])(
  'DEPTHS-5, FB-SCEN-8: %s who fail with a %i lose %i, and finish the move',
  (spec, roll, count) => {
    const game = beforeChasm(spec, { 'DEPTHS-4': 5, 'DEPTHS-5': [roll] }).turn(
      move('u1', advance(2)),
      move('u1', advance(4)),
    );
    expect(game.all('DEPTHS-4')).toMatchObject([{ outcome: 'fell' }]);
    expect(game.first('DEPTHS-5')).toMatchObject({ dice: [roll], count });
    expect([game.unit('u1').size - game.left('u1'), frontOf(game.unit('u1').at).y]).toEqual([
      count,
      expect.closeTo(24),
    ]);
  },
);

test('DEPTHS-4: a unit that was nudged on to a chasm, with no move of its own, tests as it goes over', () => {
  const game = beforeChasm('3 bulls', { 'DEPTHS-4': 1 });
  const bulls = game.unit('u1');
  bulls.at = { ...bulls.at, y: bulls.at.y - 1.5 };
  game.turn(move('u1', advance(0.5)), move('u1', advance(4)));
  expect(game.all('DEPTHS-4')).toHaveLength(1);
});

test('DEPTHS-5: a wounded model goes first', () => {
  const game = beforeChasm('3 bulls', { 'DEPTHS-4': 6, 'DEPTHS-5': 2 });
  game.unit('u1').models[1].wounds = 1;
  expect(
    game
      .turn(move('u1', advance(2)))
      .unit('u1')
      .models.map(({ wounds }) => wounds),
  ).toEqual([3]);
});

test('DEPTHS-6, FB-SCEN-6: a unit that leaves by the corner takes its cost off the Slayers, or half if under half strength', () => {
  expect(tallyOf(atTheExit().turn(move('u2', advance(6))).battle).sides[0].total).toBe(-140);
  const battered = atTheExit('3 bulls');
  Object.assign(battered.unit('u2'), { models: battered.unit('u2').models.slice(0, 1), files: 1 });
  expect(tallyOf(battered.turn(move('u2', advance(6))).battle).sides[0].total).toBe(-53);
});

test('DEPTHS-6: the whole width of a unit must pass within 6" of the corner', () => {
  const leaving = (x: number) =>
    staged([`3 bulls @${x},46 south`], ['10 troll-slayers @40,4'], { depths: true }).refusal(
      move('u1', advance(3)),
    );
  expect([leaving(3.6), leaving(3.7)]).toEqual([undefined, expect.stringContaining('FB-MOVE-9')]);
});

test('DEPTHS-6: nobody leaves elsewhere, and neither Slayers nor the Gorger leave at all', () => {
  const game = staged(['10 troll-slayers @3,46 south'], ['3 bulls @12,46', 'gorger @2,40 west'], {
    depths: true,
  });
  const slayers = game.refusal(move('u1', advance(3)));
  game.battle.side = 1;
  for (const refusal of [
    slayers,
    game.refusal(move('u2', advance(3))),
    atTheExit('gorger').refusal(move('u2', advance(9))),
  ])
    expect(refusal).toContain('FB-MOVE-9');
});

test('DEPTHS-6: the scoring option replaces values, and refuses what it cannot read', () => {
  expect(
    tallyOf(atTheExit('4 bulls', { scoring: 'escaped=200' }).turn(move('u2', advance(6))).battle)
      .sides[0].total,
  ).toBe(-280);
  expect(() => start(1, 'ogres', { scoring: 'luck=3' })).toThrow('luck=3');
});

test.each([
  ['4 bulls', [], 'none', -140],
  ['4 bulls musician', [1], 'ogres', -150],
])(
  'DEPTHS-6, DEPTHS-7, DEPTHS-8, FB-VP-6: a lead of 15%% wins, and the result carries on (%s)',
  (spec, winners, preamble, points) => {
    const { battle, ctx } = atTheExit(spec).turn(move('u2', advance(6)));
    endGame(battle, ctx);
    expect([battle.result!.winners, campaignPointsOf(battle)]).toEqual([
      winners,
      { side: 0, points },
    ]);
    expect(sequelOf(battle)).toMatchObject({ scenario: 'pitched-battle', options: { preamble } });
  },
);
