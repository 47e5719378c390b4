import { expect, test } from 'vitest';
import { InputError, resolveSetup, type SetupRequest } from '../../src/session/index.ts';
import { race, raceBetween, toys } from './toy.ts';

test('names match in any letter case, and defaults are filled in', () => {
  const seats = [
    { force: 'TORTOISE', player: 'Person' },
    { force: race.forces[0]!, player: 'QUICK' },
  ];
  expect(resolveSetup({ scenario: 'Race', seed: 7, seats }, toys)).toEqual({
    scenario: 'race',
    seed: 7,
    game: 1,
    options: { goal: '20' },
    seats: [
      { force: race.forces[1], player: 'person' },
      { force: race.forces[0], player: 'quick' },
    ],
  });
  const request = raceBetween('quick', 'quick', { options: { GOAL: '1000' } });
  expect(resolveSetup(request, toys).options).toEqual({ goal: '1000' });
});

const twice = (force: string, player: string) => ({ seats: [0, 1].map(() => ({ force, player })) });

test.each<[Partial<SetupRequest>, string]>([
  [{ scenario: 'siege' }, 'Unknown scenario "siege". Choose from: race.'],
  [{ options: { fog: 'on' } }, 'Unknown option "fog". Choose from: goal.'],
  [{ options: { goal: '5' } }, 'Unknown value for goal "5". Choose from: 20, 1000.'],
  [twice('snail', 'quick'), 'Unknown force "snail". Choose from: hare, tortoise.'],
  [twice('hare', 'slow'), 'Unknown player "slow". Choose from: person, quick, strong, random.'],
  [{ seats: [] }, 'The Race takes 2 sides, not 0.'],
  [{ seed: 1.5 }, 'The seed must be a whole number from 0 up, not 1.5.'],
  [{ game: 0 }, 'The game number must be a whole number from 1 up, not 0.'],
])('%j is refused with its cause', (more, message) => {
  expect(() => resolveSetup(raceBetween('quick', 'quick', more), toys)).toThrow(
    new InputError(message),
  );
});
