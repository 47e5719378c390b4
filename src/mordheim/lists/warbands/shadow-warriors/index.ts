import { defineHatred } from '../../../battle/psychology.ts';
import { skillList, special } from '../../define.ts';
import { excellentSight, isDarkElf, powerfulBuild } from '../../elves.ts';
import { defineWarband } from '../../pack.ts';
import { ELF } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import { hideInShadows, infiltration, sniper } from '../../skills/stealth.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { elvenHorn, elvenWine, masterOfRunes, runestones, standard } from './items.ts';
import { shadowMagic } from './magic.ts';

const hatesDarkElves = defineHatred(
  { id: 'hates-dark-elves', name: 'Hates Dark Elves', whom: 'Dark Elves' },
  isDarkElf,
);

const distasteForPoison = special(
  'distaste-for-poison',
  'Distaste for poison',
  'Shadow Warriors use no poison of any kind.',
  {
    between: { refuses: ({ poison }) => poison === true },
  },
);

const unforgiving = special(
  'unforgiving',
  'Unforgiving',
  'In a game for three or more, they never ally with a warband of Chaos, Skaven or Dark Elves.',
  { playedAtTable: true },
);

const seeInShadows = special(
  'see-in-shadows',
  'See in Shadows',
  'He may test to charge an enemy that he cannot see at any distance, not only within 4".',
  { senses: Infinity },
);

const OWN: Trade = { only: ['list:shadow-warriors'] };
const NATURE = [excellentSight, hatesDarkElves];
const ARMS = prices('dagger sword spear 2H bow long-bow elf-bow light shield helmet', {
  'elven-cloak': 75,
});
const FROM_ULTHUAN = {
  'ithilmar-dagger': 4,
  'ithilmar-sword': 20,
  'ithilmar-spear': 20,
  'ithilmar-double-handed-weapon': 30,
  'ithilmar-armour': 60,
  ...prices('standard-of-nagarythe war-horn-of-nagarythe elven-wine'),
};

const HENCHMAN: Partial<Row> = { race: ELF, rules: NATURE, equipment: ARMS };
const HERO: Partial<Row> = {
  ...HENCHMAN,
  equipment: { ...ARMS, ...FROM_ULTHUAN },
  atCreationOnly: Object.keys(FROM_ULTHUAN),
};

export const shadowWarriors = defineWarband({
  id: 'shadow-warriors',
  name: 'Shadow Warriors',
  source: 'Town Cryer 10, as revised in the Mordheim Annual 2002',
  grade: '1b',
  aka: ['Shadow Elves'],
  tags: ['elf', 'high-elf'],
  hiresAs: ['mercenary'],
  maxSize: 12,
  rules: [distasteForPoison, unforgiving],
  skills: [
    skillList('shadow-warriors', 'Shadow Warrior', [
      infiltration,
      seeInShadows,
      hideInShadows,
      sniper,
      powerfulBuild,
      masterOfRunes,
    ]),
  ],
  items: [
    ware(runestones, { ...rare(11, 2), only: ['kind:shadow-weaver'] }),
    ware(elvenWine, { ...rare(10, 3), ...OWN, usedUp: 'always' }),
    ware(standard, { ...rare(9, 3), ...OWN, category: 'miscellaneous', newWarbandsOnly: true }),
    ware(elvenHorn, { ...rare(6, 1), ...OWN }),
  ],
  entries: [
    row('shadow-master', 'Shadow Master', 70, '5 5 5 3 3 1 6 1 9', {
      emblem: 'hooded-assassin',
      ...leader('C Sh A Sp shadow-warriors'),
      ...HERO,
    }),
    row('shadow-walker', 'Shadow Walker', 45, '5 5 4 3 3 1 6 1 8', {
      emblem: 'cloak-dagger',
      ...heroes(3, 12, 'C Sh Sp shadow-warriors'),
      ...HERO,
    }),
    row('shadow-weaver', 'Shadow Weaver', 55, '5 4 4 3 3 1 6 1 8', {
      emblem: 'crystal-wand',
      ...heroes(1, 12, 'C A Sp shadow-warriors'),
      ...HERO,
      equipment: { ...HERO.equipment, 'elven-runestones': null },
      rules: [...NATURE, shadowMagic],
    }),
    row('shadow-warrior', 'Shadow Warrior', 35, '5 4 4 3 3 1 6 1 8', {
      emblem: 'bow-arrow',
      ...HENCHMAN,
    }),
    row('shadow-novice', 'Shadow Novice', 25, '5 3 3 3 3 1 5 1 7', {
      emblem: 'elf-ear',
      aka: ['Shadow Warrior Novice', 'Novice'],
      ...HENCHMAN,
    }),
  ],
  readyMade: {
    name: 'Exiles of Nagarythe',
    about: 'Keen-eyed Elven archers, who strike from the dark.',
    units: [
      ['shadow-master', 'Alandrel', 'sword dagger long-bow'],
      ['shadow-walker', 'Ithiel', 'sword dagger bow'],
      ['shadow-walker', 'Caerwyn', 'sword dagger bow'],
      ['shadow-weaver', 'Lirazel', 'dagger dagger'],
      ['shadow-warrior', 'Archers', 'dagger dagger bow', 'Tethan, Saerith, Elu'],
      ['shadow-novice', 'Novices', 'dagger dagger', 'Finn, Aislin'],
    ],
  },
});
