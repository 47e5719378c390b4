import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import type { Scenario } from '../../src/engine/scenario.ts';
import { readRecord, sceneAfter, Session, writeRecord } from '../../src/session/index.ts';
import { UNDO_DEPTH } from '../../src/session/undo.ts';
import { dash, race, raceBetween, toys, type Race } from './toy.ts';

function play(first: string, second: string, answers: unknown[] = []): Session<Race> {
  const session = Session.start(raceBetween(first, second, { options: { goal: '1000' } }), toys);
  for (const answer of answers) expect(session.answer(answer)).toBeUndefined();
  return session;
}

function finished(seed: number): Session<Race> {
  const session = Session.start(raceBetween('random', 'random', { seed }), toys);
  while (session.decision) session.playBot();
  return session;
}

const withStep = (step: Scenario<Race>['step']): typeof toys => ({
  ...toys,
  scenarios: [{ ...race, step }],
});

describe('playing', () => {
  test('a session that rests after every answer plays the same game, and recalls only when asked', () => {
    const whole = finished(3).record();
    const session = Session.start(raceBetween('random', 'random', { seed: 3 }), toys);
    let recalls = 0;
    while (session.decision) {
      session.playBot();
      session.rest(session.since(session.extent).step, () => (recalls++, whole));
    }
    expect(recalls).toBe(0);
    expect(session.record()).toEqual(whole);
    expect(recalls).toBe(1);
  });

  test("a bot's decision suspends the game too", () => {
    const session = play('quick', 'person');
    expect(session.decision).toMatchObject({ kind: 'choice', side: 0 });
    expect(session.player).toBe('quick');
  });

  test('a suspended step shows the live state, not its snapshot', () => {
    const session = play('person', 'person', ['dash']);
    expect(session.scene.figures['r0']!.marks).toEqual([dash.id]);
    expect(session.record().step.state.runners[0]!.marks).toEqual([]);
  });

  test('events are published once, with their facts and scene changes', () => {
    const { events } = play('person', 'person', ['dash', 2]);
    expect(events.map(({ seq, rule }) => `${seq} ${rule}`)).toEqual([
      '0 TOY-1',
      '1 TOY-3',
      '2 TOY-2',
    ]);
    expect(events[2]).toMatchObject({ round: 1, side: 0, who: 'r0', inches: 2 });
    expect(events[1]!.changes).toMatchObject({ figures: { r0: { marks: [dash.id] } } });
    expect(events[2]!.changes).toMatchObject({ figures: { r0: { marks: [] } } });
  });

  test('folding the events gives the scene', () => {
    const session = finished(3);
    expect(sceneAfter(session.events)).toEqual(session.scene);
  });

  test.each([
    [9, 'Walk 1 to 3 inches.'],
    ['far', 'That is not an answer to: How far?'],
    [undefined, 'That is not an answer to: How far?'],
  ])('the illegal answer %s changes nothing', (answer, reason) => {
    const session = play('person', 'person', ['walk']);
    const before = structuredClone(session.record());
    expect(session.answer(answer)).toEqual(new Refusal(reason));
    expect(session.review(answer)).toEqual(new Refusal(reason));
    expect(session.record()).toEqual(before);
  });

  test('previews and suggestions change nothing', () => {
    const session = play('person', 'person', ['walk']);
    const before = structuredClone(session.record());
    expect(session.review(2)).toEqual({ inches: 2 });
    expect(session.suggest()).toBe(3);
    expect(session.suggest('random')).toBe(session.suggest('random'));
    expect(session.record()).toEqual(before);
  });

  test('a finished game takes no answer', () => {
    const session = finished(1);
    expect(session.result?.rule).toBe('TOY-4');
    expect(session.answer('walk')?.reason).toBe('The game is over.');
  });

  test('a rule that throws leaves the game at its prompt', () => {
    const faulty = withStep((state, ctx) => {
      race.step(state, ctx);
      if (state.turn === 1) throw new Error('fault');
    });
    const session = Session.start(raceBetween('person', 'person'), faulty);
    session.answer('walk');
    const before = structuredClone(session.record());
    expect(() => session.answer(1)).toThrow('fault');
    expect(session.record()).toEqual(before);
    expect(session.decision?.kind).toBe('stride');
  });
});

describe('undo', () => {
  test("goes back over a bot's answers to the person's prompt", () => {
    const session = play('person', 'quick', ['walk']);
    const before = structuredClone(session.record());
    const { scene } = session;
    session.answer(2);
    session.playBot();
    session.playBot();
    expect(session.undo()).toBeUndefined();
    expect(session.record()).toEqual(before);
    expect(session.scene).toEqual(scene);
  });

  test('stops at a roll, and says so', () => {
    expect(play('person', 'person').whyNoUndo).toMatch(/nothing to undo/);
    const session = play('person', 'person', ['walk', 1, 'dash', 1]);
    session.undo();
    expect(session.decision).toMatchObject({ kind: 'stride', side: 1 });
    expect(session.canUndo).toBe(false);
    expect(session.undo()?.reason).toMatch(/Dice have been rolled/);
  });

  test('is bounded, and survives a reload', () => {
    const walks = Array.from({ length: UNDO_DEPTH }, () => ['walk', 1]).flat();
    const session = Session.resume(structuredClone(play('person', 'person', walks).record()), toys);
    for (let i = 0; i < UNDO_DEPTH; i++) expect(session.undo()).toBeUndefined();
    expect(session.whyNoUndo).toMatch(/^Undo goes no further back/);
    expect(session.state).toEqual(play('person', 'person', walks.slice(0, UNDO_DEPTH)).state);
  });
});

describe('resuming', () => {
  test('at every prompt, from a file, gives the same game', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        let session = Session.start(raceBetween('random', 'random', { seed }), toys);
        while (session.decision) {
          session = Session.resume(readRecord(writeRecord(session.record()), toys), toys);
          session.playBot();
        }
        expect(session.record()).toEqual(finished(seed).record());
      }),
      { numRuns: 20 },
    );
  });

  const changes: Record<string, Scenario<Race>['step']> = {
    'an earlier roll': (state, ctx) => {
      ctx.dice.d3({ rule: dash });
      race.step(state, ctx);
    },
    'another event': (state, ctx) => {
      state.round = 2;
      race.step(state, ctx);
    },
    'another actor': (state, ctx) => {
      state.turn = 1;
      race.step(state, ctx);
    },
  };

  test.each(Object.entries(changes))('under rules with %s restarts the step', (_, step) => {
    const record = play('person', 'person', ['dash']).record();
    const session = Session.resume(record, withStep(step));
    expect(session.events.slice(0, 2)).toEqual(record.events);
    expect(session.events[2]).toMatchObject({ rule: 'SAVE-1' });
    expect(sceneAfter(session.events).figures['r0']!.marks).toEqual([]);
    expect(session.decision?.kind).toBe('choice');
    session.answer('walk');
    expect(session.events.filter((event) => event.rule === 'SAVE-1')).toHaveLength(1);
  });
});
