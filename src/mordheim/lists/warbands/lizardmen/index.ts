import { fear } from '../../../battle/psychology.ts';
import { SCALY_SKIN } from '../../beasts.ts';
import { BOLAS, JAVELINS } from '../../items/hunting.ts';
import { large, noExperience } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { race } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import { ware, type Trade } from '../../wares.ts';
import { halberd } from '../../weapons.ts';
import { aquatic, jungleBorn } from '../../wilds.ts';
import { skaven } from '../skaven/index.ts';
import { lizardmanMagic } from './magic.ts';
import {
  coldBlooded,
  MARKINGS,
  priestOfTheOldOnes,
  saurusBite,
  skink,
  SKINK_POISONS,
  slowMinded,
  templeCity,
} from './rules.ts';
import { saurusSkills, skinkSkills } from './skills.ts';

const SKINK_ARMS = prices(
  'dagger club axe spear short-bow bolas throwing-knives blowpipe shield buckler',
  { javelins: 10 },
);
const SKINK_HERO = { ...SKINK_ARMS, ...prices('sword frog-venom swamp-lotus') };
const SKINK_RULES = [coldBlooded, skink, SCALY_SKIN[6], aquatic, jungleBorn];
const SKINK = { race: race('skink', '6 5 6 4 3 3 7 4 8'), rules: SKINK_RULES };

const SAURUS: Partial<Row> = {
  race: race('saurus', '4 6 0 5 5 3 4 4 10'),
  equipment: prices('dagger club axe sword spear halberd 2H shield helmet', { 'light-armour': 50 }),
  never: ['missile'],
  rules: [coldBlooded, SCALY_SKIN[5], saurusBite, slowMinded],
};

const MARKED: Partial<Row> = { gifts: { category: 'marking', min: 0, max: 1 } };
const SKINKS: Trade = { only: ['trait:lizardman:skink'] };

export const lizardmen = defineWarband({
  id: 'lizardmen',
  name: 'Lizardmen',
  source: 'Town Cryer 11',
  grade: '1b',
  aka: ['Lizard Men'],
  tags: ['lizardman'],
  maxSize: 20,
  rules: [templeCity],
  skills: [skinkSkills, saurusSkills],
  items: [
    BOLAS,
    JAVELINS,
    ...skaven.wares.filter(({ id }) => id === 'blowpipe'),
    ...SKINK_POISONS.map((each) => ware(each, { ...SKINKS, poison: true, usedUp: 'always' })),
    ware(MARKINGS.oversizedJaws, { category: 'marking', only: ['kind:saurus-totem-warrior'] }),
    ware(MARKINGS.poisonGlands, { category: 'marking', ...SKINKS }),
    ware(MARKINGS.markOfTheOldOnes, { category: 'marking' }),
  ],
  entries: [
    row('skink-priest', 'Skink Priest', 60, '6 3 4 3 3 1 5 1 7', {
      emblem: 'feather',
      ...leader('A Sp skink'),
      ...SKINK,
      ...MARKED,
      equipment: { ...SKINK_HERO, helmet: null },
      rules: [...SKINK_RULES, priestOfTheOldOnes, lizardmanMagic],
    }),
    row('saurus-totem-warrior', 'Saurus Totem Warrior', 60, '4 4 0 4 4 1 2 1 8', {
      emblem: 'dragon-head',
      aka: ['Totem Warrior'],
      ...heroes(1, 11, 'C St saurus'),
      ...SAURUS,
      ...MARKED,
    }),
    row('skink-great-crest', 'Skink Great Crest', 30, '6 3 3 3 2 1 4 1 7', {
      emblem: 'reptile-tail',
      aka: ['Great Crest'],
      ...heroes(2, 8, 'Sh Sp skink'),
      ...SKINK,
      ...MARKED,
      equipment: SKINK_HERO,
    }),
    row('skink-brave', 'Skink Brave', 20, '6 2 3 3 2 1 4 1 6', {
      emblem: 'stone-spear',
      aka: ['Skink'],
      ...SKINK,
      equipment: { ...SKINK_ARMS, 'reptile-venom': null },
    }),
    row('saurus-brave', 'Saurus Brave', 40, '4 3 0 4 4 1 1 1 7', {
      emblem: 'lizardman',
      aka: ['Saurus'],
      max: 4,
      limitedBy: { kinds: ['skink-brave'], each: 1 },
      ...SAURUS,
      promotedSkillLists: ['combat', 'strength', 'saurus'],
    }),
    row('kroxigor', 'Kroxigor', 200, '6 3 0 5 4 3 1 3 8', {
      emblem: 'sea-dragon',
      max: 1,
      // His halberd comes with him, and is never sold or handed on.
      rules: [coldBlooded, SCALY_SKIN[4], aquatic, fear, large, noExperience, slowMinded, halberd],
    }),
  ],
  readyMade: {
    name: 'Spawning of Tlanec',
    about: 'Darting Skinks with short bows, behind a wall of Saurus.',
    units: [
      ['skink-priest', 'Priest Ixtli', 'club dagger short-bow'],
      ['saurus-totem-warrior', 'Kroq-Tal', 'club club dagger'],
      ['skink-great-crest', 'Tiki-Huan', 'dagger short-bow'],
      ['skink-great-crest', 'Oxa-Pek', 'dagger short-bow'],
      ['saurus-brave', 'Saurus', 'club dagger shield', 'Gor-Bok, Chak, Tzun'],
      ['skink-brave', 'Skinks', 'dagger short-bow', 'Itzi, Pokti, Xil, Huini, Tepec'],
      ['skink-brave', 'Runner', 'club dagger', 'Zec'],
    ],
  },
});
