import { describe, expect, it } from 'vitest';
import { charge, duel, floor, hide, move, shoot, spot, tower, wall } from '../support/battle.ts';

const FAR = { at: [45, 45] };
const DECLARED = { measuring: 'declared' };

describe('climbing', () => {
  function atTower(hans = {}, grim = FAR, height = 3) {
    const terrain = [tower([21, 31], [20, 28], height)];
    return duel({ at: [20.5, 24], ...hans }, grim, { terrain });
  }
  const TOP = [21.6, 24, 3, 'climb'];

  it('CLIMB-1 a climber must start against the wall, and be no animal', () => {
    expect(atTower().refusal(move('Hans', TOP))).toBeUndefined();
    const away = atTower({ at: [19.9, 24] });
    expect(away.refusal(move('Hans', [20.5, 24], TOP))).toMatch(/must begin where/);
    expect(atTower({ rules: ['animal'] }).refusal(move('Hans', TOP))).toMatch(/Animals/);
  });

  it('CLIMB-2 he climbs no more than his Movement, walks what is left, and cannot run', () => {
    const high = atTower({}, FAR, 4.5);
    expect(high.refusal(move('Hans', [21.6, 24, 4.5, 'climb']))).toMatch(/higher than/);
    expect(atTower().refusal(move('Hans', TOP, [22.6, 24, 3]))).toBeUndefined();
    expect(atTower().refusal(move('Hans', TOP, [22.7, 24, 3]))).toMatch(/cannot run: climbing/);
  });

  it('CLIMB-3 failing on the way up costs him the move', () => {
    expect(atTower().order(move('Hans', TOP), 'CLIMB-3 3').at('Hans')).toEqual([21.6, 24, 3]);
    const game = atTower().order(move('Hans', TOP), 'CLIMB-3 4');
    expect(game.at('Hans')).toEqual([20.5, 24, 0]);
    expect(game.refusal(move('Hans', [19, 24]))).toMatch(/cannot move/);
  });

  it('CLIMB-3 failing on the way down is a fall from the top', () => {
    const game = atTower({ at: [21.6, 24, 3] });
    game.order(move('Hans', [20.5, 24, 0, 'climb']), 'CLIMB-3 4, FALL-1.hits 1, wound 1');
    expect(game.last('FALL-1').inches).toBe(3);
  });

  it('CLIMB-4 a charge may begin with a climb, each inch of which uses two', () => {
    const chargeTo = (x) => {
      const terrain = [tower([21, 31], [20, 28])];
      const setting = { terrain, options: DECLARED };
      const game = duel({ at: [20.5, 24], M: 3.25 }, { at: [x + 0.99, 24, 3] }, setting);
      const path = [
        [22.45, 24, 3, 'climb'],
        [x, 24, 3],
      ].map(spot);
      return game.order(charge('Hans', 'Grim', { path }), 'CHG-2 1, CLIMB-3 1');
    };
    expect(chargeTo(22.9).gap('Hans', 'Grim')).toBe(0);
    expect(chargeTo(23.05).events('CHG-5')).toHaveLength(1);
  });
});

