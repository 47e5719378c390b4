import { describe, expect, it } from 'vitest';
import { nextCharge } from '../../src/bots/mordheim/quick/charging.ts';
import { deploy } from '../../src/bots/mordheim/quick/deploying.ts';
import { moodOf } from '../../src/bots/mordheim/quick/mood.ts';
import { moveOf, nextMove } from '../../src/bots/mordheim/quick/moving.ts';
import { Random } from '../../src/engine/random.ts';
import { playGame, recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/setup.ts';
import { boxAt } from '../../src/table/areas.ts';
import { stripAlong } from '../../src/table/terrain.ts';
import { mine } from '../scenarios/horrors/mine.ts';
import { BASE, battle } from '../support/battle.ts';

function pathOf(game, name) {
  game.battle.stage = 'moves';
  return moveOf(game.battle, game.warrior(name)).path;
}

/** Warriors in a file that runs south, `apart` inches from each other. */
function file(name, count, [x, y], apart = 1.5, spec = {}) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, i) => [name + i, { ...spec, at: [x, y + apart * i] }]),
  );
}

describe('the quick bot’s mood', () => {
  const facing = (apart, rest) =>
    battle({ us: file('a', 8, [10, 10]), them: file('b', 8, [30, 10], apart), ...rest });

  it('is wary of a warband that is strung out, but not for ever', () => {
    expect(moodOf(facing(1.5).battle, 0)).toBe('bold');
    expect(moodOf(facing(4).battle, 0)).toBe('wary');
    expect(moodOf(facing(4, { round: 10 }).battle, 0)).toBe('bold');
  });

  it('is aloof while only the enemy takes Rout tests, and bold while only it does', () => {
    const game = facing(4);
    for (const name of ['b0', 'b1']) game.warrior(name).place = 'outOfAction';
    expect([0, 1].map((side) => moodOf(game.battle, side))).toEqual(['aloof', 'bold']);
  });

  it('does not wait for a Rout test that half a warrior’s loss has yet to bring', () => {
    const game = facing(1.5, { them: file('b', 5, [30, 10], 1.5, { rules: ['not-orcs'] }) });
    for (const name of ['b0', 'b1', 'b2']) game.warrior(name).place = 'outOfAction';
    expect(moodOf(game.battle, 0)).toBe('bold');
  });

  it('counts a casualty as the Rout tests do', () => {
    const game = facing(1.5, { them: file('b', 8, [30, 10], 1.5, { rules: ['not-orcs'] }) });
    for (const name of ['b0', 'b1']) game.warrior(name).place = 'outOfAction';
    expect(moodOf(game.battle, 0)).toBe('bold');
  });

  it('when wary, backs a lone warrior out of reach and charges only in company', () => {
    const them = file('b', 4, [26, 20], 4);
    const lone = battle({ us: { Hans: { at: [20, 24] }, ...file('a', 3, [4, 24]) }, them });
    expect(nextCharge(lone.battle, 0)).toBeUndefined();
    expect(26 - pathOf(lone, 'Hans').at(-1).x - 2 * BASE).toBeGreaterThan(8);
    expect(nextCharge(battle({ us: file('a', 4, [20, 22]), them }).battle, 0).type).toBe('charge');
  });
});

describe('the quick bot’s deployment', () => {
  function placed(game, zone, count) {
    const waiting = game.battle.warriors.filter(({ place }) => place === 'reserve');
    const asked = { side: 0, warriors: waiting.map(({ id }) => id), count, zone };
    return deploy(game.battle, asked, new Random([1, 2, 3, 4]));
  }
  const reserve = { place: 'reserve' };

  it('keeps those who must stand apart as far from the edges as it can', () => {
    const game = battle({
      us: { A: reserve, B: reserve, C: reserve, D: reserve },
      them: { E: {} },
    });
    game.warrior('E').x = 1;
    const areas = [boxAt({ x: 24, y: 24 }, 16, 16)];
    for (let i = 0; i < 4; i++) {
      const [{ who, at }] = placed(game, { areas, clearOfEnemies: 0, clearOfFriends: 8 }, 'one');
      Object.assign(
        game.battle.warriors.find(({ id }) => id === who),
        at,
        { place: 'table' },
      );
      expect(Math.max(Math.abs(at.x - 24), Math.abs(at.y - 24))).toBeLessThan(5);
    }
  });

  it('brings reserves on near their friends, but not into a crowd', () => {
    const entering = (x) => {
      const game = battle({ us: { Hans: {}, Otto: reserve }, them: file('b', 8, [x, 19]) });
      const areas = [stripAlong(game.battle.table, 'west', 1.1)];
      return Math.abs(placed(game, { areas, clearOfEnemies: 0 }, 'all')[0].at.y - 24);
    };
    expect(entering(40)).toBeLessThan(2);
    expect(entering(4)).toBeGreaterThan(12);
  });
});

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

  it.each(
    catalogue.scenarios.map(({ id, forces, defaultForces }, i) =>
      forces.some((force) => force.id === 'reikland')
        ? [id, forces[i].id, forces.at(-1 - i).id]
        : [id, ...defaultForces],
    ),
  )(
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
