import { expect, test } from 'vitest';
import { quick } from '../../src/bots/fantasy/index.ts';
import { Random } from '../../src/engine/random.ts';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { disengage } from '../../src/fantasy/battle/engagement.ts';
import { spotsOf } from '../../src/fantasy/battle/formation.ts';
import type { Manoeuvre } from '../../src/fantasy/battle/manoeuvres.ts';
import { straysOf } from '../../src/fantasy/battle/movement-loose.ts';
import { battleShape } from '../../src/fantasy/battle/shape.ts';
import { previewMove, stepsNearestTo } from '../../src/fantasy/planning/index.ts';
import { placingsOf, waysToBlock, waysWith } from '../../src/fantasy/planning/loose.ts';
import { charge, move, staged, type Setting } from './kit.ts';

type Game = ReturnType<typeof staged>;

/** Eight Trappers, four wide. The first model stands at about (23.4, 30.4). */
function trappers(setting: Setting = {}, enemy = '10 troll-slayers @40,4', ...friends: string[]) {
  return staged(['8 gnoblar-trappers @24,30', ...friends], [enemy], { stage: 'moves', ...setting });
}

const slide = (x: number, y: number): Manoeuvre => ({ type: 'slide', by: { x, y } });
const spots = (game: Game) =>
  new Map(spotsOf(game.unit('u1')).map((spot, i) => [game.unit('u1').models[i].id, spot]));

/** Sends the models, in the order in which they were bought, by these lines of spots. */
function scatter(...lines: [number, number][][]): Manoeuvre {
  const ways = lines.map((line, i) => ({
    model: `u1.${i + 1}`,
    spots: line.map(([x, y]) => ({ x, y })),
  }));
  return { type: 'scatter', ways };
}

const inLine = (y: number, apart = 1.3, slope = 0) =>
  scatter(
    ...[3, 4, 2, 5, 1, 6, 0, 7].map((file): [number, number][] => [
      [24 + (file - 3.5) * apart, y + (file - 3.5) * slope],
    ]),
  );

test('FB-SKIRM-1: the group goes sideways or backwards for what it travels, and never wheels or turns', () => {
  const game = trappers();
  const before = game.unit('u1').at;
  for (const step of [
    { type: 'wheel', facing: { x: 1, y: 0 } },
    { type: 'turn', to: 'left' },
    { type: 'formation', files: 8 },
  ] as const)
    expect(game.refusal(move('u1', step))).toContain('FB-SKIRM-1');
  expect(game.refusal(move('u1', slide(8.1, 0)))).toContain('move of 8"');
  game.play('magic', move('u1', slide(-3, 4)));
  expect(game.unit('u1').at).toMatchObject({ x: before.x - 3, y: before.y + 4, uy: -1 });
  expect(game.unit('u1').turn).toMatchObject({ spent: 5, noShooting: 'FB-MOVE-6' });
});

test('FB-SKIRM-1: each model goes his own way, and the event tells every way', () => {
  const game = trappers().play('magic', move('u1', inLine(28, 1.2, 0.6)));
  expect(spots(game).get('u1.8')!.x).toBeCloseTo(28.2);
  expect(spots(game).get('u1.7')!.y).toBeCloseTo(25.9);
  expect(game.first('FB-SKIRM-1').tracks).toHaveLength(8);
  // The rectangle lies along the slanting line.
  expect(game.unit('u1').at.halfLength).toBeLessThan(0.6);
  const saved = JSON.parse(JSON.stringify(game.battle));
  expect(battleShape.parse(saved)).toEqual(game.battle);
});

test('FB-SKIRM-1, FB-SKIRM-2: they end apart but within 1" of a neighbour, and none goes more than twice his Movement', () => {
  const game = trappers();
  const refusal = (step: Manoeuvre) => game.refusal(move('u1', step));
  expect(refusal(inLine(29, 1.78))).toBeUndefined();
  expect(refusal(inLine(29, 1.8))).toContain('within 1"');
  expect(refusal(inLine(29, 0.78))).toContain('touching');
  expect(refusal(inLine(23))).toContain('move of 8"');
  expect(refusal(scatter([[23.4, 27]]))).toContain('one group');
  expect(
    refusal({ type: 'scatter', ways: [{ model: 'u2.1', spots: [{ x: 1, y: 1 }] }] }),
  ).toBeDefined();
});

test('FB-SKIRM-2: they may shoot only if no model has gone at the double', () => {
  expect(
    trappers()
      .play('magic', move('u1', inLine(29)))
      .unit('u1').turn.noShooting,
  ).toBeNull();
  expect(
    trappers()
      .play('magic', move('u1', inLine(27)))
      .unit('u1').turn.noShooting,
  ).toBe('FB-MOVE-6');
});