describe('jumping', () => {
  function onLedge(z, hans = {}, grim = FAR) {
    return duel({ at: [20, 24, z], ...hans }, grim, { terrain: [floor([12, 20.2], [22, 26], z)] });
  }
  const DOWN = move('Hans', [21, 24]);

  it('JUMP-1 a drop of up to 6" costs no movement, in the middle of a run too', () => {
    const game = onLedge(6, { at: [18, 24, 6] });
    game.order(move('Hans', [20, 24, 6], [21, 24], [26, 24]), 'JUMP-2 1, JUMP-2 1, JUMP-2 1');
    expect(game.at('Hans')).toEqual([26, 24, 0]);
    expect(onLedge(6.5).refusal(DOWN)).toMatch(/more than 6"/);
  });

  it.each([
    [1.9, 0],
    [2, 1],
    [5, 2],
    [6, 3],
  ])('JUMP-2 a drop of %d" takes %i tests', (z, tests) => {
    const game = onLedge(z).order(DOWN, 'JUMP-2 3,'.repeat(tests));
    expect(game.at('Hans')).toEqual([21, 24, 0]);
  });

  it('JUMP-2 one failure is a fall of the whole height, and ends the move', () => {
    const game = onLedge(5);
    game.order(move('Hans', [21, 24], [24, 24]), 'JUMP-2 1, JUMP-2 4, FALL-1.hits 1, wound 1');
    expect(game.last('FALL-1').inches).toBe(5);
    expect(game.at('Hans')).toEqual([21, 24, 0]);
  });

  const CHARGE = charge('Hans', 'Grim');

  it('JUMP-3 a diving charge gives +1 to hit and +1 Strength for one round', () => {
    const game = onLedge(3, {}, { at: [23, 24], A: 0 }).order(CHARGE, 'JUMP-2 1');
    game.endTurn('hit 3, wound 1');
    expect([game.needed('CC-8'), game.last('WND-3').strength]).toEqual([3, 4]);
    game.endTurn('hit 4, wound 1');
    expect([game.needed('CC-8'), game.last('WND-3').strength]).toEqual([4, 3]);
  });

  it('JUMP-3 a diver who fails a test falls, and does not charge', () => {
    const game = onLedge(3, {}, { at: [23, 24] });
    game.order(CHARGE, 'JUMP-2 4, FALL-1.hits 1, wound 1').endTurn();
    expect(game.gap('Hans', 'Grim')).toBeGreaterThan(0);
  });

  it('JUMP-4 a charger who lands over 2" from his target has no bonus', () => {
    const game = onLedge(3, {}, { at: [25, 24], A: 0 }).order(CHARGE, 'JUMP-2 1');
    game.endTurn('hit 4, wound 1');
    expect([game.needed('CC-8'), game.last('WND-3').strength]).toEqual([4, 3]);
  });

  it('JUMP-4 a dive has no least height: under 2" it takes no test, and has its bonus', () => {
    const game = onLedge(1.5, {}, { at: [23, 24], A: 0 })
      .order(CHARGE)
      .endTurn('hit 4, wound 1');
    expect([game.needed('CC-8'), game.last('WND-3').strength]).toEqual([3, 4]);
  });

  function atGap(width, hans = {}, grim = { at: [20, 17] }, options = {}) {
    const terrain = [floor([12, 20.5], [22, 26]), floor([20.5 + width, 35], [22, 26])];
    return duel({ at: [20, 24, 3], ...hans }, grim, { terrain, options });
  }
  const ACROSS = move('Hans', [24, 24, 3]);

  it('JUMP-5 a gap of up to 3" takes one test and its width in movement', () => {
    expect(atGap(3).order(ACROSS, 'JUMP-5 3').at('Hans')).toEqual([24, 24, 3]);
    expect(atGap(3).refusal(move('Hans', [24.1, 24, 3]))).toMatch(/has 4"/);
    expect(atGap(3.1).refusal(ACROSS)).toMatch(/over 3"/);
    expect(atGap(3).order(ACROSS, 'JUMP-5 4, FALL-1.hits 1, wound 1').at('Hans')[2]).toBe(0);
  });

  it('JUMP-5 a warrior whose move runs out over the gap falls with no test', () => {
    const game = atGap(3, { M: 3 }, undefined, DECLARED).order(ACROSS, 'FALL-1.hits 1, wound 1');
    expect(game.at('Hans')[2]).toBe(0);
  });

  it.each([
    ['beyond', [20, 24, 3], [25, 24, 3]],
    ['short of', [15, 24, 3], [22, 24, 3]],
  ])('JUMP-5 a move that would run out %s the gap is too long, not a fall', (_, at, to) => {
    const game = atGap(1, { at }, { at: [18, 18] }, DECLARED);
    expect(game.refusal(move('Hans', to))).toMatch(/has 4"/);
  });

  it('JUMP-6 a gap may be jumped in a run or a charge, and a walker may then shoot', () => {
    expect(atGap(2, {}, FAR).refusal(move('Hans', [28, 24, 3]))).toBeUndefined();
    const charger = atGap(2, {}, { at: [27, 24, 3] }).order(CHARGE, 'JUMP-5 1');
    expect(charger.gap('Hans', 'Grim')).toBe(0);
    const archer = atGap(2, { kit: ['bow'] }, { at: [30, 24, 3] }).order(ACROSS, 'JUMP-5 1');
    expect(archer.refusal(shoot('Hans', 'Grim'))).toBeUndefined();
  });
});

describe('falling', () => {
  function slip(z, hans, dice) {
    const terrain = [floor([12, 20.2], [22, 26], z), wall([21.6, 22], [20, 28], 0.8)];
    const game = duel({ at: [20, 24, z], ...hans }, FAR, { terrain });
    return game.order(move('Hans', [21, 24]), `JUMP-2 6, ${dice}`);
  }

  function shotAtBrink(grim, dice, z = 3) {
    const terrain = [floor([10, 30], [20, 28], z)];
    const game = duel({ at: [20, 24, z], kit: ['bow'] }, grim, { terrain });
    return game.order(shoot('Hans', 'Grim'), `hit 4, wound 4, ${dice}`);
  }

  it('FALL-1 a fall is D3 hits as strong as it is high, with no save and no critical hit', () => {
    const game = slip(4, { W: 3, kit: ['gromril-armour'] }, 'FALL-1.hits 5, wound 6 3 2');
    expect(game.last('WND-3').strength).toBe(4);
    expect(game.warrior('Hans').wounds).toBe(1);
  });

  it('FALL-2 an unhurt faller is on his feet, but cannot move on or hide', () => {
    const game = slip(3, {}, 'FALL-1.hits 1, wound 1');
    expect(game.state('Hans')).toBe('standing');
    expect(game.refusal(move('Hans', [21, 25]))).toMatch(/cannot move/);
    expect(game.refusal(hide('Hans'))).toMatch(/cannot/);
  });

  it.each([1, 3])('FALL-3 a warrior floored within 1" of an edge tests or falls: %i', (injury) => {
    const grim = { at: [28.6, 24, 3] };
    expect(shotAtBrink(grim, `injury ${injury}, FALL-3 3`).at('Grim')[2]).toBe(3);
    const dice = `injury ${injury}, FALL-3 4, FALL-1.hits 1, wound 1`;
    expect(shotAtBrink(grim, dice).at('Grim')[2]).toBe(0);
  });

  it.each([
    [0.3, ', FALL-3 1', 1],
    [1.1, ', FALL-3 1', 1],
    [3, '', 0],
  ])('FALL-3 only a wall as tall as he is shuts off the edge: %d"', (high, dice, tests) => {
    const terrain = [floor([10, 30], [20, 28]), wall([29.7, 30], [20, 28], 3 + high, 3)];
    const game = duel({ at: [20, 24, 3], kit: ['bow'] }, { at: [28.6, 24, 3] }, { terrain });
    game.order(shoot('Hans', 'Grim'), `hit 6, wound 4, injury 1${dice}`);
    expect(game.events('FALL-3')).toHaveLength(tests);
  });

  it('FALL-3 farther from the edge there is no test', () => {
    expect(shotAtBrink({ at: [28.4, 24, 3] }, 'injury 1').at('Grim')[2]).toBe(3);
  });

  it.each([
    [3.9, 3],
    [12, 10],
    [0.5, 1],
  ])('FALL-4 a fall of %d" has Strength %i', (z, strength) => {
    const game = shotAtBrink({ at: [29, 24, z] }, 'injury 1, FALL-3 6, FALL-1.hits 1, wound 1', z);
    expect(game.last('WND-3').strength).toBe(strength);
  });

  it('FALL-4 he tests again if he is floored again', () => {
    const grim = { at: [29, 24, 3], posture: 'knockedDown' };
    expect(shotAtBrink(grim, 'injury 1, FALL-3 1').events('FALL-3')).toHaveLength(1);
  });
});
