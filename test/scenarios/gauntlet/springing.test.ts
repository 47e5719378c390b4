import { describe, expect, it } from 'vitest';
import { defineSpecialRule } from '../../../src/mordheim/battle/special.ts';
import { cast, charge, move, shoot } from '../../support/battle.ts';
import { dungeon, FAR_OFF, sprung, TRAP } from './dungeon.ts';

defineSpecialRule({ id: 'elven-blood', name: 'Elf', explanation: '', traits: ['elf'] });

const walked = (inches, dice, hans = {}) =>
  dungeon({ Hans: { at: [10, 32], ...hans } }).order(move('Hans', [10 + inches, 32]), dice);
const fled = (dice) =>
  dungeon({ Hans: { at: [20, 32], fleeing: true } }).until('moves', `FLEE-2 4 4, ${dice}`);
const DODGED = `${TRAP.ball}, GAUNT-5 1`;
const FLOORED = `${TRAP.ball}, GAUNT-5 6, wound 6, injury 1`;

describe('the test for moving', () => {
  it.each([
    [0.5, 0],
    [4.9, 0],
    [5, 1],
    [5.9, 1],
    [6, 2],
    [7, 3],
    [8, 3],
  ])('GAUNT-2 a move of %d" is +%i, and a total of 6 springs a trap', (inches, modifier) => {
    const safe = walked(inches, `GAUNT-2 ${5 - modifier}`).last('GAUNT-2');
    expect(safe).toMatchObject({ who: 'Hans', side: 0, modifier, target: 6, outcome: 'safe' });
    expect(safe.inches).toBeCloseTo(inches);
    const events = walked(inches, `GAUNT-2 ${6 - modifier}, ${DODGED}`).events('GAUNT-2');
    expect(events).toMatchObject([{ dice: [6 - modifier], outcome: 'sprung' }]);
  });

  it('GAUNT-2 a move just short of 5" is not told as one of 5"', () => {
    expect(walked(4.97, 'GAUNT-2 1').log()).toContainEqual(
      expect.stringMatching(/4.9" among the traps/),
    );
  });

  it.each([
    [{ rules: ['LARGE-1'] }, 1],
    [{ I: 4 }, 0],
    [{ I: 5 }, -1],
    [{ rules: ['elven-blood'] }, -1],
    [{ I: 6, rules: ['elven-blood'] }, -1],
    [{ rules: ['small'] }, -1],
    [{ I: 5, rules: ['small'] }, -2],
  ])('GAUNT-2 size, speed and race: %j is %i', (hans, modifier) => {
    expect(walked(2, 'GAUNT-2 1', hans).last('GAUNT-2').modifier).toBe(modifier);
  });

  it('GAUNT-2 a natural 6 is safe at -1', () => {
    expect(walked(2, 'GAUNT-2 6', { I: 5 }).last('GAUNT-2').outcome).toBe('safe');
  });

  it('GAUNT-2 the whole path counts, bends and safe ground included', () => {
    const game = dungeon({ Hans: { at: [5, 29] } });
    game.order(move('Hans', [5, 32], [8.5, 32]), 'GAUNT-2 1');
    expect(game.last('GAUNT-2')).toMatchObject({ inches: 6.5, modifier: 2 });
  });

  it('GAUNT-2 no test for keeping still, standing up, lying stunned or moving clear of the zone', () => {
    const us = {
      Hans: { at: [16, 32] },
      Otto: { at: [14, 32], posture: 'knockedDown' },
      Karl: { at: [12, 32], posture: 'stunned' },
      Rolf: { at: [5, 32] },
    };
    const game = dungeon(us, FAR_OFF, { stage: 'recovery' });
    game
      .order(move('Hans'))
      .order(move('Rolf', [7.5, 32]))
      .endTurn();
    expect(game.state('Otto')).toBe('standing');
    expect(game.events('GAUNT-2')).toEqual([]);
  });

  it('GAUNT-2 a crawl and a charge are moves, in any warband’s corridor', () => {
    expect(walked(2, 'GAUNT-2 5', { posture: 'knockedDown' }).at('Hans')).toEqual([12, 32, 0]);
    const game = dungeon({ Hans: { at: [42, 32] } }, { Grim: { east: 6.2 } });
    game.order(charge('Hans', 'Grim'), 'GAUNT-2 3');
    expect(game.last('GAUNT-2')).toMatchObject({ modifier: 2, outcome: 'safe' });
  });

  it('GAUNT-2 flight is a move', () => {
    const game = fled('GAUNT-2 2');
    expect(game.last('GAUNT-2')).toMatchObject({ modifier: 3, outcome: 'safe' });
    expect(game.at('Hans')).toEqual([12, 32, 0]);
  });

  it('GAUNT-2 so is being carried by a spell', () => {
    const wizard = { at: [16, 32], spells: ['flight-of-zimmeran'] };
    const flown = (dice) =>
      dungeon({ Hans: wizard }).order(
        cast('Hans', 'flight-of-zimmeran', [27, 32]),
        `cast 6 6, ${dice}`,
      );
    expect(flown('GAUNT-2 2').at('Hans')).toEqual([27, 32, 0]);
    expect(flown(`GAUNT-2 3, ${TRAP.snare}`).at('Hans')).toEqual([16, 32, 0]);
  });
});

describe('where it strikes', () => {
  it.each([
    ['who began inside where he began', [16, 32], [[19, 32]], 16],
    ['who leaves the zone where he began', [22, 32], [[26, 32]], 22],
    ['who comes in where he ends', [6, 32], [[10, 32]], 10],
    [
      'who goes in and out as he enters',
      [26, 32],
      [
        [24, 32],
        [25, 33],
      ],
      24.5,
    ],
  ])('GAUNT-3 a trap strikes one %s', (_, at, path, x) => {
    const game = dungeon({ Hans: { at } }).order(move('Hans', ...path), `GAUNT-2 6, ${FLOORED}`);
    expect(game.at('Hans')).toEqual([x, 32, 0]);
  });

  it('GAUNT-3 one left standing and free finishes his move with no second test', () => {
    const game = sprung(DODGED);
    expect(game.at('Hans')).toEqual([18, 32, 0]);
    expect(game.events('GAUNT-2')).toHaveLength(1);
  });

  it.each([
    [DODGED, 12, 'fleeing'],
    [TRAP.snare, 20, 'standing'],
    [`${TRAP.terror}, GAUNT-9 6 6, GAUNT-9.flight 1 1, GAUNT-2 1`, 18, 'fleeing'],
  ])('GAUNT-3 a fleeing man runs on unless he is held or sent off afresh: %s', (dice, x, state) => {
    const game = fled(`GAUNT-2 3, ${dice}`);
    expect([game.at('Hans')[0], game.state('Hans')]).toEqual([x, state]);
  });

  it('GAUNT-3 a charger who is netted as he arrives has still charged, and strikes first', () => {
    const game = dungeon({ Hans: { at: [26, 32], I: 1 } }, { Grim: { west: 3 } });
    game.order(charge('Hans', 'Grim'), `GAUNT-2 6, ${TRAP.snare}`);
    game.endTurn('GAUNT-13 1, GAUNT-13 1, Hans hit 1, Grim hit 1');
    expect(game.events('CC-8').map(({ who }) => who)).toEqual(['Hans', 'Grim']);
  });

  it.each([
    [2, 'ball', 'GAUNT-5 1'],
    [3, 'pit', 'wound 1'],
    [4, 'pit', 'wound 1'],
    [5, 'cage', ''],
    [6, 'cage', ''],
    [7, 'arrows', 'GAUNT-8 1'],
    [8, 'terror', 'GAUNT-9 1 1'],
    [9, 'terror', 'GAUNT-9 1 1'],
    [10, 'snare', ''],
    [11, 'snare', ''],
    [12, 'poison', ''],
  ])('GAUNT-4 a roll of %i is the %s', (total, outcome, then) => {
    const dice = [Math.floor(total / 2), Math.ceil(total / 2)];
    const game = sprung(`GAUNT-4 ${dice.join(' ')}, ${then}`);
    expect(game.events('GAUNT-4')).toMatchObject([{ who: 'Hans', dice, outcome }]);
  });

  it('GAUNT-4 a 6 to wound from a trap is not critical, and armour may save it', () => {
    const game = sprung(`${TRAP.arrows}, GAUNT-8 5, wound 6, save 5`, { kit: ['heavy-armour'] });
    expect(game.state('Hans')).toBe('standing');
  });
});

describe('shooting', () => {
  const archer = { at: [16, 32], kit: ['bow'] };
  const them = { Grim: { at: [27, 32] } };

  it('GAUNT-12 a shot takes no test, and may follow a safe move', () => {
    const game = dungeon({ Hans: archer }, them).order(move('Hans', [18, 32]), 'GAUNT-2 5');
    expect(game.order(shoot('Hans', 'Grim'), 'hit 1').events('GAUNT-2')).toHaveLength(1);
  });

  it('GAUNT-12 springing a trap costs him that turn’s shot, even if it does no harm', () => {
    const game = sprung(DODGED, archer, { them });
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/sprang a trap/);
    expect(game.endTurn().endTurn().refusal(shoot('Hans', 'Grim'))).toBeUndefined();
  });
});

