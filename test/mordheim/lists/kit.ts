import { problemsOf } from '../../../src/mordheim/roster/index.ts';
import { battle, cast, charge, duel } from '../../support/battle.ts';

// Shorthand that the tests of the lists share.

export const CHARGE = charge('Hans', 'Grim');
export const FAR = { at: [45, 45] };
export const PLATE = { kit: ['gromril-armour'] };

export const knows = (rule, more = {}) => ({ rules: [rule], ...more });
export const carries = (...kit) => ({ kit });
export const hits = (game) =>
  game.events('WND-3').map(({ whom, strength }) => `${whom} S${strength}`);
export const effects = (game, name = 'Hans') => game.warrior(name).effects.map(({ rule }) => rule);
export const attacks = (game) => game.events('CC-8').flatMap(({ dice }) => dice).length;

/** Hans charges Grim from 3", and the round is fought. Grim has no attacks unless he is given some. */
export function charged(hans, grim, dice, ...answers) {
  return duel(hans, { east: 3, A: 0, ...grim })
    .order(CHARGE)
    .endTurn(dice, ...answers);
}

/** Hans knows one spell. `refusal` tries the order to cast it, and `works` casts it with two 6s. */
export function caster(spell, hans = {}, grim = { east: 2 }, setting = {}) {
  const game = duel({ spells: [spell], ...hans }, grim, setting);
  return {
    game,
    refusal: (aim?) => game.refusal(cast('Hans', spell, aim)),
    works: (aim?, dice = '', ...answers) =>
      game.order(cast('Hans', spell, aim), `cast 6 6, ${dice}`, ...answers),
  };
}

/** Plays what comes before a battle, and then places everyone as usual. */
export function mustered(us, them, dice = '', ...answers) {
  const prepare = (game) => game.step(dice, ...answers);
  return battle({ us, them, prepare });
}

/** Says which list a seat's warband is from. */
export function ofList(game, seat, list) {
  game.battle.sides[seat].list = list;
  return game;
}

/** Hans's side concedes, which ends the battle. */
export function conceded(game, dice = '') {
  return game.order({ type: 'concede' }, dice);
}

/** Hans leads a warband that has lost one of its three, and is about to take a Rout test. */
export function shaken(hans) {
  const us = { Otto: { west: 2 }, Dead: { place: 'outOfAction' } };
  return duel({ rank: 'leader', ...hans }, FAR, { us, stage: 'recovery' });
}

/** Every rule that a roster breaks, as one text. */
export const faults = (roster, terms = {}) =>
  problemsOf(roster, terms)
    .map(({ message }) => message)
    .join(' ');
/** Plays the last step of setting up, with everyone where he has been put. */
export function begun(game, dice = '', ...answers) {
  Object.assign(game.battle, { stage: 'setUp', setUpSteps: game.scenario.setUp.length - 1 });
  return game.step(dice, ...answers);
}

/** Plays the moment after the set-up, with everyone where he is. */
export function afterSetUp(game, ...answers) {
  Object.assign(game.battle, { stage: 'setUp', setUpSteps: game.scenario.setUp.length - 1 });
  return game.step('', ...answers);
}

/** `us` have mustered against a far-off warband of a list, and their turn is about to open. */
export function musteredAgainst(list, us) {
  const prepare = (game) => ofList(game, 1, list).step();
  return battle({ us, them: { Grim: FAR }, prepare, stage: 'recovery' });
}
