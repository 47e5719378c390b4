import { defineRule, plainRule, type Rule } from '../../../engine/rule.ts';
import { profile, type Profile } from '../../../warhammer/profile.ts';
import type { Card } from '../../battle/battle.ts';
import { BATTLE_STANDARD, battleStandard, greatWeapon, secondWeapon } from '../gear.ts';
import { build, cardOf, champion, command, countPicks, hasGroup, MAN_SIZED } from '../list.ts';
import { slug, upgrade } from '../list.ts';
import type { ArmyList, Complain, Pick, Troops, Upgrade } from '../list.ts';
import { doomseeker, whirlwind } from './doomseeker.ts';
import { hewer, malakaisGun, warMachine } from './hewer.ts';
import {
  giantSlayer,
  gloriousDeath,
  slayer,
  SLAYER_RULES,
  stubbornMinds,
  wardsOfGrimnir,
} from './natures.ts';
import {
  axeOfDargo,
  axesOfKadrin,
  dragonCloak,
  festooned,
  runeOfLuck,
  slayerCrown,
} from './renowned.ts';
import { beastslayer, deathblow, vampireslayer } from './skills.ts';
import { BANNER_RUNES, RUNE_OF_GRIMNIR, SKILLS, WEAPON_RUNES, WHIRLWIND_SKILLS } from './skills.ts';
import { lookSnorri } from './surge.ts';

const leading = plainRule('FB-SLAY-5', 'The Slayers’ General', 'A Lord, if there is one.');
const runeLore = plainRule(
  'FB-RUNE-1',
  'Runes',
  'A weapon bears up to three runes, one of them a master rune, and replaces other weapons. No two items bear the same runes.',
);

/** The Slayer rule comes after anything else that adds Strength. */
function dwarf(name: string, role: Card['role'], line: Profile, ...rules: Rule[]): Card {
  return cardOf(name, role, line, MAN_SIZED, [...rules, ...SLAYER_RULES, slayer]);
}

const TROLL_SLAYER = profile(3, 4, 3, 3, 4, 1, 2, 1, 10);
const GIANT_SLAYER = profile(3, 5, 3, 4, 4, 1, 3, 2, 10);

function hero(card: Card, weapons: number, runes: number, skills: number) {
  return {
    id: slug(card.name),
    name: card.name,
    size: [1, 1],
    card,
    upgrades: [
      upgrade(greatWeapon, weapons, { groups: ['weapons'] }),
      upgrade(secondWeapon, weapons, { groups: ['weapons'] }),
      upgrade(wardsOfGrimnir, 30, { groups: ['runes'] }),
      ...WEAPON_RUNES,
      ...SKILLS,
    ],
    allowances: [
      { group: 'weapons', name: 'the extra weapons', count: 1 },
      { group: 'runes', name: 'runes and wards', points: runes },
      { group: 'weapon runes', name: 'the weapon runes', count: 3 },
      { group: 'master runes', name: 'the master runes', count: 1 },
      { group: 'skills', name: 'the skills', count: skills },
    ],
  } as const;
}

const daemonSlayer: Troops = {
  ...hero(dwarf('Daemon Slayer', 'character', profile(3, 7, 3, 4, 5, 3, 5, 4, 10)), 6, 100, 2),
  rule: plainRule(
    'FB-SOPT-1',
    'Daemon Slayer',
    'One extra weapon, 100 points of runes, two skills.',
  ),
  slot: 'lord',
  cost: 130,
};

const dragon = hero(
  dwarf('Dragon Slayer', 'character', profile(3, 6, 3, 4, 4, 2, 4, 3, 10)),
  4,
  50,
  1,
);
const dragonSlayer: Troops = {
  ...dragon,
  rule: plainRule(
    'FB-SOPT-2',
    'Dragon Slayer',
    'One extra weapon, 50 points of runes, one skill. One may bear the Battle Standard, with banner runes in place of weapon runes.',
  ),
  slot: 'hero',
  cost: 65,
  upgrades: [...dragon.upgrades, BATTLE_STANDARD, ...BANNER_RUNES, RUNE_OF_GRIMNIR],
};

const NAMED = { slot: 'lord', size: [1, 1], upgrades: [], allowances: [] } as const;

