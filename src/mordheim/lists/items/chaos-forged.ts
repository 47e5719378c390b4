import { itemOf, type Item, type Weapon } from '../../battle/equipment.ts';
import { item } from '../define.ts';
import type { Label, Ware } from '../types.ts';
import { forge, rare, ware, type Trade } from '../wares.ts';

// What the forges of the Dark Lands make, from Border Town Burning.

export const CHAOS_ARMOUR_TERMS =
  'Saves on 4+, and hinders neither spells nor Movement. Its seeker adds 1 to his roll for each enemy that he felled in the last battle, and pays 1 gold crown less for each point of his experience. It is never taken off.';

/** The parts of any suit of it. */
export function chaosArmour(id: string): Partial<Item> {
  return {
    ruling: 'It goes to the stash, and binds itself to whoever is given it.',
    defending: (attack) => (attack.armour = Math.min(attack.armour, 4)),
    between: {
      bargain: (sought, { kills, experience, rules }) =>
        sought.id === id
          ? { rarity: rules.includes('chaos-engineer') ? 0 : kills, discount: experience }
          : {},
    },
  };
}

export const BOUND_SUIT: Trade = { category: 'armour', worn: 'suit of armour', bound: true };

const NORTH_AND_EAST: readonly Label[] = ['tag:marauder', 'tag:chaos-dwarf'];

export const CHAOS_ARMOUR = ware(
  item('chaos-armour', 'Chaos armour', 185, CHAOS_ARMOUR_TERMS, chaosArmour('chaos-armour')),
  { ...rare(13), ...BOUND_SUIT, only: NORTH_AND_EAST, countsAs: 'heavy-armour' },
);

export const OBSIDIAN_WEAPONS: readonly Ware[] =
  'dagger club mace hammer axe sword spear halberd morning-star flail double-handed-weapon'
    .split(' ')
    .map((id) => {
      const steel = itemOf(id) as Weapon;
      const effect = 'Obsidian gives a further +1 Strength, but always strikes last.';
      const obsidian = forge(steel, 'Obsidian', 4, effect, {
        priority: () => 'last',
        adjust(attack, wielder, battle) {
          steel.melee.adjust?.(attack, wielder, battle);
          attack.strength += 1;
        },
      });
      return ware(obsidian, { ...rare(12), only: NORTH_AND_EAST, countsAs: id });
    });
