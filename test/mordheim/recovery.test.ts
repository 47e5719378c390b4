import { describe, expect, it } from 'vitest';
import { NOBODY } from '../../src/table/scene.ts';
import { duel, move, shoot, wall } from '../support/battle.ts';

const DOWN = { posture: 'knockedDown' };
const FAR = { at: [45, 45] };
const RECOVERY = { stage: 'recovery' };

describe('standing up', () => {
  const helped = (otto) =>
    duel(
      { ...DOWN, at: [20, 24] },
      { at: [20.985, 24] },
      { us: { Otto: { A: 0, ...otto } }, ...RECOVERY },
    );
  const BESIDE = { at: [21.97, 24] };

  it('REC-3 he may stay down while a friend fights his enemy, and is then not struck', () => {
    const game = helped(BESIDE).step('', 'stay-down').endTurn('Grim hit 1');
    expect([game.state('Hans'), game.last('CC-8').whom]).toEqual(['knockedDown', 'Otto']);
  });

  it('REC-3 one who stays down may crawl out of the fight, and one who stands may not leave', () => {
    const crawl = move('Hans', [18, 24]);
    expect(helped(BESIDE).step('', 'stay-down').refusal(crawl)).toBeUndefined();
    expect(helped(BESIDE).step('', 'stand-up').refusal(crawl)).toMatch(/stood up/);
  });

  it('REC-3 he is asked if a friend could charge in, with standing up first', () => {
    const [{ options }] = helped({ at: [26, 24] }).step().assumed;
    expect(options.map(({ id }) => id)).toEqual(['stand-up', 'stay-down']);
  });

  it.each([
    ['in the open', () => duel(DOWN, FAR, RECOVERY)],
    ['in a fight with no help near', () => helped({ at: [40, 40] })],
  ])('REC-3 %s he stands up unasked', (_, start) => {
    const game = start().step();
    expect([game.state('Hans'), game.assumed]).toEqual(['standing', []]);
  });
});

describe('flight', () => {
  it('REC-1 a fleeing warrior who is knocked down is still fleeing', () => {
    const game = duel({ kit: ['bow'] }, { east: 3, fleeing: true });
    game.order(shoot('Hans', 'Grim'), 'hit 4, wound 4, injury 1');
    expect(game.warrior('Grim')).toMatchObject({ posture: 'knockedDown', fleeing: true });
  });

  const floored = (posture) => duel({ posture, fleeing: true }, { ...FAR, ...DOWN }, RECOVERY);

  it('FLEE-2 if he fails to rally and stands, he runs half as far; if he stays down, nowhere', () => {
    const up = floored('knockedDown').until('moves', 'REC-1 6 6, FLEE-2 4 4', 'stand-up');
    expect(up.at('Hans')).toEqual([16, 24, 0]);
    const down = floored('knockedDown').until('moves', 'REC-1 6 6', 'stay-down');
    expect(down.at('Hans')).toEqual([20, 24, 0]);
  });

  it('REC-1 a stunned one takes no test, and does not run', () => {
    expect(floored('stunned').endTurn().warrior('Hans')).toMatchObject({ x: 20, fleeing: true });
  });

  it('FLEE-1 one who is cornered is still fleeing, and strikes no blows', () => {
    const terrain = [
      wall([19, 19.5], [23, 25]),
      wall([19, 22], [23, 23.5]),
      wall([19, 22], [24.5, 25]),
    ];
    const game = duel({ fleeing: true }, {}, { terrain }).endTurn('FLEE-2 3 3, Grim hit 1');
    expect(game.state('Hans')).toBe('fleeing');
    expect(game.last('FLEE-1.cornered').ruled).toBe(true);
  });
});

describe('creatures', () => {
  it('ALL-3 one takes no test for stupidity or to rally, and stands up unasked', () => {
    const grim = { east: 5, rules: ['PSY-10'], fleeing: true, ...DOWN };
    const game = duel({}, grim, { ...RECOVERY, side: NOBODY, round: 2 });
    Object.assign(game.warrior('Grim'), { owner: NOBODY, side: NOBODY });
    expect([game.step().state('Grim'), game.assumed]).toEqual(['standing', []]);
  });
});

describe('the Rout test', () => {
  function mob(size, fallen, spec) {
    const us = Object.fromEntries(
      Array.from({ length: size - 1 }, (_, i) => [
        `W${i}`,
        i < fallen ? { ...spec, place: 'outOfAction' } : { at: [2 + 2 * i, 2] },
      ]),
    );
    return duel({ rank: 'leader' }, FAR, { us, ...RECOVERY });
  }

  it('ROUT-1 a mob of 13 tests after 4 Orcs or 8 Goblins, and not 7', () => {
    const GOBLIN = { rules: ['not-orcs'] };
    expect(mob(13, 7, GOBLIN).step().asked).toEqual([]);
    expect(mob(13, 8, GOBLIN).step('ROUT-1 1 1', 'stand').asked).toHaveLength(1);
    expect(mob(13, 4, {}).step('ROUT-1 1 1', 'stand').asked).toHaveLength(1);
  });

  it('ROUT-1 a holy relic passes it for the leader, but not for one who stands in', () => {
    const bearer = (rank) =>
      duel({ rank, kit: ['holy-relic'] }, FAR, {
        us: { Dead: { place: 'outOfAction' } },
        ...RECOVERY,
      });
    expect(bearer('leader').step('', 'stand').battle.result).toBeNull();
    expect(bearer('hero').step('ROUT-1 6 6', 'stand').battle.result.winners).toEqual([1]);
  });
});
