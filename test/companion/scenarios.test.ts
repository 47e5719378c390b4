import { describe, expect, test } from 'vitest';
import { deedsOf, findGuide } from '../../src/companion/index.ts';
import * as kit from '../../src/kit/index.ts';
import { distance, inchesFrom } from '../../src/kit/table.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { withScenarios } from '../../src/session/index.ts';
import { act, begun, counted, give, inTheDungeon, needOf, told } from './table.ts';

const idsOf = (ledger, who) => deedsOf(ledger, who).map(({ id }) => id);

describe('a module that only measures, with bare steps', () => {
  const WELL = { x: 24, y: 24, radius: 3 };
  const bell = kit.defineMarker({
    id: 'WELL-2',
    name: 'The bell',
    explanation: 'It may be rung.',
    says: '{who} rings the bell',
    look: 'idol',
    radius: 0.5,
  });
  const drinking = kit.defineSpecialRule({
    id: 'WELL-1',
    name: 'The well',
    explanation: 'Whoever is at the well as a round ends wins, as does one at the north edge.',
    feats: (stage, who, battle) =>
      kit
        .markersOf(battle, bell)
        .filter((marker) => stage === 'moves' && kit.touchesMarker(who, marker))
        .map(() => ({
          id: 'ring',
          rule: bell,
          label: 'Ring the bell',
          worth: 0,
          perform: (ctx) => ctx.note({ rule: bell, who }),
        })),
    roundEnds(battle, ctx) {
      const wins = (who) =>
        distance(who, WELL) <= WELL.radius || inchesFrom(battle.table, 'north', who) < 1;
      const who = kit.onTable(battle).find(wins);
      if (who) kit.endBattle(battle, ctx, [who.side], drinking, 'He drinks.');
    },
  });
  function dig(battle) {
    battle.regions = [{ id: 'well', name: 'The well', purpose: 'home', side: null, area: WELL }];
    kit.addMarker(battle, bell, { x: 10, y: 20, z: 0 });
    return true;
  }
  const scenario = kit.defineScenario({
    ...{ id: 'well', title: 'The Well', credit: 'Ours', briefing: 'Dry.', howToWin: 'Drink.' },
    rules: [bell],
    inForce: [drinking],
    setUp: [dig, kit.pickEdges, kit.deployWarbands, kit.rollForFirstTurn],
  });
  Object.assign(catalogue, withScenarios(catalogue, [scenario]));
  const round = (ledger) => act(act(ledger, 'end-turn'), 'end-turn').state;

  test('has a checklist and a map', () => {
    const guide = findGuide('well');
    expect(guide.checklist()[1].title).toBe('Mark out the table as on the map');
    for (const { state } of [counted('well'), begun(counted('well'))])
      expect(guide.plan(state).labels.map(({ text }) => text)).toContain('The well');
  });

  test('finds a warrior only where the players have said that he is', () => {
    const start = begun(counted('well'));
    const there = act(start, 'to-well', 'w6');
    expect(findGuide('well').notices(there.state)).toEqual([
      { label: 'The well', value: 'Hero B2' },
    ]);
    expect(round(there).result).toMatchObject({ winners: [1], rule: 'WELL-1' });
    const gone = [start, act(there, 'from-well', 'w6'), act(there, 'flee', 'w6', [1, 1])];
    for (const { state } of gone) expect(findGuide('well').notices(state)).toEqual([]);
    expect(round(start).result).toBeNull();
  });

  test('offers a feat once he has reached its marker', () => {
    const start = begun(counted('well'));
    const who = start.state.side === 0 ? 'w2' : 'w6';
    expect(idsOf(start, who)).not.toContain('ring');
    expect(told(act(act(start, 'to-m1', who), 'ring', who))).toMatch(/rings the bell/);
  });
});

test('HUNT-3, 4: shards are picked up, dropped by the fallen, and kept at the end', () => {
  const laden = ['w1', 'w2'].reduce(
    (ledger, who) => act(ledger, 'take-HUNT-3', who),
    begun(counted('wyrdstone-hunt')),
  );
  const { state } = act(act(laden, 'outOfAction', 'w1', 'Nobody'), 'draw');
  expect(state.spoils).toEqual([{ side: 0, kind: 'wyrdstone', name: 'Wyrdstone', count: 1 }]);
});