const garagrim: Troops = {
  ...NAMED,
  id: 'garagrim',
  name: 'Garagrim Ironfist',
  rule: plainRule(
    'FB-GARA-1',
    'The War-mourner',
    'There is one Garagrim. In an army that he leads, each Giant Slayer may have one weapon rune of up to 25 points.',
  ),
  cost: 305,
  card: dwarf(
    'Garagrim Ironfist',
    'character',
    profile(3, 6, 3, 4, 5, 3, 3, 4, 10),
    axesOfKadrin,
    vampireslayer,
    beastslayer,
    deathblow,
  ),
};

const ungrim: Troops = {
  ...NAMED,
  id: 'ungrim',
  name: 'Ungrim Ironfist',
  rule: plainRule(
    'FB-UNGRIM-1',
    'The Slayer King',
    'There is one Ungrim. He counts as a Lord and a Hero.',
  ),
  alsoFills: 'hero',
  cost: 465,
  card: cardOf('Ungrim Ironfist', 'character', profile(3, 7, 4, 4, 5, 4, 5, 4, 10), MAN_SIZED, [
    axeOfDargo,
    slayerCrown,
    dragonCloak,
    runeOfLuck,
    ...SLAYER_RULES,
  ]),
};

const GIANT_SLAYERS_RUNES = WEAPON_RUNES.filter(({ cost }) => cost <= 25).map((rune): Upgrade => ({
  ...rune,
  to: 'oneChampion',
  most: 1,
  groups: ['war-mourner'],
  unique: true,
}));
const WAR_MOURNER = { group: 'war-mourner', name: 'Giant Slayers’ runes, if Garagrim leads' };

const COMMAND = [command('musician', 'Musician', 6), command('standard', 'Standard bearer', 12)];

const trollSlayers: Troops = {
  id: 'troll-slayers',
  name: 'Troll Slayers',
  rule: plainRule('FB-SOPT-3', 'Troll Slayers', '10 to 30, with two hand weapons each.'),
  slot: 'core',
  cost: 11,
  size: [10, 30],
  card: dwarf('Troll Slayer', 'trooper', TROLL_SLAYER, secondWeapon),
  upgrades: [
    champion(dwarf('Giant Slayer', 'champion', GIANT_SLAYER, secondWeapon, giantSlayer), 15, 30),
    ...COMMAND,
    ...GIANT_SLAYERS_RUNES,
  ],
  allowances: [WAR_MOURNER],
};

const brotherhood: Troops = {
  id: 'brotherhood',
  name: 'Brotherhood of Grimnir',
  rule: plainRule(
    'FB-SOPT-4',
    'Brotherhood of Grimnir',
    'One unit of 10 to 30 warded Slayers, whose standard may bear 50 points of runes.',
  ),
  slot: 'special',
  cost: 14,
  size: [10, 30],
  card: dwarf('Brother of Grimnir', 'trooper', TROLL_SLAYER, secondWeapon, wardsOfGrimnir),
  upgrades: [
    champion(
      dwarf('Giant Slayer', 'champion', GIANT_SLAYER, secondWeapon, giantSlayer, wardsOfGrimnir),
      13,
      30,
    ),
    ...COMMAND,
    ...BANNER_RUNES,
    ...GIANT_SLAYERS_RUNES,
  ],
  allowances: [{ group: 'runes', name: 'runes', points: 50 }, WAR_MOURNER],
};

const doomseekers: Troops = {
  id: 'doomseeker',
  name: 'Doomseeker',
  rule: plainRule(
    'FB-SOPT-5',
    'Doomseekers',
    'One for each unit of Troll Slayers, with one skill.',
  ),
  slot: 'core',
  auxiliary: true,
  cost: 65,
  size: [1, 1],
  card: cardOf('Doomseeker', 'trooper', profile(3, 5, 1, 5, 4, 2, 2, 0, 10), MAN_SIZED, [
    doomseeker,
    whirlwind,
    wardsOfGrimnir,
    ...SLAYER_RULES,
  ]),
  upgrades: WHIRLWIND_SKILLS,
  allowances: [{ group: 'skills', name: 'the skills', count: 1 }],
};

