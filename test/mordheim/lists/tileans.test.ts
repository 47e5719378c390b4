import { describe, expect, it } from 'vitest';
import { LISTS } from '../../../src/mordheim/lists/index.ts';
import { blows, duel, feat, shot, strikers } from '../../support/battle.ts';
import { attacks, carries, charged, hits, knows, musteredAgainst, ofList } from './kit.ts';

describe('Tileans', () => {
  it('Remas has steadier Heroes, and Trantio more gold', () => {
    const leadership = (id) => LISTS[id].entries.map(({ profile }) => profile.Ld);
    expect([leadership('remas'), leadership('trantio')]).toEqual([
      [9, 8, 7, 7, 7, 7],
      [8, 7, 6, 7, 7, 7],
    ]);
    expect([LISTS.remas.gold, LISTS.trantio.gold]).toEqual([500, 600]);
  });

  it('tilean-pike strikes once, before a charging spear', () => {
    const game = charged({ I: 9, kit: ['spear'] }, { A: 2, kit: ['tilean-pike'] }, 'hit 1, hit 1');
    expect([strikers(game), attacks(game)]).toEqual([['Grim', 'Hans'], 2]);
  });

  it('tilean-pike reaches 3" with no combat', () => {
    const armed = (east) => duel(carries('tilean-pike'), { east });
    expect(hits(armed(3).order(feat('Hans', 'Thrust', 'shooting'), 'hit 4, wound 1'))).toEqual([
      'Grim S3',
    ]);
    expect(armed(3.5).feats('Hans', 'shooting')).toEqual([]);
  });

  it('cloak-and-dagger parries as a buckler', () => {
    const parried = (kit, dice) =>
      hits(blows({}, knows('cloak-and-dagger', { kit }), `hit 4, ${dice}`));
    expect([parried(['axe'], 'parry 5'), parried(['sword', 'dagger'], 'parry 1, parry 5')]).toEqual(
      [[], []],
    );
  });

  it('miraglean-crossbowman is +1 to hit with a crossbow, and miraglean-marksman with anything', () => {
    const needed = (rule, weapon) =>
      shot(knows(rule, carries(weapon)), {}, 'hit 1').needed('SHOOT-8');
    expect(['crossbow', 'bow'].map((weapon) => needed('miraglean-crossbowman', weapon))).toEqual([
      3, 4,
    ]);
    expect(needed('miraglean-marksman', 'bow')).toBe(3);
  });

  it('memory-of-the-red-pox hates Skaven', () => {
    const game = ofList(duel(knows('memory-of-the-red-pox'), { A: 0 }), 1, 'skaven').endTurn(
      'hit 1, hit 1',
    );
    expect(game.last('CC-8').rerolledBy).toBe('memory-of-the-red-pox');
  });

  it('sack-of-remas re-rolls Rout tests against Dark Elves only', () => {
    const us = { Hans: knows('sack-of-remas'), Dead: { place: 'outOfAction' } };
    expect(
      musteredAgainst('dark-elves', us).step('ROUT-1 6 6, ROUT-1 1 1', 'stand').battle.result,
    ).toBeNull();
    expect(musteredAgainst('skaven', us).step('ROUT-1 6 6', 'stand').battle.result.winners).toEqual(
      [1],
    );
  });
});
