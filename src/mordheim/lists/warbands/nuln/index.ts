import { itemOf } from '../../../battle/equipment.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { weaponOf } from '../../attacks.ts';
import { defineWarband } from '../../pack.ts';
import { special } from '../../define.ts';
import { DOUBLE_BARRELLED, handgun, isBlackpowder, pistolOf } from '../../firearms.ts';
import { MORTAR, PIGEON_BOMBS } from '../../items/bombs.ts';
import { ITEMS } from '../../known.ts';
import { missileWeapon } from '../../missiles.ts';
import { heroes, leader, prices, row, type EquipmentList, type Row } from '../../rows.ts';
import { hunter } from '../../skills/shooting.ts';
import type { Ware } from '../../types.ts';
import { BRACE, rare, ware, type Trade } from '../../wares.ts';
import { weaponsmith } from '../../weaponsmiths.ts';
import { DOUBLE_PISTOL } from '../ostlanders/index.ts';
import { repeaterHandgun, repeaterPistol } from './repeaters.ts';

function isGun({ id, category }: Ware): boolean {
  return category === 'missile' && id in ITEMS && isBlackpowder(itemOf(id));
}

const impeccableCare = special(
  'impeccable-care',
  'Impeccable care',
  'The warband always buys guns at the prices on its own lists, and has +2 on its rolls to find them.',
  {
    ruling:
      'That holds for superior blackpowder’s price too. A brace is as easy to find as one pistol.',
    between: {
      bargain: (ware) => ({ rarity: isGun(ware) ? 2 : 0 }),
      atListPrice: (ware) => isGun(ware) || ware.id in POWDER,
    },
  },
);

const proud = special(
  'proud-to-a-fault',
  'Proud to a fault',
  'Its own warriors use no missile weapon but a gun, whatever their skills.',
  { between: { refuses: (ware) => ware.category === 'missile' && !isGun(ware) } },
);

const properlyUsed = special(
  'properly-used',
  'Properly used',
  'On 3+ a misfire of his is only a miss.',
  {
    ruling: 'Only experimental guns misfire here.',
    says: '{who} remembers his drill',
    outcomes: { passed: 'it is only a miss', failed: 'too late' },
    traits: ['guns:drilled'],
  },
);

const gunsmith = weaponsmith(
  'nuln-weaponsmith',
  'In any battle that he joins, the warband’s pistols have +3" range and its other guns +6". Hired swords gain nothing.',
  {
    id: 'well-kept',
    name: 'Well kept',
    explanation: 'The Instructor has added 3" to his pistols’ range, and 6" to his other guns’.',
  },
  ({ family, sort }) => (family !== 'blackpowder' ? 0 : sort === 'pistol' ? 3 : 6),
);

const paradeGround = special(
  'parade-ground-voice',
  'Parade-ground voice',
  'His Leadership reaches 12" instead of 6".',
  { leaderRange: 12 },
);

const crackShot: SpecialRule = special(
  'crack-shot',
  'Crack shot',
  'He re-rolls misses with a pistol in combat.',
  {
    attacking(attack) {
      if (attack.kind === 'blow' && weaponOf(attack).melee?.firedFrom)
        attack.rerollMisses ??= crackShot;
    },
  },
);

const doubleDuellingPistol = pistolOf(
  'double-barrelled-duelling-pistol',
  'Double-barrelled duelling pistol',
  45,
  9,
  4,
  { accurate: true, barrels: 2 },
);

const doubleHandgun = missileWeapon(
  'double-barrelled-handgun',
  'Double-barrelled handgun',
  60,
  `As a handgun. ${DOUBLE_BARRELLED}`,
  { ...handgun.missile, barrels: 2 },
);

const OWN: Trade = { only: ['tag:gunner'] };
const POWDER = { 'superior-blackpowder': 25 };
const GUNS = {
  ...POWDER,
  pistol: 10,
  'double-barrelled-pistol': 20,
  handgun: 25,
  'double-barrelled-handgun': 45,
};
const SCHOOL = prices(
  'dagger club axe sword spear halberd morning-star 2H light heavy shield buckler helmet',
  { ...GUNS, 'duelling-pistol': 20, 'double-barrelled-duelling-pistol': 35 },
);
const MARKSMAN = prices('dagger club axe sword light shield helmet', {
  ...GUNS,
  'repeater-pistol': 25,
  blunderbuss: 20,
  'hunting-rifle': 100,
  'repeater-handgun': 50,
  'hand-held-mortar': 70,
  'pigeon-bombs': 25,
});

