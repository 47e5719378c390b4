import { describe, expect, it } from 'vitest';
import { spawn } from '../../src/mordheim/battle/creatures.ts';
import { GIANT_RAT } from '../../src/mordheim/lists/creatures.ts';
import { cardOf } from '../../src/mordheim/lists/list.ts';
import { dungeon } from '../scenarios/gauntlet/dungeon.ts';
import { shoot } from '../support/battle.ts';

/** Three warbands in a chamber. */
const threeWay = (us, them, green) => dungeon(us, them, { others: [green] });
const blows = (game) => game.events('CC-8').map(({ who, whom }) => `${who} at ${whom}`);

describe('three or more warbands', () => {
  it('MULTI-6 a pair fights in the turns of its own two players, and not in the third’s', () => {
    const game = threeWay(
      { Hans: { at: [30, 30], I: 4 } },
      { Grim: { east: 0 } },
      { Ulf: { at: [32, 36] } },
    );
    game.endTurn('hit 1, hit 1').endTurn('hit 1, hit 1').endTurn();
    expect(game.events('CC-1')).toHaveLength(2);
  });

  it('MULTI-6 in a chain, the far warrior neither strikes nor is struck in the first player’s turn', () => {
    const game = threeWay(
      { Hans: { at: [30, 30], I: 5 } },
      { Grim: { east: 0, I: 4 } },
      { Ulf: { east: 0, of: 'Grim' } },
    );
    expect(blows(game.endTurn('hit 1, hit 1'))).toEqual(['Hans at Grim', 'Grim at Hans']);
    game.endTurn('hit 1, hit 1, hit 1, ALONE-1 1 1', ['Ulf']);
    expect(blows(game).slice(2)).toEqual(['Hans at Grim', 'Grim at Ulf', 'Ulf at Grim']);
  });

  const brawl = (us = {}) =>
    threeWay(
      { Hans: { at: [27, 32], kit: ['bow'] }, ...us },
      { Grim: { at: [33, 32] } },
      { Ulf: { east: 0, of: 'Grim', T: 4 } },
    );

  it.each([
    [1, 'Grim', 4],
    [2, 'Ulf', 5],
  ])('MULTI-7 a shot into others’ combat falls by lot: lot %i is %s', (lot, victim, needed) => {
    const game = brawl().order(shoot('Hans', 'Grim'), `hit 4, MULTI-7 ${lot}, wound 5, injury 3`);
    expect([game.state(victim), game.needed('WND-3')]).toEqual(['stunned', needed]);
  });

  it('MULTI-7 a miss hits nobody', () => {
    expect(brawl().order(shoot('Hans', 'Grim'), 'hit 1').events('MULTI-7')).toEqual([]);
  });

  it('MULTI-7 nobody shoots into a combat that his own warband is in', () => {
    const game = brawl({ Otto: { at: [33, 33] } });
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/in combat/);
  });

  it('SHOOT-4 nobody shoots into a fight between an enemy and a creature', () => {
    const game = threeWay(
      { Hans: { at: [27, 32], kit: ['bow'] } },
      { Grim: { at: [33, 32] } },
      { Ulf: { at: [33, 36] } },
    );
    Object.assign(spawn(game.battle, cardOf(GIANT_RAT, 'Rat')), {
      place: 'table',
      x: 33,
      y: 32 - 25 / 25.4,
    });
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/in combat/);
    expect(game.refusal(shoot('Hans', 'Rat'))).toMatch(/in combat/);
  });

  it('MULTI-7 a closer enemy must still be shot first', () => {
    const game = threeWay(
      { Hans: { at: [27, 32], kit: ['bow'] } },
      { Grim: { at: [33, 32] }, Orm: { at: [28, 29] } },
      { Ulf: { east: 0, of: 'Grim' } },
    );
    expect(game.refusal(shoot('Hans', 'Grim'))).toMatch(/Orm is closer/);
  });
});
