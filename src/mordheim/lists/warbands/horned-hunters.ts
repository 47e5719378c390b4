import { setCounter } from '../../battle/battle.ts';
import type { Item } from '../../battle/equipment.ts';
import { unbreakable } from '../../battle/leadership.ts';
import { has } from '../../battle/special.ts';
import { defineWarband } from '../pack.ts';
import { easedOf } from '../compulsions.ts';
import { item, skillList, special } from '../define.ts';
import { hatredOf } from '../hatreds.ts';
import { animal } from '../natures.ts';
import { heroes, leader, prices, row } from '../rows.ts';
import { hideInShadows, infiltration } from '../skills/stealth.ts';
import { defineTrap, SETTING_TRAPS, settingTraps } from '../traps.ts';
import { rare, ware, type Trade } from '../wares.ts';
import { animalFriendship, foulOdour } from './ostlanders/skills.ts';
import { prayersOfTaal } from './ostlanders/taal.ts';

const woodcraft = special('woodcraft', 'Woodcraft', 'Difficult ground does not slow him.', {
  ruling: 'Nor does very difficult ground.',
  footing: (piece) => easedOf(piece, () => true),
});

const hangTheBandit = hatredOf(
  'hang-the-bandit',
  'bandit',
  'Hang the bandit!',
  'Bandits and Outlaws',
);

const masterTrapper = special(
  'master-trapper',
  'Master Trapper',
  'His trip wires reach 4", and are sprung on 2+.',
  { traits: ['taal:trapper'] },
);

const pathfinder = special(
  'taal-pathfinder',
  'Pathfinder',
  'If he searches after a battle, he rolls one more exploration die. A warband has only one.',
  { most: 1, between: { exploration: 'extraDie' } },
);

const WIRE = defineTrap('trip-wire.trap', 'Trip wire');
const LONG_WIRE = defineTrap('master-trapper.trap', 'Master trapper’s wire', {
  reach: 4,
  sprungOn: 2,
});

const tripWire: Item = item(
  'trip-wire',
  'Trip wire',
  15,
  `${SETTING_TRAPS} Anyone else who moves within 2" of it takes a Strength 4 hit on 3+.`,
  settingTraps(
    () => tripWire,
    (who) => (has(who, 'taal:trapper') ? LONG_WIRE : WIRE),
  ),
);

const stagHide: Item = item(
  'blessed-stag-hide',
  'Blessed stag hide',
  40,
  'Once a turn he re-rolls a failed Initiative test.',
  {
    once: true,
    rerolls: (_test, _who, on) => on === 'I',
    turnStarts: (who) => setCounter(who, stagHide.id, 0),
  },
);

const OWN: Trade = { only: ['list:horned-hunters'] };
const ARMS = 'dagger club axe sword bow toughened-leathers shield';
const HERO = prices(`${ARMS} 2H short-bow long-bow light blessed-stag-hide trip-wire`, {
  spear: 5,
  'hunting-arrows': 20,
});
const HENCHMAN = prices(ARMS, { spear: 5 });

export const hornedHunters = defineWarband({
  id: 'horned-hunters',
  name: 'Horned Hunters',
  source: 'Nemesis Crown, by its Mordheim development team',
  grade: '1b',
  aka: ['Taalites'],
  tags: ['human', 'mercenary'],
  maxSize: 12,
  skills: [
    skillList('horned-hunters', 'Horned Hunter', [
      masterTrapper,
      infiltration,
      foulOdour,
      animalFriendship,
      pathfinder,
      hideInShadows,
    ]),
  ],
  items: [ware(stagHide, { ...rare(10), ...OWN }), ware(tripWire, OWN)],
  entries: [
    row('horned-hunter', 'Horned Hunter', 60, '4 4 4 3 3 1 4 1 8', {
      emblem: 'hunting-horn',
      ...leader('C Sh St Sp horned-hunters'),
      equipment: HERO,
      rules: [woodcraft, hangTheBandit],
    }),
    row('priest-of-taal', 'Priest of Taal', 45, '4 2 3 3 3 1 3 1 7', {
      emblem: 'stag-head',
      aka: ['Priest'],
      ...heroes(1, 12, 'C A St Sp horned-hunters'),
      equipment: HERO,
      rules: [woodcraft, prayersOfTaal],
    }),
    row('taal-initiate', 'Initiate', 40, '4 3 3 3 3 1 3 1 7', {
      emblem: 'wolf-trap',
      ...heroes(3, 8, 'C Sh St Sp horned-hunters'),
      equipment: HERO,
      never: ['armour'],
      rules: [woodcraft, hangTheBandit],
      skills: [infiltration],
    }),
    row('drunken-gang', 'Drunken Gang', 30, '4 3 3 3 3 1 3 1 7', {
      emblem: 'beer-stein',
      max: 5,
      equipment: HENCHMAN,
      rules: [woodcraft, unbreakable],
    }),
    row('taal-zealot', 'Zealot', 20, '4 2 2 3 3 1 3 1 7', {
      emblem: 'fur-shirt',
      equipment: HENCHMAN,
      never: ['armour'],
      rules: [woodcraft],
    }),
    row('warhound', 'Warhound', 15, '6 4 0 4 3 1 4 1 5', {
      emblem: 'hound',
      max: 5,
      rules: [animal, woodcraft],
    }),
  ],
  readyMade: {
    name: 'Wild Hunt',
    about: 'Woodsmen of Taal, with their hounds.',
    units: [
      ['horned-hunter', 'Hartmut Antler', 'sword axe dagger long-bow light-armour'],
      ['priest-of-taal', 'Mother Eibe', 'club dagger bow toughened-leathers'],
      ['taal-initiate', 'Dachs', 'axe dagger bow'],
      ['taal-initiate', 'Elster', 'axe dagger bow'],
      ['taal-initiate', 'Marder', 'club dagger bow'],
      ['drunken-gang', 'Drunken Gang', 'club dagger', 'Korbin, Schnaps, Humpen'],
      ['warhound', 'Warhounds', '', 'Packan, Greif, Hasso, Waldo'],
    ],
  },
});
