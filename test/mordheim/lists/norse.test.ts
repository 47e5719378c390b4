import { describe, expect, it } from 'vitest';
import { blows, duel, shot } from '../../support/battle.ts';
import { CHARGE, charged, hits, knows } from './kit.ts';

describe('Norse Explorers', () => {
  it('barbarian-courage re-rolls Fear tests, and takes no All Alone test', () => {
    const hans = knows('barbarian-courage', { A: 0 });
    const game = duel(hans, knows('PSY-1', { east: 3 })).order(CHARGE, 'PSY-3 6 6, PSY-3 1 1');
    expect(game.gap('Hans', 'Grim')).toBe(0);
    const them = { Other: { north: 0, A: 0 } };
    expect(duel(hans, { A: 0 }, { them }).endTurn().events('ALONE-1')).toEqual([]);
  });

  it('berserk-charge re-rolls a charge’s misses with an axe or a double-handed weapon only', () => {
    const rerolled = (weapon, dice) =>
      charged(knows('berserk-charge', { kit: [weapon] }), {}, dice).last('CC-8').rerolledBy;
    expect(rerolled('axe', 'hit 1, hit 1')).toBe('berserk-charge');
    expect(rerolled('double-handed-weapon', 'hit 1, hit 1')).toBe('berserk-charge');
    expect(rerolled('sword', 'hit 1')).toBeUndefined();
  });

  it('crushing-blow cannot be parried', () => {
    expect(
      blows(knows('crushing-blow'), { kit: ['sword'] }, 'hit 4, wound 1').events('PAR-2'),
    ).toEqual([]);
  });

  it('shield-master parries with a shield, and keeps its save', () => {
    const grim = knows('shield-master', { kit: ['axe', 'shield'] });
    const game = blows({}, grim, 'hit 4, parry 4, wound 4, save 6');
    expect([game.needed('PAR-2'), game.needed('ARM-1')]).toEqual([5, 6]);
  });

  it('throwing-axes are thrown as knives are', () => {
    const game = shot({ kit: ['throwing-axes'], S: 4 }, { east: 6 }, 'hit 4, wound 1');
    expect([game.needed('SHOOT-8'), hits(game)]).toEqual([4, ['Grim S4']]);
  });

  it('wolf-pack stays out of a battle that the Wulfen misses', () => {
    const fielded = (kind) => {
      const us = { Wolf: knows('wolf-pack') };
      return duel({ kind }, {}, { us, stage: 'setUp' }).step().battle.warriors.length;
    };
    expect([fielded('wulfen'), fielded('jarl')]).toEqual([3, 2]);
  });
});
