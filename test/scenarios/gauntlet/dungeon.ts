import { pickUp } from '../../../src/mordheim/battle/markers.ts';
import { gauntlet } from '../../../src/scenarios/gauntlet/index.ts';
import { treasureOf } from '../../../src/scenarios/gauntlet/treasure.ts';
import { battle, move } from '../../support/battle.ts';

// The treasure is at 32, 32. Red's corridor runs from y 28 to 36: home from x 4 to 8, traps to 24.
// Blue's is its mirror: traps from x 40 to 56, home to 60.

export const HERO = { rank: 'hero' };
export const FAR_OFF = { Grim: { at: [58, 32] } };

/** The dice that pick each trap. */
export const TRAP = {
  ball: 'GAUNT-4 1 1',
  pit: 'GAUNT-4 1 2',
  cage: 'GAUNT-4 2 3',
  arrows: 'GAUNT-4 3 4',
  terror: 'GAUNT-4 4 4',
  snare: 'GAUNT-4 5 5',
  poison: 'GAUNT-4 6 6',
};

/** The usual dungeon with its rubble and wyrdstone cleared away. `them: null` is a solo game. */
export function dungeon(us, them = FAR_OFF, setting = {}) {
  const prepare = (game) => {
    const { battle: state } = game.step().step('GAUNT-1.wyrdstone 1');
    const pieces = state.table.pieces.filter(({ kind }) => kind !== 'rubble');
    state.table = { ...state.table, pieces };
    state.markers = state.markers.filter(({ look }) => look !== 'wyrdstone');
  };
  return battle({ us, them, scenario: gauntlet, prepare, ...setting });
}

/** Hans starts in the traps at 16, 32 and springs one as he sets out to walk 2" east. */
export function sprung(dice, hans = {}, { us = {}, them = FAR_OFF, ...setting } = {}) {
  const game = dungeon({ Hans: { at: [16, 32], ...hans }, ...us }, them, setting);
  return game.order(move('Hans', [18, 32]), `GAUNT-2 6, ${dice}`);
}

/** Hans walks up to the treasure, and ends at 31.1, 32. */
export function lifted(dice = '', hans = {}, { us = {}, them = FAR_OFF, ...setting } = {}) {
  const game = dungeon({ Hans: { at: [29, 32], ...hans }, ...us }, them, setting);
  return game.order(move('Hans', [31.1, 32]), dice);
}

export function bearing(game, name) {
  pickUp(game.battle, { note: () => undefined }, game.warrior(name), treasureOf(game.battle));
  return game;
}
