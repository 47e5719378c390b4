import { describe, expect, it } from 'vitest';
import { addMarker } from '../../src/mordheim/battle/markers.ts';
import { specialRule } from '../../src/mordheim/battle/special.ts';
import { wyrdstoneHunt as scenario } from '../../src/scenarios/wyrdstone-hunt/index.ts';
import { battle, floor, move, spot, suggested } from '../support/battle.ts';

function setUp() {
  const options = { terrain: 'by-hand' };
  const game = battle({ scenario, us: { Hans: {} }, them: { Grim: {} }, stage: 'setUp', options });
  return game.step().step('', { type: 'done' });
}

const rolls = (face) => `HUNT-1 ${face}, HUNT-1.first 2, HUNT-1.first 5`;

/** Hans has just walked up to two shards. */
function laden() {
  const them = {
    Grim: { at: [40, 10], rank: 'leader' },
    Lost: { at: [40, 40], place: 'outOfAction' },
  };
  const game = battle({ scenario, us: { Hans: { at: [20, 24] } }, them });
  for (const at of [
    [23.8, 24],
    [23, 24.8],
    [30, 30],
  ])
    addMarker(game.battle, specialRule('HUNT-3'), spot(at));
  return game.order(move('Hans', [23, 24]));
}

describe('Wyrdstone Hunt', () => {
  it.each([
    [2, [1, 0]],
    [3, [1, 0, 1]],
    [5, [1, 0, 1, 0]],
  ])(
    'HUNT-1 a roll of %i gives D3+1 shards, placed in turn from the winner of a roll-off',
    (face, sides) => {
      const game = setUp().step(rolls(face), ...sides.map(() => suggested));
      expect(game.asked.slice(1).map(({ side }) => side)).toEqual(sides);
      expect(game.markers('wyrdstone')).toHaveLength(sides.length);
    },
  );

  it('HUNT-1 shards keep 10" from the edges and 6" from each other', () => {
    const game = setUp();
    expect(game.refusalInStep(rolls(1), spot([24, 10.2]))).toMatch(/outside/);
    expect(game.refusalInStep(rolls(1), spot([24, 10.5]), spot([24, 17.2]))).toMatch(/within 6"/);
    expect(game.refusalInStep(rolls(1), spot([24, 10.5]), spot([24, 17.4]))).toBeUndefined();
  });

  it('HUNT-1 a shard may be placed on an upper floor', () => {
    const game = setUp();
    game.battle.table = {
      ...game.battle.table,
      pieces: [{ ...floor([22, 26], [22, 26]), id: 'p0' }],
    };
    game.step(rolls(1), spot([24, 24, 3]), suggested);
    expect(game.battle.markers[0].at.z).toBe(3);
  });

  it('HUNT-2 the higher roll picks an edge and sets up first', () => {
    const game = setUp().step(rolls(1), suggested, suggested).step('HUNT-2 3, HUNT-2 4', 'west');
    expect(game.battle).toMatchObject({ side: 1, sides: [{ edge: 'east' }, { edge: 'west' }] });
  });

  it('HUNT-3 a warrior picks up every shard that he moves into contact with', () => {
    expect(
      laden()
        .markers('wyrdstone')
        .map(({ bearer }) => bearer),
    ).toEqual(['Hans', 'Hans', undefined]);
  });

  it('HUNT-4 a warband keeps a shard for each that it carries, and the bearer earns 1 experience', () => {
    const game = laden().endTurn().step('ROUT-1 6 6', 'stand');
    expect(game.battle.spoils).toEqual([
      { side: 0, kind: 'wyrdstone', name: 'Wyrdstone', count: 2 },
    ]);
    expect(game.earned('Hans')).toBe(1);
    expect(game.last('HUNT-4.several').ruled).toBe(true);
  });
});
