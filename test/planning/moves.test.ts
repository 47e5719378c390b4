import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { orders } from '../../src/mordheim/battle/orders.ts';
import { awaitingOrders } from '../../src/mordheim/planning/waiting.ts';
import { previewGroupMove } from '../../src/mordheim/planning/groups.ts';
import { previewEscape, previewMove } from '../../src/mordheim/planning/moves.ts';
import type { Journey } from '../../src/mordheim/planning/moves.ts';
import { reachesOf } from '../../src/mordheim/planning/reach.ts';
import { Random } from '../../src/engine/random.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import { BASE, battle, duel, floor, ladder, patch, spot, tower, wall } from '../support/battle.ts';

function lone(hans = {}, setting = {}) {
  return duel(hans, { at: [44, 44] }, { stage: 'moves', ...setting });
}

function going(game, to: number[], gait = {}): Journey {
  return previewMove(game.battle, game.warrior('Hans'), spot(to), gait) as Journey;
}

function meansOf({ legs }: Journey): string[] {
  return [...new Set(legs.map(({ means }) => means))];
}

test.each([
  ['a near spot is a walk', [23, 24], {}, { cost: 3, runs: false, shortOf: undefined }],
  ['a farther one is a run', [27, 24], {}, { cost: 7, runs: true, shortOf: undefined }],
  ['he goes as far as he can', [40, 24], {}, { cost: 8, runs: true, shortOf: { x: 40 } }],
  ['or as far as he can walk', [40, 24], { walk: true }, { cost: 4, runs: false }],
  ['waypoints bend the route', [23, 28], { waypoints: [spot([23, 24])] }, { cost: 7 }],
])('%s', (_, to, gait, expected) => {
  expect(going(lone(), to, gait)).toMatchObject({
    ...expected,
    cost: expect.closeTo(expected.cost),
  });
});

test('the route goes round a wall', () => {
  const journey = going(lone({}, { terrain: [wall([22, 22.4], [23, 25])] }), [24, 24]);
  expect(journey.legs).toHaveLength(3);
  expect(journey.end).toEqual(spot([24, 24]));
});

test('a spot inside a wall becomes one that touches it', () => {
  const { end } = going(lone({}, { terrain: [wall([22, 23], [18, 30])] }), [22.1, 24]);
  expect(end.x).toBeCloseTo(22 - BASE, 1);
});

test('a spot on an enemy stops short of contact', () => {
  const game = duel({}, { east: 2 }, { stage: 'moves' });
  game.order(going(game, [22.6, 24]).order);
  expect(game.warrior('Grim').x - game.warrior('Hans').x).toBeGreaterThan(2 * BASE);
});

test('the viewed floor is reached by its ladder, and the street where it has no floor', () => {
  const terrain = [floor([22, 26], [22, 26]), ladder([21.5, 24], [22.5, 24, 3])];
  expect(meansOf(going(lone({}, { terrain }), [24, 24, 3]))).toEqual(['walk', 'ladder']);
  expect(going(lone({}, { terrain }), [18, 24, 3]).end.z).toBe(0);
});

test('a safe way down comes before a jump, unless he is daring', () => {
  const terrain = [floor([18, 21], [22, 26]), ladder([20, 26.5], [20, 25.5, 3])];
  const game = lone({ at: [20, 25, 3] }, { terrain });
  expect(going(game, [22, 25]).risks).toEqual([]);
  const { risks } = going(game, [22, 25], { daring: true });
  expect(risks).toMatchObject([{ rule: { id: 'JUMP-2' }, chance: 0.5 }]);
});

test('he climbs where there is no other way up', () => {
  const game = lone({}, { terrain: [tower([20 + BASE, 24], [22, 26])] });
  expect(meansOf(going(game, [21.2, 24, 3]))).toContain('climb');
});

test('he hides only where he may', () => {
  const game = lone({}, { terrain: [wall([22, 22.4], [20, 30])] });
  expect(going(game, [21.4, 24], { hide: true }).order).toMatchObject({ hide: true });
  expect(going(game, [17, 24], { hide: true })).toMatchObject({
    order: { hide: false },
    whyNotHide: expect.stringContaining('nothing to hide behind'),
  });
});

