import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { playGame, recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { narrate, narrationText, readRecord } from '../../src/session/index.ts';
import { sceneAfter, Session, writeRecord } from '../../src/session/index.ts';
import { gamesOfEveryScenario } from './games.ts';

const games = gamesOfEveryScenario(1).map(({ setups, ...rest }) => ({ ...rest, setup: setups[0] }));

test.each(games.filter(({ bot }) => bot === 'quick'))(
  '$id is one game in a session, the lab and a file, and all of it can be told',
  ({ setup }) => {
    const session = Session.start(setup, catalogue);
    while (session.decision) session.playBot();
    const { record } = recordGame(setup, catalogue);
    const saved = readRecord(writeRecord(session.record()), catalogue);
    expect(saved).toEqual(JSON.parse(writeRecord(record)));
    expect(playGame(setup, catalogue).result).toEqual(session.result);

    const scene = sceneAfter(session.events);
    expect(scene).toEqual(session.scene);
    const lines = session.events.map((event) => narrationText(narrate(event, scene)));
    // A placeholder that its event does not fill is told as a question mark.
    expect(lines.filter((line) => /[?{]/.test(line))).toEqual([]);
  },
);

/** A legal answer with each of its ids and numbers in turn made impossible. */
function spoiled(answer) {
  if (typeof answer === 'string') return ['no such thing'];
  if (typeof answer === 'number') return [NaN];
  if (typeof answer !== 'object' || answer === null) return [];
  return Object.entries(answer).flatMap(([key, value]) =>
    spoiled(value)
      .slice(0, 1)
      .map((bad) => Object.assign(structuredClone(answer), { [key]: bad })),
  );
}

const PROMPTS = 240;

test.each(games)(
  '$id, $bot: an illegal answer changes nothing, and a game resumed from its file goes on the same',
  ({ setup }) => {
    const straight = Session.start(setup, catalogue);
    let resumed = Session.start(setup, catalogue);
    const seen = new Set();
    for (let prompt = 0; prompt < PROMPTS && straight.decision; prompt++) {
      const { kind, rule } = resumed.decision;
      // Reading a file is slow, so this takes the first prompt of each sort and a sample of the rest.
      if (!seen.has(kind + rule) || prompt % 40 === 0) {
        seen.add(kind + rule);
        const before = writeRecord(resumed.record());
        for (const illegal of [null, 7, { type: 'cheat' }, ...spoiled(resumed.suggest())]) {
          expect(resumed.answer(illegal), JSON.stringify(illegal)).toBeInstanceOf(Refusal);
        }
        expect(writeRecord(resumed.record())).toBe(before);
        resumed = Session.resume(readRecord(before, catalogue), catalogue);
        expect(resumed.decision).toEqual(straight.decision);
      }
      straight.playBot();
      resumed.playBot();
    }
    expect(JSON.parse(writeRecord(resumed.record()))).toEqual(
      JSON.parse(writeRecord(straight.record())),
    );
  },
);
