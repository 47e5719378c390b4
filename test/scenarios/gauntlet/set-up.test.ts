import { describe, expect, it } from 'vitest';
import { gauntlet } from '../../../src/scenarios/gauntlet/index.ts';
import { resolveSetup } from '../../../src/session/setup.ts';
import { battle, move, spot } from '../../support/battle.ts';
import { dungeon, FAR_OFF } from './dungeon.ts';

function setUp(options, sides = 2) {
  const seats = Array(sides).fill({ force: 'reikland', player: 'quick' });
  const request = { scenario: 'gauntlet', seed: 1, options, seats };
  return resolveSetup(request, { scenarios: [gauntlet], bots: {} });
}

function built(sides, options = {}, shards = 1) {
  const [us, them, ...others] = Array.from({ length: sides }, (_, i) => ({ [`W${i}`]: {} }));
  const game = battle({ us, them, others, scenario: gauntlet, stage: 'setUp', options });
  return game.step().step(`GAUNT-1.wyrdstone ${shards}`);
}

const areas = (game, wanted) =>
  game.battle.regions.filter(({ purpose }) => purpose === wanted).map(({ area }) => area);
const sizeOf = ({ halfLength, halfWidth }) => [2 * halfLength, 2 * halfWidth];
const atHome = ({ warriors, zone }) => [
  { who: warriors[0], at: spot([zone.areas[0].x, zone.areas[0].y]) },
];

describe('the dungeon', () => {
  it.each([1, 2, 3, 4, 5, 6])(
    'GAUNT-1 %i corridors 8" wide, evenly spaced, each with 4" of home and 16" of traps',
    (sides) => {
      const game = built(sides);
      expect(areas(game, 'home').map(sizeOf)).toEqual(Array(sides).fill([4, 8]));
      expect(areas(game, 'danger').map(sizeOf)).toEqual(Array(sides).fill([16, 8]));
      const [x, y] = game.markers('idol')[0].at;
      areas(game, 'home').forEach((home, seat) => {
        const clockwise = Math.PI + (2 * Math.PI * seat) / sides;
        expect(home.x - x).toBeCloseTo(26 * Math.cos(clockwise));
        expect(home.y - y).toBeCloseTo(26 * Math.sin(clockwise));
      });
    },
  );

  it.each([
    ['15', '10', 48],
    ['20', '20', 68],
  ])('GAUNT-1 traps of %s" and a chamber of %s" make %i" end to end', (trapZone, chamber, all) => {
    const [west, east] = areas(built(2, { trapZone, chamber }), 'exit');
    expect(east.x - west.x).toBe(all);
  });

  it.each([
    [1, 1],
    [4, 2],
    [5, 3],
  ])('GAUNT-1 the chamber has rubble and D3 wyrdstones: a %i gives %i', (roll, count) => {
    const game = built(2, {}, roll);
    const shards = game.markers('wyrdstone');
    expect(shards).toHaveLength(count);
    for (const { at } of shards) expect(Math.hypot(at[0] - 32, at[1] - 32)).toBeLessThan(8);
    expect(game.battle.table.pieces.map(({ kind }) => kind)).toContain('rubble');
  });

  it.each([
    [[{ animal: 3 }], /Animals cannot carry/],
    [[{ animal: 3 }, { animal: 1 }], /Animals cannot carry/],
    [[{ 'LARGE-1': 17 }, { small: 1 }], /room for 50 man-sized bases.*needs 51/],
    [[{ animal: 3 }, { small: 1 }], /^$/],
    [[{ 'LARGE-1': 5, small: 35 }], /^$/],
  ])('GAUNT-1 a race that cannot be run is refused with the reason: %j', (forces, reason) => {
    const cardsOf = ([rule, count]) => Array(count).fill({ rules: [rule] });
    const warbands = forces.map((force) => ({
      name: 'Red',
      cards: Object.entries(force).flatMap(cardsOf),
    }));
    expect(gauntlet.whyNot({ chamber: '16' }, warbands) ?? '').toMatch(reason);
  });

  it('GAUNT-1 corridors and chamber are walled', () => {
    const game = dungeon({ Hans: { at: [16, 29] }, Otto: { at: [32, 25] } });
    expect(game.refusal(move('Hans', [16, 27]))).toMatch(/wall/);
    expect(game.refusal(move('Otto', [32, 23]))).toMatch(/wall/);
  });

  it('GAUNT-1 a warband deploys wholly within its own zone', () => {
    const game = built(2);
    const put = (x) => [{ who: 'W0', at: spot([x, 32]) }];
    expect(game.refusalInStep('', put(7.8))).toMatch(/outside/);
    expect(game.refusalInStep('', put(58))).toMatch(/outside/);
    expect(game.step('', put(7.5)).state('W0')).toBe('standing');
  });

  it('GAUNT-1 the highest D6 starts, and play goes clockwise', () => {
    const game = built(3).step('', atHome).step('', atHome).step('', atHome);
    game.until('recovery', 'GAUNT-1 2, GAUNT-1 5, GAUNT-1 3').endTurn().endTurn().endTurn();
    const turns = game.events('TURN-1').map(({ round, side }) => `${round}:${side}`);
    expect(turns).toEqual(['1:1', '1:2', '1:0', '2:1']);
  });
});

