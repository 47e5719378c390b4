import { describe, expect, it } from 'vitest';
import { nextCharge } from '../../src/bots/mordheim/quick/charging.ts';
import { moveOf, nextMove } from '../../src/bots/mordheim/quick/moving.ts';
import { playGame, recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/setup.ts';
import { mine } from '../scenarios/horrors/mine.ts';
import { BASE, battle } from '../support/battle.ts';

function pathOf(game, name) {
  game.battle.stage = 'moves';
  return moveOf(game.battle, game.warrior(name)).path;
}

describe('the quick bot', () => {
  it('stops beyond an enemy’s charge, and goes in the turn after', () => {
    const from = (x) => battle({ us: { Hans: { at: [x, 24] } }, them: { Grim: { at: [30, 24] } } });
    const { x } = pathOf(from(16), 'Hans').at(-1);
    const gap = 30 - x - 2 * BASE;
    expect(gap).toBeGreaterThan(8);
    expect(gap).toBeLessThan(9);
    expect(pathOf(from(x), 'Hans').at(-1).x).toBeGreaterThan(x + 7);
  });

  it('makes for the enemy nearest to the warband, not to each warrior', () => {
    const us = { Hans: { at: [20, 10] }, Otto: { at: [10, 10] }, Klaus: { at: [8, 10] } };
    const them = { West: { at: [8, 34] }, East: { at: [30, 34] } };
    expect(pathOf(battle({ us, them }), 'Hans').at(-1).x).toBeLessThan(20);
  });

  it('charges the enemy who stands over a fallen friend before a nearer one', () => {
    const us = { Hans: { at: [20, 24] }, Otto: { at: [20, 18], posture: 'stunned' } };
    const them = { Near: { at: [24, 24] }, Grim: { at: [20, 18 + 2 * BASE] } };
    const game = battle({ us, them });
    expect(nextCharge(game.battle, 0).target).toBe(game.warrior('Grim').id);
  });

  it('moves the head of a tunnel’s queue first, and does not shuffle up behind it', () => {
    const us = {
      Last: { at: [172, 158] },
      Left: { at: [171.4, 159.5] },
      Right: { at: [172.6, 159.5] },
    };
    const game = mine(us, { Grim: { at: [172, 174] } });
    expect(pathOf(game, 'Last')).toEqual([]);
    game.battle.side = 0;
    expect(nextMove(game.battle, 0).who).not.toBe(game.warrior('Last').id);
  });

  const skirmishes = catalogue.scenarios.filter(({ forces }) =>
    forces.some(({ id }) => id === 'reikland'),
  );
  it.each(skirmishes.map(({ id, forces }, i) => [id, forces[i].id, forces.at(-1 - i).id]))(
    'plays the same game of %s whether or not it is spared the empty stages',
    (scenario, ...forces) => {
      const seats = forces.map((force) => ({ force, player: 'quick' }));
      const setup = resolveSetup({ scenario, seed: 1, seats }, catalogue);
      let ended;
      const quick = (state, ...rest) => catalogue.bots.quick((ended = state), ...rest);
      playGame(setup, { ...catalogue, bots: { quick } });
      expect(ended).toEqual(recordGame(setup, catalogue).record.step.state);
    },
  );
});
