import { addEffect, hasEffect } from '../../../src/mordheim/battle/effects.ts';
import { markWaysOut } from '../../../src/scenarios/eerie-downs/escape.ts';
import { eerieDowns } from '../../../src/scenarios/eerie-downs/index.ts';
import { lost } from '../../../src/scenarios/eerie-downs/lost.ts';
import { battle } from '../../support/battle.ts';

export const FAR_OFF = { Grim: { at: [44, 4] } };
export const CLEAR_AIR = 'DOWNS-2 6 6 6 6';

/** A bare moor. Red came from the west and escapes by the east. A warrior may start `lost`. */
export function moor(us, them = FAR_OFF, setting = {}) {
  const prepare = ({ battle: state }) => {
    [state.sides[0].edge, state.sides[1].edge] = ['west', 'east'];
    markWaysOut(state);
  };
  const game = battle({ us, them, scenario: eerieDowns, prepare, ...setting });
  for (const [name, spec] of Object.entries({ ...us, ...them }))
    if (spec.lost) addEffect(game.battle, game.warrior(name), lost);
  return game;
}

export const isLost = (game, name) => hasEffect(game.warrior(name), lost);
