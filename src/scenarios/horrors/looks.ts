import barrel from '@iconify-icons/game-icons/barrel';
import dinosaurEgg from '@iconify-icons/game-icons/dinosaur-egg';
import warPick from '@iconify-icons/game-icons/war-pick';
import type { Look } from '../../kit/index.ts';

export const EGG: Look = {
  name: 'egg',
  icon: dinosaurEgg,
  colour: '#ffe9c2',
  gleam: 4.5,
  sign: 'Egg',
};
export const KEG: Look = { name: 'keg', icon: barrel, colour: '#e0a262', sign: 'K' };
/** The boulders themselves are scenery. This shows the digging that is left. */
export const CAVE_IN: Look = {
  name: 'cave-in',
  icon: warPick,
  plaque: true,
  overhead: true,
  sign: '×',
};
