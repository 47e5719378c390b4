import { describe, expect, it } from 'vitest';
import { answersTo } from '../../src/bots/mordheim/strong/answers.ts';
import { appraise } from '../../src/bots/mordheim/strong/appraisal.ts';
import { nextCharge } from '../../src/bots/mordheim/strong/charging.ts';
import { moveOf } from '../../src/bots/mordheim/strong/moving.ts';
import { whyCharge, whyMove } from '../../src/bots/mordheim/strong/reasons.ts';
import { TACTICS } from '../../src/bots/mordheim/strong/tactics.ts';
import { BASE, battle, charge, duel, floor, ladder, wall } from '../support/battle.ts';

const ARMED = { kit: ['club', 'dagger'] };
const ARCHER = { kit: ['bow', 'dagger'] };

function chargeIn(game) {
  const order = nextCharge(game.battle, TACTICS.measured);
  const target = game.battle.warriors.find(({ id }) => id === order.target).card.name;
  return { target, why: whyCharge(game.battle, order) };
}

/** Makes Hans's move, and says why. */
function moveIn(game, tactic = TACTICS.measured) {
  game.until('moves');
  const order = moveOf(game.battle, game.warrior('Hans'), tactic);
  const why = whyMove(game.battle, order, tactic);
  game.order(order);
  return why;
}

describe('the strong bot’s charges', () => {
  it('gang up on an enemy whom neither would charge alone', () => {
    const ogre = { east: 3, S: 5, A: 4, I: 1 };
    expect(nextCharge(duel(ARCHER, ogre).battle, TACTICS.measured)).toBeUndefined();
    const us = { Otto: { ...ARMED, at: [23 + 4 * BASE, 24], turn: { charged: true } } };
    expect(chargeIn(duel(ARCHER, ogre, { us }))).toEqual({
      target: 'Grim',
      why: expect.stringMatching(/gangs up on Grim with Otto/),
    });
  });

  it('rescue a friend who is about to be finished off, though another enemy is nearer', () => {
    const game = battle({
      us: { Hans: ARMED, Otto: { at: [25, 24], posture: 'knockedDown' } },
      them: { Grim: { ...ARMED, east: 0, of: 'Otto' }, Snag: { ...ARMED, south: 3 } },
    });
    expect(chargeIn(game)).toEqual({
      target: 'Grim',
      why: expect.stringMatching(/would finish off Otto/),
    });
  });

  it('leave alone an enemy who would cut the charger down', () => {
    const game = duel(ARCHER, { east: 3, WS: 6, S: 6, T: 6, W: 4, A: 4 });
    expect(nextCharge(game.battle, TACTICS.measured)).toBeUndefined();
  });

  it('are kept off the leader by an interception', () => {
    const game = battle({
      us: { Grim: {} },
      them: { Hans: { east: 6, rank: 'leader' }, Otto: { at: [24, 25.5] } },
    });
    game.order(charge('Grim', 'Hans'), '', (decision) => answersTo(game.battle, decision)[0]);
    expect(game.gap('Grim', 'Otto')).toBe(0);
  });
});

describe('the strong bot’s moves', () => {
  it('stop just outside an equal enemy’s charge', () => {
    const game = duel(ARMED, { ...ARMED, east: 13.5 });
    expect(moveIn(game)).toMatch(/stays out of Grim’s charge range/);
    expect(game.gap('Hans', 'Grim')).toBeGreaterThan(8);
    expect(game.gap('Hans', 'Grim')).toBeLessThan(10);
  });

  it('close in all the same after a long lull', () => {
    const game = duel(ARMED, { ...ARMED, east: 13.5 }, { round: 10 });
    moveIn(game, TACTICS.wait);
    expect(game.gap('Hans', 'Grim')).toBeLessThan(8);
  });

  it('take cover from an archer', () => {
    const terrain = [wall([22, 22.3], [25.5, 29], 2)];
    const game = duel(ARMED, { ...ARCHER, BS: 5, at: [42, 27], M: 1 }, { terrain });
    expect(moveIn(game, TACTICS.wait)).toMatch(/can hide|harder for their missile troops/);
    const [x, y] = game.at('Hans');
    expect([x < 22, y > 25]).toEqual([true, true]);
  });

  it('take an archer up a ladder to see over a wall', () => {
    const terrain = [
      floor([21, 23], [22, 26]),
      ladder([20.4, 24], [21.5, 24, 3]),
      wall([27, 27.3], [10, 38], 1.5),
    ];
    const game = duel(ARCHER, { at: [40, 24] }, { terrain });
    expect(moveIn(game)).toMatch(/line of fire to Grim from above/);
    expect(game.at('Hans')[2]).toBe(3);
  });
});

it('the strong bot counts a casualty for most where it brings on the Rout tests', () => {
  const band = (prefix, y) =>
    Object.fromEntries(Array.from({ length: 8 }, (_, i) => [prefix + i, { at: [10 + 2 * i, y] }]));
  const game = battle({ us: band('a', 10), them: band('b', 30) });
  const values = [0, 1, 2, 3].map((i) => {
    const value = appraise(game.battle, 0);
    expect(appraise(game.battle, 1)).toBeCloseTo(-value);
    game.warrior(`b${i}`).place = 'outOfAction';
    return value;
  });
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values[2] - values[1]).toBeGreaterThan(2 * (values[3] - values[2]));
});
