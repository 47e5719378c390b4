import { defineItem, type Item, type Melee, type Weapon } from '../battle/equipment.ts';
import type { Category, Ware } from './types.ts';
import { changeSave } from './weapons.ts';

export type Trade = Partial<Omit<Ware, 'id' | 'name' | 'cost' | 'between'>>;

function categoryOf({ melee, missile, armour }: Item): Category {
  if (melee) return 'melee';
  if (missile) return 'missile';
  return armour ? 'armour' : 'miscellaneous';
}

/** An item on the price list. Unless its terms say otherwise it is common, and sold to anyone. */
export function ware(sold: Item, terms: Trade = {}): Ware {
  const { id, name, cost, between } = sold;
  return {
    category: categoryOf(sold),
    rarity: null,
    ...terms,
    id,
    name,
    cost,
    ...(between && { between }),
  };
}

/** `count` D6, multiplied by `times`, are added to its price. */
export function rare(rarity: number, count = 0, times = 1): Trade {
  return { rarity, ...(count > 0 && { dice: { count, times } }) };
}

export const BRACE: Trade = { brace: true, soldAsBrace: true };

export function forge(
  weapon: Weapon,
  metal: string,
  times: number,
  effect: string,
  melee: Partial<Melee>,
): Weapon {
  return defineItem({
    ...weapon,
    id: `${metal.toLowerCase()}-${weapon.id}`,
    name: `${metal} ${weapon.name.toLowerCase()}`,
    aka: weapon.aka?.map((name) => `${metal} ${name}`) ?? [],
    explanation: `${weapon.explanation} ${effect}`,
    forgedFrom: weapon.id,
    cost: weapon.cost * times,
    melee: { ...weapon.melee, ...melee },
  });
}

/** A close combat weapon in steel, gromril and ithilmar. Whatever holds for the first holds for the others. */
export function inEveryMetal(steel: Item, terms: Trade = {}): Ware[] {
  const weapon = steel as Weapon;
  const gromril = forge(weapon, 'Gromril', 4, 'Gromril takes a further 1 off the victim’s save.', {
    adjust(attack, wielder, battle) {
      weapon.melee.adjust?.(attack, wielder, battle);
      changeSave(attack, 'gromril', -1);
    },
  });
  const ithilmar = forge(weapon, 'Ithilmar', 3, 'Ithilmar gives +1 Initiative in combat.', {
    initiative: 1,
  });
  return [
    ware(weapon, terms),
    ware(gromril, { ...terms, rarity: 11, countsAs: weapon.id }),
    ware(ithilmar, { ...terms, rarity: 9, countsAs: weapon.id }),
  ];
}
