import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { answerInTurn } from '../../src/session/batch.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { delegationOf, isDelegated } from '../../src/session/delegation.ts';
import { findScenario, Session } from '../../src/session/index.ts';

/** The rules that ask the first seat anything in the set-up after he has pressed "Deploy for me". */
function stillAsked(scenario: string): string[] {
  const { defaultForces } = findScenario(scenario, catalogue);
  const seats = defaultForces.map((force) => ({ force, player: 'person' }));
  const session = Session.start({ scenario, seed: 12, seats }, catalogue);
  const asked = new Set<string>();
  for (let delegation; session.state.round === 0; session.answer(session.suggest())) {
    if (session.decision.side !== 0) continue;
    delegation ??= delegationOf(session, 'set-up');
    if (!isDelegated(session, 'set-up', delegation)) asked.add(session.decision.rule);
  }
  return [...asked];
}

test.each([
  ['betrayal', []],
  ['eerie-downs', []],
  ['horrors', ['HORROR-4']],
  ['into-the-depths', ['DEPTHS-3']],
])('deploying for a player in %s leaves him %j to answer', (scenario, rules) => {
  expect(stillAsked(scenario)).toEqual(rules);
});

test.each([
  [['bad', 'a'], [], 'Blocked.'],
  [['a', 'bad', 'b'], ['a', 'b'], 'Some could not go as shown, and still await orders. Blocked.'],
  [['a', 'b'], ['a', 'b'], undefined],
])('of the answers %j, %j are taken', (answers, expected, reason) => {
  const taken = [];
  const result = answerInTurn({ decision: { side: 0, kind: 'orders' } }, answers, (answer) =>
    answer === 'bad' ? new Refusal('Blocked.') : void taken.push(answer),
  );
  expect([taken, result]).toEqual([expected, { taken: expected.length, reason }]);
});
