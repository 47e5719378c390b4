import { addMarker, pickUp } from '../../../src/mordheim/battle/markers.ts';
import { egg } from '../../../src/scenarios/horrors/egg.ts';
import { horrors } from '../../../src/scenarios/horrors/index.ts';
import { battle, move, spot } from '../../support/battle.ts';

// Tile 0,0 is centred on 172, 172, and each row is 8" farther north. So the usual opening runs up
// x 172: start at y 172, corridor at 164, junction at 156, crossroads at 148 with its far edge at 144.

export const FAR_OFF = { Grim: { at: [172, 172] } };

/** The dice that draw each tile from the usual pile. */
export const DRAW = {
  corridor: 'HORROR-5 1',
  corner: 'HORROR-5 5',
  junction: 'HORROR-5 9',
  cavern: 'HORROR-5 13',
};
export const NOTHING = 'HORROR-6 3 4';

export function mine(us, them = FAR_OFF, setting = {}) {
  return battle({ us, them, scenario: horrors, prepare: (game) => game.step().step(), ...setting });
}

/** Hans, 1.5" from the crossroads' north edge. */
export function explorer(hans = {}, { us = {}, them = FAR_OFF, ...setting } = {}) {
  return mine({ Hans: { at: [172, 146], ...hans }, ...us }, them, setting);
}

export const toTheEdge = move('Hans', [172, 144.5]);

/** Hans finds a corridor, centred on 172, 140, and rolls for what is in it. */
export function found(dice, ...answers) {
  return explorer().order(toTheEdge, `${DRAW.corridor}, ${dice}`, ...answers);
}

export function lying(game, kind, ...places) {
  for (const place of places) addMarker(game.battle, kind, spot(place));
  return game;
}

export function bearing(game, name, kind = egg) {
  const who = game.warrior(name);
  pickUp(game.battle, { note: () => undefined }, who, addMarker(game.battle, kind, who));
  return game;
}

/** Answers a choice by the start of an option's label. */
export const labelled = (label) => (decision) =>
  decision.options.find((option) => option.label.startsWith(label)).id;
