import { expect } from 'vitest';
import { app, test } from './fixture.ts';
import { monkeyInGame, monkeyOnPage } from './monkey.ts';

test.for([
  ['betrayal', false],
  ['into-the-depths', true],
] as const)('a monkey plays %s and nothing breaks', async ([scenario, phone]) => {
  const { faults, reached } = await monkeyInGame(app, scenario, { seed: 2, presses: 35, phone });
  expect(faults).toEqual([]);
  expect([...reached].join()).toMatch(/Movement[^,]*: orders/);
});

test.for([
  ['referee', ['The Gauntlet', 'Set up the table']],
  ['armies', ['New army', 'Ogre']],
] as const)('a monkey uses the %s and nothing breaks', async ([route, links]) => {
  const { faults, reached } = await monkeyOnPage(app, route, links, { seed: 1, presses: 25 });
  expect(faults).toEqual([]);
  expect(reached.size).toBeGreaterThan(5);
});
