import { expect, test } from 'vitest';
import { playGame } from '../../src/lab/play.ts';
import { countGame, emptyTally } from '../../src/lab/tally.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/index.ts';

const reikland = catalogue.scenarios[0].forces.find(({ id }) => id === 'reikland');

function setupOf(scenario, size, options = {}) {
  const cards = Array.from({ length: size }, (_, i) => reikland.cards[i && 5]);
  const seats = ['quick', 'random'].map((player) => ({ force: { ...reikland, cards }, player }));
  return resolveSetup({ scenario, seed: 1, options, seats }, catalogue);
}

test.each([
  ['betrayal', 40, {}],
  ['gauntlet', 40, {}],
  ['eerie-downs', 40, {}],
  ['skirmish', 40, {}],
  ['horrors', 27, {}],
  ['horrors', 17, { opening: 'start@0,0 cavern@0,1' }],
  ['horrors', 17, { opening: 'start@0,0 corner@0,1' }],
])('%s has room for %i a side, and refuses one more', (scenario, most, options) => {
  expect(playGame(setupOf(scenario, most, options), catalogue).rounds).toBeGreaterThan(0);
  expect(() => setupOf(scenario, most + 1, options)).toThrow(/at most 40 a side|too small for/);
});

test('GAUNT-18 a solo game with no winner is counted as lost, not drawn', () => {
  const tally = emptyTally();
  countGame(
    tally,
    { result: { winners: [], rule: 'GAUNT-18.deadlock', summary: '' }, rounds: 9 },
    [0],
  );
  expect(tally).toMatchObject({ games: 1, draws: 0, wins: {} });
});
