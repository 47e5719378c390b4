import { describe, expect, test } from 'vitest';
import { fateOf } from '../../src/engine/odds/chain.ts';
import { duelOdds, kitOdds, roundOdds, sampleDuels, shotOdds } from '../../src/lab/odds/index.ts';
import { chanceText } from '../../src/lab/odds/text.ts';
import { man, veteran } from './fighters.ts';

const near = (value) => expect.closeTo(value, 12);

describe('a duel', () => {
  test('of plain humans, sword charging club, is won by the charger 0.539640 of the time', () => {
    const { charger, defender } = duelOdds(man('sword'), man('club'));
    expect(charger).toBeCloseTo(0.53964, 6);
    expect(charger + defender).toEqual(near(1));
  });

  test('of the veterans is 0.6047 to the axe on the charge, and 0.5861 if either may charge', () => {
    const [axe, sword] = [veteran('axe, dagger'), veteran('sword, buckler')];
    const charging = duelOdds(axe, sword).charger;
    expect(charging).toBeCloseTo(0.6047, 4);
    expect((charging + duelOdds(sword, axe).defender) / 2).toBeCloseTo(0.5861, 4);
  });

  test('ends in the first round as often as its dice say', () => {
    // Half of the hits wound: a third of those are critical, with two rolls for injury, one time in three at +2.
    const critical = (2 / 3) * (1 - (4 / 6) ** 2) + (1 / 3) * (1 - (2 / 6) ** 2);
    const kills = (1 / 2) * ((2 / 6) * (2 / 6) + (1 / 6) * critical);
    expect(duelOdds(man('axe'), man('axe')).byRound[0]).toEqual({
      charger: near(kills),
      defender: near((3 / 4) * kills),
      neither: 0,
    });
  });

  test('in which nobody can wound never ends, however it is asked about', () => {
    const wall = man('club', { S: 1, T: 10 });
    const never = { charger: 0, defender: 0, endless: 1, meanRounds: null };
    expect(duelOdds(wall, wall)).toMatchObject(never);
    expect(sampleDuels(wall, wall, { duels: 1000 })).toMatchObject(never);
  });

  test('that only a flail’s first round can decide is otherwise endless', () => {
    const pair = [man('flail'), man('club', { S: 0, T: 7 })] as const;
    // A 4+ to hit, a 6 to wound, and a 5+ to injure.
    const kills = (1 / 2) * (1 / 6) * (1 / 3);
    // Stunned, he is only knocked down by the next round, and no blow can wound him then.
    expect(duelOdds(...pair)).toMatchObject({ charger: near(kills), endless: near(1 - kills) });
    expect(sampleDuels(...pair, { duels: 20_000 }).endless).toBeCloseTo(1 - kills, 1.9);
  });

  test('can put both out of action', () => {
    const { charger, defender, neither } = duelOdds(man('axe'), man('axe, blackblood'));
    expect(neither).toBeGreaterThan(0.01);
    expect(charger + defender + neither).toEqual(near(1));
  });

  test('with too many outcomes to remember is sampled afresh', () => {
    const giant = veteran('axe, club, blackblood, gromril armour, step aside', { A: 10, W: 10 });
    const sample = (afresh) => sampleDuels(giant, giant, { duels: 50, afresh });
    expect(sample(false)).toEqual(sample(true));
  });

  test('follows the house rules, and refuses any other option', () => {
    const pair = [man('axe, club'), man('club')] as const;
    expect(duelOdds(...pair, { SecondWeapon: 'ON' }).charger).toBeLessThan(
      duelOdds(...pair).charger - 0.01,
    );
    expect(() => duelOdds(...pair, { escape: 'on' })).toThrow('Unknown option "escape"');
  });

  test('is sampled alike from one seed, and differently from another', () => {
    const sample = (seed) => sampleDuels(man('axe'), man('club'), { duels: 500, seed });
    expect(sample(7)).toEqual(sample(7));
    expect(sample(7)).not.toEqual(sample(8));
  });
});

test('a chain’s loops are solved: the gambler’s ruin', () => {
  const purses = Array.from({ length: 6 }, () => ({ next: new Map() }));
  for (let i = 1; i < 5; i++) purses[i].next.set(purses[i - 1], 0.5).set(purses[i + 1], 0.5);
  const { endings, steps, endless } = fateOf(purses[2]);
  expect([endings.get(purses[5]), steps, endless]).toEqual([near(2 / 5), near(2 * 3), 0]);
});

describe('a round of attacks', () => {
  test('gives each result of one blow', () => {
    // Strength 3 against Toughness 5 needs a 6, which is then no critical hit.
    expect(roundOdds(man('club'), man('', { T: 5 }))).toMatchObject({
      unhurt: near(11 / 12),
      knockedDown: near(1 / 12 / 6),
      stunned: near(1 / 12 / 2),
      outOfAction: near(1 / 12 / 3),
      lines: [{ weapon: 'Club', count: 1, toHit: 4, toWound: 6, toSave: 7 }],
    });
  });

  test('tells the charge from later rounds', () => {
    const toWound = (charging) => roundOdds(man('flail'), man(), { charging }).lines[0].toWound;
    expect([toWound(true), toWound(false)]).toEqual([2, 4]);
  });

  test('only wounds a warrior with Wounds to spare', () => {
    expect(roundOdds(man('axe'), man('', { W: 3 })).wounded).toEqual(near(1 / 4));
  });
});

describe('a shot', () => {
  test('counts cover, range, moving and a dodge', () => {
    const range = { inches: 13, cover: true, moved: true };
    expect(shotOdds(man('bow', { BS: 5 }), man('dodge'), range)).toMatchObject({
      unhurt: near(1 - (2 / 6) * (2 / 3) * (1 / 2)),
      lines: [{ toHit: 5 }],
    });
  });

  test('of a blunderbuss needs no roll to hit', () => {
    expect(shotOdds(man('blunderbuss'), man(), { inches: 6 })).toMatchObject({
      unhurt: near(1 / 2),
      lines: [{ chanceToHit: 1 }],
    });
  });

  test.each([
    ['sword', { inches: 3 }, 'no missile weapon'],
    ['bow', { inches: 25 }, 'its range is 24"'],
    ['bow, crossbow', { inches: 3, moved: true, weapon: 'CROSSBOW' }, 'moved this turn'],
  ])('that the rules forbid says why: %s', (things, range, reason) => {
    expect(shotOdds(man(things), man(), range)).toEqual({
      refused: expect.stringContaining(reason),
    });
  });
});

test('kit is worth the difference that it makes to the duel, over its price', () => {
  const foe = man('axe');
  const wins = (things) => duelOdds(foe, man(things)).defender;
  const kit = kitOdds(foe, man('club, helmet'), 'defender');
  const worthOf = (id, owned) => kit.find((each) => each.id === id && each.owned === owned);
  const helmet = wins('club, helmet') - wins('club');
  expect(worthOf('helmet', true)).toMatchObject({
    gain: near(helmet),
    perCrown: near(helmet / 10),
  });
  expect(worthOf('buckler', false).gain).toEqual(
    near(wins('club, buckler, helmet') - wins('club, helmet')),
  );
  // An axe takes away the whole of its save.
  expect(worthOf('light-armour', false)).toBeUndefined();
});

test('no rounding makes a chance look certain or hopeless', () => {
  expect([0, 1e-9, 0.53964, 1 - 1e-9, 1].map((chance) => chanceText(chance))).toEqual([
    '0.00%',
    '<0.01%',
    '53.96%',
    '>99.99%',
    '100.00%',
  ]);
});