test('a warrior in combat cannot move, but may try to escape', () => {
  const game = duel({}, {}, { options: { escape: 'on' } });
  expect(going(game, [16, 24])).toEqual(new Refusal('Hans cannot move: in combat.'));
  expect(previewEscape(game.battle, game.warrior('Hans'), spot([16, 24]))).toMatchObject({
    order: { type: 'escape' },
    risks: [{ chance: expect.closeTo(21 / 36) }],
  });
});

test('a file keeps its formation, the front man first, and leaves out whoever cannot move', () => {
  const us = { Hans: {}, Otto: { at: [21, 24] }, Kurt: { at: [20.5, 30], posture: 'stunned' } };
  const game = battle({ us, them: { Grim: { at: [44, 44] } }, stage: 'moves' });
  const group = Object.keys(us).map((name) => game.warrior(name));
  const journeys = previewGroupMove(game.battle, group, spot([23.5, 26]));
  expect(journeys.map(({ warrior }) => warrior.card.name)).toEqual(['Otto', 'Hans']);
  expect(game.at('Hans')).toEqual([20, 24, 0]);
  for (const { order } of journeys) game.order(order);
  expect([game.at('Hans'), game.at('Otto')]).toEqual([
    [23, 24, 0],
    [24, 24, 0],
  ]);
});

test.each([
  ['moves', 20, {}, ['run 8', 'walk 4']],
  ['charges', 5, {}, ['charge 8', 'walk 4']],
  ['charges', 5, { measuring: 'declared' }, []],
])('reach in the %s, with an enemy %d" off and options %o', (stage, east, options, expected) => {
  const game = duel({}, { east }, { stage, options });
  const reaches = reachesOf(game.battle, game.warrior('Hans'));
  expect(reaches.map(({ pace, inches }) => `${pace} ${inches}`)).toEqual(expected);
});

test('in real games, wherever a player points, the rules accept the move that is previewed', () => {
  const random = Random.seeded(1, 1, 'bots');
  const seats = ['skaven', 'undead'].map((force) => ({ force, player: 'quick' }));
  let tried = 0;
  for (let seed = 1; seed <= 3; seed++) {
    const session = Session.start({ scenario: 'betrayal', seed, seats }, catalogue);
    for (; session.decision; session.playBot()) {
      const { state, decision } = session;
      if (decision.stage !== 'moves') continue;
      const warrior = random.pick(awaitingOrders(state, decision.side, 'moves'));
      const near = () =>
        spot([
          warrior.x + random.between(-9, 9),
          warrior.y + random.between(-9, 9),
          random.pick([0, 3, 6]),
        ]);
      const gait = { daring: random.chance(0.3), waypoints: random.chance(0.3) ? [near()] : [] };
      const journey = previewMove(state, warrior, near(), gait);
      if (journey instanceof Refusal) expect(journey.reason).toContain('can get no nearer');
      else expect(orders.review(state, decision, journey.order)).toBeTypeOf('function');
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(50);
});

test('over difficult ground, the preview has both the inches gone and the movement used', () => {
  const game = lone({}, { terrain: [patch([20, 24], 6)] });
  const journey = going(game, [30, 24], { walk: true });
  expect(journey).toMatchObject({ inches: expect.closeTo(2), cost: expect.closeTo(4) });
  expect(game.order(journey.order).last('MOVE-2').inches).toBeCloseTo(2);
});

test('a close rank takes a short step, though the spot is inside it', () => {
  const us = Object.fromEntries([0, 1, 2, 3].map((i) => [`W${i}`, { at: [20 + i, 24] }]));
  const game = battle({ us, them: { Grim: { at: [44, 44] } }, stage: 'moves' });
  const group = Object.keys(us).map((name) => game.warrior(name));
  for (const { order } of previewGroupMove(game.battle, group, spot([22.5, 24]))) game.order(order);
  expect(Object.keys(us).map((name) => game.at(name)[0])).toEqual([21, 22, 23, 24]);
});
