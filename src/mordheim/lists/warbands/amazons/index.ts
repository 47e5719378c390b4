import { frenzy } from '../../../battle/psychology.ts';
import { sacrifices } from '../../customs.ts';
import { BOLAS, JAVELINS } from '../../items/hunting.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { jungleBorn } from '../../wilds.ts';
import { CAPTAIN, MAN, VETERAN } from '../mercenaries.ts';
import {
  amulet,
  claw,
  conch,
  enchantedSkins,
  lustrianSunstaff,
  starblade,
  starsword,
  sunGauntlet,
  sunstaff,
} from './items.ts';
import { amazonRituals } from './rituals.ts';
import { amazonSkills, isolationist, norseEnmity, skinners, stealthyScout } from './rules.ts';

// Town Cryer printed two lists of Amazons: one at home, and one in the City of the Damned.

const AMAZON = {
  grade: '1b',
  peoples: ['Amazon'],
  tags: ['human', 'amazon'],
  hires: { only: [] },
} as const;
const AT_HOME: Trade = { only: ['list:amazons-lustria'] };
const ABROAD: Trade = { only: ['list:amazons'] };
const AMULET = ware(amulet, {
  ...rare(12),
  only: ['tag:amazon'],
  rarityFor: [{ who: 'list:amazons-lustria', rarity: 11 }],
});

const ARMS = 'dagger club sword spear helmet';
const SLING = { sling: 5 };
const HERBS = { 'healing-herbs': 35 };

const TRIBAL = `${ARMS} bow lustrian-sunstaff enchanted-skins`;
const rules = [isolationist, norseEnmity];
const TOTEM = {
  rules,
  equipment: prices(`${TRIBAL} 2H starblade starsword buckler amulet-of-the-moon`, HERBS),
};

export const amazonsOfLustria = defineWarband({
  id: 'amazons-lustria',
  name: 'Amazons (Lustria)',
  source: 'Town Cryer 15',
  ...AMAZON,
  aka: ['Lustrian Amazons'],
  rules: [sacrifices, skinners],
  skills: [amazonSkills],
  items: [
    ware(starblade, { ...rare(7), ...AT_HOME }),
    ware(starsword, { ...rare(10), ...AT_HOME }),
    ware(lustrianSunstaff, { ...rare(10), ...AT_HOME, category: 'missile' }),
    ware(enchantedSkins, { ...rare(6), ...AT_HOME }),
    ware(conch, { ...rare(8), only: ['kind:piranha-warrior'] }),
    AMULET,
    BOLAS,
    JAVELINS,
  ],
  entries: [
    row('serpent-priestess', 'Serpent Priestess', 70, CAPTAIN, {
      emblem: 'tribal-mask',
      ...leader('C A Sp amazons'),
      ...TOTEM,
      rules: [...rules, amazonRituals],
    }),
    row('eagle-warrior', 'Eagle Warrior', 35, VETERAN, {
      emblem: 'eagle-head',
      ...heroes(2, 8, 'C St Sp amazons'),
      ...TOTEM,
    }),
    row('piranha-warrior', 'Piranha Warrior', 30, '4 3 4 3 3 1 4 1 7', {
      emblem: 'bestial-fangs',
      ...heroes(2, 8, 'C Sh Sp amazons'),
      rules,
      equipment: { ...TOTEM.equipment, 'conch-shell-horn': null },
    }),
    row('amazon-warrior', 'Amazon Warrior', 25, MAN, {
      emblem: 'stone-spear',
      min: 1,
      rules,
      equipment: prices(`${TRIBAL} buckler`, SLING),
    }),
    row('jaguar-warrior', 'Jaguar Warrior', 30, MAN, {
      emblem: 'saber-toothed-cat-head',
      max: 3,
      rules: [...rules, jungleBorn],
      equipment: prices(`${TRIBAL} bolas javelins`, SLING),
    }),
  ],
  readyMade: {
    name: 'Daughters of the River',
    about: 'Jungle huntresses, with slings, bows and a blade of the Old Ones.',
    units: [
      ['serpent-priestess', 'Mother Anakonda', 'starsword club dagger'],
      ['eagle-warrior', 'Quetza', 'club club dagger'],
      ['eagle-warrior', 'Ayara', 'club club dagger'],
      ['piranha-warrior', 'Nauhi', 'club dagger bow'],
      ['piranha-warrior', 'Sisa', 'dagger bow'],
      ['amazon-warrior', 'Warriors', 'club dagger sling', 'Yara, Tainá, Moema, Iraci, Jaci'],
      ['jaguar-warrior', 'Jaguars', 'club dagger', 'Onça, Potira'],
    ],
  },
});

const HEROINE = {
  equipment: prices(
    `${ARMS} claw-of-the-old-ones sunstaff sun-gauntlet buckler amulet-of-the-moon`,
    HERBS,
  ),
};

export const amazons = defineWarband({
  id: 'amazons',
  name: 'Amazons (Mordheim)',
  source: 'Town Cryer 23',
  ...AMAZON,
  aka: ['Amazons'],
  rules: [sacrifices],
  items: [
    ...[claw, sunstaff, sunGauntlet].map((each) => ware(each, { ...rare(12), ...ABROAD })),
    AMULET,
    JAVELINS,
  ],
  entries: [
    row('amazon-priestess', 'Priestess', 70, CAPTAIN, {
      emblem: 'tribal-mask',
      ...leader('C Sh A St Sp'),
      ...HEROINE,
      rules: [amazonRituals],
    }),
    row('amazon-champion', 'Champion', 35, VETERAN, {
      emblem: 'triple-claws',
      ...heroes(2, 8, 'C Sh Sp'),
      ...HEROINE,
    }),
    row('amazon-totem-warrior', 'Totem Warrior', 30, '4 4 2 3 3 1 3 1 7', {
      emblem: 'eagle-head',
      ...heroes(2, 8, 'C St Sp'),
      ...HEROINE,
      rules: [frenzy],
    }),
    row('amazon-warrior', 'Amazon Warrior', 25, MAN, {
      emblem: 'stone-spear',
      min: 1,
      equipment: prices(`${ARMS} bow buckler`, SLING),
    }),
    row('amazon-scout', 'Scout', 30, MAN, {
      emblem: 'feather',
      max: 3,
      equipment: prices(`${ARMS} javelins bow buckler`, SLING),
      rules: [stealthyScout],
    }),
  ],
  readyMade: {
    name: 'Unchained Amazons',
    about: 'Warrior women far from home, with frenzied totem sisters.',
    units: [
      ['amazon-priestess', 'Priestess Kalith', 'club dagger'],
      ['amazon-champion', 'Penthe', 'claw-of-the-old-ones club dagger'],
      ['amazon-champion', 'Marpe', 'club club dagger'],
      ['amazon-totem-warrior', 'Red Jaguar', 'claw-of-the-old-ones club dagger'],
      ['amazon-totem-warrior', 'Harpy', 'club club dagger'],
      ['amazon-warrior', 'Warriors', 'club dagger sling', 'Lysa, Thale, Orith, Melan, Xanthe'],
      ['amazon-scout', 'Scout', 'club dagger bow', 'Ione'],
    ],
  },
});
