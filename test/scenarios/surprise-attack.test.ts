import { describe, expect, it } from 'vitest';
import { surpriseAttack as scenario } from '../../src/scenarios/surprise-attack/index.ts';
import { battle, charge, spot } from '../support/battle.ts';

const put = (who, ...at) => ({ who, at: spot(at) });
const DEFENDERS = { Boss: { rank: 'leader' }, Ann: { group: 'Guards' }, Bea: { group: 'Guards' } };

function setUp(them = DEFENDERS) {
  const options = { terrain: 'by-hand' };
  const game = battle({ scenario, us: { Hans: {} }, them, stage: 'setUp', options });
  return game.step().step('', { type: 'done' });
}

/** The defender's turn, with his Guards still missing. */
function missingGuards(round) {
  const away = { group: 'Guards', place: 'reserve' };
  const them = { Boss: { at: [24, 24] }, Ann: away, Bea: away };
  const game = battle({
    scenario,
    us: { Hans: { at: [24, 6] } },
    them,
    side: 1,
    round,
    stage: 'arrivals',
  });
  game.battle.counters = { 'SURPRISE-3': 0 };
  return game;
}

describe('Surprise Attack', () => {
  it('SURPRISE-1 a Hero or a whole group starts on the table on 4+', () => {
    const game = setUp().step('SURPRISE-1 4, SURPRISE-1 3');
    expect(game.refusalInStep('', [put('Boss', 24, 24)])).toMatch(/waiting/);
    game
      .step('', [put('Ann', 12, 12)])
      .step('', [put('Bea', 24, 24)])
      .step();
    expect(['Boss', 'Ann', 'Bea'].map((name) => game.state(name))).toEqual([
      'reserve',
      'standing',
      'standing',
    ]);
  });

  it.each([
    ['Boss', 'Ann'],
    ['Ann', 'Boss'],
  ])(
    'SURPRISE-1 if all roll 1-3, the last in the defender’s order starts on the table: %s',
    (last, other) => {
      const game = setUp().step('SURPRISE-1 3, SURPRISE-1 1', last);
      expect(game.refusalInStep('', [put(other, 24, 24)])).toMatch(/waiting/);
      expect(game.step('', [put(last, 24, 24)]).state(last)).toBe('standing');
    },
  );

  it('SURPRISE-2 defenders keep 8" from every edge and from each other', () => {
    const game = setUp().step('SURPRISE-1 6, SURPRISE-1 6');
    expect(game.refusalInStep('', [put('Ann', 24, 8.3)])).toMatch(/outside/);
    game.step('', [put('Ann', 24, 8.6)]);
    expect(game.refusalInStep('', [put('Bea', 24, 17.4)])).toMatch(/close to a friend/);
    expect(game.step('', [put('Bea', 24, 17.7)]).gap('Ann', 'Bea')).toBe(8.1);
  });

  it.each([
    [1, 'east', [44, 24]],
    [2, 'north', [24, 4]],
    [3, 'north', [24, 4]],
    [4, 'south', [24, 44]],
    [5, 'south', [24, 44]],
    [6, 'west', [4, 24]],
  ])(
    'SURPRISE-3 with east named, a %i gives the attacker the %s edge and the first turn',
    (face, edge, at) => {
      const game = setUp({ Boss: {} })
        .step('SURPRISE-1 4')
        .step('', [put('Boss', 24, 24)]);
      game.until('recovery', `SURPRISE-3 ${face}`, 'east', [put('Hans', ...at)]);
      expect(game.battle.sides[0]).toMatchObject({ edge, role: 'attacker' });
      expect(game.last('TURN-1').side).toBe(0);
    },
  );

  it('SURPRISE-4 nobody comes in the first turn, or on a 3', () => {
    expect(missingGuards(1).step().asked).toEqual([]);
    expect(missingGuards(2).step('SURPRISE-4 3', 'call').state('Ann')).toBe('reserve');
  });

  it('SURPRISE-4 on 4+ the group comes on by the edge that is rolled, and may charge', () => {
    const dice = 'SURPRISE-4 4, SURPRISE-3 1';
    const game = missingGuards(2);
    expect(game.refusalInStep(dice, 'call', [put('Ann', 0.5, 24), put('Bea', 0.5, 26)])).toMatch(
      /outside/,
    );
    game.step(dice, 'call', [put('Ann', 24, 0.5), put('Bea', 40, 0.5)]);
    expect(game.order(charge('Ann', 'Hans')).gap('Ann', 'Hans')).toBe(0);
  });
});
