import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  answer,
  begin,
  cancel,
  checkLedger,
  deedsOf,
  enterDie,
  findGuide,
  GROUPS,
  allGuides,
  lastEntryOf,
  openLedger,
  plainArmy,
  plainWarband,
  previewOf,
  progressOf,
  readLedger,
  resume,
  rollForMe,
  sceneOf,
  undo,
} from '../../src/companion/index.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { outcomeOf } from '../../src/mordheim/campaign/index.ts';
import { narrate, narrationText } from '../../src/session/index.ts';
import { act, allowed, counted, give, inTheDungeon, needOf, told } from './table.ts';

const reread = (ledger) => resume(readLedger(JSON.stringify(ledger)));

describe('dice', () => {
  const testing = () => act(inTheDungeon(), 'move-6', 'w1');

  test.each([7, 0, 2.5, NaN])('a %d on a D6 is refused, alone or as the first of two', (face) => {
    for (const ledger of [testing(), give(testing(), [6])])
      expect(enterDie(ledger, face)).toEqual(new Refusal('A D6 shows a whole number from 1 to 6.'));
  });

  test('the wrong number of dice is refused', () => {
    expect(answer(testing(), [3, 4])).toEqual(new Refusal('This roll takes one die.'));
  });

  test('GAUNT-2: the score that is needed is known before the roll', () => {
    const ledger = testing();
    expect(previewOf(ledger, progressOf(ledger))).toMatchObject({ target: 6, modifier: 2 });
  });

  test('the app finishes a roll that was begun by hand', () => {
    const ledger = allowed(rollForMe(allowed(enterDie(give(testing(), [6]), 6))));
    const events = ledger.underWay?.events ?? ledger.entries.at(-1).events;
    expect(events.find(({ rule }) => rule === 'GAUNT-4').dice[0]).toBe(6);
  });

  test('with the app rolling, a trap test is over in one tap', () => {
    const ledger = act({ ...inTheDungeon(), appRolls: true }, 'move-1', 'w1');
    expect((ledger.underWay ?? ledger.entries.at(-1)).events[0].dice).toHaveLength(1);
  });
});

