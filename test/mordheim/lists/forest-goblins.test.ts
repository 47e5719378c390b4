import { expect, it } from 'vitest';
import { belongingsOf } from '../../../src/mordheim/campaign/belongings.ts';
import { band } from '../../campaign/camp.ts';
import { blows, cast, duel, shoot } from '../../support/battle.ts';
import { attacks, begun, carries, FAR, knows } from './kit.ts';

const RECOVERY = { stage: 'recovery' };
const tests = (hans, grim, dice = '') =>
  duel(hans, grim, RECOVERY).step(dice).events('ANIM-1').length;

it('quarrelsome has a Hero test for animosity, until he is even-tempered', () => {
  const brave = (...more) => ({ rank: 'hero', rules: ['ANIM-1', 'quarrelsome', ...more] });
  expect([tests(brave(), FAR, 'ANIM-1 2'), tests(brave('even-tempered'), FAR)]).toEqual([1, 0]);
});

it('red-toof takes no animosity test with an enemy in charge range', () => {
  const hans = { rules: ['ANIM-1', 'red-toof'] };
  expect([tests(hans, { east: 7.9 }), tests(hans, { east: 8.1 }, 'ANIM-1 2')]).toEqual([0, 1]);
});

it('slugga throws three times', () => {
  const game = duel(knows('slugga', carries('throwing-knives')), { east: 3 });
  const order = shoot('Hans', 'Grim', 'throwing-knives');
  for (let i = 0; i < 3; i++) game.order(order, 'hit 1');
  expect(game.refusal(order)).toMatch(/already shot/);
});

it('gigantic-spider-venom stuns on a 2', () =>
  expect(blows(knows('gigantic-spider-venom'), {}, 'hit 4, wound 4, injury 2').state('Grim')).toBe(
    'stunned',
  ));

it('ride-gigantic-spider moves 6", saves on 6, and lets the enemy pick whom he hits', () => {
  const us = { Legs: { kind: 'gigantic-spider', rules: ['LARGE-1'], W: 3, north: 3 } };
  const mounted = () => {
    const grim = { east: 0, of: 'Legs', I: 9 };
    const game = duel(knows('ride-gigantic-spider'), { ...grim, east: 9 }, { us });
    begun(game, '', 'Legs').endTurn();
    game.warrior('Grim').x -= 9;
    return game;
  };
  expect(mounted().warrior('Hans').profile.M).toBe(6);
  const back = 'hit 1 1, hit 1';
  expect(mounted().endTurn(`hit 4, wound 4, save 6, ${back}`, 'rider').needed('ARM-1')).toBe(6);
  const bitten = mounted().endTurn(`hit 4, riding.comrade.wound 6, ${back}`, 'beast');
  expect([bitten.needed('riding.comrade.wound'), bitten.state('Legs')]).toEqual([6, 'reserve']);
});

it('magic-gubbinz re-roll a failed spell on 4+', () => {
  const tried = (dice) =>
    duel({ kit: ['magic-gubbinz'], spells: ['idol-of-gork'] }, FAR)
      .order(cast('Hans', 'idol-of-gork'), dice)
      .warrior('Hans').profile.A;
  expect([
    tried('magic-gubbinz 4, cast 1 1, cast 6 6'),
    tried('magic-gubbinz 3, cast 1 1'),
  ]).toEqual([2, 1]);
});

it('poisoned-weapon adds 1 to injury rolls', () =>
  expect(
    blows(carries('sword', 'poisoned-weapon'), {}, 'hit 4, wound 4, injury 4').state('Grim'),
  ).toBe('outOfAction'));

it('red-toof-jewellery doubles his attacks, and cannot be taken off', () => {
  expect(attacks(blows(carries('sword', 'red-toof-jewellery'), {}, 'hit 1 1'))).toBe(2);
  const roster = band('forest-goblins', ['brave', { equipment: ['red-toof-jewellery', 'axe'] }]);
  expect(belongingsOf(roster, roster.members[0])).toEqual(['axe']);
});