describe('options', () => {
  it.each([
    [6, '10', 16],
    [6, '15', 16],
    [5, '13', 14],
    [4, '11', 12],
  ])('GAUNT-1 %i corridors do not fit a %s" chamber, but fit one of %i"', (sides, chamber, fit) => {
    expect(() => setUp({ chamber }, sides)).toThrow(`at least ${fit}"`);
    expect(setUp({ chamber: String(fit) }, sides).options.chamber).toBe(String(fit));
  });

  it('GAUNT-1 seven warbands are too many', () => {
    expect(() => setUp({}, 7)).toThrow(/1 to 6/);
  });

  it.each([
    [{ trapZone: '14' }, /trapZone/],
    [{ trapZone: '21' }, /trapZone/],
    [{ chamber: '21' }, /chamber/],
    [{ bolts: 'D6' }, /bolts/],
    [{ treasure: 'crown' }, /treasure/],
    [{ treasureName: ' ' }, /1 to 60/],
    [{ treasureValue: 'lots' }, /whole number/],
    [{ trapModifiers: 'heavy armour' }, /and a number/],
    [{ trapModifiers: '+1' }, /and a number/],
    [{ trapModifiers: 'heavy armour +12' }, /-9 to \+9/],
    [{ trapModifiers: 'jet pack -1' }, /no skill or item called "jet pack"/],
  ])('refuses %o with the reason', (options, reason) => {
    expect(() => setUp(options)).toThrow(reason);
  });

  it('reads keys and values in any letter case, with stray spaces', () => {
    const typed = { BOLTS: ' d3 ', Treasure: 'Chest', specialtraps: 'TRUE', treasureValue: ' 75' };
    expect(setUp(typed).options).toMatchObject({
      bolts: 'D3',
      treasure: 'chest',
      specialTraps: 'true',
      treasureValue: '75',
    });
  });

  it('GAUNT-14 special traps are off unless the game is solo, and solo they can be turned off', () => {
    expect(setUp({}).options.specialTraps).toBe('false');
    expect(setUp({}, 1).options.specialTraps).toBe('true');
    expect(setUp({ specialTraps: 'false' }, 1).options.specialTraps).toBe('false');
  });

  it.each([
    ['heavy armour +1', 1],
    [' HEAVY  Armour: 2 ', 2],
    ['heavy-armour=-1', -1],
    ['heavy armour - 1', -1],
    ['heavy armour −2', -2],
    ['Heavy armour +2; sword -1,', 1],
    ['helmet +1', 0],
    ['None', 0],
  ])('GAUNT-2 the modifiers "%s" give a man with heavy armour and a sword %i', (text, modifier) => {
    const { options } = setUp({ trapModifiers: text });
    const hans = { at: [16, 32], kit: ['sword', 'heavy-armour'] };
    const game = dungeon({ Hans: hans }, FAR_OFF, { options });
    game.order(move('Hans', [18, 32]), 'GAUNT-2 1');
    expect(game.last('GAUNT-2').modifier).toBe(modifier);
  });
});