describe('casualties', () => {
  const inTheStreets = () =>
    [[], [], [['w3', 'w4'], ['w7', 'w8'], [6], [1]], [], [[6], [1]], ['wait']].reduce(
      (ledger, inputs) => act(ledger, 'next', null, ...inputs),
      counted('betrayal'),
    );

  test('ROUT-1, ALL-1: a quarter out of action brings the Rout test, and the culprit gains experience', () => {
    const felled = act(inTheStreets(), 'outOfAction', 'w6', 'Hero A2');
    expect(sceneOf(felled).standings[1].meters[0].note).toContain('Rout test each turn');
    const { state } = act(felled, 'end-turn', null, 'stand', [6, 5]);
    expect(state.result.winners).toEqual([0]);
    expect(experienceOf(state)[1].awards).toContainEqual({
      reason: 'Enemies put out of action',
      points: 1,
    });
    const { reports } = outcomeOf(state, { game: 'g', scenario: 'Betrayal' });
    expect(reports[1].fates.map(({ end }) => end)).toEqual([
      'unharmed',
      'outOfAction',
      'unharmed',
      'unharmed',
    ]);
  });

  test('a correction moves the credit, or brings him back, and is logged', () => {
    const felled = act(inTheStreets(), 'outOfAction', 'w6', 'Hero A2');
    const kills = ({ state }) => state.warriors.slice(0, 2).map((warrior) => warrior.kills);
    const moved = act(felled, 'correct-state', 'w6', 'outOfAction', 'Leader A1');
    expect(kills(moved)).toEqual([1, 0]);
    expect(told(moved)).toContain('Corrected: Hero B2 is out of action, by Leader A1');
    expect(kills(act(moved, 'correct-state', 'w6', 'standing'))).toEqual([0, 0]);
  });

  test('a marked result is final: no helmet save is rolled for it', () => {
    const helmeted = act(inTheDungeon(), 'correct-kit', 'w1', ['helmet']);
    const ledger = act(helmeted, 'stunned', 'w1');
    expect([ledger.underWay, ledger.state.warriors[0].posture]).toEqual([null, 'stunned']);
  });

  test('ALL-2: a bearer who is cut down by the quick helper drops the treasure', () => {
    const down = act(act(inTheDungeon(), 'take-GAUNT-20.idol', 'w5'), 'stunned', 'w5');
    const { state } = act(down, 'attack', 'w1', 'w5', 'later');
    expect([state.warriors[4].place, state.markers[0].bearer]).toEqual(['outOfAction', null]);
  });

  test('GAUNT-6, 10, 19: getting out of a pit or a snare earns a Hero experience', () => {
    const snared = act(inTheDungeon(), 'move-1', 'w2', [6], [5, 5]);
    expect(deedsOf(snared, 'w3').map(({ id }) => id)).not.toContain('free-w2');
    expect(
      act(act(act(snared, 'end-turn'), 'end-turn'), 'free-w2', 'w3').state.warriors[1],
    ).toMatchObject({
      effects: [],
      awards: [{ points: 1 }],
    });
    const fallen = act(inTheDungeon(), 'move-1', 'w2', [6], [1, 2], [], [1]);
    expect(deedsOf(fallen, 'w2').map(({ id }) => id)).not.toContain('climb-out');
    const later = act(act(fallen, 'end-turn'), 'end-turn');
    expect(act(later, 'climb-out', 'w2', [3]).state.warriors[1]).toMatchObject({
      effects: [],
      awards: [{ points: 1 }],
    });
  });

  test('FB-SLAY-3: Slayers slain by a Tyrant score 10 each, and by Bulls nothing', () => {
    const forces = [
      plainArmy('slayers', 'Dwarfs', [{ troops: 'troll-slayers', size: 10 }]),
      plainArmy('ogres', 'Ogres', [{ troops: 'tyrant' }, { troops: 'bulls', size: 3 }]),
    ];
    let ledger = openLedger({ scenario: 'into-the-depths', seed: 1, forces }, true);
    while (ledger.state.round === 0) ledger = act(ledger, 'next');
    const points = (killer) =>
      sceneOf(act(ledger, 'wounds', 'u1', '3', killer)).standings[0].meters[0].value;
    expect([points('Tyrant'), points('Bull')]).toEqual([30, 0]);
  });
});

describe('undo', () => {
  test('takes back a die, then a roll, then the deed, and the log keeps what was rolled', () => {
    const start = inTheDungeon();
    const half = allowed(enterDie(act(start, 'move-6', 'w1', [6]), 3));
    const noFace = allowed(undo(half));
    expect([noFace.underWay.faces, needOf(noFace).rule]).toEqual([[], 'GAUNT-4']);
    const noRoll = allowed(undo(noFace));
    expect(needOf(noRoll).rule).toBe('GAUNT-2');
    expect(noRoll.entries.at(-1)).toMatchObject({ back: null, events: [{ dice: [6] }, {}] });
    expect(allowed(undo(noRoll))).toMatchObject({ underWay: null, state: start.state });
  });

  test('takes back the end of the game', () => {
    const drawn = act(inTheDungeon(), 'draw');
    expect(begin(drawn, 'end-turn')).toBeInstanceOf(Refusal);
    expect(allowed(undo(drawn)).state.result).toBeNull();
  });

  test('a file whose way back would make an endless list is refused', () => {
    const ledger = inTheDungeon();
    const entries = [{ title: '', events: [], back: { warriors: { length: [4e9] } } }];
    expect(() => reread({ ...ledger, entries })).toThrow(
      /entry 1 \(warriors\): A list is too long/,
    );
  });
});

