import { battle, spot } from '../support/battle.ts';

/** Ready for the scenario’s first step, on a table that has only `terrain`. */
export function mustered(scenario, { us = { Hans: {} }, them = { Grim: {} }, terrain = [] } = {}) {
  const options = { terrain: 'by-hand' };
  return battle({ scenario, us, them, terrain, options, stage: 'setUp' }).step();
}

export const NO_TERRAIN = { type: 'done' };

export const HERO = { rank: 'hero' };

export const put = (who, ...at) => ({ who, at: spot(at) });

/** Blue has lost enough to test, fails, and so ends the game in Red's favour. */
export const blueRouts = (game) => game.endTurn().step('ROUT-1 6 6', 'stand');

export const shardsOf = ({ battle }) =>
  [0, 1].map((seat) => battle.spoils.find(({ side }) => side === seat)?.count ?? 0);

/** Plays `steps` of the set-up, and then stages the battle as `battle` does. */
export function staged(scenario, steps, setting) {
  const prepare = (game) => steps(game.step());
  return battle({ scenario, options: { terrain: 'by-hand' }, prepare, ...setting });
}

/** Blue's leader, far away, and a loss that makes him test. */
export const SHAKEN = {
  Grim: { at: [46, 12], rank: 'leader' },
  Lost: { at: [46, 14], place: 'outOfAction' },
};
