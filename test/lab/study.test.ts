import { describe, expect, test } from 'vitest';
import { gameOf } from '../../src/lab/batch.ts';
import { failuresIn, findingsOf } from '../../src/lab/findings/index.ts';
import { playPart } from '../../src/lab/part.ts';
import { playGame } from '../../src/lab/play.ts';
import { reportPage } from '../../src/lab/report.ts';
import { resultsOf } from '../../src/lab/results.ts';
import { playStudy, Run, threadsFor } from '../../src/lab/run.ts';
import { batchStudy, comparison, grid, sweep, usualGrid } from '../../src/lab/study.ts';
import { catalogue } from '../../src/session/catalogue.ts';

const [betrayal] = catalogue.scenarios;

/** The mightier force wins, with a handicap off the first seat’s might. A 1 turns the result about. */
const contest = {
  ...betrayal,
  id: 'contest',
  options: [{ key: 'handicap', name: 'Handicap', explanation: '', values: ['0', '5', 'throw'] }],
  forces: ['ant', 'bee', 'cat'].map((id, might) => ({ id, name: id, description: '', might })),
  defaultForces: ['bee', 'ant'],
  whyNot: undefined,
  start: (forces, { handicap }) => ({ round: 1, result: null, forces, handicap }),
  step(state, { dice }) {
    const rule = betrayal.rules[0];
    const upset = dice.total(1, { rule }) === 1;
    if (upset && state.handicap === 'throw') throw new Error('fault');
    const ahead = state.forces[0].might - (+state.handicap || 0) > state.forces[1].might;
    state.round += +state.handicap || 0;
    state.result = { winners: [ahead === upset ? 1 : 0], rule: rule.id, summary: '' };
  },
};
const toys = { ...catalogue, scenarios: [contest] };

function planOf(scenario, forces, games = 60, options = {}, player = 'quick') {
  return {
    request: { scenario, seed: 1, options, seats: forces.map((force) => ({ force, player })) },
    games,
  };
}
const plan = planOf('contest', ['bee', 'ant']);
const played = (study, from = toys) => resultsOf(study, playStudy(study, from), 0);

describe('a comparison', () => {
  test('is the second setting less the first, game by game', () => {
    const { settings } = played(comparison(plan, [{ key: ' HANDICAP', value: '5' }], toys));
    const [a, b] = settings;
    expect([a.label, b.label]).toEqual(['handicap=0', 'handicap=5']);
    // The same dice, so each game is turned about.
    expect(b.sides[0].wins).toBe(a.sides[1].wins);
    expect(b.differences.sides[0].value).toBeCloseTo((b.sides[0].wins - a.sides[0].wins) / 60, 3);
    expect(b.differences.meanRounds).toEqual({ value: 5, interval: [5, 5] });
  });

  test('gains from pairing: a change that does nothing has a far narrower interval', () => {
    const results = played(comparison(plan, [{ key: 'force1', value: 'cat' }], toys));
    const { value, interval } = results.settings[1].differences.sides[0];
    expect(value).toBe(0);
    expect(interval[1]).toBeLessThan(0.05);
    expect(findingsOf(results).verdicts.at(-1)).toMatch(/side 1’s wins show no clear change/);
  });

  test('leaves out a pair in which a game threw, and names its setting', () => {
    const results = played(comparison(plan, [{ key: 'handicap', value: 'throw' }], toys));
    const [a, b] = results.settings;
    expect(b).toMatchObject({
      failed: a.sides[1].wins,
      draws: 0,
      differences: { pairs: a.sides[0].wins },
    });
    expect(failuresIn(results)[0]).toMatch(
      /^Game \d+ of seed 1 \(handicap=throw\) threw Error: fault/,
    );
  });

  test('takes to another scenario the options that it has too', () => {
    const from = planOf('gauntlet', ['orcs', 'orcs'], 1, { SHIELDS: 'on', bolts: 'D3' });
    const changes = [
      { key: 'terrain', value: 'by-hand' },
      { key: 'scenario', value: 'betrayal' },
    ];
    const { settings, chosen } = comparison(from, changes, catalogue);
    expect(settings[1].setup).toMatchObject({
      scenario: 'betrayal',
      options: { shields: 'on', terrain: 'by-hand' },
    });
    expect(chosen).toEqual({ shields: 'on' });
  });
});

describe('a grid', () => {
  const study = grid(plan, contest.forces, toys);

  test('plays each pairing from both seats, on game numbers of its own', () => {
    const seats = (setting, game) =>
      gameOf(setting, game)
        .seats.map(({ force }) => force.id)
        .join();
    expect(study.settings.map((each) => [each.setup.game, seats(each, 1), seats(each, 2)])).toEqual(
      [
        [1, 'ant,bee', 'bee,ant'],
        [61, 'ant,cat', 'cat,ant'],
        [121, 'bee,cat', 'cat,bee'],
      ],
    );
    const ranks = played(study).ranking.map(({ force, wins, losses }) => [force, wins + losses]);
    expect(ranks).toEqual([
      ['cat', 120],
      ['bee', 120],
      ['ant', 120],
    ]);
  });

  test('pairs armies of one size, and only those that the scenario allows', () => {
    const depths = catalogue.scenarios.find(({ id }) => id === 'into-the-depths');
    const { settings } = grid(
      planOf(depths.id, depths.defaultForces),
      usualGrid(depths),
      catalogue,
    );
    expect(settings.length).toBeGreaterThan(1);
    for (const { setup } of settings) {
      const armies = setup.seats.map(({ force }) => `${force.list} ${force.points}`);
      expect(armies.sort()).toEqual(['ogres 1000', 'slayers 1000']);
    }
  });
});

