import { describe, expect, test } from 'vitest';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { rollScenario, SCENARIO_TABLE } from '../../src/mordheim/campaign/scenario-table.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { League, ORGANISER, readyMade, SKIRMISH } from './league.ts';

/** Gives these faces, the last of any lots, and yes to any chance. */
const loaded = (...faces) => ({
  int: () => faces.shift(),
  pick: (all) => all.at(-1),
  chance: () => true,
});

const contenders = (isBot = false) => [
  { name: 'Weak', rating: 80, isBot },
  { name: 'Strong', rating: 81, isBot: false },
];

describe('PRE-1, the table', () => {
  test('the lower rating rolls: the rulebook’s nine on 3 to 11, and his choice on 2 and 12', () => {
    const rolls = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((total) =>
      rollScenario(contenders(), null, loaded(total >> 1, total - (total >> 1))),
    );
    expect(
      rolls.map(({ scenario, isOpen }) => `${scenario?.id ?? ''}${isOpen ? '?' : ''}`).join(' '),
    ).toBe(
      '? street-fight hidden-treasure wyrdstone-hunt occupy skirmish breakthrough? surprise-attack? chance-encounter defend-the-find ?',
    );
    expect(rolls.every(({ roller }) => roller === 0)).toBe(true);
  });

  test.each(Object.values(SCENARIO_TABLE))('$id is in the catalogue as it says', (row) => {
    const { title, roles } = catalogue.scenarios.find(({ id }) => id === row.id);
    expect([title, roles?.[0]]).toEqual([row.title, row.hasAttacker && 'attacker']);
  });

  test('what the campaign does not allow is rolled again', () => {
    expect(rollScenario(contenders(), ['occupy'], loaded(3, 4, 3, 3)).scenario.id).toBe('occupy');
  });

  test('a bot rolls again on a 12, and takes a part by lot', () => {
    expect(rollScenario(contenders(true), null, loaded(6, 6, 4, 4))).toMatchObject({
      isOpen: false,
      swaps: true,
      text: expect.stringMatching(/4 \+ 4: Breakthrough, as the defender/),
    });
  });
});

describe('PRE-1, in a campaign', () => {
  const BREAKTHROUGH = { id: 'breakthrough', title: 'Breakthrough' };

  /** Ann has challenged Bob, who has the lower rating. */
  function challenged() {
    const strong = readyMade('reikland');
    const weak = { ...strong, name: 'Weak', members: strong.members.slice(0, 3) };
    return League.ofPlayers(
      { ann: strong, bob: weak, cat: strong },
      { scenarios: ['breakthrough', 'betrayal'] },
    ).send('ann', { type: 'challenge', battle: 'b', bands: ['ann', 'bob'] });
  }
  const attempt = (league, by, type, more = {}) =>
    league.attempt(by, { type, ...league.ofBattle('b'), ...more });

  test('it is rolled once, by one of its players, after the challenge is accepted', () => {
    const league = challenged();
    expect(attempt(league, 'ann', 'rollScenario')).toMatch(/not been accepted/);
    attempt(league, 'bob', 'accept');
    expect(attempt(league, 'cat', 'rollScenario')).toMatch(/Only its players/);
    expect(attempt(league, 'ann', 'rollScenario')).toBeUndefined();
    expect(league.chronicle.at(-1).text).toMatch(/^The roll of Weak for the scenario is \d \+ \d/);
    expect(attempt(league.restored(), 'ann', 'rollScenario')).toMatch(/already/);
  });

  test('only the roller chooses to attack or defend, and the game must then be as he chose', () => {
    const league = challenged();
    attempt(league, 'bob', 'accept');
    attempt(league, 'ann', 'rollScenario');
    const start = (by, more) => attempt(league, by, 'startBattle', { way: 'screen', ...more });
    const choice = { scenario: BREAKTHROUGH, attacks: true };
    expect(C.waitingFor(league.campaign, 'bob')).toMatchObject([{ kind: 'scenario' }]);
    expect(start('ann')).toMatch(/choice of Weak/);
    expect(attempt(league, 'ann', 'chooseScenario', choice)).toMatch(/Only its player/);
    expect(attempt(league, 'bob', 'chooseScenario', choice)).toBeUndefined();
    expect(C.bandsOf(league.battle('b'))).toEqual(['bob', 'ann']);
    expect(attempt(league, 'bob', 'chooseScenario', choice)).toMatch(/nothing left/);
    expect(start('ann', { scenario: { id: 'betrayal', title: 'Betrayal' } })).toMatch(/settled on/);
    expect(start('ann', { bands: ['ann', 'bob'] })).toMatch(/which seat/);
    expect(start('ann')).toBeUndefined();
    expect(start(ORGANISER, { scenario: SKIRMISH })).toBeUndefined();
  });

  test.each(Object.values(SCENARIO_TABLE))(
    'a game of $id is taken through its post-battle sequences',
    ({ id }) => {
      const league = League.ofRivals([readyMade('reikland'), readyMade('skaven')]).playRound(id);
      expect(C.statusOf(league.battle('game-1'))).toBe('finished');
    },
  );
});
