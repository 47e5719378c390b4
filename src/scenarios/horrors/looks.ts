import barrel from '@iconify-icons/game-icons/barrel';
import dinosaurEgg from '@iconify-icons/game-icons/dinosaur-egg';
import flame from '@iconify-icons/game-icons/flame';
import warPick from '@iconify-icons/game-icons/war-pick';
import type { Badge, Look } from '../../kit/index.ts';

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

const FLAMES =
  'M.88-.35Q1.15 0 1.5-.35 1.6 .1 .88 .35ZM.9 .3Q.8 .96 1.15 .61 1.25 1.06 .45 .84ZM.5 .81Q-.09 1.48 .26 1.13 .36 1.58-.19 .93ZM-.14 .94Q-1.1 1.3-.75 .95-.65 1.4-.74 .59ZM-.71 .63Q-1.76 .51-1.41 .16-1.31 .61-.95-.03ZM-.95 .03Q-1.76-.51-1.41-.86-1.31-.41-.71-.63ZM-.74-.59Q-1.1-1.3-.75-1.65-.65-1.2-.14-.94ZM-.19-.93Q-.09-1.48 .26-1.83 .36-1.38 .5-.81ZM.45-.84Q.8-.96 1.15-1.31 1.25-.86 .9-.3Z';

export const ON_FIRE: Badge = {
  icon: flame,
  colour: '#ffc93c',
  under: `<path d="${FLAMES}" fill="#ffc93c" stroke="#d9381a" stroke-width=".12"/>`,
};
