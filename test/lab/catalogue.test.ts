import { expect, test } from 'vitest';
import { playGame, recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { BOT_NAMES, narrate, narrationText, readRecord } from '../../src/session/index.ts';
import { sceneAfter, Session, writeRecord } from '../../src/session/index.ts';

// Every force plays in every scenario, and each bot in half of the second seats.
const games = catalogue.scenarios.flatMap(({ id, forces }) =>
  forces.slice(forces.length / 2).map((force, i) => ({
    scenario: id,
    seed: i + 1,
    seats: [
      { force: force.id, player: 'quick' },
      { force: forces[i]!.id, player: BOT_NAMES[i % BOT_NAMES.length]! },
    ],
  })),
);

test.each(games)('$scenario, seed $seed, is one game in a session, the lab and a file', (game) => {
  const session = Session.start(game, catalogue);
  while (session.decision) session.playBot();
  const text = writeRecord(session.record());
  const { record } = recordGame(session.setup, catalogue);
  expect(readRecord(text, catalogue)).toEqual(JSON.parse(writeRecord(record)));
  expect(playGame(session.setup, catalogue).result).toEqual(session.result);

  const scene = sceneAfter(session.events);
  expect(scene).toEqual(session.scene);
  const lines = session.events.map((event) => narrationText(narrate(event, scene)));
  // A placeholder that its event does not fill is told as a question mark.
  expect(lines.filter((line) => /[?{]/.test(line))).toEqual([]);
});
