import { defineWarband } from '../../pack.ts';
import { special } from '../../define.ts';
import { CATHAYAN_LONGSWORD, DRAGON_SWORDS } from '../../items/cathay.ts';
import { horse } from '../../mounts/bestiary.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { chainSticks, dragonStyle, fishHook, openHand, quarterStaff } from './arts.ts';
import { monkSkills, PEASANT } from './skills.ts';

const decree = special(
  'imperial-decree',
  'Decree',
  'When the Emissary dies a new one must be hired before anything else is bought. He takes back the lead.',
  { between: { needsLeader: true } },
);

const SOLDIER = 'dagger spear sword dragon-sword duelling-pistol handgun bow crossbow';
const ARMOURED = `${SOLDIER} light heavy shield helmet`;
const MONK = prices(
  'axe spear sword quarter-staff dragon-sword chain-sticks fish-hook-shot throwing-stars',
);
const OWN: Trade = { only: ['list:battle-monks'] };

export const battleMonks = defineWarband({
  id: 'battle-monks',
  name: 'Battle Monks of Cathay',
  source: 'Border Town Burning',
  grade: '1c',
  aka: ['Battle Monks', 'Cathay'],
  peoples: ['Cathayan'],
  tags: ['human', 'cathayan'],
  hires: { only: [] },
  rules: [decree],
  skills: [monkSkills],
  items: [
    CATHAYAN_LONGSWORD,
    ...DRAGON_SWORDS,
    ware(quarterStaff, OWN),
    ware(chainSticks, { ...rare(7), ...OWN }),
    ware(fishHook, { ...rare(7), ...OWN }),
  ],
  entries: [
    row('emissary', 'Emissary', 60, '4 3 4 3 3 1 4 1 8', {
      emblem: 'imperial-crown',
      ...leader('Sh A Sp battle-monks'),
      equipment: prices(`${ARMOURED} cathayan-longsword`, {
        'cathayan-silk-clothes': 40,
        horse: 30,
      }),
      skills: [horse.ride],
    }),
    row('cathayan-officer', 'Officer', 40, '4 4 3 3 3 1 4 1 7', {
      emblem: 'katana',
      ...heroes(1, 12, 'C Sh St Sp'),
      equipment: prices(SOLDIER),
    }),
    row('dragon-monk', 'Dragon Monk', 55, '4 4 3 3 3 1 4 1 8', {
      emblem: 'dragon-head',
      ...heroes(3, 15, 'C A St Sp battle-monks'),
      equipment: MONK,
      rules: [openHand, dragonStyle],
    }),
    row('cathayan-soldier', 'Soldier', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'spears',
      equipment: prices(ARMOURED),
    }),
    row('warrior-monk', 'Warrior Monk', 35, '4 3 3 3 3 1 4 1 7', {
      emblem: 'prayer',
      max: 5,
      equipment: MONK,
      rules: [openHand],
    }),
    PEASANT,
  ],
  readyMade: {
    name: 'Dragon Embassy',
    about: 'An envoy of Cathay, with monks who need no weapons and a mob of peasants.',
    units: [
      ['emissary', 'Emissary Wen Jie', 'dagger crossbow'],
      ['cathayan-officer', 'Captain Bao', 'sword dagger bow'],
      ['dragon-monk', 'Master Lian', ''],
      ['dragon-monk', 'Master Shen', 'chain-sticks'],
      ['dragon-monk', 'Master Yun', ''],
      ['cathayan-soldier', 'Border Guards', 'dagger bow', 'Ping, Hao'],
      ['warrior-monk', 'Brothers', '', 'Tao, Ren'],
      ['raging-peasant', 'Peasants', '', 'Old Ma, Little Gu, Fen'],
    ],
  },
});