const crewman = dwarf('Troll Slayer', 'trooper', TROLL_SLAYER, greatWeapon, warMachine);
const goblinHewer: Troops = {
  id: 'goblin-hewer',
  name: 'Goblin Hewer',
  rule: plainRule(
    'FB-HEWER-1',
    'Goblin Hewer',
    'The machine comes with Malakai and two Troll Slayers.',
  ),
  slot: 'rare',
  cost: 130,
  size: [1, 1],
  card: crewman,
  crew: [
    crewman,
    dwarf(
      'Malakai Makaisson',
      'champion',
      profile(3, 5, 5, 4, 4, 2, 3, 3, 10),
      greatWeapon,
      malakaisGun,
      warMachine,
    ),
    cardOf('Goblin Hewer', 'machine', profile(3, 0, 0, 0, 7, 3, 0, 0, 0), build(40, 40, 0), [
      hewer,
      warMachine,
    ]),
  ],
  upgrades: [],
  allowances: [],
};

function pirate(name: string, role: Card['role'], line: Profile): Card {
  return cardOf(name, role, line, MAN_SIZED, [festooned, ...SLAYER_RULES]);
}

const pirates: Troops = {
  id: 'slayer-pirates',
  name: 'Long Drong’s Slayer Pirates',
  rule: defineRule({
    id: 'FB-DRONG-1',
    name: 'Long Drong’s Slayer Pirates',
    explanation: 'One unit of 10 to 30, with Drong, a standard and a musician: 195 points for ten.',
    ruling: 'The pirates’ profile is that of a mercenary Dwarf. The printed one was not found.',
  }),
  slot: 'rare',
  cost: 12,
  size: [10, 30],
  card: pirate('Slayer Pirate', 'trooper', profile(3, 4, 3, 3, 4, 1, 3, 1, 9)),
  included: [
    champion(pirate('Long Drong', 'champion', profile(3, 6, 4, 4, 4, 2, 4, 3, 10)), 75),
    ...COMMAND.map((each) => ({ ...each, cost: 0 })),
  ],
  upgrades: [],
  allowances: [],
};

function checkRunes(picks: readonly Pick[], complain: Complain): void {
  const items = picks.flatMap(({ upgrades }) => [
    upgrades
      .filter(({ groups }) => groups.some((group) => group.endsWith(' runes')))
      .map(({ id }) => id)
      .sort()
      .join(),
    ...upgrades.filter(({ to }) => to === 'oneChampion').map(({ id }) => id),
  ]);
  if (items.some((item, i) => item && items.indexOf(item) < i))
    complain(runeLore, 'No two items may bear the same runes.');
  for (const pick of picks) {
    if (!pick.upgrades.includes(BATTLE_STANDARD)) continue;
    if (hasGroup(pick, 'weapons')) complain(battleStandard, 'Its bearer has only one hand free.');
    if (hasGroup(pick, 'weapon runes'))
      complain(dragonSlayer.rule, 'The Battle Standard’s bearer takes no weapon runes.');
  }
}

export const slayers: ArmyList = {
  id: 'slayers',
  name: 'Slayers of Karak Kadrin',
  rules: [lookSnorri, gloriousDeath, stubbornMinds],
  troops: [
    daemonSlayer,
    dragonSlayer,
    trollSlayers,
    doomseekers,
    brotherhood,
    goblinHewer,
    pirates,
    garagrim,
    ungrim,
  ],
  check(picks, complain) {
    const count = ({ id }: Troops): number => countPicks(picks, id);
    if (
      count(daemonSlayer) > 0 &&
      picks.some((pick) => pick.general && pick.troops.slot !== 'lord')
    )
      complain(leading, 'A Daemon Slayer must be General.');
    if (count(doomseekers) > count(trollSlayers))
      complain(doomseekers.rule, 'There are more Doomseekers than units of Troll Slayers.');
    for (const troops of [brotherhood, goblinHewer, pirates, garagrim, ungrim])
      if (count(troops) > 1) complain(troops.rule, `An army may take ${troops.name} only once.`);
    const isMourning = picks.some(({ troops, general }) => general && troops === garagrim);
    if (!isMourning && picks.some((pick) => hasGroup(pick, WAR_MOURNER.group)))
      complain(garagrim.rule, 'Giant Slayers have runes only if Garagrim is General.');
    checkRunes(picks, complain);
  },
};
