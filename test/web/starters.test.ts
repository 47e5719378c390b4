import { expect, test } from 'vitest';
import { LISTS } from '../../src/mordheim/lists/known.ts';
import { catalogue } from '../../src/session/built-in.ts';
import { Session } from '../../src/session/index.ts';
import { emblemOf } from '../../src/web/map/emblems.ts';

// As in a page that has loaded only what the title screen's games need.

function play(scenario: string, forces: string[], seed: number): unknown {
  const seats = forces.map((force) => ({ force, player: 'quick' }));
  const session = Session.start({ scenario, seed, seats }, catalogue);
  while (session.decision) session.playBot();
  return session.events;
}

test('the starter warbands have their emblems, and play just as they do among all the lists', async () => {
  expect(Object.keys(LISTS)).toEqual(['reikland', 'middenheim', 'marienburg', 'possessed']);
  const kinds = Object.values(LISTS).flatMap(({ entries }) => entries.map(({ kind }) => kind));
  expect(kinds.filter((kind) => emblemOf(kind) === emblemOf('unknown'))).toEqual([]);

  const games = () =>
    [1, 2, 3].flatMap((seed) => [
      play('betrayal', ['reikland', 'possessed'], seed),
      play('skirmish', ['reikland', 'marienburg'], seed),
    ]);
  const alone = games();
  await import('../../src/mordheim/lists/index.ts');
  expect(LISTS).toHaveProperty('skaven');
  expect(games()).toEqual(alone);
});
