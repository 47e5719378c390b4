import { describe, expect, test } from 'vitest';
import { frontOf } from '../../src/fantasy/battle/footprint.ts';
import { testImpacts } from '../../src/fantasy/battle/psychology.ts';
import { rush } from '../../src/fantasy/battle/rushing.ts';
import { ruleOf } from '../../src/fantasy/battle/special.ts';
import { BREAK, charge, HIT, melee, staged, WOUND, type Setting } from './kit.ts';

const FLEE = 'FB-FLEE-1';
const FLIGHT = 'FB-FLEE-2';
const PURSUE = 'FB-PURSUE-2';
const ONWARD = 'FB-PURSUE-2.move';
const NORTH = { x: 0, y: -1 };
const VICTORS = '25 troll-slayers standard';

type Game = ReturnType<typeof staged>;

/** The first unit runs north for a roll: after a quarry that is off the table, or in an overrun. */
function run(game: Game, inches: number, pursuing = true): Game {
  const quarry = game.battle.units.at(-1)!;
  const hunt = pursuing ? { quarry, routed: [quarry] } : undefined;
  const impact = rush(
    game.battle,
    game.ctx,
    game.unit('u1'),
    [NORTH, inches],
    ruleOf(ONWARD),
    hunt,
  );
  testImpacts(game.battle, game.ctx, [impact]);
  return game;
}

describe('flight', () => {
  const fleeing = (others: string[], features: Setting['features'] = []) =>
    staged(['10 troll-slayers @24,35'], ['bruiser @24,30', ...others], {
      features,
      choose: { 'FB-CHARGE-2': 'flee' },
      dice: { [FLEE]: 5 },
    })
      .play('rally', charge('u1', 'u2'))
      .first(FLIGHT);

  test('FB-FLEE-2: a flight over open ground is its roll, and no ruling', () => {
    const flight = fleeing([]);
    expect(flight).toMatchObject({ inches: expect.closeTo(10), allowance: 10 });
    expect([flight.outcome, flight.ruled]).toEqual([undefined, undefined]);
  });

  test('FB-FLEE-2: it goes round friends where it can, and no farther than its roll', () => {
    expect(fleeing(['3 bulls @24,20'])).toMatchObject({
      inches: expect.closeTo(10),
      outcome: 'round',
      ruled: true,
    });
  });

  test('FB-FLEE-2: with no way round it is put beyond them, and the log says so', () => {
    const hemmed = fleeing(
      ['40 gnoblar-fighters @24,19.6 40'],
      [
        ['crag', 21, 26, 2, 10],
        ['crag', 27, 26, 2, 10],
      ],
    );
    expect(hemmed).toMatchObject({ outcome: 'beyond', by: 'Gnoblar Fighters', allowance: 10 });
    expect(hemmed.inches).toBeGreaterThan(10);
  });

  test('FB-FLEE-2: it never crosses impassable ground', () => {
    const flight = fleeing(
      [],
      [
        ['crag', 24, 24, 10, 2],
        ['crag', 21, 27, 2, 8],
        ['crag', 27, 27, 2, 8],
      ],
    );
    expect(flight).toMatchObject({ outcome: 'stopped', by: 'the crag' });
    expect(flight.inches).toBeLessThan(3.5);
  });
});

describe('pursuit', () => {
  test('FB-PURSUE-2: a pursuer that friends leave no room stays, and the log says why', () => {
    const game = staged(['3 bulls @24,30', '8 bulls @24,28.4 8'], ['doomseeker']);
    const { x, y } = game.unit('u1').at;
    expect(run(game, 7).first(ONWARD)).toMatchObject({
      to: { x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) },
      allowance: 7,
      outcome: 'stopped',
      by: 'Bulls 2',
      ruled: true,
    });
  });

  test('FB-PURSUE-2, FB-PURSUE-4: a pursuer veers past a friend for its whole roll, but an overrun is straight', () => {
    const game = () => staged(['3 bulls @24,30', 'bruiser @26.5,24'], ['doomseeker']);
    expect(run(game(), 9).first(ONWARD)).toMatchObject({
      inches: expect.closeTo(9),
      outcome: 'round',
    });
    expect(run(game(), 9, false).first(ONWARD)).toMatchObject({ outcome: 'stopped' });
  });

  test('FB-PURSUE-2: another unit that fled from the same fight is not made to flee again', () => {
    const game = melee(
      '25 troll-slayers standard @24,24 10',
      ['bruiser @23,24', 'butcher @25,24'],
      {
        dice: { [BREAK]: 6, [FLEE]: [6, 6, 1, 2], [PURSUE]: 5 },
      },
    );
    expect(game.lock('u1', 'u3').turn().all(FLIGHT)).toHaveLength(2);
    expect(game.unit('u3').place).toBe('table');
  });

  test('FB-PURSUE-3: pursuers wheel to bring as many models to bear on a fresh enemy as they can', () => {
    const game = staged(['3 bulls @24,30'], ['10 troll-slayers @28,25', 'doomseeker']);
    expect(run(game, 11).first('FB-PURSUE-3')).toMatchObject({ allowance: 11 });
    expect(Math.abs(frontOf(game.unit('u1').at).x - 28)).toBeLessThan(1.2);
  });

  test('FB-PURSUE-3, FB-PURSUE-4: a unit tests for fear of pursuers, but not of an overrun', () => {
    const game = () => staged(['3 bulls @24,30'], ['20 gnoblar-fighters @24,25', 'bruiser']);
    expect(run(game(), 7).all('FB-FEAR-2', 'u2')).toHaveLength(1);
    expect(run(game(), 7, false).all('FB-FEAR-2')).toEqual([]);
  });

  test('FB-PURSUE-3, FB-CHARGE-9: one that takes fright is run down if the rest of the roll reaches it', () => {
    const after = (inches: number) => {
      const game = staged(['8 bulls @24,30'], ['20 gnoblar-fighters @24,25', 'bruiser'], {
        dice: { 'FB-FEAR-2': 6, [FLEE]: 2 },
      });
      return run(game, inches).unit('u2').place;
    };
    expect([after(7), after(11)]).toEqual(['table', 'destroyed']);
  });
});