const gauntlet = planOf('gauntlet', ['orcs', 'orcs']);
test.each([
  [() => comparison(plan, [{ key: 'handicap', value: '0' }], toys), /same: handicap=0/],
  [() => comparison(plan, [{ key: 'force3', value: 'ant' }], toys), /Unknown setting "force3"/],
  [() => comparison(plan, [{ key: 'bot', value: 'person' }], toys), /Unknown bot "person"/],
  [
    () => comparison(gauntlet, [{ key: 'scenario', value: 'pitched-battle' }], catalogue),
    /of this game/,
  ],
  [
    () => sweep(gauntlet, 'treasureValue', ['1', '2'], catalogue),
    /only when “The Great Treasure” is own/,
  ],
  [() => sweep(plan, 'handicap', ['5'], toys), /2 to 100 values/],
  [() => grid(plan, [contest.forces[0], contest.forces[0]], toys), /ant is in the grid twice/],
  [() => batchStudy({ ...plan, games: 0.5 }, toys), /whole number/],
])('an unfit study is refused: %#', (make, message) => {
  expect(make).toThrow(message);
});

describe('a run', () => {
  async function run(study, secondsAGame, feeds) {
    const running = new Run(study);
    const sizes = [];
    async function play(part) {
      const { games } = part.batches[0];
      sizes.push(games);
      return { scores: playPart(part, toys), seconds: games * secondsAGame };
    }
    await Promise.all(Array.from({ length: feeds }, () => running.feed(play)));
    return { scores: running.scores, sizes };
  }

  test.each([
    ['sweep', sweep(plan, 'handicap', ['0', '5', 'throw'], toys)],
    ['grid', grid(plan, contest.forces, toys)],
  ])('of a %s is the same however it is shared out', async (_, study) => {
    const whole = playStudy(study, toys);
    expect((await run(study, 0, 1)).scores).toEqual(whole);
    expect((await run(study, 0.03, 3)).scores).toEqual(whole);
  });

  test('hands out slow games singly, and quick ones by the fifth of a second', async () => {
    const study = batchStudy(plan, toys);
    expect(Math.max(...(await run(study, 20, 2)).sizes)).toBe(1);
    expect(Math.max(...(await run(study, 1 / 64, 2)).sizes)).toBe(12);
  });

  test('gives a few strong games a thread each', () => {
    const few = (bot) => batchStudy(planOf('contest', ['bee', 'ant'], 3, {}, bot), toys);
    expect([threadsFor(few('quick'), 8), threadsFor(few('strong'), 8)]).toEqual([1, 3]);
  });
});

test('an example is the earliest game of its kind, and plays again as it was', () => {
  const study = batchStudy({ ...plan, swap: true }, toys);
  const game = played(study).settings[0].examples['side/1'];
  const winner = (number) => {
    const setup = gameOf(study.settings[0], number);
    return setup.seats[playGame(setup, toys).result.winners[0]].force.id;
  };
  const winners = Array.from({ length: game }, (_, i) => winner(i + 1));
  expect(winners.indexOf('ant')).toBe(game - 1);
});

describe('a report', () => {
  const rogue = { ...betrayal.forces[0], id: 'rogue', name: '<img src=x>' };
  const real = planOf('betrayal', [rogue, 'skaven'], 2);

  test.each([
    ['batch', batchStudy(real, catalogue), 'Where models fell'],
    [
      'comparison',
      comparison(real, [{ key: 'shields', value: 'on' }], catalogue),
      'Change in wins',
    ],
    ['sweep', sweep(real, 'force2', [rogue, 'skaven'], catalogue), 'baseline'],
    ['grid', grid(real, [rogue, betrayal.forces[1]], catalogue), 'Each against each'],
  ])(
    'of a %s keeps names as text and needs nothing else, with games or none',
    async (_, study, chart) => {
      const page = await reportPage(study, played(study, catalogue), catalogue);
      const empty = await reportPage(study, resultsOf(study, new Run(study).scores, 0), catalogue);
      expect(page).toContain(chart);
      expect(page).toContain('&lt;img src=x&gt;');
      expect(empty).toContain('stopped early');
      expect(page + empty).not.toMatch(/<script|<img|<link|http|NaN|undefined|Infinity/);
    },
  );
});

test('the usual grid is of the 15 official lists', () => {
  const skirmish = catalogue.scenarios.find(({ id }) => id === 'skirmish')!;
  const ids = usualGrid(skirmish).map(({ id }) => id);
  expect([ids.length, ids.includes('ostlanders'), ids.includes('norse')]).toEqual([
    15,
    true,
    false,
  ]);
});
