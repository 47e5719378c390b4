import { describe, expect, it } from 'vitest';
import { quick } from '../../src/bots/mordheim/quick/index.ts';
import { Random } from '../../src/engine/random.ts';
import { whyNot } from '../../src/mordheim/battle/actions.ts';
import { previewPlacing } from '../../src/mordheim/planning/placing.ts';
import { betrayal } from '../../src/scenarios/betrayal/index.ts';
import { battle, charge, move, spot } from '../support/battle.ts';

const put = (who, ...at) => ({ who, at: spot(at) });
const RESERVE = { place: 'reserve' };

/** Warriors called A1, A2 and so on. The first is the leader. */
function band(letter, size, spec = {}, leader = {}) {
  const warriors = Array.from({ length: size }, (_, i) => [
    `${letter}${i + 1}`,
    i === 0 ? { rank: 'leader', ...leader } : spec,
  ]);
  return Object.fromEntries(warriors);
}

/** On a bare table, about to choose reserves. */
function setUp(us, them) {
  const options = { terrain: 'by-hand' };
  const game = battle({ us, them, scenario: betrayal, stage: 'setUp', options });
  return game.step().step('', { type: 'done' });
}

const firstFew = ({ warriors, count }) => warriors.slice(0, count);

describe('setting up', () => {
  it('BETRAY-1 players take turns with the terrain of a 48" table, until one has the rest filled in', () => {
    const options = { terrain: 'by-hand' };
    const game = battle({
      us: band('A', 2),
      them: band('B', 2),
      scenario: betrayal,
      stage: 'setUp',
      options,
    });
    game.step().step('', { type: 'any' }).step('', { type: 'fill' });
    expect(game.asked.map(({ side }) => side)).toEqual([0, 1]);
    expect(game.battle.table).toMatchObject({ width: 48, depth: 48 });
    expect(game.battle.table.pieces.length).toBeGreaterThan(5);
  });

  it('BETRAY-2 each player picks half his warriors, rounded up, to hold back', () => {
    const game = setUp(band('A', 5), band('B', 4));
    expect(game.refusalInStep('', ['A1', 'A2'])).toMatch(/exactly 3/);
    game.step('', ['A1', 'A3', 'A5'], ['B3', 'B4']);
    expect(game.events('BETRAY-2').map(({ count }) => count)).toEqual([3, 2]);
    expect(game.refusalInStep('', [put('A1', 24, 24)])).toMatch(/waiting/);
  });

  it('BETRAY-3 the larger warband places first, then they alternate while both have any left', () => {
    const game = setUp(band('A', 2), band('B', 6)).step('', firstFew, firstFew);
    expect(game.refusalInStep('', [put('B4', 30, 24), put('B5', 30, 26)])).toMatch(/one warrior/);
    const placements = [put('B4', 30, 24), put('A2', 18, 24), put('B5', 30, 26), put('B6', 30, 22)];
    for (const placement of placements) game.step('', [placement]);
    expect(game.events('PRE-3').map(({ side }) => side)).toEqual([1, 0, 1, 1]);
  });

  it('BETRAY-3 warbands of one size roll off', () => {
    const game = setUp(band('A', 2), band('B', 2)).step(
      'BETRAY-3 2, BETRAY-3 5',
      firstFew,
      firstFew,
    );
    expect(game.step('', [put('B2', 24, 24)]).state('B2')).toBe('standing');
  });

  it('BETRAY-3 each goes within 10" of the centre and 8" or more from every enemy', () => {
    const game = setUp(band('A', 3), band('B', 2)).step('', firstFew, firstFew);
    expect(game.refusalInStep('', [put('A3', 34.6, 24)])).toMatch(/outside/);
    game.step('', [put('A3', 33.5, 24)]);
    expect(game.refusalInStep('', [put('B2', 24.6, 24)])).toMatch(/too close/);
    expect(game.step('', [put('B2', 24.5, 24)]).gap('A3', 'B2')).toBe(8);
  });

  it('BETRAY-3 with no such spot left he stands as near the centre as the enemy allows', () => {
    const game = setUp(band('A', 10), band('B', 2)).step('', firstFew, firstFew);
    const ring = { A6: [24, 18], A7: [30, 24], A8: [24, 30], A9: [18, 24] };
    for (const [name, at] of Object.entries(ring)) {
      Object.assign(game.warrior(name), { place: 'table' }, spot(at));
    }
    game.step('', [put('A10', 24, 24)]).step();
    const [x, y] = game.at('B2');
    expect(
      Math.min(...Object.keys(ring).map((name) => game.gap('B2', name))),
    ).toBeGreaterThanOrEqual(8);
    // The nearest legal spots are 12.2" out, on the diagonals.
    expect(Math.hypot(x - 24, y - 24)).toBeLessThan(13.2);
  });

  it('BETRAY-4 the higher of D6 plus leader’s Initiative betrays and goes first; ties roll again', () => {
    const game = setUp(band('A', 3), band('B', 2, {}, { I: 5 }));
    const dice = 'BETRAY-4 5, BETRAY-4 3, BETRAY-4 4, BETRAY-4 3';
    game.until('recovery', dice, firstFew, firstFew, [put('A3', 30, 24)], [put('B2', 18, 24)]);
    expect(game.events('BETRAY-4').map(({ total }) => total)).toEqual([8, 8, 7, 8]);
    expect(game.battle.sides.map(({ role }) => role)).toEqual(['defender', 'betrayer']);
    expect(game.last('TURN-1')).toMatchObject({ round: 1, side: 1 });
  });
});

