import { describe, expect, it } from 'vitest';
import { isFrenzied } from '../../../src/mordheim/battle/psychology.ts';
import { duel, move, TO, wall } from '../../support/battle.ts';
import { CHARGE, conceded, FAR, knows } from './kit.ts';

const RECOVERY = { stage: 'recovery' };

describe('Squigs', () => {
  function squig(grim, setting = {}) {
    const us = { Snit: { rules: ['ANIM-1'], rank: 'hero', west: 3 } };
    return duel(
      knows('bounding'),
      { east: 6, A: 0, ...grim },
      { us, ...RECOVERY, ...setting },
    ).step('bounding 5 6');
  }

  it('bounding takes it into a fearsome enemy whatever it rolls, and a failure only has it hit on 6s', () => {
    const game = squig({ rules: ['PSY-1'] }).order(CHARGE, 'PSY-2 6 6');
    expect(game.gap('Hans', 'Grim')).toBe(0);
    expect(game.endTurn('hit 5').needed('CC-8')).toBe(6);
  });

  it('bounding is no declared charge: nobody intercepts it, and it need not see its enemy', () => {
    expect(squig({}, { them: { Guard: { at: [24, 26] } } }).order(CHARGE).asked).toEqual([]);
    const terrain = [wall([23, 23.3], [22.5, 25.5])];
    expect(squig({}, { terrain }).order(CHARGE).gap('Hans', 'Grim')).toBe(0);
  });

  it('wild it tests for fear of whomever it runs into', () => {
    const game = duel(knows('bounding'), { east: 4, rules: ['PSY-1'] }, RECOVERY);
    game.until('shooting', `bounding 3 3, ${TO.east}, PSY-2 6 6`);
    expect(game.warrior('Hans').turn.afraid).toBe(true);
  });
});

describe('mad cap mushrooms', () => {
  function fanatic(grim = FAR) {
    const hans = { rules: ['not-orcs'], kit: ['ball-and-chain', 'mad-cap-mushrooms'] };
    return duel(hans, grim, { ...RECOVERY, prepare: (game) => game.step() });
  }

  it('ball-and-chain does nothing until he takes them: he walks as ordered, and keeps them', () => {
    const game = fanatic().order(move('Hans', [23, 24]), '', 'save');
    expect([game.at('Hans'), isFrenzied(game.warrior('Hans'))]).toEqual([[23, 24, 0], false]);
    const { usedUp, aftermath } = conceded(game.endTurn()).warrior('Hans');
    expect([usedUp, aftermath]).toEqual([[], []]);
  });

  it('ball-and-chain whirls from the turn in which he takes them, with no roll to master it', () => {
    const game = fanatic().endTurn('', 'save').endTurn();
    game.endTurn('ball-and-chain.move 2 2', 'take', 'east');
    expect([game.at('Hans'), game.warrior('Hans').hands]).toEqual([
      [24, 24, 0],
      ['ball-and-chain'],
    ]);
    const { usedUp, aftermath } = conceded(game).warrior('Hans');
    expect([usedUp, aftermath]).toEqual([['mad-cap-mushrooms'], ['ball-and-chain.move']]);
  });

  it('mad-cap-mushrooms are the usual answer once an enemy is near', () => {
    const usual = (grim) => fanatic(grim).step('', 'save').asked[0].options[0].id;
    expect([usual(FAR), usual({ east: 10 })]).toEqual(['save', 'take']);
  });
});
