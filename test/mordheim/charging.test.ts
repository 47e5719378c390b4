import { describe, expect, it } from 'vitest';
import { cast, charge, duel, floor, move, patch, shoot, spot, wall } from '../support/battle.ts';

const CHARGE = charge('Hans', 'Grim');
const ARCHER = { kit: ['bow'], spells: ['death-vision'] };
const FEAR = { rules: ['PSY-1'] };
/** Hides Grim from Hans, with a short way round. */
const SCREEN = { terrain: [wall([22, 22.3], [23.3, 24.7])] };

describe('charging', () => {
  it('CHG-1 the target must be in sight', () => {
    expect(duel({}, { east: 4.1 }, SCREEN).refusal(CHARGE)).toMatch(/out of sight/);
  });

  it('CHG-1 a hidden enemy cannot be charged, however near', () => {
    expect(duel({}, { east: 3.5, hidden: true }, SCREEN).refusal(CHARGE)).toMatch(/hidden/);
  });

  it('CHG-2 an unseen enemy within 4" is charged on an Initiative test', () => {
    expect(duel({}, { east: 4 }, SCREEN).order(CHARGE, 'CHG-2 3').gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-2 one who fails that test may still walk, shoot and cast', () => {
    const them = { Other: { north: 10 } };
    const game = duel(ARCHER, { east: 4 }, { ...SCREEN, them }).order(CHARGE, 'CHG-2 4');
    expect(game.refusal(CHARGE)).toMatch(/cannot charge/);
    game.order(move('Hans', [16, 24]));
    expect(game.refusal(shoot('Hans', 'Other'))).toBeUndefined();
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
  });

  it('CHG-3 a charge reaches twice Movement, with enemies close by or not', () => {
    const game = duel({}, { east: 8 }, { them: { Other: { west: 3 } } }).order(CHARGE);
    expect(game.gap('Hans', 'Grim')).toBe(0);
    expect(game.last('CHG-3').inches).toBeCloseTo(8, 1);
  });

  it('CHG-3 it bends round what is in the way, but may not wander', () => {
    const game = duel({}, { east: 5 }, { terrain: [wall([23, 23.3], [24.2, 30])] });
    const path = [
      [20, 21],
      [26, 21],
      [25.984, 23.01],
    ].map(spot);
    const roundabout = duel({ M: 8 }, { east: 5 }).refusal({ ...CHARGE, path });
    expect(roundabout).toMatch(/most direct route/);
    expect(game.order(CHARGE).last('CHG-3').path.length).toBeGreaterThan(2);
    expect(game.gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-3 it pays for difficult ground', () => {
    const setting = { terrain: [patch([20, 24], 15)], options: { measuring: 'declared' } };
    expect(duel({}, { east: 4.2 }, setting).order(CHARGE).gap('Hans', 'Grim')).toBe(2.2);
  });

  it('CHG-4 warriors fight across a low wall', () => {
    const terrain = [wall([24, 24.4], [10, 38], 0.8)];
    const game = duel({}, { at: [24.9, 24] }, { terrain }).order(CHARGE);
    expect(game.gap('Hans', 'Grim')).toBeGreaterThan(0.3);
    game.endTurn('Hans hit 1, Grim hit 1');
  });

  it('CHG-5 a charge that falls short is a normal move, after which he may cast but not shoot', () => {
    const game = duel(ARCHER, { east: 8.1 }, { options: { measuring: 'declared' } }).order(CHARGE);
    expect(game.at('Hans')).toEqual([24, 24, 0]);
    expect(game.refusal(move('Hans', [23, 24]))).toMatch(/failed a charge/);
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/failed a charge/);
    expect(game.refusal(cast('Hans', 'death-vision'))).toBeUndefined();
  });

  it('CHG-6 one charge may touch two enemies', () => {
    const game = duel({}, { at: [25, 23.3] }, { them: { Other: { at: [25, 24.7] } } });
    game.order({ ...CHARGE, also: 'Other' });
    expect([game.gap('Hans', 'Grim'), game.gap('Hans', 'Other')]).toEqual([0, 0]);
  });

  it('CHG-7 a charger strikes first, in that round only', () => {
    const game = duel({ I: 1 }, { east: 4, I: 9 }).order(CHARGE);
    game.endTurn('Hans hit 1, Grim hit 1').endTurn('Grim hit 1, Hans hit 1');
    expect(game.events('CC-8').map(({ who }) => who)).toEqual(['Hans', 'Grim', 'Grim', 'Hans']);
  });

  it('CHG-8 each charge is moved before the next is declared', () => {
    const game = duel({}, { east: 4 }, { us: { Otto: { south: 3 } } }).order(CHARGE);
    expect(game.gap('Hans', 'Grim')).toBe(0);
    expect(game.order(charge('Otto', 'Grim')).gap('Otto', 'Grim')).toBe(0);
  });
});

describe('interception', () => {
  function guarded(guard, hans = {}, setting = {}) {
    const them = { Guard: { at: [24, 26], ...guard }, ...setting.them };
    return duel(hans, { east: 7, z: 0 }, { ...setting, them });
  }

  it('CHG-9 an enemy beside the route may take the charge, or let it by', () => {
    const stopped = guarded({}).order(CHARGE, '', 'Guard');
    expect(stopped.gap('Hans', 'Guard')).toBe(0);
    expect(stopped.gap('Hans', 'Grim')).toBeGreaterThan(1);
    expect(stopped.asked[0].side).toBe(1);
    expect(guarded({}).order(CHARGE, '', 'none').gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-9 an enemy who is in a fight cannot', () => {
    const game = guarded({}, {}, { us: { Otto: { at: [24, 26.99] } } });
    expect(game.order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-9 CHG-10 one who fails his Fear test stays put, and nobody else may try', () => {
    const game = guarded({}, FEAR, { them: { Second: { at: [24, 22] } } });
    game.order(CHARGE, 'Guard CHG-10 4 4, Grim PSY-2 1 1', 'Guard');
    expect(game.at('Guard')).toEqual([24, 26, 0]);
    expect(game.gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-10 one who passes it intercepts', () => {
    expect(guarded({}, FEAR).order(CHARGE, 'CHG-10 3 4', 'Guard').gap('Hans', 'Guard')).toBe(0);
  });

  it('CHG-11 the charger still strikes first, but tests for fear as if he were charged', () => {
    const game = guarded({ ...FEAR, I: 9 }).order(CHARGE, 'Hans PSY-2 6 6', 'Guard');
    game.endTurn('Hans hit 5, Guard hit 1');
    expect(game.events('CC-8')[0]).toMatchObject({ who: 'Hans', target: 6 });
  });

  it('CHG-12 the strip reaches 2" from the route', () => {
    expect(guarded({ at: [24, 26.45] }).order(CHARGE, '', 'none').asked).toHaveLength(1);
    expect(guarded({ at: [24, 27.1] }).order(CHARGE).asked).toEqual([]);
  });

  it.each([
    ['level with the target', [27.98, 25.5]],
    ['behind the target', [29, 25]],
    ['behind the charger', [19, 25]],
  ])('CHG-12 an enemy %s cannot intercept', (_, at) => {
    expect(guarded({ at }).order(CHARGE).asked).toEqual([]);
  });

  it('CHG-12 an interceptor need not see the charger, and may drop up to 2"', () => {
    const unsighted = guarded({}, {}, { terrain: [wall([21, 23.2], [25, 25.8])] });
    expect(unsighted.order(CHARGE, '', 'Guard').gap('Hans', 'Guard')).toBe(0);
    const above = (z) =>
      guarded({ at: [24, 25, z] }, {}, { terrain: [floor([22, 26], [24.8, 28], z)] });
    const dropped = above(1.9).order(CHARGE, '', 'Guard');
    expect([dropped.gap('Hans', 'Guard'), dropped.at('Guard')[2]]).toEqual([0, 0]);
    expect(above(2.1).order(CHARGE).asked).toEqual([]);
  });

  it('CHG-13 they meet where the route passes the interceptor', () => {
    const game = guarded({}).order(CHARGE, '', 'Guard');
    expect(game.at('Hans')).toEqual([23, 24, 0]);
  });

  it('CHG-13 that point must be within the charger’s reach', () => {
    const game = guarded({}, { M: 1 }, { options: { measuring: 'declared' } });
    expect(game.order(CHARGE).asked).toEqual([]);
  });

  it.each([{ fleeing: true }, { posture: 'knockedDown' }, { posture: 'stunned' }])(
    'CHG-13 an enemy who is %o cannot intercept',
    (state) => expect(guarded(state).order(CHARGE).asked).toEqual([]),
  );

  it('CHG-14 the charger finds his target, faces his fear and only then jumps', () => {
    const terrain = [floor([15, 21.5], [20, 28], 2)];
    const game = duel({ at: [20, 24, 2] }, { at: [20, 24], ...FEAR }, { terrain });
    expect(game.order(CHARGE, 'CHG-2 1, PSY-3 1 1, JUMP-2 1').gap('Hans', 'Grim')).toBe(0);
  });

  it('CHG-14 the target tests for fear last, after interception and jumps', () => {
    const terrain = [floor([15, 20.2], [20, 28], 2)];
    const game = guarded({}, { at: [20, 24, 2], ...FEAR }, { terrain });
    expect(game.order(CHARGE, 'JUMP-2 1, Grim PSY-2 1 1', 'none').gap('Hans', 'Grim')).toBe(0);
  });
});

describe('the route', () => {
  const by = (...path) => charge('Hans', 'Grim', { path: path.map(spot) });

  it('CHG-3 a charge takes the most direct route, and may not go round to a flank', () => {
    const game = duel({}, { at: [24, 24] });
    expect(game.refusal(by([23.01, 24]))).toBeUndefined();
    expect(game.refusal(by([23, 24.99], [24, 24.99]))).toMatch(/most direct/);
  });

  it('CHG-5 nor may one that will fall short take a detour', () => {
    const game = duel({}, { at: [34, 24] }, { options: { measuring: 'declared' } });
    expect(game.refusal(by([20, 30], [33.01, 24]))).toMatch(/most direct/);
  });
});
