import { expect, test } from 'vitest';
import { playGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/index.ts';

const reikland = catalogue.scenarios[0].forces.find(({ id }) => id === 'reikland');

function setupOf(scenario, size, change) {
  const cards = Array.from({ length: size }, (_, i) => {
    const card = reikland.cards[i && 5];
    return { ...card, ...change(i, card) };
  });
  const seat = { force: { ...reikland, cards }, player: 'quick' };
  return resolveSetup({ scenario, seed: 1, seats: [seat, seat] }, catalogue);
}

const withDogs = (dogs) => (i) => (i < dogs ? { equipment: ['sword', 'wardog'] } : {});

test.each([
  'betrayal',
  'eerie-downs',
  'skirmish',
  'surprise-attack',
  'wyrdstone-hunt',
  'defend-the-find',
  'street-fight',
  'chance-encounter',
])(
  '%s is played to an end by one warrior a side, and by forty on wide bases with ten dogs',
  (scenario) => {
    const horde = (i) => ({ ...withDogs(10)(i), base: 40 });
    expect(
      playGame(
        setupOf(scenario, 1, () => ({})),
        catalogue,
      ).result,
    ).toBeTruthy();
    expect(playGame(setupOf(scenario, 40, horde), catalogue).result).toBeTruthy();
  },
);

test.each([
  [withDogs(11), /11 wardogs/],
  [() => ({ base: 61 }), /too wide/],
  [(_, { profile }) => ({ profile: { ...profile, M: 0 } }), /nobody who can move/],
])('a warband that could not finish a battle is refused before it: %#', (change, reason) => {
  expect(() => setupOf('betrayal', 12, change)).toThrow(reason);
});
