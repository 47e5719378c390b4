import { describe, expect, it } from 'vitest';
import { has } from '../../../src/mordheim/battle/special.ts';
import { duel, feat, move, patch, shot, wall } from '../../support/battle.ts';
import { CHARGE, conceded, FAR, hits, mustered } from './kit.ts';

const DRIVER = { kit: ['wagon'], facing: { x: 1, y: 0 } };
const driving = (...terrain) => duel(DRIVER, FAR, { terrain });
const speed = (game) => game.warrior('Grim').profile.M;
const struck = (dice, S = 3) =>
  shot({ S, kit: ['throwing-knives'] }, DRIVER, `hit 6, vehicle.location ${dice}`);

describe('wagon', () => {
  it('wagon.driving: it moves 10", and neither runs, charges nor crosses a wall', () => {
    expect(driving().refusal(move('Hans', [30, 24]))).toBeUndefined();
    expect(driving().refusal(move('Hans', [31, 24]))).toMatch(/cannot run/);
    expect(duel(DRIVER, { east: 3 }).refusal(CHARGE)).toMatch(/wagon/);
    expect(driving(wall([24, 24.5], [10, 40], 0.5)).refusal(move('Hans', [28, 24]))).toMatch(
      /wall/,
    );
  });

  it('wagon.lash: D6" more, straight ahead; a warrior in the way tests Initiative or is hit', () => {
    const lashed = (game, dice) =>
      game.order(move('Hans', [30, 24])).order(feat('Hans', 'Lay on'), dice);
    expect(lashed(driving(), 'wagon.lash 4').at('Hans')).toEqual([34, 24, 0]);
    const game = duel(DRIVER, { at: [34, 24] });
    expect(hits(lashed(game, 'wagon.lash 4, wagon.collision 4, wound 1'))).toEqual(['Grim S4']);
  });

  it('wagon.lash: on a 1 and a further 3-4, there is none next turn', () => {
    const game = driving().order(move('Hans', [22, 24]));
    game.order(feat('Hans', 'Lay on'), 'wagon.lash 1, wagon.overdriven 3').endTurn().endTurn();
    expect(game.order(move('Hans', [30, 24])).feats('Hans')).toEqual([]);
  });

  it('wagon.control: a 1 in difficult ground, and then 1-3, is a swerve of 6"', () => {
    const dice = 'wagon.driving 1, wagon.control 2, wagon.veers 4';
    expect(
      driving(patch([23, 24], 1))
        .order(move('Hans', [26, 24]), dice)
        .at('Hans'),
    ).toEqual([30.2, 28.2, 0]);
  });

  it('wagon.runaway: until he passes a Leadership test it goes its move and D6"', () => {
    const game = driving(patch([23, 24], 1)).order(
      move('Hans', [26, 24]),
      'wagon.driving 1, wagon.control 4',
    );
    game.endTurn().endTurn().until('moves', 'wagon.runaway 6 6, wagon.bolts 2, wagon.veers 5');
    expect(game.at('Hans')).toEqual([38, 24, 0]);
  });

  it('wagon.driving: a blow needs a 6 to hit its driver', () =>
    expect(
      duel({ ...DRIVER, A: 0 })
        .endTurn('hit 5')
        .needed('CC-8'),
    ).toBe(6));

  it('wagon.driving: it may drive out of a fight', () =>
    expect(duel(DRIVER).order(feat('Hans', 'Drive straight')).gap('Hans', 'Grim')).toBe(10));

  it('vehicle.location: a 3 hits the driver, and a damaged wheel takes 2" off', () => {
    expect(hits(struck('3, wound 1'))).toEqual(['Grim S3']);
    expect(speed(struck('6, vehicle.damage 6, vehicle.wheel 4').endTurn())).toBe(8);
  });

  it('vehicle.location: a dead horse halves its speed, and startles the other', () => {
    const game = struck('1, vehicle.damage 4, vehicle.beast 5');
    expect(speed(game.endTurn('wagon.control 6, wagon.wild 3'))).toBe(5);
  });

  it('vehicle.location: at its fourth wound it is wrecked, he rolls for injury, and it is lost', () => {
    const game = struck('4, vehicle.damage 6', 6);
    game.warrior('Grim').counters = { 'vehicle.chassis': 4 };
    game.endTurn('injury 1');
    expect(has(game.warrior('Grim'), 'mounted')).toBe(false);
    expect(conceded(game).warrior('Grim').usedUp).toEqual(['wagon']);
  });
});

describe('plague-cart', () => {
  const CART = 'The Plague Cart';
  function carted() {
    const game = mustered(
      { Hans: { kit: ['plague-cart'], at: [5, 5] } },
      { Grim: { at: [20, 24] } },
    );
    const [cart, grim] = [game.warrior(CART), game.warrior('Grim')];
    Object.assign(cart, { place: 'table', x: 20 - cart.radius - grim.radius, y: 24, z: 0 });
    grim.profile = { ...grim.profile, I: 1 };
    return game;
  }

  it('its Guardian’s blows carry the Rot, and he cannot be hurt or get down', () => {
    const game = carted();
    expect(game.feats(CART)).not.toContain('Dismount');
    game.warrior('Grim').profile.T = 5;
    game.endTurn('hit 6, wound 6, injury 1');
    expect(game.warrior('Grim').aftermath).toEqual(['rotting']);
    expect(carted().endTurn('hit 1, hit 6, vehicle.location 3').state(CART)).toBe('standing');
  });

  it('he falls with the cart, which is then lost on 1-2', () => {
    const game = carted();
    game.warrior(CART).counters = { 'vehicle.chassis': 4 };
    expect(game.endTurn('hit 1, hit 1').state(CART)).toBe('outOfAction');
    expect(conceded(game, 'plague-cart 2').warrior('Hans').usedUp).toEqual(['plague-cart']);
  });
});
