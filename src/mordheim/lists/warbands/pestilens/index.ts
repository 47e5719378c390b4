import { allAlone } from '../../../battle/breaking.ts';
import { fear } from '../../../battle/psychology.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { slavers } from '../../customs.ts';
import { item, special } from '../../define.ts';
import { luckyThing, hornLike } from '../../items/curios.ts';
import { animal, large, naturalWeapons, noExperience, small } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { race, SKAVEN } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { doubleHanded } from '../../weapons.ts';
import { magicOfTheHornedRat } from '../skaven/horned-rat.ts';
import { needsAHandler } from '../skaven/rules.ts';
import { enchantedAnimal, FAMILIAR, ratScroll } from './familiar.ts';
import { censer, diseaseDagger, fogShards, pestilensSkills, vial } from './plagues.ts';

const banner = item(
  'clan-pestilens-banner',
  'Clan Pestilens banner',
  10,
  'Friends within 12" re-roll failed All Alone tests. Its staff is a double-handed weapon. A warband may have one.',
  {
    aura: 12,
    rerolls: (test) => test === allAlone,
    melee: doubleHanded.melee,
  },
);

const liberBubonicus = item(
  'liber-bubonicus',
  'Liber Bubonicus',
  200,
  'It teaches a random spell of the Horned Rat to the Sorcerer, or to a Hero with Arcane Lore. A warband reads only one.',
  {
    ruling: 'It may read another once that reader is gone.',
    between: {
      teaches: magicOfTheHornedRat.id,
      marksReader: special(
        'liber-bubonicus.read',
        'Has read the Liber Bubonicus',
        'While he is in the warband, nobody reads another.',
      ),
    },
  },
);

const liturgicus = hornLike(
  'liturgicus-infecticus',
  'Liturgicus Infecticus',
  30,
  'It is played as the war horn that it replaces, and so only once.',
);

const amulet = luckyThing('warpstone-amulet', 'Warpstone amulet');

const REPLACED = ['banner', 'elven-cloak', 'familiar', 'rabbits-foot', 'tome-of-magic', 'war-horn'];

const ownThings = special(
  'pestilens-relics',
  'Relics of the clan',
  'Its warriors use the clan’s own things in place of a banner, an Elven cloak, a familiar, a rabbit’s foot, a tome of magic or a war horn.',
  { between: { refuses: ({ id }) => REPLACED.includes(id) } },
);

const PESTILENS = race('pestilens-skaven', '5 6 6 4 5 3 7 4 7');
const ARMS = 'dagger club sword spear sling light shield helmet';
const HERO = { race: PESTILENS, equipment: prices(`${ARMS} halberd flail disease-dagger censer`) };
const OWN: Trade = { only: ['list:pestilens'] };
const RAT = '6 2 0 3 3 1 4 1 4';

export const pestilens = defineWarband({
  id: 'pestilens',
  name: 'Skaven of Clan Pestilens',
  source: 'Town Cryer 29',
  grade: '1b',
  aka: ['Clan Pestilens', 'Pestilens', 'Skaven Clan Pestilens', 'Skaven Pestilens'],
  peoples: ['Pestilens'],
  tags: ['chaos', 'evil', 'skaven'],
  rules: [slavers, ownThings],
  skills: [pestilensSkills],
  items: [
    ware(censer, { ...rare(9), ...OWN }),
    ware(diseaseDagger, { ...rare(8), ...OWN }),
    ware(banner, { ...rare(5), ...OWN, category: 'miscellaneous', most: 1 }),
    ware(fogShards, { ...rare(9, 1, 10), ...OWN }),
    ware(liberBubonicus, { ...rare(12, 1, 25), ...OWN, most: 1 }),
    ware(liturgicus, { ...rare(8, 2), ...OWN }),
    ware(vial, { ...rare(9, 2), ...OWN, usedUp: 'whenUsed' }),
    ware(ratScroll, { ...rare(8, 1), only: ['kind:pestilens-sorcerer'] }),
    ware(amulet, { ...rare(5), ...OWN }),
  ],
  entries: [
    row('plague-priest', 'Plague Priest', 85, '5 4 4 4 4 1 5 1 7', {
      emblem: 'plague-doctor-profile',
      ...leader('C Sh A St Sp pestilens'),
      ...HERO,
    }),
    row('pestilens-sorcerer', 'Pestilens Sorcerer', 45, '5 3 3 3 3 1 4 1 6', {
      emblem: 'cauldron',
      aka: ['Sorcerer'],
      ...heroes(1, 8, 'A Sp pestilens'),
      ...HERO,
      rules: [magicOfTheHornedRat],
    }),
    row('plague-monk', 'Plague Monk', 45, '5 4 3 3 4 1 5 1 6', {
      emblem: 'flail',
      ...heroes(2, 8, 'C Sh St Sp pestilens'),
      ...HERO,
    }),
    row('monk-initiate', 'Monk Initiate', 20, '5 2 3 2 2 1 4 1 4', {
      emblem: 'hood',
      ...heroes(2, 0, 'C Sh Sp pestilens'),
      ...HERO,
    }),
    row('plague-novice', 'Plague Novice', 20, '5 3 3 3 3 1 4 1 5', {
      emblem: 'rat',
      race: PESTILENS,
      equipment: prices(ARMS),
    }),
    row('giant-rat', 'Giant Rat', 15, RAT, {
      emblem: 'seated-mouse',
      rules: [animal, small],
      anyGroupSize: true,
    }),
    row(FAMILIAR, 'Rat Familiar', 15, RAT, {
      emblem: 'candle-light',
      max: 1,
      race: SKAVEN,
      talent: 'reroll',
      rules: [enchantedAnimal, small],
    }),
    row('rat-ogre', 'Rat Ogre', 210, '6 3 3 5 5 3 4 3 4', {
      emblem: 'ogre',
      max: 1,
      neverInTunnels: true,
      rules: [fear, large, stupidity, needsAHandler, naturalWeapons, noExperience],
    }),
  ],
  readyMade: {
    name: 'Plague Brood',
    about: 'Skaven monks who spread disease, and are hard to kill.',
    units: [
      ['plague-priest', 'Father Skrofulus', 'sword club dagger sling'],
      ['pestilens-sorcerer', 'Phlegmik', 'club dagger sling'],
      ['plague-monk', 'Bubo', 'censer dagger'],
      ['plague-monk', 'Weepsore', 'club disease-dagger dagger sling'],
      ['monk-initiate', 'Sniffle', 'dagger sling'],
      ['plague-novice', 'Novices', 'club dagger sling', 'Pox, Boil, Rash, Cough, Blister'],
      ['plague-novice', 'Postulants', 'club dagger sling', 'Ague, Retch'],
    ],
  },
});
