import { fear } from '../../../battle/psychology.ts';
import { animal, large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { chaosRituals } from '../../spells/chaos.ts';
import { bloodgreed, drunken, trample, woodlandDweller } from './rules.ts';
import { beastmanSkills } from './skills.ts';

const BEASTMAN = race('beastman', '5 7 6 4 5 4 6 4 9');
const UNGOR = race('ungor', '6 6 6 4 4 3 7 4 7');
const CENTIGOR = race('centigor', '9 7 6 4 5 4 6 4 9');
const MINOTAUR = race('minotaur', '6 6 5 5 5 5 6 5 9');

export const BEAST = {
  race: BEASTMAN,
  equipment: prices('dagger club axe sword halberd 2H light heavy shield helmet'),
};

export const beastmen = defineWarband({
  id: 'beastmen',
  name: 'Beastmen Raiders',
  source: 'Empire in Flames',
  grade: '1a',
  place: 4,
  aka: ['Beastman Raider'],
  tags: ['chaos', 'evil', 'beastman'],
  hires: { only: [] },
  skills: [beastmanSkills],
  entries: [
    row('chieftain', 'Chieftain', 65, '5 4 3 4 4 1 4 1 7', {
      emblem: 'horned-skull',
      ...leader('C St Sp beastmen'),
      ...BEAST,
    }),
    row('beastman-shaman', 'Beastman Shaman', 45, '5 4 3 3 4 1 3 1 6', {
      emblem: 'voodoo-doll',
      aka: ['Shaman'],
      ...heroes(1, 11, 'C Sp beastmen'),
      ...BEAST,
      never: ['armour'],
      rules: [chaosRituals],
    }),
    row('bestigor', 'Bestigor', 45, '5 4 3 4 4 1 3 1 7', {
      emblem: 'bull-horns',
      ...heroes(2, 8, 'C St beastmen'),
      ...BEAST,
    }),
    row('centigor', 'Centigor', 80, '8 4 3 4 4 1 2 1 7', {
      emblem: 'centaur',
      ...heroes(1, 8, 'C St beastmen'),
      ...BEAST,
      race: CENTIGOR,
      rules: [trample, drunken, woodlandDweller],
    }),
    row('ungor', 'Ungor', 25, '5 3 3 3 3 1 3 1 6', {
      emblem: 'stone-spear',
      race: UNGOR,
      equipment: prices('dagger club axe spear shield'),
      talent: 'reroll',
    }),
    row('gor', 'Gor', 35, '5 4 3 3 4 1 3 1 6', { emblem: 'goat', max: 5, ...BEAST }),
    row('chaos-warhound', 'Chaos Warhound', 15, '7 4 0 4 3 1 3 1 5', {
      emblem: 'wolf-howl',
      aka: ['Warhound', 'Warhound of Chaos', 'Chaos Hound'],
      max: 5,
      rules: [animal],
    }),
    row('minotaur', 'Minotaur', 200, '6 4 3 4 4 3 4 3 8', {
      emblem: 'minotaur',
      max: 1,
      ...BEAST,
      race: MINOTAUR,
      rules: [fear, large, bloodgreed],
      talent: 'reroll',
    }),
  ],
  readyMade: {
    name: 'Beastman Herd',
    about: 'Fast, tough raiders who never shoot.',
    units: [
      ['chieftain', 'Kharzag', 'axe club dagger'],
      ['beastman-shaman', 'Old Twisthorn', 'club dagger'],
      ['bestigor', 'Brakk', 'club club dagger'],
      ['bestigor', 'Gorthak', 'club club dagger'],
      ['centigor', 'Sourgut', 'club club dagger'],
      ['gor', 'Gors', 'club dagger', 'Rutt, Bray'],
      ['ungor', 'Ungors', 'club dagger', 'Skit, Stub'],
      ['chaos-warhound', 'Hounds', '', 'Slaver, Mangle, Howl'],
    ],
  },
});
