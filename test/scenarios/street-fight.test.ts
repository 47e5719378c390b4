import { describe, expect, it } from 'vitest';
import { moveOf } from '../../src/bots/mordheim/quick/moving.ts';
import { exitFor } from '../../src/kit/index.ts';
import { waysOutByNearness } from '../../src/mordheim/battle/fleeing.ts';
import { streetFight as scenario } from '../../src/scenarios/street-fight.ts';
import { move } from '../support/battle.ts';
import { blueRouts, HERO, mustered, put, SHAKEN, staged } from './rulebook.ts';

/** Red starts in the west. */
const eastwards = (game) => game.step().step('SKIRM-2 5, SKIRM-2 2', 'me', 'west');

/** With the buildings cleared away, so that anyone can stand anywhere. */
function street(us, them = { Grim: { at: [24, 16] } }) {
  const game = staged(scenario, eastwards, { us, them });
  game.battle.table = { ...game.battle.table, pieces: [] };
  return game;
}

const out = (who, y) => move(who, [47.5, y]);

describe('Street Fight', () => {
  it('STREET-1 buildings line the street, and its two ends are the only ways out', () => {
    const game = staged(scenario, eastwards, { us: { Hans: { at: [20, 16] } }, them: SHAKEN });
    const houses = game.battle.table.pieces.filter(({ building }) => building);
    expect(new Set(houses.map(({ y }) => y < 16)).size).toBe(2);
    const ways = waysOutByNearness(game.battle, game.warrior('Hans'));
    expect(ways.map(({ x }) => Math.round(x))).toEqual([0, 48]);
  });

  it('STREET-2 the warbands set up within 6" of opposite ends', () => {
    const game = eastwards(mustered(scenario));
    game.battle.table = { ...game.battle.table, pieces: [] };
    expect(game.refusalInStep('', [put('Hans', 6.7, 16)])).toMatch(/outside/);
    game.step('', [put('Hans', 5.5, 16)]);
    expect(game.refusalInStep('', [put('Grim', 41.3, 16)])).toMatch(/outside/);
    expect(game.step('', [put('Grim', 42.5, 16)]).state('Grim')).toBe('standing');
  });

  it('STREET-3 nobody leaves by his own end', () => {
    const game = street({ Hans: { at: [3, 16] } }).order(move('Hans', [0.5, 16]));
    expect(game.state('Hans')).toBe('standing');
  });

  it('STREET-3 a warband wins when the last of those that it has left is out', () => {
    const fallen = { at: [30, 16], place: 'outOfAction' };
    const game = street({ Hans: { at: [45, 14] }, Otto: { at: [45, 18] }, Lost: fallen });
    expect(game.order(out('Hans', 14)).state('Hans')).toBe('escaped');
    expect(game.battle.result).toBeNull();
    expect(game.order(out('Otto', 18)).battle.result).toMatchObject({
      winners: [0],
      rule: 'STREET-3',
    });
  });

  it('STREET-3 those who are out are no casualties, and a rout ends it too', () => {
    const us = { Hans: { at: [45, 24] }, Otto: { at: [10, 16] } };
    const calm = street(us).order(out('Hans', 24)).endTurn().endTurn().until('charges');
    expect(calm.events('ROUT-1')).toEqual([]);
    expect(blueRouts(street(us, SHAKEN)).battle.result.winners).toEqual([0]);
  });

  it('bots that have got past the enemy leave the street, and win', () => {
    const game = street({ Hans: { at: [41, 14] }, Otto: { at: [44, 18] } }).until('moves');
    for (const who of ['Hans', 'Otto']) game.order(moveOf(game.battle, game.warrior(who)));
    expect(game.battle.result).toMatchObject({ winners: [0], rule: 'STREET-3' });
  });

  it('an author who sends bots to an exit that their side lacks is told so', () => {
    const game = street({ Hans: { at: [10, 16] } });
    game.battle.regions = game.battle.regions.filter(({ side }) => side === 0);
    expect(() => exitFor(game.battle, game.warrior('Grim'))).toThrow(/Grim.*has no exit.*exitBy/);
  });

  it('STREET-4 only the first Hero out, of either side, earns 1 experience', () => {
    const us = { Lad: { at: [45, 12] }, Hans: { at: [45, 16], ...HERO }, Otto: { at: [30, 16] } };
    const game = street(us, { Grim: { at: [3, 16], ...HERO } });
    game
      .order(out('Lad', 12))
      .order(out('Hans', 16))
      .endTurn()
      .order(move('Grim', [0.5, 16]));
    expect(['Lad', 'Hans', 'Grim'].map((who) => game.earned(who))).toEqual([0, 1, 0]);
  });
});
