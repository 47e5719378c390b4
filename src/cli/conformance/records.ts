import assert from 'node:assert/strict';
import { Refusal } from '../../engine/decision.ts';
import { playGame, recordGame } from '../../lab/play.ts';
import {
  narrate,
  narrationText,
  readRecord,
  sceneAfter,
  Session,
  writeRecord,
  type Catalogue,
  type GameRecord,
  type Setup,
} from '../../session/index.ts';
import { firstScene } from '../../session/scenes.ts';
import { asSaved } from '../../engine/saved.ts';

const UNREPEATABLE =
  'Played twice, it is not the same game. Take chance from ctx.dice alone, and keep nothing outside the state.';

function filed(record: GameRecord): unknown {
  return JSON.parse(writeRecord(record));
}

export function isOneGame(setup: Setup, catalogue: Catalogue): void {
  const { record, result } = recordGame(setup, catalogue);
  assert(result, 'The game does not end.');
  assert.deepEqual(playGame(setup, catalogue).result, result, UNREPEATABLE);
  const session = Session.start(setup, catalogue);
  for (let left = record.inputs.length; session.decision && left > 0; left--) session.playBot();
  const saved = readRecord(writeRecord(session.record()), catalogue);
  assert.deepEqual(saved, filed(record), UNREPEATABLE);

  const scene = sceneAfter(session.events, firstScene(session.scenario));
  assert.deepEqual(
    asSaved(scene),
    asSaved(session.scene),
    'The table changed after the last event.',
  );
  const lines = session.events.map((event) => narrationText(narrate(event, scene)));
  // A placeholder that its event does not fill is told as a question mark.
  const garbled = lines.find((line) => /[?{]/.test(line));
  assert(!garbled, `An event lacks a fact that its rule's wording needs: ${garbled}`);
}

/** A legal answer with each of its ids and numbers in turn made impossible. */
function spoiled(answer: unknown): unknown[] {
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

export function resumesTheSame(setup: Setup, catalogue: Catalogue): void {
  const straight = Session.start(setup, catalogue);
  let resumed = Session.start(setup, catalogue);
  const seen = new Set<string>();
  for (let prompt = 0; prompt < PROMPTS && straight.decision; prompt++) {
    const { kind, rule } = straight.decision;
    // Reading a file is slow, so this takes the first prompt of each sort and a sample of the rest.
    if (!seen.has(kind + rule) || prompt % 40 === 0) {
      seen.add(kind + rule);
      const before = writeRecord(resumed.record());
      for (const illegal of [null, 7, { type: 'cheat' }, ...spoiled(resumed.suggest())]) {
        assert(
          resumed.answer(illegal) instanceof Refusal,
          `${rule} takes ${JSON.stringify(illegal)}.`,
        );
      }
      assert(
        writeRecord(resumed.record()) === before,
        `A refused answer to ${rule} changed the game.`,
      );
      resumed = Session.resume(readRecord(before, catalogue), catalogue);
      assert.deepEqual(resumed.decision, straight.decision, UNREPEATABLE);
    }
    straight.playBot();
    resumed.playBot();
  }
  assert.deepEqual(filed(resumed.record()), filed(straight.record()), UNREPEATABLE);
}
