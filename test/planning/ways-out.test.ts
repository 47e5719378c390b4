import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { warriorsOf } from '../../src/mordheim/battle/warriors.ts';
import { previewGroupLeaving, previewGroupMove } from '../../src/mordheim/planning/groups.ts';
import { previewLeaving, previewMove } from '../../src/mordheim/planning/moves.ts';
import { wayOutNear } from '../../src/mordheim/planning/ways-out.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import { distance } from '../../src/table/geometry.ts';
import { moor } from '../scenarios/eerie-downs/moor.ts';
import { mine } from '../scenarios/horrors/mine.ts';
import { charge, spot } from '../support/battle.ts';

const DEEP_IN = { Grim: { at: [172, 148] } };
const MOVING = { stage: 'moves' };

test.each([
  ['the mine', (us) => mine(us, DEEP_IN, MOVING), [172, 173], [172, 176], ''],
  ['the Downs', (us) => moor(us, undefined, MOVING), [45, 24], [48, 24], 'DOWNS-3 2'],
])(
  'a move stops short of the way out of %s, and leaving is its own order',
  (_, at, from, to, dice) => {
    const us = { Hans: { at: from }, Otto: { at: [from[0] - 2, from[1] - 2] } };
    const [stays, leaves] = [at(us), at(us)];
    stays.order(previewMove(stays.battle, stays.warrior('Hans'), spot(to)).order, dice);
    expect(stays.state('Hans')).toBe('standing');

    const hans = leaves.warrior('Hans');
    const wayOut = wayOutNear(leaves.battle, hans, spot(to));
    leaves.order(previewLeaving(leaves.battle, hans, wayOut, spot(to)).order, dice);
    expect(leaves.state('Hans')).toBe('escaped');
  },
);

test('one who stands at the way out can leave without a step', () => {
  const game = mine({ Hans: { at: [172, 175.5] }, Otto: { at: [172, 164] } }, DEEP_IN, MOVING);
  const hans = game.warrior('Hans');
  game.order(previewLeaving(game.battle, hans, wayOutNear(game.battle, hans, hans), hans).order);
  expect(game.state('Hans')).toBe('escaped');
});

test('of a group, those who can get there leave', () => {
  const us = { Hans: { at: [172, 173] }, Otto: { at: [172, 171] }, Karl: { at: [172, 160] } };
  const game = mine(us, DEEP_IN, MOVING);
  const group = warriorsOf(game.battle, 0);
  const wayOut = wayOutNear(game.battle, group[0], spot([172, 176]));
  for (const { order } of previewGroupLeaving(game.battle, group, wayOut)) game.order(order);
  expect(Object.keys(us).map((name) => game.state(name))).toEqual([
    'escaped',
    'escaped',
    'standing',
  ]);
});

test('DOWNS-10 a failed charge that ends at the way out is no escape', () => {
  const game = moor(
    { Hans: { at: [47.5, 20] }, Otto: { at: [10, 10] } },
    { Grim: { at: [47.5, 30] }, Snik: { at: [40, 20] } },
  );
  game.order(charge('Hans', 'Grim'), 'DOWNS-3 2');
  expect([game.state('Hans'), game.at('Hans')]).toEqual(['standing', [47.5, 24, 0]]);
});

test('a warrior behind a friend who fills the tunnel goes up to him, or if he is there keeps his move', () => {
  const us = { Hans: { at: [172, 167] }, Otto: { at: [172, 164] }, Karl: { at: [172, 165] } };
  const { battle } = mine(us, DEEP_IN, MOVING);
  const [hans, , karl] = warriorsOf(battle, 0);
  expect(previewMove(battle, hans, spot([172, 160])).end.y).toBeLessThan(166.2);
  expect(previewMove(battle, karl, spot([172, 160]))).toEqual(
    new Refusal('Karl can get no nearer to that spot, and keeps his move.'),
  );
});

test.each([2, 4, 7])(
  'a warband sent %d" up the mine files in, and nobody steps back or leaves',
  (inches) => {
    const seats = ['reikland', 'undead'].map((force) => ({ force, player: 'quick' }));
    const session = Session.start({ scenario: 'horrors', seed: 12, seats }, catalogue);
    while (session.decision.stage !== 'moves' || session.decision.side !== 0) session.playBot();
    const group = warriorsOf(session.state, 0);
    const pointed = spot([172, 170 - inches]);
    const journeys = previewGroupMove(session.state, group, pointed);
    expect(journeys.length).toBeGreaterThan(group.length / 2);
    for (const { warrior, order, end, inches: gone } of journeys) {
      expect(gone).toBeGreaterThanOrEqual(0.5);
      expect(distance(end, pointed)).toBeLessThan(distance(warrior, pointed));
      expect(session.answer(order)).toBeUndefined();
    }
    expect(warriorsOf(session.state, 0)).toHaveLength(group.length);
  },
);
