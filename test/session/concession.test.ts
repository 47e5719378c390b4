import { expect, test } from 'vitest';
import { catalogue } from '../../src/session/catalogue.ts';
import { readRecord, Session, writeRecord } from '../../src/session/index.ts';

function start(scenario, players, seed = 1) {
  const { defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario);
  const seats = Array.from({ length: players }, (_, i) => ({
    player: 'quick',
    force: defaultForces[i % 2],
  }));
  return Session.start({ scenario, seed, seats }, catalogue);
}

const reopened = (session) =>
  Session.resume(readRecord(writeRecord(session.record()), catalogue), catalogue);

function playOn(session, answers) {
  for (let i = 0; i < answers && session.decision; i++) session.playBot();
  return session;
}

/** A copy of a game at the first question of each kind and rule. */
function* promptsOf(session, answers) {
  const met = new Set();
  for (let i = 0; i < answers && session.decision && !session.state.result; i++) {
    const { kind, rule } = session.decision;
    if (!met.has(kind + rule)) yield () => Session.resume(session.record(), catalogue);
    met.add(kind + rule);
    session.playBot();
  }
}

test.each(catalogue.scenarios.map(({ id }) => id))(
  'ALL-6 either player may give up %s at any question, and it ends at once with every event kept',
  (scenario) => {
    for (const copy of promptsOf(start(scenario, 2), 250)) {
      for (const side of [0, 1]) {
        const session = copy();
        const before = session.events;
        expect(session.concede(side)).toBeUndefined();
        expect(session.state.result.winners).toEqual([1 - side]);
        expect(session.events.slice(0, before.length)).toEqual(before);
        // The winner may yet be asked about his spoils.
        expect(playOn(reopened(session), 9).result).toEqual(playOn(session, 9).result);
      }
    }
  },
);

test('ALL-6 with three players, one leaves at once and the rest play on, saved or not', () => {
  for (const copy of promptsOf(start('gauntlet', 3), 250)) {
    for (const side of [0, 1, 2]) {
      const session = copy();
      session.concede(side);
      expect(session.concede(side).reason).toMatch(/has left/);
      const again = reopened(session);
      for (let i = 0; i < 25 && session.decision; i++) {
        expect(session.decision.side).not.toBe(side);
        session.playBot();
      }
      expect(session.state.warriors.filter((w) => w.owner === side && w.place === 'table')).toEqual(
        [],
      );
      expect(playOn(again, 25).events).toEqual(session.events);
    }
  }
});

test('ALL-6 nobody can concede for another by way of an answer, nor once the game is over', () => {
  const session = start('skirmish', 2);
  expect(session.answer({ concedes: 1 }).reason).toMatch(/not with an answer/);
  expect(session.concede(2).reason).toMatch(/no such seat/);
  session.concede(0);
  expect(session.concede(1).reason).toMatch(/over/);
});
