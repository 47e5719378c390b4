import { defineRule, type Rule } from '../../../engine/rule.ts';
import { adjusted, profile, type Profile } from '../../../warhammer/profile.ts';
import type { Card } from '../../battle/battle.ts';
import { cardWith } from '../../battle/copies.ts';
import {
  BATTLE_STANDARD,
  battleStandard,
  COMMON_ITEMS,
  greatWeapon,
  heavyArmour,
} from '../gear.ts';
import { ITEM_KINDS, lightArmour, secondWeapon, WAR_BANNER, WIZARDS_ITEMS } from '../gear.ts';
import { build, cardOf, champion, command, countPicks, hasGroup, MAN_SIZED } from '../list.ts';
import { slug, upgrade, type ArmyList, type Slot, type Troops, type Upgrade } from '../list.ts';
import { ARCANE_ITEMS } from './arcane-items.ts';
import { BANNERS } from './banners.ts';
import { gorger, harpoon, hunter, ravenous, sabretusk } from './beasts.ts';
import { BEASTKILLER, BIG_NAMES, giantbreaker, KINEATER } from './big-names.ts';
import { ENCHANTED_ITEMS, PELT, pelt, SCARS } from './enchanted-items.ts';
import { giantAttacks } from './giant-attacks.ts';
import { slavegiant, unsteady } from './giant.ts';
import { butchery, slaughter } from './gut-magic.ts';
import { MAGIC_ARMOUR, TALISMANS } from './magic-armour.ts';
import { BLOODCLEAVER, MAGIC_WEAPONS } from './magic-weapons.ts';
import { auraOfFrost, bicker, bullCharge, causesFear, insignificant } from './natures.ts';
import { maneater, scaleTerrain, trapper } from './natures.ts';
import { OPTIONS } from './options.ts';
import { SCRAPLAUNCHER, SCRAPLAUNCHER_RULES } from './scraplauncher.ts';
import {
  club,
  handguns,
  ironfist,
  leadbelcherCannon,
  longsword,
  lookoutGnoblar,
} from './weapons.ts';
import { luckGnoblar, sharpStuff, swordGnoblar, toothGnoblar } from './weapons.ts';

const limits = defineRule({
  id: 'FB-OOPT-12',
  name: 'An Ogre army',
  explanation:
    'It needs Bulls. It may have one Tyrant, whom a Slaughtermaster needs; a unit of Fighters for each of Bulls; and a Scraplauncher for each unit of Gnoblars.',
});

const rarities = defineRule({
  id: 'FB-OOPT-13',
  name: 'Hunters and Trappers',
  explanation: 'One Hunter at most. One unit of Trappers, or two with a Hunter.',
  ruling: 'The sources disagree, and this is the stricter reading.',
});

const OGRE_SIZED = build(40, 40, 3);
const MANY = 100;

function creature(name: string, role: Card['role'], line: Profile, ...rules: Rule[]): Card {
  return cardOf(name, role, line, OGRE_SIZED, [...rules, causesFear]);
}

function troops(
  name: string,
  slot: Slot,
  cost: number,
  card: Card,
  rest: Partial<Troops> = {},
): Troops {
  const plain = { size: [1, 1], upgrades: [], allowances: [] } as const;
  return { id: slug(name), name, rule: OPTIONS[slug(name)]!, slot, cost, card, ...plain, ...rest };
}

function led(card: Card, name: string, cost: number, by: Partial<Profile> = { A: 1 }): Upgrade {
  return champion(
    cardWith(card, { name, role: 'champion', profile: adjusted(card.profile, by) }),
    cost,
  );
}

const ITEMS = [...MAGIC_WEAPONS, ...COMMON_ITEMS, ...TALISMANS, ...ENCHANTED_ITEMS];

function character(slot: Slot, cost: number, card: Card, upgrades: readonly Upgrade[]): Troops {
  const points = slot === 'lord' ? 100 : 50;
  return troops(card.name, slot, cost, card, {
    upgrades: [...upgrades, ...BIG_NAMES, ...ITEMS].filter(
      ({ cost, groups }) => cost <= points || !groups.includes('items'),
    ),
    allowances: [
      { group: 'weapons', name: 'the extra weapons', count: 1 },
      { group: 'big name', name: 'the big names', count: 1 },
      ...Object.entries(ITEM_KINDS).map(([group, name]) => ({ group, name, kinds: 1 })),
      { group: 'items', name: 'magic items and big names', points },
    ],
  });
}

const LUCK = upgrade(luckGnoblar, 5);
const TWO_HANDS = { groups: ['weapons', 'two hands'] };

