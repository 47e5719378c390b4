import { describe, expect, it } from 'vitest';
import { experienceOf } from '../../../src/mordheim/battle/experience.ts';
import { eerieDowns } from '../../../src/scenarios/eerie-downs/index.ts';
import { battle, cast, charge, move, shoot, spot } from '../../support/battle.ts';
import { CLEAR_AIR, FAR_OFF, moor } from './moor.ts';

const recovery = { stage: 'recovery' };
const OUT = { place: 'outOfAction' };

describe('setting up', () => {
  const laidOut = () =>
    battle({ us: { Hans: {} }, them: { Grim: {} }, scenario: eerieDowns, stage: 'setUp' })
      .step()
      .step();

  it('DOWNS-1 the table is open ground, with only hills, rocks and a wall or hedge', () => {
    const { width, depth, pieces } = laidOut().battle.table;
    expect([width, depth]).toEqual([48, 48]);
    expect(new Set(pieces.map(({ kind }) => kind))).toEqual(
      new Set(['hill', 'crag', 'field-wall']),
    );
    expect(pieces.flatMap(({ floors }) => floors)).toEqual([]);
  });

  it('DOWNS-1 edges, deployment and the first turn are as in a Skirmish', () => {
    const put = (who, ...at) => [{ who, at: spot(at) }];
    const game = laidOut().step('SKIRM-2 2, SKIRM-2 5', 'me', 'north').step();
    expect(game.refusalInStep('', put('Grim', 1, 9))).toMatch(/outside/);
    game.until('recovery', 'SKIRM-4 6, SKIRM-4 1', put('Grim', 1, 8), put('Hans', 1, 40));
    expect(game.battle.side).toBe(0);
    expect(game.battle.regions.map(({ area }) => area.y)).toEqual([0, 48]);
  });
});

describe('the fog', () => {
  const inFog = (gap, hans) =>
    moor({ Hans: hans }, { Grim: { east: gap } }, recovery).step('DOWNS-2 1 1 2 2');

  it('DOWNS-2 each player’s turn opens with a new 4D6" limit of sight', () => {
    const game = inFog(20, {});
    expect(game.battle.visibility).toBe(6);
    expect(game.endTurn().step('DOWNS-2 6 5 4 3').battle.visibility).toBe(18);
    expect(game.events('DOWNS-2').map(({ side }) => side)).toEqual([0, 1]);
  });

  it.each([
    ['a shot', { kit: ['bow'] }, shoot('Hans', 'Grim')],
    ['a charge', {}, charge('Hans', 'Grim')],
    ['a spell', { spells: ['dark-blood'] }, cast('Hans', 'dark-blood', 'Grim')],
  ])('DOWNS-2 %s reaches the limit and no farther', (_, hans, order) => {
    expect(inFog(6, hans).refusal(order)).toBeUndefined();
    expect(inFog(6.1, hans).refusal(order)).toMatch(/sight|see/);
  });
});

describe('escaping', () => {
  const NEAR = { at: [45, 24] };
  const leave = (game, who = 'Hans') => game.order(move(who, [47.5, game.at(who)[1]]), 'DOWNS-3 2');

  it('DOWNS-10 only the opponent’s edge is a way off', () => {
    const us = { Hans: NEAR, Otto: { at: [2, 24] }, Karl: { at: [24, 2] } };
    const game = leave(moor(us));
    game.order(move('Otto', [0.5, 24]), 'DOWNS-3 2').order(move('Karl', [24, 0.5]), 'DOWNS-3 2');
    expect(Object.keys(us).map((name) => game.state(name))).toEqual([
      'escaped',
      'standing',
      'standing',
    ]);
  });

  it('DOWNS-10 half the starting number wins, rounded up, whoever has fallen', () => {
    const game = leave(moor({ Hans: NEAR, Otto: { at: [45, 28] }, Karl: OUT }));
    expect(game.battle.result).toBeNull();
    expect(leave(game, 'Otto').battle.result.winners).toEqual([0]);
  });

  it('DOWNS-10 there are no Rout tests, and a warband that cannot win plays on', () => {
    const game = moor({ Hans: {}, Otto: OUT, Karl: OUT }, FAR_OFF, recovery).endTurn(CLEAR_AIR);
    expect([game.asked, game.battle.result]).toEqual([[], null]);
  });

  it('DOWNS-10 it is a draw once neither can get half away', () => {
    const them = { Grim: { east: 0, posture: 'stunned' }, Ulf: { at: [4, 4] }, Orm: OUT };
    const game = moor({ Hans: {}, Otto: OUT, Karl: OUT }, them).endTurn();
    expect(game.battle.result.winners).toEqual([]);
  });

  it('DOWNS-10 fleeing over the far edge is not escaping', () => {
    const game = moor({ Hans: { ...NEAR, fleeing: true, rank: 'hero' }, Otto: { at: [4, 24] } });
    game.until('moves', 'FLEE-2 3 3');
    expect([game.state('Hans'), game.earned('Hans'), game.battle.result]).toEqual([
      'fled',
      0,
      null,
    ]);
  });

  it('DOWNS-11 a Hero who escapes earns 1, and a group 1 however many of it do', () => {
    const row = (y, more) => ({ at: [45, y], ...more });
    const us = {
      Hans: row(20, { rank: 'hero' }),
      Otto: row(22, { group: 'Spears' }),
      Karl: row(24, { group: 'Spears' }),
      Rolf: row(26, { group: 'Spears' }),
      Dog: row(28, { rules: ['animal'] }),
      Udo: row(30, { group: 'Bows' }),
      Max: row(32, { rank: 'hero' }),
    };
    const game = ['Hans', 'Otto', 'Karl', 'Dog'].reduce((g, name) => leave(g, name), moor(us));
    const earners = experienceOf(game.battle).flatMap(({ name, awards }) =>
      awards.filter(({ reason }) => reason === 'Escapes').map(({ points }) => [name, points]),
    );
    expect(earners).toEqual([
      ['Hans', 1],
      ['Spears', 1],
    ]);
  });
});