test('FB-SKIRM-1, FB-MOVE-8: nobody passes through another unit, and only skirmishers move so', () => {
  const game = trappers({}, undefined, 'bruiser @24,27.5');
  expect(game.refusal(move('u1', slide(0, -7)))).toContain('Bruiser');
  expect(game.refusal(move('u1', inLine(26)))).toContain('Bruiser');
  expect(game.refusal(move('u2', slide(1, 0)))).toContain('FB-SKIRM-1');
  const steps = stepsNearestTo(game.battle, game.unit('u1'), { x: 28, y: 27 });
  expect(previewMove(game.battle, game.unit('u1'), steps)).toMatchObject({ marches: true });
});

test('DEPTHS-4: skirmishers test for a chasm that they cross sideways, or model by model', () => {
  const sideways = trappers({ depths: true, features: [['chasm', 27, 30, 0.4, 12]] });
  expect(sideways.play('magic', move('u1', slide(7, 0))).all('DEPTHS-4')).toHaveLength(1);
  const singly = trappers({ depths: true, features: [['chasm', 24, 29, 20, 1]] });
  expect(previewMove(singly.battle, singly.unit('u1'), [inLine(27)])).toMatchObject({
    risks: [{ rule: 'DEPTHS-4' }],
  });
  expect(singly.play('magic', move('u1', inLine(27))).all('DEPTHS-4')).toHaveLength(1);
});

test('DEPTHS-6: skirmishers leave by the exit in any direction', () => {
  const game = staged(['8 gnoblar-trappers @4,44'], ['10 troll-slayers @40,4'], {
    depths: true,
    stage: 'moves',
  });
  expect(game.play('magic', move('u1', slide(-4, 0))).unit('u1').place).toBe('exited');
});

test('FB-SKIRM-1: losses come from the fringe, and the rest stay where they are', () => {
  const game = trappers().play('magic', move('u1', inLine(28, 1.7)));
  const unit = game.unit('u1');
  const before = spots(game);
  while (unit.models.length > 2) {
    slay(game.battle, game.ctx, unit, [unit.models.at(-1)!], 'shot');
    expect(straysOf(unit)).toEqual([]);
    for (const [id, { x }] of spots(game)) expect(x).toBeCloseTo(before.get(id)!.x);
  }
});

test('FB-SKIRM-4: scattered skirmishers form up to fight, and afterwards stand apart again', () => {
  const game = trappers({}, '10 troll-slayers @24,23').turn(move('u1', inLine(28)));
  game.play('magic', charge('u2', 'u1'));
  const unit = game.unit('u1');
  expect(unit).toMatchObject({ loose: false, foes: [{ id: 'u2' }] });
  expect(2 * unit.at.halfWidth).toBeCloseTo(unit.files * unit.card.width);
  disengage(game.battle, unit);
  game.unit('u2').at = { ...game.unit('u2').at, y: 5 };
  game.turn();
  expect([unit.loose, straysOf(unit)]).toEqual([true, []]);
});

test('a model is placed at a legal distance from his neighbour, and no farther than he can go', () => {
  const game = trappers();
  const unit = game.unit('u1');
  const placed = (x: number, y: number) =>
    placingsOf(unit, waysWith(game.battle, unit, [], 'u1.8', { x, y }) as never)[7];
  expect(placed(28.1, 30.4)).toMatchObject({ amiss: false });
  expect(placed(60, 30).inches).toBeCloseTo(8, 1);
  expect(game.refusal(move('u1', { type: 'scatter', ways: waysToBlock(unit, 8) }))).toBeUndefined();
});

test('the quick bot moves them as a group', () => {
  const { battle } = trappers();
  const decision = { kind: 'orders', stage: 'moves', side: 0, rule: '', prompt: '' };
  expect(quick(battle, decision, Random.seeded(1, 1, 'dice'))).toMatchObject({
    steps: [{ type: 'slide' }],
  });
});

test.each([
  [28, 7],
  // The second rank stands 1.3" farther back, beyond their 8".
  [22.5, 4],
])(
  'FB-SKIRM-3: against five Slayers at y = %d, the %i who can touch them make a line',
  (y, files) => {
    const game = trappers({ stage: 'start' }, `10 troll-slayers @24,${y}`);
    game.play('moves', charge('u1', 'u2'));
    expect(game.unit('u1')).toMatchObject({ files, foes: [{ id: 'u2', face: 'front' }] });
  },
);
