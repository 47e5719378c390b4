import { describe, expect, it } from 'vitest';
import { addEffect } from '../../src/mordheim/battle/effects.ts';
import { experienceOf } from '../../src/mordheim/battle/experience.ts';
import { addMarker } from '../../src/mordheim/battle/markers.ts';
import { specialRule } from '../../src/mordheim/battle/special.ts';
import '../../src/scenarios/gauntlet/index.ts';
import { wyrdstoneHunt } from '../../src/scenarios/wyrdstone-hunt/index.ts';
import { moor } from '../scenarios/eerie-downs/moor.ts';
import { duel, move, spot } from '../support/battle.ts';

const CONCEDE = { type: 'concede' };
const FAR = { at: [45, 45], rank: 'leader' };
const DEAD = { place: 'outOfAction' };
const STUNNED = { west: 2, posture: 'stunned' };

const earned = (game, side) =>
  experienceOf(game.battle).flatMap((each) => (each.side === side ? each.awards : []));

describe('giving up', () => {
  it('ALL-6 with no losses it is a forfeit: no experience, and the down, held or lost are out of action', () => {
    const us = { Otto: STUNNED, Karl: { west: 4 }, Rolf: { west: 6 }, Late: { place: 'reserve' } };
    const game = duel({ rank: 'leader' }, FAR, { us, stage: 'moves' });
    game.warrior('Hans').kills = 2;
    addEffect(game.battle, game.warrior('Karl'), specialRule('GAUNT-10'));
    addEffect(game.battle, game.warrior('Rolf'), specialRule('DOWNS-4'));
    game.order(CONCEDE);
    expect(game.battle.result).toMatchObject({ winners: [1], rule: 'ALL-6' });
    expect(['Hans', 'Otto', 'Karl', 'Rolf', 'Late'].map((name) => game.state(name))).toEqual([
      'standing',
      'outOfAction',
      'outOfAction',
      'outOfAction',
      'reserve',
    ]);
    expect(earned(game, 0)).toEqual([]);
    expect(earned(game, 1).map(({ reason }) => reason)).toEqual(['Survives', 'Winning leader']);
    expect(game.last('ALL-6.forfeit').ruled).toBe(true);
  });

  const battered = () => duel({}, FAR, { us: { Otto: STUNNED, Dead: DEAD, Karl: { north: 2 } } });

  it('ALL-6 with a quarter lost, at the start of his turn, it is a voluntary rout', () => {
    const game = battered().order(CONCEDE);
    expect([game.battle.result.rule, game.state('Otto')]).toEqual(['ROUT-5', 'stunned']);
    expect(earned(game, 0)).toHaveLength(4);
  });

  it('ALL-6 once he has given an order, or in the enemy’s turn, it is a forfeit again', () => {
    const late = battered().order(move('Hans', [21, 24]));
    expect(late.order(CONCEDE).battle.result.rule).toBe('ALL-6');
    const { scenario, battle } = battered().endTurn();
    expect(scenario.concession(battle, 0).terms).toMatch(/forfeit.*Otto/);
  });

  it('ALL-6 where nobody may rout, it is always a forfeit', () => {
    expect(moor({ Hans: {}, Dead: DEAD }).order(CONCEDE).battle.result.rule).toBe('ALL-6');
  });

  it('ALL-6 a warband that forfeits takes home no wyrdstone', () => {
    const game = duel({}, FAR, { scenario: wyrdstoneHunt, us: { Otto: { west: 2 } } });
    addMarker(game.battle, specialRule('HUNT-3'), spot([23.8, 24]));
    game.order(move('Hans', [23, 24])).order(CONCEDE);
    expect([game.battle.spoils, earned(game, 0)]).toEqual([[], []]);
  });
});
