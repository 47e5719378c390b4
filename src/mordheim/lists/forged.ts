import { defineItem, itemOf, type Weapon } from '../battle/equipment.ts';
import { changeSave } from './weapons.ts';

function forged(
  weapon: Weapon,
  metal: string,
  times: number,
  effect: string,
  melee: Partial<Weapon['melee']>,
): Weapon {
  return defineItem({
    ...weapon,
    id: `${metal.toLowerCase()}-${weapon.id}`,
    name: `${metal} ${weapon.name.toLowerCase()}`,
    explanation: `${weapon.explanation} ${effect}`,
    forgedFrom: weapon.id,
    cost: weapon.cost * times,
    melee: { ...weapon.melee, ...melee },
  });
}

const FORGEABLE =
  `dagger club mace hammer axe sword spear halberd morning-star flail double-handed-weapon lance
  dwarf-axe sigmarite-warhammer steel-whip fighting-claws weeping-blades`
    .split(/\s+/)
    .map((id) => itemOf(id) as Weapon);

export const GROMRIL_WEAPONS: readonly Weapon[] = FORGEABLE.map((weapon) =>
  forged(weapon, 'Gromril', 4, 'Gromril takes a further 1 off the victim’s save.', {
    adjust(attack, wielder, battle) {
      weapon.melee.adjust?.(attack, wielder, battle);
      changeSave(attack, 'gromril', -1);
    },
  }),
);

export const ITHILMAR_WEAPONS: readonly Weapon[] = FORGEABLE.map((weapon) =>
  forged(weapon, 'Ithilmar', 3, 'Ithilmar gives +1 Initiative in combat.', { initiative: 1 }),
);
