import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/decision.ts';
import { slay } from '../../src/fantasy/battle/casualties.ts';
import { is } from '../../src/fantasy/battle/special.ts';
import { override } from '../../src/fantasy/override.ts';
import { Session } from '../../src/session/session.ts';
import { catalogue, melee, staged } from './kit.ts';

type Game = ReturnType<typeof staged>;

/** As after a save, no two models share a card. */
function reopened(game: Game): Game {
  for (const { models } of game.battle.units)
    for (const model of models) model.card = structuredClone(model.card);
  return game;
}

const BOTH = [
  ['in a new game', (game: Game) => game],
  ['after a save', reopened],
] as const;

test.each(BOTH)('FB-FIGHT-2: a unit’s Giant Slayers are one target, %s', (_, open) => {
  const game = open(melee('tyrant', '10 troll-slayers champion champion champion')).turn();
  expect(game.offered('FB-FIGHT-2')).toBeUndefined();
});

test.each(BOTH)('FB-FIGHT-2: two characters of one kind are two targets, %s', (_, open) => {
  const slayers = ['10 troll-slayers', 'dragon-slayer @u2', 'dragon-slayer @u2'];
  const offered = open(melee('tyrant', slayers)).turn().offered('FB-FIGHT-2');
  expect(offered).toEqual(expect.arrayContaining(['u3.1', 'u4.1']));
});

test.each(BOTH)('FB-UNIT-8: a regiment’s rules die with its last model, %s', (_, open) => {
  const { battle, ctx, unit } = open(staged(['2 maneaters @24,24', 'bruiser @u1'], ['3 bulls']));
  slay(battle, ctx, unit('u1'), unit('u1').models.slice(1), 'blow');
  expect(is(unit('u1'), 'stubborn')).toBe(false);
});

test.each(BOTH)('a player may take a trooper off by hand, %s', (_, open) => {
  const found = override(open(staged(['3 bulls @24,24'], ['3 bulls'])).battle, 'u1');
  expect(found instanceof Refusal || found.changes.map(({ id }) => id)).toContain('Loses a model');
});

test('DEPTHS-3: a game that 0.1.0 saved between two surges, after a wheel of its fixed angles, plays on', () => {
  const record = JSON.parse(String(gunzipSync(readFileSync('test/fantasy/surging-0.1.0.json.gz'))));
  const session = Session.resume(record, catalogue);
  expect(session.events.slice(0, record.events.length)).toEqual(record.events);
  expect(session.events[record.events.length].rule).toBe('SAVE-1');
  while (session.decision) session.playBot();
  expect(session.result).not.toBeNull();
});
