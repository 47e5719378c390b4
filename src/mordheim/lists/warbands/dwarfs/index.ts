import { immuneToPsychology } from '../../../battle/psychology.ts';
import { special } from '../../define.ts';
import { defineWarband } from '../../pack.ts';
import { PRICE_LIST } from '../../price-list.ts';
import { DWARF } from '../../races.ts';
import { heroes, leader, prices, row, type Row } from '../../rows.ts';
import type { Prices } from '../../types.ts';
import { inEveryMetal, rare } from '../../wares.ts';
import { dwarf, dwarfAxe, expertWeaponsmith, hatesGreenskins } from './rules.ts';
import { dwarfSkills, slayerSkills } from './skills.ts';

export const miners = special(
  'incomparable-miners',
  'Incomparable miners',
  'The warband finds one more shard of wyrdstone when it explores.',
  {
    between: { wyrdstone: 1 },
  },
);

export const DWARF_RULES = [dwarf, hatesGreenskins];
export const DWARF_AXES = inEveryMetal(dwarfAxe, { ...rare(8), only: ['tag:dwarf'] });

/** A new warband has any of its weapons in gromril at three times the price of steel, not four. */
export function outfitted(ids: string, armour: Prices = {}): Partial<Row> {
  const steel = prices(ids);
  const weapons = [...PRICE_LIST, ...DWARF_AXES]
    .filter(({ id, category }) => id in steel && category === 'melee')
    .map(({ id, cost }) => [`gromril-${id}`, 3 * cost] as const);
  const gromril = { ...Object.fromEntries(weapons), ...armour };
  const equipment = { ...steel, ...gromril };
  return { race: DWARF, rules: DWARF_RULES, equipment, atCreationOnly: Object.keys(gromril) };
}

export const WARRIOR = outfitted(
  'dagger club axe sword dwarf-axe 2H spear halberd pistol light heavy shield helmet',
  { 'gromril-armour': 75 },
);
const THUNDERER = outfitted(
  'dagger club axe sword pistol crossbow handgun light heavy shield helmet',
);
export const CLANSMAN = '3 4 3 3 4 1 2 1 9';

export const dwarfs = defineWarband({
  id: 'dwarfs',
  name: 'Dwarf Treasure Hunters',
  source: 'Town Cryer 4',
  grade: '1a',
  place: 1,
  aka: ['Dwarf Treasure Seekers', 'Treasure Hunters'],
  tags: ['dwarf'],
  maxSize: 12,
  rules: [miners],
  skills: [dwarfSkills, slayerSkills],
  items: DWARF_AXES,
  entries: [
    row('noble', 'Noble', 85, '3 5 4 3 4 1 2 1 9', {
      emblem: 'dwarf-king',
      ...leader('C Sh St dwarfs'),
      ...WARRIOR,
    }),
    row('engineer', 'Engineer', 50, CLANSMAN, {
      emblem: 'gear-hammer',
      ...heroes(1, 10, 'C Sh dwarfs'),
      ...THUNDERER,
      rules: [...DWARF_RULES, expertWeaponsmith],
    }),
    row('troll-slayer', 'Troll Slayer', 50, CLANSMAN, {
      emblem: 'sharp-axe',
      aka: ['Slayer'],
      ...heroes(2, 8, 'C St dwarfs slayer'),
      ...WARRIOR,
      never: ['missile', 'armour'],
      rules: [...DWARF_RULES, immuneToPsychology],
    }),
    row('clansman', 'Clansman', 40, CLANSMAN, { emblem: 'dwarf-helmet', ...WARRIOR }),
    row('thunderer', 'Thunderer', 40, CLANSMAN, { emblem: 'blunderbuss', max: 5, ...THUNDERER }),
    row('beardling', 'Beardling', 25, '3 3 2 3 4 1 2 1 8', { emblem: 'dwarf-face', ...WARRIOR }),
  ],
  readyMade: {
    name: 'Dwarf Expedition',
    about: 'Treasure hunters: slow, few and very hard to kill.',
    units: [
      ['noble', 'Thane Borri', 'dwarf-axe hammer dagger helmet'],
      ['engineer', 'Snorri Coalhand', 'hammer dagger crossbow helmet'],
      ['troll-slayer', 'Grimli', 'axe hammer dagger'],
      ['troll-slayer', 'Dorgan', 'axe hammer dagger'],
      ['thunderer', 'Thunderer', 'dagger crossbow', 'Hargin'],
      ['beardling', 'Beardlings', 'hammer dagger', 'Fili, Nali, Olin, Bardin'],
    ],
  },
});