function gunner(equipment: EquipmentList, ...rules: SpecialRule[]): Partial<Row> {
  return { equipment, rules: [properlyUsed, ...rules] };
}

export const nuln = defineWarband({
  id: 'nuln',
  name: 'Gunnery School of Nuln',
  source: 'Nemesis Crown, by its Mordheim development team',
  grade: '1b',
  aka: ['Nuln', 'Gunnery School', 'Nuln Gunnery School'],
  peoples: ['Nuln'],
  tags: ['human', 'mercenary', 'gunner'],
  rules: [impeccableCare, proud],
  braceSavings: {
    'double-barrelled-pistol': 5,
    'duelling-pistol': 5,
    'double-barrelled-duelling-pistol': 5,
  },
  items: [
    DOUBLE_PISTOL,
    ware(doubleDuellingPistol, { ...rare(11, 2), ...OWN, ...BRACE }),
    ware(doubleHandgun, { ...rare(10, 2), ...OWN }),
    ware(repeaterHandgun, { ...rare(11, 2), ...OWN }),
    ware(repeaterPistol, { ...rare(9, 2), ...OWN }),
    MORTAR,
    PIGEON_BOMBS,
  ],
  entries: [
    row('gunnery-officer', 'Senior Gunnery Officer', 60, '4 4 4 3 3 1 4 1 8', {
      emblem: 'cannon',
      aka: ['Gunnery Officer'],
      ...leader('C Sh A St Sp'),
      ...gunner(SCHOOL, paradeGround),
      skills: [hunter],
    }),
    row('instructor', 'Instructor', 45, '4 3 4 3 3 1 4 1 7', {
      emblem: 'gear-hammer',
      ...heroes(1, 12, 'Sh A Sp'),
      ...gunner({ ...SCHOOL, ...MARKSMAN }, gunsmith),
    }),
    row('senior-student', 'Senior Student', 45, '4 4 3 3 3 1 3 1 7', {
      emblem: 'book-cover',
      ...heroes(1, 8, 'C Sh St Sp'),
      ...gunner(SCHOOL),
    }),
    row('underclassman', 'Underclassman', 20, '4 3 2 3 3 1 3 1 6', {
      emblem: 'feather',
      aka: ['Underclassmen'],
      ...heroes(2, 0, 'C Sh Sp'),
      ...gunner(SCHOOL),
    }),
    row('son-of-the-guns', 'Son of the Guns', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'blunderbuss',
      aka: ['Sons of the Guns'],
      ...gunner(SCHOOL),
    }),
    row('nuln-marksman', 'Marksman', 30, '4 3 4 3 3 1 3 1 7', {
      emblem: 'musket',
      aka: ['Marksmen'],
      max: 7,
      ...gunner(MARKSMAN),
      skills: [hunter],
    }),
    row('nuln-pistolier', 'Pistolier', 35, '4 4 3 3 3 1 3 1 7', {
      emblem: 'crossed-pistols',
      max: 5,
      ...gunner(SCHOOL, crackShot),
    }),
  ],
  readyMade: {
    name: 'Field Class',
    about: 'Students of gunnery and their teachers, with the best guns in the Empire.',
    units: [
      ['gunnery-officer', 'Major Lunte', 'club dagger handgun'],
      ['instructor', 'Doktor Salpeter', 'dagger handgun'],
      ['senior-student', 'Amalie', 'club dagger pistol'],
      ['underclassman', 'Fips', 'club dagger'],
      ['underclassman', 'Tilde', 'club dagger'],
      ['nuln-marksman', 'Marksmen', 'dagger handgun', 'Korn, Kimme, Zunder'],
      ['son-of-the-guns', 'Sons of the Guns', 'club dagger', 'Russ, Docht'],
    ],
  },
});
