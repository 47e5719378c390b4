import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkLedger, deedsOf, lastEntryOf, resume, undo } from '../../src/companion/index.ts';
import { allowed, begun } from './table.ts';

// Release 0.1.0 played these, by random taps: one game of each scenario that it refereed.
const games = JSON.parse(gunzipSync(readFileSync('test/fixtures/real-tables-0.1.0.json.gz')));

/** The game before each of its deeds, latest first. */
function pastOf(ledger) {
  return lastEntryOf(ledger) ? [ledger, ...pastOf(allowed(undo(ledger)))] : [ledger];
}

describe.each(games.map((game) => [game.setup.scenario, game]))('%s from 0.1.0', (_, stored) => {
  const ledger = resume(checkLedger(structuredClone(stored)));

  test('opens with its state and its log, and has a way on', () => {
    expect(ledger).toMatchObject({ state: stored.state, entries: stored.entries });
    expect(deedsOf(ledger, null).map(({ id }) => id)).toContain('next');
  });

  test('is set up once, from whichever line of its old checklist undo goes back to', () => {
    const past = pastOf(ledger);
    const was = past.findLast(({ state }) => state.round > 0).state;
    const looks = ({ markers = [] }) => [...new Set(markers.map(({ look }) => look))].sort();
    const idols = ({ markers = [] }) => markers.filter(({ look }) => look === 'idol').length;
    const lines = past.filter(({ state }) => state.round === 0);
    expect(lines.length).toBeGreaterThan(3);
    for (const line of lines) {
      const { state } = begun(line);
      const models = state.warriors ?? state.units;
      const deployed = models.filter(({ place }) => place === 'table');
      expect([state.round, state.stage]).toEqual([1, 'moves']);
      expect(new Set(deployed.map(({ side }) => side))).toEqual(new Set([0, 1]));
      expect([looks(state), idols(state)]).toEqual([looks(was), idols(was)]);
    }
  });
});

test('DEPTHS-3: a surge that 0.1.0 has rolled is not rolled again', () => {
  const surged = pastOf(checkLedger(games.at(-1))).find(({ state }) => state.round === 0);
  const surges = ({ entries }) =>
    entries
      .flatMap(({ back, events }) => (back ? events : []))
      .filter(({ rule, dice }) => rule === 'DEPTHS-3' && dice).length;
  expect(surges(surged)).toBeGreaterThan(0);
  expect(surges(begun(surged))).toBe(surges(surged));
});
