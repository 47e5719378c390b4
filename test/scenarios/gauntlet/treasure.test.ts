import { describe, expect, it } from 'vitest';
import { addMarker, drop } from '../../../src/mordheim/battle/markers.ts';
import { objectiveOf } from '../../../src/mordheim/battle/objective.ts';
import { wyrdstone } from '../../../src/scenarios/gauntlet/set-up.ts';
import { charge, move, shoot, spot, TO } from '../../support/battle.ts';
import { bearing, dungeon, FAR_OFF, HERO, lifted, sprung, TRAP } from './dungeon.ts';

const options = { specialTraps: 'true' };
const IDOL = 'GAUNT-20 1 1 1';
const ZOMBIE = `GAUNT-14 1, GAUNT-15 1, ${TO.east}`;
const boulder = (heading) => `GAUNT-14 3, ${heading}, wound 1`;
const rounds = (game, count) => {
  for (let turns = 2 * count; turns > 0; turns--) game.endTurn();
  return game;
};

describe('special traps', () => {
  it.each([
    [1, 'creatures', `GAUNT-15 1, ${TO.east}`],
    [2, 'creatures', `GAUNT-15 1, ${TO.east}`],
    [3, 'boulder', `${TO.east}, wound 1`],
    [4, 'boulder', `${TO.east}, wound 1`],
    [5, 'abyss', 'GAUNT-17 1'],
    [6, 'abyss', 'GAUNT-17 1'],
  ])('GAUNT-14 lifting the treasure on a %i springs the %s', (roll, outcome, then) => {
    const game = lifted(`GAUNT-14 ${roll}, ${then}`, HERO, { options });
    expect(game.events('GAUNT-14')).toMatchObject([{ who: 'Hans', dice: [roll], outcome }]);
    expect(game.earned('Hans')).toBe(1);
  });

  it('GAUNT-14 nothing springs with the option off', () => {
    expect(lifted().markers('idol')[0].bearer).toBe('Hans');
  });

  it('GAUNT-17 a failed Initiative test is out of action; the treasure stays, and springs no more', () => {
    const us = { Otto: { at: [28, 33] } };
    const game = lifted('GAUNT-14 5, GAUNT-17 4', {}, { options, us });
    expect(game.state('Hans')).toBe('outOfAction');
    expect(game.order(move('Otto', [31, 32])).markers('idol')[0].bearer).toBe('Otto');
  });

  it('GAUNT-17 a pass leaves him standing with it', () => {
    const game = lifted('GAUNT-14 5, GAUNT-17 3', {}, { options });
    expect([game.state('Hans'), game.markers('idol')[0].bearer]).toEqual(['standing', 'Hans']);
  });

  it('GAUNT-15 D3 Zombies rise within 3" of him', () => {
    const dice = `GAUNT-14 1, GAUNT-15 5, ${TO.east}, ${TO.east}, ${TO.north}`;
    const game = lifted(dice, {}, { options });
    for (const name of ['Zombie', 'Zombie 2', 'Zombie 3']) {
      expect(game.gap('Hans', name)).toBeLessThanOrEqual(3);
      expect(game.warrior(name).profile).toMatchObject({ M: 4, WS: 2, S: 3, T: 3, I: 1, Ld: 5 });
    }
  });

  it('GAUNT-15 they charge the bearer, though another is nearer', () => {
    const game = lifted(ZOMBIE, {}, { options, us: { Otto: { at: [35.5, 32] } } });
    rounds(game, 1).until('combat', 'Hans PSY-2 1 1');
    expect(game.gap('Zombie', 'Hans')).toBe(0);
  });

  it('GAUNT-15 one that a spell has lured away leaves its new master’s bearer alone', () => {
    const game = lifted(ZOMBIE, {}, { options });
    for (const other of game.battle.warriors) if (other.side === 1) other.place = 'outOfAction';
    const zombie = Object.assign(game.warrior('Zombie'), {
      side: 0,
      x: game.warrior('Hans').x - 2,
    });
    expect(objectiveOf(game.battle, zombie).goal).toBe(zombie);
  });

  it('GAUNT-15 out of reach, they walk after him, and test for traps', () => {
    const game = lifted(ZOMBIE, {}, { options });
    Object.assign(game.warrior('Zombie'), { x: 26 });
    Object.assign(game.warrior('Hans'), { x: 12 });
    expect(rounds(game, 1).endTurn('Zombie GAUNT-2 5').at('Zombie')).toEqual([22, 32, 0]);
  });

  it.each([
    ['stay by', 33.5],
    ['go back to', 38],
  ])('GAUNT-15 they %s a dropped treasure, and charge nobody', (_, x) => {
    const game = lifted(ZOMBIE, {}, { options });
    drop(game.battle, { note: () => undefined }, game.warrior('Hans'));
    Object.assign(game.warrior('Hans'), { y: 34 });
    Object.assign(game.warrior('Zombie'), { x });
    const [endX, endY] = rounds(game, 1).endTurn().at('Zombie');
    expect(Math.hypot(endX - 31.1, endY - 32)).toBeLessThanOrEqual(3);
    expect(game.gap('Zombie', 'Hans')).toBeGreaterThan(0);
  });

  it('GAUNT-6 a Zombie in a pit tries to climb out in the creatures’ turn', () => {
    const game = lifted(ZOMBIE, {}, { options, us: { Otto: { at: [16, 32] } } });
    Object.assign(game.warrior('Zombie'), { x: 17.5 });
    const dice = `GAUNT-2 6, ${TRAP.pit}, GAUNT-6.edge 6, wound 1, wound 1`;
    rounds(game.order(move('Otto', [14, 32]), dice), 1).endTurn('Zombie GAUNT-6.climb 3');
    expect(game.at('Zombie')[2]).toBe(0);
  });

  it.each([
    [1, 'knockedDown'],
    [2, 'stunned'],
    [4, 'stunned'],
    [5, 'outOfAction'],
  ])('GAUNT-16 the boulder hits him at Strength 4, and an injury of %i is %s', (roll, state) => {
    const game = lifted(`GAUNT-14 3, ${TO.east}, wound 3, injury ${roll}`, {}, { options });
    expect([game.last('WND-3').strength, game.state('Hans')]).toEqual([4, state]);
  });

  it('GAUNT-16 it rolls 6" a round, and each in its path tests Initiative or is hit', () => {
    const us = { Otto: { at: [34, 32] }, Karl: { at: [36, 33] }, Rolf: { at: [35, 30] } };
    const game = lifted(boulder(TO.east), {}, { options, us }).endTurn();
    expect(game.markers('boulder')[0].at).toEqual([31.1, 32]);
    game.endTurn('Otto GAUNT-16.dodge 3, Karl GAUNT-16.dodge 4, wound 3, injury 2');
    expect([game.state('Otto'), game.state('Karl')]).toEqual(['standing', 'stunned']);
    expect(game.markers('boulder')[0].at).toEqual([37.1, 32]);
  });

  it('GAUNT-16 it stops for good at a wall', () => {
    const game = lifted(boulder(TO.north), {}, { them: null }).endTurn().endTurn().endTurn();
    expect(game.events('GAUNT-16').map(({ outcome }) => outcome)).toEqual([
      'drops',
      'rolls',
      'stops',
    ]);
    expect(game.markers('boulder')[0].at[1]).toBeCloseTo(25, 0);
  });

  it('GAUNT-16 it springs no traps, and leaves through a deployment zone', () => {
    const game = lifted(boulder(TO.west), {}, { them: null });
    for (let round = 1; round <= 5; round++) game.endTurn();
    expect([game.last('GAUNT-16').outcome, game.markers('boulder')]).toEqual(['leaves', []]);
  });
});