function armoury(
  great: number,
  second: number,
  fist: number,
  sword: number,
  mail: number,
): Upgrade[] {
  return [
    upgrade(greatWeapon, great, TWO_HANDS),
    upgrade(secondWeapon, second, TWO_HANDS),
    upgrade(ironfist, fist, TWO_HANDS),
    upgrade(longsword, sword, { groups: ['weapons'] }),
    upgrade(handguns, 12, { groups: ['two hands'] }),
    upgrade(heavyArmour, mail),
    upgrade(swordGnoblar, 5, { most: 2 }),
    LUCK,
    ...MAGIC_ARMOUR,
  ];
}

function larder(teeth: number): Upgrade[] {
  return [
    upgrade(toothGnoblar, 5, { most: teeth }),
    LUCK,
    BLOODCLEAVER,
    ...ARCANE_ITEMS,
    ...WIZARDS_ITEMS,
  ];
}

const boss = (name: string, line: Profile): Card =>
  creature(name, 'character', line, club, lightArmour, bullCharge);
const cook = (name: string, line: Profile, lore: Rule): Card =>
  creature(name, 'character', line, lore, bullCharge);

const SABRETUSK = cardOf(
  'Sabretusk',
  'trooper',
  profile(8, 4, 0, 4, 4, 2, 4, 3, 4),
  build(25, 50, 2),
  [sabretusk, causesFear],
);
const HUNTER = creature(
  'Hunter',
  'character',
  profile(6, 5, 4, 5, 5, 4, 3, 4, 9),
  club,
  harpoon,
  lightArmour,
  hunter,
);

const CHARACTERS: readonly Troops[] = [
  character('lord', 200, boss('Tyrant', profile(6, 6, 4, 5, 5, 5, 4, 5, 9)), [
    ...armoury(14, 10, 12, 10, 6),
    KINEATER,
    BEASTKILLER,
    SCARS,
    PELT,
  ]),
  character(
    'lord',
    200,
    cook('Slaughtermaster', profile(6, 4, 3, 4, 5, 5, 3, 4, 8), slaughter),
    larder(3),
  ),
  character('hero', 130, boss('Bruiser', profile(6, 5, 3, 5, 5, 4, 3, 4, 8)), [
    ...armoury(8, 8, 10, 8, 4),
    BATTLE_STANDARD,
    WAR_BANNER,
    ...BANNERS,
  ]),
  character('hero', 130, cook('Butcher', profile(6, 3, 2, 4, 5, 4, 2, 3, 7), butchery), larder(2)),
  character('hero', 145, HUNTER, [
    {
      id: 'sabretusk',
      name: 'Sabretusk',
      cost: 20,
      to: 'beast',
      most: 2,
      card: SABRETUSK,
      groups: [],
    },
    BEASTKILLER,
    PELT,
    ...MAGIC_ARMOUR,
  ]),
];

const BULL = creature('Bull', 'trooper', profile(6, 3, 2, 4, 4, 3, 2, 3, 7), club, bullCharge);
const IRONGUT = creature(
  'Irongut',
  'trooper',
  profile(6, 3, 2, 4, 4, 3, 2, 3, 8),
  greatWeapon,
  heavyArmour,
  bullCharge,
);
const LEADBELCHER = creature(
  'Leadbelcher',
  'trooper',
  profile(6, 3, 3, 4, 4, 3, 2, 3, 7),
  club,
  leadbelcherCannon,
  lightArmour,
  bullCharge,
);
const YHETEE = creature(
  'Yhetee',
  'trooper',
  profile(7, 3, 0, 5, 4, 3, 4, 3, 7),
  auraOfFrost,
  scaleTerrain,
);
const MANEATER = creature(
  'Maneater',
  'trooper',
  profile(6, 4, 4, 5, 4, 3, 3, 4, 8),
  club,
  lightArmour,
  maneater,
  bullCharge,
);

function gnoblar(name: string, ...rules: Rule[]): Card {
  const line = profile(4, 2, 3, 2, 3, 1, 3, 1, 5);
  return cardOf(name, 'trooper', line, MAN_SIZED, [sharpStuff, bicker, insignificant, ...rules]);
}
const FIGHTER = gnoblar('Gnoblar Fighter');
const TRAPPER = gnoblar('Gnoblar Trapper', trapper);

const BELLOWER = command('musician', 'Bellower', 10);
const COMMAND = [
  BELLOWER,
  command('standard', 'Standard bearer', 20),
  upgrade(lookoutGnoblar, 5, { to: 'banner' }),
];
const EACH = { to: 'one', most: MANY, groups: ['weapons'] } as const;