/** Seat 0 is about to move, with only its leader on the table. */
function calling(role, reserves, { round = 1, enemy = [24, 34] } = {}) {
  const roles = role === 'betrayer' ? ['betrayer', 'defender'] : ['defender', 'betrayer'];
  const us = band('A', reserves + 1, RESERVE, { at: [24, 24] });
  const them = { Grim: { at: enemy } };
  return battle({ us, them, scenario: betrayal, stage: 'arrivals', roles, round });
}

const EDGE_SPOTS = { north: [24, 0.5], east: [47.5, 24], south: [24, 47.5], west: [0.5, 24] };
const enter = (edge) => [put('A2', ...EDGE_SPOTS[edge])];
const inARow = ({ warriors }) => warriors.map((who, i) => put(who, 0.5, 20 + i));

describe('reserves', () => {
  it.each(Object.keys(EDGE_SPOTS))(
    'BETRAY-5 the betrayer calls them from the %s with no roll',
    (edge) => {
      expect(calling('betrayer', 1).step('', 'call', enter(edge)).state('A2')).toBe('standing');
    },
  );

  it('BETRAY-5 he may leave them for a later turn, and they come on only at an edge', () => {
    const game = calling('betrayer', 1).endTurn('', 'wait').endTurn().until('arrivals');
    expect(game.refusalInStep('', 'call', [put('A2', 5, 24)])).toMatch(/outside/);
    expect(game.step('', 'call', enter('west')).state('A2')).toBe('standing');
  });

  it.each([
    [1, 3],
    [4, 3],
    [5, 2],
  ])('BETRAY-6 in round %i the defender’s come on %i+', (round, target) => {
    const late = calling('defender', 1, { round }).endTurn(
      `BETRAY-6 ${target - 1}`,
      'call',
      'north',
    );
    expect(late.events('BETRAY-6')).toMatchObject([
      { side: 0, round, dice: [target - 1], target, outcome: 'delayed' },
    ]);
    expect(late.state('A2')).toBe('reserve');
    const game = calling('defender', 1, { round }).step(
      `BETRAY-6 ${target}`,
      'call',
      'north',
      enter('west'),
    );
    expect([game.last('BETRAY-6').outcome, game.state('A2')]).toEqual(['arrive', 'standing']);
  });

  it('BETRAY-6 the betrayer bars an edge before the roll, afresh each time', () => {
    const game = calling('defender', 1).endTurn('BETRAY-6 1', 'call', 'north');
    expect(game.asked.map(({ side }) => side)).toEqual([0, 1]);
    expect(
      game
        .events()
        .map(({ rule }) => rule)
        .slice(0, 2),
    ).toEqual(['BETRAY-6.edge', 'BETRAY-6']);
    game.endTurn().until('arrivals');
    const refused = Object.keys(EDGE_SPOTS).filter((edge) =>
      game.refusalInStep('BETRAY-6 6', 'call', 'east', enter(edge)),
    );
    expect(refused).toEqual(['east']);
  });

  it('BETRAY-6 a press on the barred edge says why, and places nobody', () => {
    const game = calling('defender', 1);
    game.step('BETRAY-6 6', 'call', 'north', enter('west'));
    const { zone } = game.asked.at(-1);
    const pressing = (x, y) =>
      previewPlacing(game.battle, [game.warrior('A2')], zone, { x, y, z: 0 });
    for (const x of [21, 2])
      expect(pressing(x, 0.5).reason).toBe(
        'The north edge is barred to them. They come on by the east, south or west edge.',
      );
    expect(pressing(24, 20).reason).toBe('That is outside the deployment zone.');
    expect(pressing(46, 20)).toMatchObject([{ at: { y: 20 } }]);
  });

  it('BETRAY-7 half of those waiting come each time, by lot: five as 3, 1 and 1', () => {
    const game = calling('betrayer', 5).endTurn(
      'BETRAY-7 5, BETRAY-7 1, BETRAY-7 2',
      'call',
      inARow,
    );
    expect(game.events('PRE-3').map(({ who }) => who)).toEqual(['A6', 'A2', 'A4']);
    game.endTurn().endTurn('BETRAY-7 2', 'call', [put('A5', 24, 0.5)]);
    game
      .endTurn()
      .endTurn('', 'call', [put('A3', 30, 0.5)])
      .endTurn()
      .endTurn();
    const batches = game.events('BETRAY-7').map(({ count, of }) => `${count} of ${of}`);
    expect(batches).toEqual(['3 of 5', '1 of 2', '1 of 1']);
  });

  const LOTS = 'BETRAY-7 1, BETRAY-7 1, BETRAY-7 1';

  it('BETRAY-8 the betrayer’s batch all enter within 4" of each other', () => {
    const refusal = (y) => {
      const batch = [put('A2', 0.5, 20), put('A3', 0.5, 22.5), put('A4', 0.5, y)];
      return calling('betrayer', 5).refusalInStep(LOTS, 'call', batch);
    };
    expect(refusal(24.9)).toBeUndefined();
    expect(refusal(25.1)).toMatch(/within 4" of every other/);
  });

  it('BETRAY-8 the defender’s enter anywhere along one edge', () => {
    const first = [put('A2', 0.5, 5), put('A3', 0.5, 22.5)];
    const refusal = (...at) =>
      calling('defender', 5).refusalInStep(`BETRAY-6 6, ${LOTS}`, 'call', 'north', first, [
        put('A4', ...at),
      ]);
    expect(refusal(0.5, 44)).toBeUndefined();
    expect(refusal(47.5, 24)).toMatch(/outside/);
  });

  it('BETRAY-8 those of a batch who cannot fit stand as near as they can', () => {
    const game = calling('betrayer', 30);
    const lots = Array(15).fill('BETRAY-7 1').join(', ');
    game.step(lots, 'call', (decision) =>
      quick(game.battle, decision, Random.seeded(1, 0, 'bots')),
    );
    const crowded = game.events('PRE-3.crowded');
    expect(crowded.length + game.events('PRE-3').length).toBe(15);
    expect(crowded[0].ruled).toBe(true);
    for (const { who } of crowded) expect(game.gap(who, 'A2')).toBeLessThan(5);
  });

  it.each([
    ['PSY-10', 'PSY-10 6 6', /stupefied/],
    ['ANIM-1', 'ANIM-1 1, ANIM-2 3', /quarrelling/],
    ['bounding', 'bounding 1 2', /wild/],
  ])('BETRAY-8 one with %s takes its test as he comes on', (rule, dice, reason) => {
    const us = { A1: { rank: 'leader' }, A2: { ...RESERVE, rules: [rule] } };
    const roles = ['betrayer', 'defender'];
    const game = battle({
      us,
      them: { Grim: { at: [40, 40] } },
      scenario: betrayal,
      stage: 'arrivals',
      roles,
    });
    game.step(dice, 'call', enter('west'));
    expect(whyNot(game.battle, game.warrior('A2'), 'move')).toMatch(reason);
  });

  it('BETRAY-8 they may run or charge at once, measuring from the edge', () => {
    const arrived = (enemy) => calling('betrayer', 1, { enemy }).step('', 'call', enter('west'));
    expect(arrived([24, 34]).refusal(move('A2', [7.5, 24]))).toBeUndefined();
    expect(arrived([24, 34]).refusal(move('A2', [7.6, 24]))).toMatch(/That is/);
    expect(arrived([8.4, 24]).order(charge('A2', 'Grim')).gap('A2', 'Grim')).toBe(0);
  });
});

describe('ending', () => {
  function beaten(casualties, table, reserve = RESERVE) {
    const us = { ...band('A', 8, RESERVE, reserve), Hans: { Ld: 6, ...table } };
    for (let i = 0; i < casualties; i++) us[`A${8 - i}`] = { place: 'outOfAction' };
    const roles = ['defender', 'betrayer'];
    return battle({
      us,
      them: { Grim: { at: [40, 40] } },
      scenario: betrayal,
      stage: 'recovery',
      roles,
    });
  }

  it('BETRAY-9 the quarter is of the whole warband, and a failed test loses', () => {
    expect(beaten(2, {}).step().events('ROUT-1')).toEqual([]);
    const { result } = beaten(3, {}).step('ROUT-1 6 6', 'stand').battle;
    expect(result).toMatchObject({ winners: [1], roles: ['defender', 'betrayer'] });
  });

  it('BETRAY-9 the leader takes the test though he is in reserve; with him gone, the best of the rest', () => {
    const tester = (leader) => beaten(3, {}, leader).step('ROUT-1 1 1', 'stand').last('ROUT-1').who;
    expect([tester({ ...RESERVE, Ld: 5 }), tester({ place: 'outOfAction' })]).toEqual(['A1', 'A2']);
  });
});