describe('the end', () => {
  it('GAUNT-18 nobody takes a Rout test or is offered one', () => {
    const us = { Hans: { at: [6, 32] }, Otto: { place: 'outOfAction' } };
    const game = rounds(dungeon(us, FAR_OFF, { stage: 'recovery' }), 2);
    expect([game.asked, game.battle.result]).toEqual([[], null]);
  });

  it('GAUNT-18 carrying it into your own zone wins, and into another’s does not', () => {
    const home = bearing(dungeon({ Hans: { at: [10, 32] } }), 'Hans');
    expect(home.order(move('Hans', [7, 32]), `GAUNT-2 1, ${IDOL}`).battle.result.winners).toEqual([
      0,
    ]);
    const away = bearing(dungeon({ Hans: { at: [54, 30] } }), 'Hans');
    expect(away.order(move('Hans', [57, 30]), 'GAUNT-2 1').battle.result).toBeNull();
  });

  it('GAUNT-18 holding it wins as your second turn after taking it begins', () => {
    const game = rounds(lifted(), 2);
    expect(game.battle.result).toBeNull();
    expect(game.step(IDOL).battle).toMatchObject({ round: 3, result: { winners: [0] } });
    expect(game.last('GAUNT-18.held').ruled).toBe(true);
  });

  it('GAUNT-18 the count starts again if it is dropped, though a friend takes it up', () => {
    const us = { Otto: { at: [29, 33] } };
    const them = { Grim: { at: [38, 32], kit: ['bow'] } };
    const game = rounds(lifted('', {}, { us, them }), 1).endTurn();
    game.order(shoot('Grim', 'Hans'), 'hit 6, wound 5, injury 6').endTurn();
    rounds(game.order(move('Otto', [31, 32])), 2);
    expect(game.battle.result).toBeNull();
    expect(game.step(IDOL).battle).toMatchObject({ round: 5, result: { winners: [0] } });
  });

  it('GAUNT-18 a solo game is not won by holding it', () => {
    const game = lifted('', {}, { them: null, options: { specialTraps: 'false' } });
    expect(rounds(game, 2).battle.result).toBeNull();
  });

  it('GAUNT-18 it is lost solo, and drawn otherwise, when no carrier can ever move again', () => {
    expect(sprung(TRAP.snare, {}, { them: null }).battle.result.winners).toEqual([]);
    const them = { Rat: { at: [58, 32], rules: ['animal'] } };
    const game = sprung(TRAP.snare, {}, { them });
    expect([game.battle.result.winners, game.last('GAUNT-18.deadlock').ruled]).toEqual([[], true]);
    const us = { Otto: { at: [6, 32] } };
    expect(sprung(TRAP.snare, {}, { them, us }).battle.result).toBeNull();
  });

  it('GAUNT-18 the last warband must still fetch it', () => {
    const game = dungeon({ Hans: { at: [28, 32] } }, { Grim: { east: 1, posture: 'stunned' } });
    rounds(game.order(charge('Hans', 'Grim')), 2);
    expect([game.state('Grim'), game.battle.result]).toEqual(['outOfAction', null]);
  });

  it('GAUNT-1 whoever carries wyrdstone keeps it, winner or not', () => {
    const game = lifted();
    addMarker(game.battle, wyrdstone, spot([58, 34]));
    addMarker(game.battle, wyrdstone, spot([35, 35]));
    game.endTurn().order(move('Grim', [58, 33.5]));
    rounds(game.endTurn(), 1).step(IDOL);
    expect(game.battle.spoils.filter(({ kind }) => kind === 'wyrdstone')).toMatchObject([
      { side: 1, count: 1 },
    ]);
  });
});

