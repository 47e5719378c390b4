import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import { solve } from '../../src/session/puzzle.ts';
import { battles } from '../browser/app.ts';

/** Whether Undo was offered after each answer that settled a reach with no dice. */
function undoAfter(rules: string[], scenario: string, forces: string[], measuring: string) {
  const offered: boolean[] = [];
  for (let seed = 1; seed <= 3; seed++) {
    const seats = forces.map((force) => ({ force, player: 'person' }));
    const session = Session.start({ scenario, seed, seats, options: { measuring } }, catalogue);
    while (session.decision && session.state.round < 5) {
      const before = session.extent;
      session.playSolved(solve(session.puzzle(seed === 1 ? 'quick' : 'random'), catalogue));
      const { inputs, events } = session.since(before);
      if (inputs.length === 1 && events.some(({ rule }) => rules.includes(rule)))
        offered.push(session.canUndo);
    }
  }
  return [...new Set(offered)];
}

test.each([
  ['CHG-3', 'skirmish', ['reikland', 'skaven']],
  ['FB-CHARGE-10', 'pitched-battle', ['slayers', 'ogres']],
])('%s: a charge that was declared unmeasured cannot be undone', (rule, scenario, forces) => {
  expect(undoAfter([rule], scenario, forces, 'declared')).toEqual([false]);
});

test('CHG-3: with free measuring, a charge that rolled no dice can be undone', () => {
  expect(undoAfter(['CHG-3'], 'skirmish', ['reikland', 'skaven'], 'free')).toEqual([true]);
});

test('CHG-5: a charge that falls short of an unmeasured enemy cannot be undone', () => {
  const seats = ['reikland', 'skaven'].map((force) => ({ force, player: 'person' }));
  const options = { measuring: 'declared' };
  const session = Session.start({ scenario: 'skirmish', seed: 1, seats, options }, battles);
  while (session.state.stage !== 'charges') session.answer(session.suggest());
  const { warriors } = session.state;
  const charge = warriors
    .flatMap((who) =>
      warriors.map((target) => ({ type: 'charge', who: who.id, target: target.id })),
    )
    .find((order) => !(session.review(order) instanceof Refusal));
  const before = session.extent;
  expect(session.answer(charge)).toBeUndefined();
  expect(session.since(before)).toMatchObject({ inputs: [{}], events: [{ rule: 'CHG-5' }] });
  expect(session.undo()?.reason).toMatch(/declared measurements stand/);
});