const UNITS: readonly Troops[] = [
  troops('Bulls', 'core', 35, BULL, {
    size: [3, MANY],
    upgrades: [
      upgrade(secondWeapon, 4, TWO_HANDS),
      upgrade(ironfist, 5, TWO_HANDS),
      upgrade(lightArmour, 3),
      led(BULL, 'Crusher', 20),
      ...COMMAND,
    ],
    allowances: [{ group: 'weapons', name: 'the extra weapons', count: 1 }],
  }),
  troops('Ironguts', 'core', 48, IRONGUT, {
    size: [3, 16],
    upgrades: [
      led(IRONGUT, 'Gutlord', 20),
      ...COMMAND,
      WAR_BANNER,
      ...BANNERS.filter(({ cost }) => cost <= 50),
    ],
    allowances: [{ group: 'magic banner', name: ITEM_KINDS['magic banner'], count: 1 }],
  }),
  troops('Gnoblar Fighters', 'core', 2, FIGHTER, {
    size: [20, MANY],
    upgrades: [led(FIGHTER, 'Groinbiter', 2)],
  }),
  troops('Gnoblar Trappers', 'core', 6, TRAPPER, {
    size: [8, MANY],
    auxiliary: true,
    upgrades: [led(TRAPPER, 'Snarefinger', 4, { BS: 1 })],
  }),
  troops('Leadbelchers', 'special', 55, LEADBELCHER, {
    size: [2, 5],
    upgrades: [led(LEADBELCHER, 'Thunderfist', 10), BELLOWER],
  }),
  troops('Yhetees', 'special', 65, YHETEE, {
    size: [3, MANY],
    upgrades: [led(YHETEE, 'Greyback', 20)],
  }),
  troops(
    'Scraplauncher',
    'special',
    165,
    cardOf('Scraplauncher', 'trooper', SCRAPLAUNCHER, build(50, 100, 5), [
      ...SCRAPLAUNCHER_RULES,
      causesFear,
    ]),
  ),
  troops('Maneaters', 'rare', 80, MANEATER, {
    size: [1, MANY],
    upgrades: [
      upgrade(greatWeapon, 6, EACH),
      upgrade(longsword, 6, EACH),
      upgrade(handguns, 6, EACH),
      upgrade(heavyArmour, 4),
    ],
    allowances: [{ group: 'weapons', name: 'the extra weapons', count: 'size' }],
  }),
  troops(
    'Gorger',
    'rare',
    75,
    creature('Gorger', 'trooper', profile(6, 3, 0, 5, 5, 4, 2, 4, 8), gorger, ravenous),
  ),
  troops(
    'Slavegiant',
    'rare',
    175,
    cardOf('Slavegiant', 'trooper', profile(6, 3, 3, 6, 5, 6, 3, 0, 10), build(50, 50, 6), [
      slavegiant,
      unsteady,
      giantAttacks,
    ]),
  ),
];

export const ogres: ArmyList = {
  id: 'ogres',
  name: 'Ogre Kingdoms',
  rules: [],
  troops: [...CHARACTERS, ...UNITS],
  check(picks, complain) {
    const count = (...ids: string[]): number => countPicks(picks, ...ids);
    if (count('bulls') === 0) complain(limits, 'The army needs a unit of Bulls.');
    if (count('tyrant') > 1) complain(limits, 'There can be only one Tyrant.');
    if (count('slaughtermaster') > 0 && count('tyrant') === 0)
      complain(limits, 'A Slaughtermaster needs a Tyrant.');
    if (count('gnoblar-fighters') > count('bulls'))
      complain(limits, 'There are more units of Gnoblar Fighters than of Bulls.');
    if (count('scraplauncher') > count('gnoblar-fighters', 'gnoblar-trappers'))
      complain(limits, 'There are more Scraplaunchers than units of Gnoblars.');
    if (count('hunter') > 1) complain(rarities, 'There can be only one Hunter.');
    if (count('gnoblar-trappers') > (count('hunter') > 0 ? 2 : 1))
      complain(rarities, 'There are too many units of Trappers.');
    const isTaken = (wanted: Rule): boolean =>
      picks.some(({ upgrades }) => upgrades.some(({ rule }) => rule === wanted));
    if (isTaken(giantbreaker) && count('slavegiant') === 0)
      complain(giantbreaker, 'A Giantbreaker needs a Slavegiant.');
    if (isTaken(pelt) && count('yhetees') > 0)
      complain(pelt, 'Yhetees will not fight beside the Greyback Pelt.');
    if (
      picks.filter((pick) => pick.troops.id === 'ironguts' && hasGroup(pick, 'magic banner'))
        .length > 1
    )
      complain(OPTIONS['ironguts']!, 'Only one unit of Ironguts may have a magic banner.');
    for (const pick of picks.filter(({ upgrades }) => upgrades.includes(BATTLE_STANDARD))) {
      if (hasGroup(pick, 'two hands'))
        complain(battleStandard, 'Its bearer has only one hand free.');
      if (hasGroup(pick, 'magic banner') && hasGroup(pick, 'items'))
        complain(
          battleStandard,
          'With a magic banner, its bearer has no other magic item or big name.',
        );
    }
  },
};
