import { expect, test } from 'vitest';
import { scenarioOf } from '../../src/companion/index.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { act, begun, counted, needOf } from './table.ts';

const named = (options = {}) => {
  const ledger = begun(counted('another-scenario', { scenarioName: 'The Pool', ...options }));
  return act(ledger, 'outOfAction', 'w6', 'Hero A2');
};

test('ROUT-1, ALL-1: a game that the players name has Rout tests, experience and their own rewards', () => {
  const earned = act(named(), 'earn', 'w2');
  const rewards = [['wyrdstone-0', 'gold-1'], '2', '3', '5'];
  const { state, setup } = act(earned, 'end-turn', null, 'stand', [6, 6], ...rewards);
  expect([scenarioOf(setup).title, state.result.winners]).toEqual(['The Pool', [0]]);
  expect(state.spoils).toMatchObject([
    { side: 0, kind: 'wyrdstone', count: 2 },
    { side: 1, kind: 'gold', count: 35 },
  ]);
  // For surviving, for the enemy put out of action, and for the objective.
  expect(experienceOf(state)[1].awards.map(({ points }) => points)).toEqual([1, 1, 1]);
});

test('with Rout tests off, it goes on until the players say who has won', () => {
  const next = act(named({ routs: 'off' }), 'end-turn');
  expect([needOf(next), next.state.side]).toEqual([undefined, 1]);
  expect(act(next, 'result', null, ['side-1'], []).state.result.winners).toEqual([1]);
  expect(act(next, 'result', null, [], []).state.result.winners).toEqual([]);
});

test.each(['', '  ', 'x'.repeat(201)])(
  'a blank or overlong name is refused: %#',
  (scenarioName) => {
    expect(() => counted('another-scenario', { scenarioName })).toThrow(
      'Name it, in 200 characters',
    );
  },
);
