import { ITEMS } from '../price-list.ts';
import { ALL_HIRED_SWORDS, heroes, leader, prices, row, warbandList, without } from './entries.ts';

const STEEL = prices(
  'dagger club axe sword dwarf-axe 2H spear halberd pistol light heavy shield helmet',
);

/** A new warband has gromril weapons at three times the price of steel, not four. */
const GROMRIL = {
  ...Object.fromEntries(
    Object.entries(STEEL)
      .filter(([id]) => ITEMS[id]!.category === 'melee' && `gromril-${id}` in ITEMS)
      .map(([id, cost]) => [`gromril-${id}`, 3 * cost]),
  ),
  'gromril-armour': 75,
};

const rules = ['dwarf', 'hates-greenskins'];
const WARRIOR = {
  race: 'dwarf',
  rules,
  equipment: { ...STEEL, ...GROMRIL },
  atCreationOnly: Object.keys(GROMRIL),
} as const;
const THUNDERER = {
  race: 'dwarf',
  rules,
  equipment: prices('dagger club axe sword pistol crossbow handgun light heavy shield helmet'),
} as const;
const DWARF = '3 4 3 3 4 1 2 1 9';

export const dwarfs = warbandList(
  'dwarfs',
  'Dwarf Treasure Hunters',
  {
    maxSize: 12,
    hiredSwords: ALL_HIRED_SWORDS.filter((kind) => kind !== 'elf-ranger'),
    between: { wyrdstone: 1 },
  },
  [
    row('Noble', 85, '3 5 4 3 4 1 2 1 9', { ...leader('C Sh St dwarfs'), ...WARRIOR }),
    row('Engineer', 50, DWARF, {
      ...heroes(1, 10, 'C Sh dwarfs'),
      ...THUNDERER,
      rules: [...rules, 'expert-weaponsmith'],
    }),
    row('Troll Slayer', 50, DWARF, {
      ...heroes(2, 8, 'C St dwarfs slayer'),
      ...WARRIOR,
      ...without(WARRIOR.equipment, 'missile', 'armour'),
      rules: [...rules, 'PSY-13'],
    }),
    row('Clansman', 40, DWARF, WARRIOR),
    row('Thunderer', 40, DWARF, { max: 5, ...THUNDERER }),
    row('Beardling', 25, '3 3 2 3 4 1 2 1 8', WARRIOR),
  ],
);