test('FIND-4, 5: the players say who is near the find, and then which Heroes are inside', () => {
  const start = begun(counted('defend-the-find'));
  const { side } = start.state;
  const [leader, hero] = side === 0 ? ['w1', 'w2'] : ['w5', 'w6'];
  const { state } = act(act(start, 'end-turn'), 'end-turn', null, [leader, hero], [hero]);
  expect(state.result).toMatchObject({ winners: [side], rule: 'FIND-4' });
  expect(state.spoils).toMatchObject([{ side, kind: 'wyrdstone', count: 1 }]);
});

test('BREAK-3: the second attacker who is said to reach the far edge wins', () => {
  const first = act(begun(counted('breakthrough')), 'to-line', 'w1');
  expect(first.state.result).toBeNull();
  expect(act(first, 'to-line', 'w3').state.result).toMatchObject({ winners: [0], rule: 'BREAK-3' });
});

test('STREET-3: a warband wins when all have been said to leave', () => {
  const start = begun(counted('street-fight'));
  const { side, warriors } = start.state;
  const ours = warriors.filter(({ owner }) => owner === side);
  const { state } = ours.reduce((ledger, { id }) => act(ledger, 'leave-STREET-3', id), start);
  expect(state.result).toMatchObject({ winners: [side], rule: 'STREET-3' });
});

test('CHEST-2, 4: a search finds the chest, and its bearer takes it home', () => {
  let ledger = { ...counted('hidden-treasure'), appRolls: true };
  for (const inputs of [[], [], ['me', 'north'], ['1'], [], [], []])
    ledger = act(ledger, 'next', null, ...inputs);
  const { side } = ledger.state;
  const who = side === 0 ? 'w2' : 'w6';
  const { state } = act(act(ledger, 'search', who), 'leave-CHEST-4', who);
  expect(state.result).toMatchObject({ winners: [side], rule: 'CHEST-4' });
  expect(state.spoils[0]).toMatchObject({ side, kind: 'gold' });
});

test('OCCUPY-2: after the eighth round the players say who holds each building', () => {
  let ledger = begun(counted('occupy'));
  for (let turn = 0; turn < 16; turn++) ledger = act(ledger, 'end-turn');
  for (ledger = give(ledger, 'Blue'); needOf(ledger);) ledger = give(ledger, 'Nobody');
  expect(ledger.state.result).toMatchObject({ winners: [1], rule: 'OCCUPY-2' });
});

test('GAUNT-18: a bearer who is stunned or held fast cannot carry the treasure home', () => {
  const bearing = act(inTheDungeon(), 'take-GAUNT-20.idol', 'w1');
  expect(idsOf(bearing, 'w1')).toContain('home');
  expect(idsOf(act(bearing, 'stunned', 'w1'), 'w1')).not.toContain('home');
  expect(idsOf(act(bearing, 'correct-conditions', 'w1', ['GAUNT-10']), 'w1')).not.toContain('home');
});

test('HORROR-7: the players are told where a cave-in lies, and it is on the map', () => {
  const start = begun(counted('horrors'));
  const ledger = act(start, 'explore', 'w5', 'north of the crossroads', 'A corridor', [1, 1]);
  expect(told(ledger)).toContain('Put boulders across the south passage of the corridor');
  expect(ledger.state.markers.at(-1)).toMatchObject({ rule: 'HORROR-7', at: { x: 172 } });
});

test('PSY-10 to 12: a stupid warrior tests on his leader’s Leadership if he is near, and is told to shamble', () => {
  const start = inTheDungeon();
  const [leader, hero] = start.state.warriors.slice(4);
  Object.assign(hero, {
    card: { ...hero.card, rules: ['PSY-10'] },
    rules: [...hero.rules, 'PSY-10'],
  });
  const asked = act(start, 'end-turn');
  expect(needOf(asked).decision.prompt).toBe(`Is ${leader.card.name} within 6" of Hero B2?`);
  expect(give(give(asked, 'Yes'), [4, 4]).state.stage).toBe('moves');
  const stupefied = give(give(asked, 'No'), [4, 4]);
  expect(told(act(stupefied, 'next', null, 'No', [1]))).toContain('shambles 2" straight ahead');
});
