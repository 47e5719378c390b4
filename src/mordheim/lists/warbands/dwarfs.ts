import { ITEMS } from '../price-list.ts';
import type { Prices } from '../types.ts';
import { heroes, leader, prices, row, warbandList, without, type Row } from './entries.ts';

const rules = ['dwarf', 'hates-greenskins'];

/** A new warband has any of its weapons in gromril at three times the price of steel, not four. */
function outfitted(ids: string, armour: Prices = {}): Row & { readonly equipment: Prices } {
  const steel = prices(ids);
  const weapons = Object.entries(steel)
    .filter(([id]) => ITEMS[id]!.category === 'melee' && `gromril-${id}` in ITEMS)
    .map(([id, cost]) => [`gromril-${id}`, 3 * cost] as const);
  const gromril = { ...Object.fromEntries(weapons), ...armour };
  const equipment = { ...steel, ...gromril };
  return { race: 'dwarf', rules, equipment, atCreationOnly: Object.keys(gromril) };
}

const WARRIOR = outfitted(
  'dagger club axe sword dwarf-axe 2H spear halberd pistol light heavy shield helmet',
  { 'gromril-armour': 75 },
);
const THUNDERER = outfitted(
  'dagger club axe sword pistol crossbow handgun light heavy shield helmet',
);
const DWARF = '3 4 3 3 4 1 2 1 9';

export const dwarfs = warbandList(
  'dwarfs',
  'Dwarf Treasure Hunters',
  {
    maxSize: 12,
    hiredSwords: ['pit-fighter', 'ogre-bodyguard', 'halfling-scout', 'warlock'],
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