describe('standards', () => {
  const rout = (losers: string[], flight: number) =>
    melee(VICTORS, losers, { dice: { [BREAK]: 6, [FLEE]: flight, [PURSUE]: 2 } }).turn();
  const flags = (game: Game, id: string) =>
    game.unit(id).models.filter(({ standard }) => standard).length;

  test('FB-CMD-2: a broken unit loses its flag and no model', () => {
    const game = rout(['4 ironguts standard'], 6);
    expect([game.left('u2'), flags(game, 'u2'), game.unit('u1').trophies]).toEqual([4, 0, 1]);
  });

  test('FB-CMD-2: a Battle Standard Bearer who breaks keeps his banner unless he is run down', () => {
    const escaped = rout(['bruiser battle-standard'], 6);
    expect([flags(escaped, 'u2'), escaped.unit('u1').trophies]).toEqual([1, 0]);
    expect(rout(['bruiser battle-standard'], 1).unit('u1').trophies).toBe(1);
  });

  test('FB-CMD-2, FB-PANIC-3: a unit that panics out of a fight keeps its flag and its trophies', () => {
    const game = melee(
      ['10 troll-slayers', '10 troll-slayers @31,23 west'],
      '4 ironguts standard',
      {
        stage: 'start',
        dice: { 'FB-PANIC-3': 6, [FLEE]: 6 },
      },
    );
    game.unit('u3').trophies = 1;
    game.play('moves', charge('u2', 'u3'));
    expect(game.unit('u3')).toMatchObject({ fleeing: true, trophies: 1 });
    expect([game.left('u3'), flags(game, 'u3')]).toEqual([4, 1]);
  });

  test('FB-CMD-2, FB-PANIC-2: so does one that panics at beaten friends', () => {
    const game = staged(
      [`${VICTORS} @24,24`, 'dragon-slayer @32,24'],
      ['3 bulls @24,24', '4 ironguts standard @32,24'],
      { stage: 'combat', dice: { [BREAK]: [6, 6], 'FB-PANIC-2': 6, [FLEE]: 5 } },
    );
    game.lock('u1', 'u3').lock('u2', 'u4').turn();
    expect([game.unit('u4').fleeing, flags(game, 'u4')]).toEqual([true, 1]);
  });
});

test('FB-PANIC-8: a unit that began the phase as one model causes no panic when it is destroyed', () => {
  const tests = (left: number) => {
    const game = melee('20 troll-slayers', ['3 bulls', '3 bulls @31,24'], {
      stage: 'shooting',
      dice: { [HIT]: 6, [WOUND]: 6 },
    });
    const bulls = game.unit('u2');
    bulls.files = bulls.models.length = left;
    for (const model of bulls.models) model.wounds = 1;
    expect(game.turn().unit('u2').place).toBe('destroyed');
    return game.all('FB-PANIC-2').length;
  };
  expect([tests(1), tests(2)]).toEqual([0, 1]);
});

test('FB-PURSUE-2: a pursuer goes its whole roll past an enemy who is only alongside', () => {
  const game = run(staged(['3 bulls @24,30'], ['20 troll-slayers @27,24 west', 'doomseeker']), 7);
  expect(game.first(ONWARD)).toMatchObject({ inches: 7, ruled: true });
});

test('FB-PURSUE-2: one whose front has no room to turn after its quarry goes on as it stands', () => {
  const south = ['3 bulls @24,30', '3 bulls @28.75,30', '3 bulls @24,24'];
  const game = staged(south, ['doomseeker']);
  const quarry = game.unit('u4');
  const way = { x: Math.sin(0.6), y: -Math.cos(0.6) };
  rush(game.battle, game.ctx, game.unit('u1'), [way, 9], ruleOf(ONWARD), { quarry, routed: [] });
  expect(game.first(ONWARD)).toMatchObject({ outcome: 'stopped', ruled: true });
  expect(game.first(ONWARD).inches).toBeGreaterThan(4);
});
