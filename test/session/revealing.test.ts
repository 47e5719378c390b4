import { expect, test } from 'vitest';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';

/** Whether Undo was offered after each answer that settled a reach with no dice. */
function undoAfter(rules: string[], scenario: string, forces: string[], measuring: string) {
  const offered: boolean[] = [];
  for (let seed = 1; seed <= 3; seed++) {
    const seats = forces.map((force) => ({ force, player: 'person' }));
    const session = Session.start({ scenario, seed, seats, options: { measuring } }, catalogue);
    while (session.decision && session.state.round < 5) {
      const before = session.extent;
      session.answer(session.suggest(seed === 1 ? 'quick' : 'random'));
      const { inputs, events } = session.since(before);
      if (inputs.length === 1 && events.some(({ rule }) => rules.includes(rule)))
        offered.push(session.canUndo);
    }
  }
  return [...new Set(offered)];
}

test.each([
  ['CHG-3', 'skirmish', ['reikland', 'skaven']],
  ['CHG-5', 'skirmish', ['reikland', 'skaven']],
  ['FB-CHARGE-10', 'pitched-battle', ['slayers', 'ogres']],
])('%s: a charge that was declared unmeasured cannot be undone', (rule, scenario, forces) => {
  expect(undoAfter([rule], scenario, forces, 'declared')).toEqual([false]);
});

test('CHG-3: with free measuring, a charge that rolled no dice can be undone', () => {
  expect(undoAfter(['CHG-3'], 'skirmish', ['reikland', 'skaven'], 'free')).toEqual([true]);
});