describe('a stored game', () => {
  const fixture = readFileSync('test/fixtures/real-table-version-1.json', 'utf8');

  test('of version 1 opens in mid-roll, plays on, and undoes to its start', () => {
    let ledger = allowed(enterDie(resume(readLedger(`\uFEFF${fixture}\r\n`)), 6));
    expect(told(ledger)).toContain('Leader A1 is poisoned');
    while (lastEntryOf(ledger)) ledger = allowed(undo(ledger));
    expect(ledger.state).toMatchObject({ round: 0, setUpSteps: 0, markers: [] });
  });

  test.each([
    ['a roll’s rule', (underWay) => (underWay.inputs[0].rule = 'GAUNT-13')],
    ['an event', (underWay) => (underWay.events[0].modifier = 1)],
    ['the deed', (underWay) => (underWay.deed = 'dance')],
  ])('drops its half-done deed, and says so, if the rules now differ over %s', (_, change) => {
    const stored = JSON.parse(fixture);
    change(stored.underWay);
    const ledger = reread(stored);
    expect(ledger).toMatchObject({ underWay: null, state: stored.state });
    expect(told(ledger)).toContain('The rules no longer agree');
  });

  test.each([
    [(data) => (data.version = 2), /newer Wyrdtable/],
    [(data) => (data.format = 'other'), /not a Wyrdtable/],
    [(data) => (data.setup.scenario = 'chess'), /Unknown scenario/],
    [(data) => (data.state.warriors[0].place = 'moon'), /damaged at warrior 1 \(place\)/],
    [(data) => (data.underWay.faces = [7]), /damaged at face 1/],
  ])('is refused with the cause if it is unfit: %#', (change, message) => {
    const stored = JSON.parse(fixture);
    change(stored);
    expect(() => checkLedger(stored)).toThrow(message);
  });
});

test('a count with more names or Heroes than models is refused', () => {
  const count = { name: 'Red', models: 2, heroes: 1, names: ' Ann ,, Bo ' };
  expect(plainWarband(count, 0).cards.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect(() => plainWarband({ ...count, names: 'a,b,c' }, 0)).toThrow('3 names, but only 2 models');
  expect(() => plainWarband({ ...count, heroes: 3 }, 0)).toThrow('3 Heroes, but only 2 models');
});

function anyAnswer({ kind, options, among, warriors, count }, random) {
  if (kind === 'choice') return random.pick(options.filter(({ resigns }) => !resigns)).id;
  if (kind === 'selection') return random.shuffled(warriors).slice(0, count);
  return among.filter(() => random.chance(2 / among.length)).map(({ id }) => id);
}

/** Taps at random, with a leaning to the scenario's own deeds. */
function anyDeed(ledger, random) {
  const { figures, regiments } = sceneOf(ledger);
  const who = random.chance(0.25) ? null : random.pick(Object.keys({ ...figures, ...regiments }));
  const deeds = deedsOf(ledger, who).filter(({ group }) => group !== GROUPS.ending);
  if (deeds.length === 0) return ledger;
  const deed = random.pick(
    deeds.filter(({ group }) => group === deeds[0].group || random.chance(0.2)),
  );
  let next = act(ledger, deed.id, who);
  for (let need; (need = needOf(next));) {
    if (random.chance(0.03)) return cancel(next);
    next = allowed(
      need.decision ? answer(next, anyAnswer(need.decision, random)) : rollForMe(next),
    );
  }
  return next;
}

const TAPS = Number(process.env['TAPS'] ?? 120);
const GAMES = Number(process.env['GAMES'] ?? 1);

test.each(allGuides().map(({ scenario }) => scenario.id))(
  'any taps in %s leave books that can be stored, told in words, and undone to the start',
  (scenario) => {
    for (let seed = 0; seed < GAMES; seed++) {
      const random = Random.seeded(seed, 1, 'bots');
      const guide = findGuide(scenario);
      const { forces: all, defaultForces } = guide.scenario;
      const forces = 'entries' in all[0] ? defaultForces : [random.pick(all), random.pick(all)];
      const options = scenario === 'gauntlet' ? { specialTraps: 'true' } : {};
      const start = openLedger({ scenario, seed, forces, options });
      let ledger = start;
      for (let taps = 0; taps < TAPS && !ledger.state.result; taps++) {
        ledger = anyDeed(ledger, random);
        const { state } = ledger;
        expect(
          JSON.stringify([guide.due(state), guide.notices(state), guide.plan(state).labels]),
        ).not.toMatch(/undefined|NaN/);
      }
      ledger = reread(ledger);
      const scene = sceneOf(ledger);
      for (const { events } of ledger.entries.filter(({ back }) => back))
        for (const event of events)
          expect(narrationText(narrate(event, scene))).not.toMatch(/[?{}]|undefined|NaN/);
      while (lastEntryOf(ledger)) ledger = allowed(undo(ledger));
      expect(ledger.state).toEqual(start.state);
    }
  },
);