describe('fighting', () => {
  const fight = (hans = {}, grim = {}, at = [16, 32]) =>
    dungeon({ Hans: { at, I: 4, ...hans } }, { Grim: { east: 0, ...grim } });

  it.each([
    [{}, 1, 'hit 1'],
    [{ kit: ['axe', 'axe'] }, 2, 'hit 1 1'],
    [{ A: 4 }, 3, 'hit 1 1 1 1'],
    [{ I: 6, rules: ['small'] }, 1, 'hit 1'],
  ])('GAUNT-13 %j adds %i for his attacks and nothing else, before blows', (hans, bonus, hits) => {
    const game = fight(hans).endTurn(`Hans GAUNT-13 ${5 - bonus}, Grim GAUNT-13 4, ${hits}, hit 1`);
    expect(game.events('GAUNT-13')).toMatchObject([
      { modifier: bonus, target: 6, outcome: 'safe' },
      { modifier: 1, outcome: 'safe' },
    ]);
  });

  it('GAUNT-13 a charger tests again, and a trap strikes the whole combat', () => {
    const game = dungeon({ Hans: { at: [16, 32] } }, { Grim: { east: 2 } });
    game.order(charge('Hans', 'Grim'), 'GAUNT-2 1');
    game.endTurn(
      `GAUNT-13 5, ${TRAP.arrows}, Hans GAUNT-8 1, Grim GAUNT-8 1, GAUNT-13 1, hit 1, hit 1`,
    );
    expect(game.events('GAUNT-13').map(({ outcome }) => outcome)).toEqual(['sprung', 'safe']);
  });

  it('GAUNT-13 nobody tests who makes no attacks or stands outside the zone', () => {
    const testers = (game) => game.events('GAUNT-13').map(({ who }) => who);
    const down = fight({}, { posture: 'knockedDown' }).endTurn('GAUNT-13 1, wound 1');
    expect(testers(down)).toEqual(['Hans']);
    expect(testers(fight({}, {}, [24, 32]).endTurn('GAUNT-13 1, hit 1, hit 1'))).toEqual(['Hans']);
  });

  it('GAUNT-13 a combat shares one cage, and fights on unmodified', () => {
    const game = fight().endTurn(`GAUNT-13 5, ${TRAP.cage}, GAUNT-13 1, hit 1, hit 1`);
    expect(game.markers('cage')).toHaveLength(1);
    expect(game.events('CC-8').map(({ modifier }) => modifier)).toEqual([0, 0]);
  });

  it('GAUNT-13 a combat falls into one pit, and fights on down there', () => {
    const falls = `GAUNT-13 5, ${TRAP.pit}, wound 1, wound 1`;
    const game = fight().endTurn(`${falls}, Grim GAUNT-13 1, hit 1, hit 1`);
    expect([game.at('Hans')[2] < 0, game.gap('Hans', 'Grim')]).toEqual([true, 0]);
    expect(game.events('CC-8').map(({ modifier }) => modifier)).toEqual([0, 0]);
  });
});
