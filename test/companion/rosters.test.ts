import { expect, test } from 'vitest';
import { asFielded, openLedger, plainArmy, plainWarband } from '../../src/companion/index.ts';
import { buildArmy } from '../../src/fantasy/lists/army.ts';
import { outcomeOf } from '../../src/mordheim/campaign/outcome.ts';
import { problemsOf } from '../../src/mordheim/roster/index.ts';
import { act } from './table.ts';

/** Red's Heroes are w1 to w5, and its Henchmen w6 to w10. */
function atSetUp() {
  const forces = ['Red', 'Blue'].map((name, seat) =>
    plainWarband({ name, models: 10, heroes: 5, names: '' }, seat),
  );
  return openLedger({ scenario: 'gauntlet', seed: 1, forces });
}

function red({ setup, state }) {
  const [report] = outcomeOf(state, { game: 'g', scenario: 'The Gauntlet' }).reports;
  return asFielded(setup.seats[0].force, state, 0, report);
}

test('a counted warband leaves the table legal, with an empty treasury', () => {
  const { roster } = red(atSetUp());
  expect(problemsOf(roster)).toEqual([]);
  expect(roster.gold).toBe(0);
  expect(roster.members.filter(({ rank }) => rank === 'hero')).toHaveLength(5);
});

test('profiles and weapons entered at the set-up reach the roster, whatever the list allows', () => {
  const swift = act(atSetUp(), 'correct-profile', 'w1', 'M', '6');
  const { roster } = red(act(swift, 'correct-kit', 'w1', ['sling']));
  expect(roster.members[0]).toMatchObject({ profile: { M: 6 }, equipment: ['sling'] });
  expect(problemsOf(roster)).toEqual([]);
});

test('a Henchman who was armed differently becomes a group of his own, with his own fate', () => {
  const armed = act(atSetUp(), 'correct-kit', 'w7', ['dagger', 'bow']);
  armed.state.warriors[6].place = 'outOfAction';
  const { roster, report } = red(armed);
  const [group, archer] = roster.members.slice(5);
  expect(group).toMatchObject({ count: 4, equipment: ['dagger'] });
  expect(archer).toMatchObject({ count: 1, names: ['Warrior A7'], equipment: ['bow', 'dagger'] });
  expect(report.fates.filter(({ end }) => end === 'outOfAction')).toMatchObject([
    { member: archer.id, place: 0 },
  ]);
  expect(report.fates).toHaveLength(10);
});

test('FB-GEN-1: a counted army is led by the character with the best Leadership', () => {
  const units = [{ troops: 'bulls', size: 3 }, { troops: 'bruiser' }, { troops: 'tyrant' }];
  const { regiments } = buildArmy(plainArmy('ogres', 'Ogres', units));
  expect(regiments.filter(({ general }) => general).map(({ name }) => name)).toEqual(['Tyrant']);
});