describe('what the treasure is', () => {
  const spoils = (chosen, dice) => {
    const game = bearing(dungeon({ Hans: { at: [6, 32] } }, FAR_OFF, { options: chosen }), 'Hans');
    game.step(dice);
    expect(game.events('GAUNT-20').length).toBeLessThanOrEqual(1);
    return game.battle.spoils.map(({ kind, name, count }) => `${count} ${kind}: ${name}`);
  };
  const inChamber = (chosen) =>
    bearing(dungeon({ Hans: { at: [28, 32] } }, FAR_OFF, { options: chosen }), 'Hans');

  it('GAUNT-20 the idol is no burden, and is worth 3D6 x 5 gold crowns', () => {
    expect(inChamber({}).refusal(move('Hans', [36, 32]))).toBeUndefined();
    expect(spoils({}, 'GAUNT-20 2 3 6')).toEqual(['55 gold: The golden idol']);
  });

  it.each([
    [1, 'Boots and Rope'],
    [2, 'Misericordia'],
    [3, 'Plate Mail'],
    [4, 'Bow of Seeking'],
    [5, 'Hood'],
    [6, 'Eye of Numas'],
  ])('GAUNT-20 on a %i the artefact is the %s', (roll, name) => {
    expect(spoils({ treasure: 'artefact' }, `GAUNT-20 ${roll}`)).toEqual([
      expect.stringMatching(`^1 artefact: .*${name}`),
    ]);
  });

  it('GAUNT-20 the chest has 3D6 gold, D3 wyrdstone on 5+, armour on 4+, a sword on 3+, D3 gems on 5+', () => {
    const search = (roll) => `GAUNT-20.search ${roll}`;
    const all = [
      search(5),
      'GAUNT-20.count 3',
      search(4),
      search(3),
      search(5),
      'GAUNT-20.count 6',
    ];
    expect(spoils({ treasure: 'chest' }, `GAUNT-20 1 2 4, ${all}`)).toEqual([
      '7 gold: coins',
      '2 wyrdstone: Wyrdstone',
      '1 item: Light armour',
      '1 item: Sword',
      '30 gold: gems',
    ]);
    expect(spoils({ treasure: 'chest' }, `GAUNT-20 6 6 6, ${[4, 3, 2, 4].map(search)}`)).toEqual([
      '18 gold: coins',
    ]);
  });

  it('GAUNT-20 one man carries the chest at half speed', () => {
    expect(inChamber({ treasure: 'chest' }).refusal(move('Hans', [33, 32]))).toMatch(/has 4"/);
  });

  it('GAUNT-20 the players’ own has their name, value, weight and trap modifier', () => {
    const own = {
      treasure: 'own',
      treasureName: 'The Jade Toad',
      treasureValue: '120',
      treasurePenalty: '1',
      treasureTrapModifier: '2',
    };
    expect(spoils(own, '')).toEqual(['120 gold: The Jade Toad']);
    const game = inChamber(own);
    expect(game.refusal(move('Hans', [35, 32]))).toMatch(/has 6"/);
    expect(game.order(move('Hans', [24, 32]), 'GAUNT-2 1').last('GAUNT-2').modifier).toBe(2);
  });
});
