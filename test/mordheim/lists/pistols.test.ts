import { describe, expect, it } from 'vitest';
import { oddsOfBlows } from '../../../src/mordheim/planning/odds.ts';
import { blows, charge, duel, shoot } from '../../support/battle.ts';
import { carries, knows } from './kit.ts';

const CAPTAIN = carries('sword', 'dagger', 'pistol', 'pistol');
const SHOT = shoot('Hans', 'Grim', 'pistol');
const attacksOf = (game) =>
  game
    .events('CC-8')
    .filter(({ who }) => who === 'Hans')
    .map(({ weapon, dice }) => `${dice.length} ${weapon}`);

describe('pistols in combat', () => {
  it.each([
    ['none', 'hit 1 1 1, hit 1', ['3 sword', '1 dagger']],
    ['pistol', 'hit 1 1 1, hit 1', ['3 sword', '1 pistol.in-combat']],
    ['pistol.brace', 'hit 1 1', ['2 pistol.in-combat']],
  ])('CC-11 only two weapons are in use, as the player picks: %s', (answer, dice, attacks) => {
    const game = duel({ ...CAPTAIN, A: 3 }, { A: 0 }).endTurn(dice, answer);
    expect(attacksOf(game)).toEqual(attacks);
    expect(attacksOf(game.endTurn('hit 1 1 1, hit 1')).slice(-2)).toEqual(['3 sword', '1 dagger']);
  });

  it('CC-11 the brace is advised to a man of one Attack, but not to one of three', () => {
    const usual = (A, dice) => {
      const game = duel({ ...CAPTAIN, A }, { A: 0 }).endTurn(dice, ({ options }) => options[0].id);
      return game.asked[0].options[0].label;
    };
    expect([usual(1, 'hit 1 1'), usual(3, 'hit 1 1 1, hit 1')]).toEqual([
      'Pistol + pistol',
      'Sword + pistol',
    ]);
  });

  it('CC-11 with a brace in his hands he does not parry, until the next round', () => {
    const game = duel(CAPTAIN, { I: 4 }).endTurn(
      'Grim hit 4, wound 1, Hans hit 1 1',
      'pistol.brace',
    );
    expect(game.endTurn('Grim hit 4, parry 5, hit 1, hit 1').events('PAR-2')).toHaveLength(1);
  });

  it('CC-11 a shield that he puts away for a pistol gives no save', () => {
    const game = duel(carries('axe', 'shield', 'pistol'), { I: 4 });
    expect(game.endTurn('Grim hit 4, wound 4, injury 1', 'pistol').state('Hans')).toBe(
      'knockedDown',
    );
  });

  it('CC-11 nothing that adds attacks fires a pistol twice', () => {
    const slayer = knows('ferocious-charge', { ...CAPTAIN, turn: { charged: true } });
    const game = duel(slayer, { A: 0 }).endTurn('hit 1 1', 'pistol.brace', 'use');
    expect(attacksOf(game)).toEqual(['2 pistol.in-combat']);
  });

  it('CC-11 he is not asked when his enemy is stunned', () => {
    expect(duel(CAPTAIN, { posture: 'stunned' }).endTurn().state('Grim')).toBe('outOfAction');
  });

  const fired = (hans) => duel(hans, { east: 3, A: 0 }).order(SHOT, 'hit 1').endTurn();
  const CHARGED = charge('Grim', 'Hans');

  it('CC-11 a pistol that he has just fired is empty', () => {
    const game = fired(carries('axe', 'pistol')).order(CHARGED).endTurn('hit 1');
    expect([attacksOf(game), game.last('CC-11.unloaded').ruled]).toEqual([['1 axe'], true]);
  });

  it('CC-11 the other of a brace is not', () => {
    const game = fired(CAPTAIN).order(CHARGED).endTurn('hit 1, hit 1', 'pistol');
    expect(game.asked[0].options.map(({ id }) => id)).toEqual(['pistol', 'none']);
  });

  it('CC-11 it is ready once he has had a turn to reload', () => {
    const game = fired(carries('axe', 'pistol')).endTurn().endTurn().order(CHARGED);
    expect(attacksOf(game.endTurn('hit 1, hit 1', 'pistol'))).toEqual([
      '1 axe',
      '1 pistol.in-combat',
    ]);
  });

  it('CC-11 pistols fired in a combat are reloaded before he shoots', () => {
    const game = duel(
      CAPTAIN,
      { A: 0 },
      {
        them: { Far: { north: 4 }, A: { at: [40, 40] }, B: { at: [42, 40] }, C: { at: [44, 40] } },
      },
    );
    game.endTurn('hit 4 1, wound 4, injury 6', 'pistol.brace').endTurn();
    expect(game.refusal(shoot('Hans', 'Far', 'pistol'))).toMatch(/reloading/);
  });

  it('CC-11 a preview shows the pistols that he would be advised to draw', () => {
    const game = duel(CAPTAIN);
    const { lines } = oddsOfBlows(game.battle, game.warrior('Hans'), game.warrior('Grim'));
    expect(lines.map(({ weapon, count }) => [weapon.id, count])).toEqual([['pistol.in-combat', 2]]);
    expect(game.warrior('Hans').turn.shotWith).toBeNull();
  });
});

describe('the crossbow pistol in combat', () => {
  it.each([
    [['axe', 'dagger'], 'hit 1, hit 1, hit 1', ['1 axe', '1 dagger']],
    [['axe', 'shield'], 'hit 1, hit 1', ['1 axe']],
    [['halberd'], 'hit 1, hit 1', ['1 halberd']],
  ])('crossbow-pistol shoots besides all the attacks of %j', (kit, dice, attacks) => {
    const game = blows(carries(...kit, 'crossbow-pistol'), {}, dice);
    expect(attacksOf(game)).toEqual(['1 crossbow-pistol.in-combat', ...attacks]);
  });

  it('crossbow-pistol cannot be parried, and leaves the parry for a blow', () => {
    const hans = { ...carries('axe', 'crossbow-pistol'), BS: 5 };
    const game = blows(hans, carries('sword'), 'hit 4, wound 1, hit 4, parry 5');
    expect(game.last('PAR-2').outcome).toBe('passed');
  });
});
