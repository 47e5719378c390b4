import { expect, test } from 'vitest';
import { progressOf } from '../../src/companion/index.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { act, counted, inTheDungeon, told } from './table.ts';

test('ALL-6 at a real table a warband may give up in set-up, or in the enemy’s turn, as a forfeit', () => {
  expect(act(counted('betrayal'), 'concede', null, 'Red').state.result.winners).toEqual([1]);
  // The winner has yet to roll for the treasure.
  const { state } = progressOf(act(act(inTheDungeon(), 'stunned', 'w5'), 'concede', null, 'Blue'));
  expect(state.warriors[4].place).toBe('outOfAction');
  expect(experienceOf(state).flatMap(({ side, awards }) => (side === 1 ? awards : []))).toEqual([]);
});

test('REC-3 at a real table a warrior who has been stood up may stay down instead', () => {
  const nextTurn = act(act(inTheDungeon(), 'knockedDown', 'w5'), 'end-turn');
  const ledger = act(nextTurn, 'stay-down', 'w5');
  expect(ledger.state.warriors[4].posture).toBe('knockedDown');
  expect(told(ledger)).toMatch(/stays down/);
});
