import { expect, it } from 'vitest';
import { blows, duel, shot, wall } from '../../support/battle.ts';
import { carries, knows, PLATE } from './kit.ts';

it('puny-halfling is stunned on a 2, and knocked down on a 1', () => {
  const after = (roll) =>
    blows({}, knows('puny-halfling'), `hit 4, wound 4, injury ${roll}`).state('Grim');
  expect([after(1), after(2)]).toEqual(['knockedDown', 'stunned']);
});

it('inspired-cooking re-rolls the misses of Halflings within 6"', () => {
  const rerolled = (west, dice) =>
    duel(knows('puny-halfling'), { A: 0 }, { us: { Chef: knows('inspired-cooking', { west }) } })
      .endTurn(dice)
      .last('CC-8').rerolledBy;
  expect([rerolled(6, 'hit 1, hit 1'), rerolled(6.5, 'hit 1')]).toEqual([
    'inspired-cooking',
    undefined,
  ]);
});

it('sneaky-thief is -1 to be shot', () => {
  expect(shot({}, knows('sneaky-thief'), 'hit 1').needed('SHOOT-8')).toBe(5);
});

it('scouts-eyesight finds the hidden at twice his Initiative', () => {
  const terrain = [wall([24, 24.5], [20, 28])];
  const isHidden = (hans) =>
    duel(hans, { east: 4.5, hidden: true }, { terrain }).step().warrior('Grim').hidden;
  expect([isHidden({}), isHidden(knows('scouts-eyesight'))]).toEqual([true, false]);
});

it('cleaver is an axe, kitchen-knife a dagger and tenderiser a club', () => {
  const save = (weapon) => blows(carries(weapon), PLATE, 'hit 4, wound 4, save 6').needed('ARM-1');
  expect([save('cleaver'), save('kitchen-knife')]).toEqual([5, 3]);
  expect(blows(carries('tenderiser'), {}, 'hit 4, wound 4, injury 2').state('Grim')).toBe(
    'stunned',
  );
});

it('ladle leaves only a shield’s save', () => {
  const game = blows(
    carries('ladle'),
    carries('axe', 'shield', 'gromril-armour'),
    'hit 4, wound 4, save 6',
  );
  expect(game.needed('ARM-1')).toBe(6);
  expect(blows(carries('ladle'), PLATE, 'hit 4, wound 4, injury 1').events('ARM-1')).toEqual([]);
});

it('ladle makes the victim drop his weapon on a 6 to hit, for the battle only', () => {
  const grim = (roll) =>
    blows(carries('ladle'), carries('axe', 'dagger'), `hit ${roll}, wound 1`).warrior('Grim');
  expect(grim(6)).toMatchObject({ hands: ['dagger'], usedUp: [] });
  expect(grim(5).hands).toEqual(['axe', 'dagger']);
});

it('cooking-pot-helmet turns a stun on 5+', () => {
  const after = (roll) =>
    blows(
      {},
      carries('cooking-pot-helmet'),
      `hit 4, wound 4, injury 3, cooking-pot-helmet ${roll}`,
    ).state('Grim');
  expect([after(4), after(5)]).toEqual(['stunned', 'knockedDown']);
});
