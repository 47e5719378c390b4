import { noExperience } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { weaponsTraining } from '../../skills/fighting.ts';
import { weaponsExpert } from '../../skills/shooting.ts';
import { inEveryMetal, rare } from '../../wares.ts';
import { RAPIERS } from '../rapier.ts';
import * as own from './rules.ts';
import { banditSkills } from './skills.ts';

const BANDIT = prices('dagger hammer axe sword spear 2H throwing-axes light shield helmet');
const COWARD = prices('dagger spear sling');
const MAN = '4 3 3 3 3 1 3 1 7';

export const hochlandBandits = defineWarband({
  id: 'hochland-bandits',
  name: 'Hochland Bandits',
  source: 'Nemesis Crown, by the Nemesis Crown development team',
  grade: '1b',
  aka: ['Bandits'],
  tags: ['human', 'mercenary', 'bandit'],
  maxSize: 12,
  rules: [own.foragers, own.fences],
  skills: [banditSkills],
  items: [
    ...RAPIERS,
    ...inEveryMetal(own.mainGauche, { ...rare(7), only: ['list:hochland-bandits'] }),
  ],
  entries: [
    row('bandit-prince', 'Bandit Prince', 60, '4 4 3 3 3 1 4 1 8', {
      emblem: 'bandit',
      ...leader('C Sh St Sp bandit'),
      equipment: BANDIT,
    }),
    row('footpad', 'Footpad', 45, MAN, {
      emblem: 'cloak-dagger',
      ...heroes(2, 8, 'C Sh Sp bandit'),
      equipment: BANDIT,
      rules: [own.concealment],
    }),
    row('bandit-duelist', 'Duelist', 45, '4 4 4 3 3 1 4 1 7', {
      emblem: 'crossed-pistols',
      aka: ['Duellist'],
      ...heroes(1, 12, 'C Sh Sp bandit'),
      equipment: prices('dagger rapier main-gauche sword spear shield', {
        pistol: 20,
        'duelling-pistol': 30,
        buckler: 10,
      }),
      rules: [own.swordmaster],
      skills: [weaponsTraining, weaponsExpert],
    }),
    row('huckster', 'Huckster', 40, '4 2 3 2 3 1 3 1 6', {
      emblem: 'two-coins',
      ...heroes(1, 8, 'C A bandit'),
      equipment: COWARD,
      rules: [own.convincingManner, own.slickOperator],
    }),
    row('bandit-thug', 'Thug', 30, '4 3 3 4 3 1 3 1 7', { emblem: 'wood-club', equipment: BANDIT }),
    row('looter', 'Looter', 25, '4 2 4 3 3 1 3 1 6', {
      emblem: 'robber-mask',
      max: 4,
      equipment: COWARD,
      rules: [own.looting],
    }),
    row('blackheart', 'Blackheart', 35, MAN, {
      emblem: 'bleeding-heart',
      max: 2,
      equipment: BANDIT,
      rules: [own.blackhearted],
    }),
    row('poacher', 'Poacher', 35, '4 3 4 3 3 1 3 1 7', {
      emblem: 'bow-arrow',
      max: 2,
      equipment: prices('dagger spear short-bow bow long-bow crossbow helmet'),
      rules: [own.trailblazer],
    }),
    row('gutterscum', 'Gutterscum', 10, '4 2 2 3 3 1 3 1 6', {
      emblem: 'hood',
      equipment: COWARD,
      rules: [noExperience],
    }),
  ],
  readyMade: {
    name: 'The Toll Takers',
    about: 'Highway robbers, with a silver tongue to keep the enemy guessing.',
    units: [
      ['bandit-prince', 'Prince Rudiger', 'axe hammer dagger'],
      ['footpad', 'Quiet Anselm', 'hammer dagger'],
      ['huckster', 'Honest Otto', 'dagger sling'],
      ['poacher', 'Poachers', 'dagger crossbow', 'Fuchs, Old Dachs'],
      ['bandit-thug', 'Thugs', 'hammer dagger', 'Brock, Ulf, Hagen, Big Jost, Klotz'],
      ['looter', 'Looters', 'dagger sling', 'Magpie, Fingers'],
    ],
  },
});
