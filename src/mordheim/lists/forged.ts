import { defineItem, type Weapon } from '../battle/equipment.ts';
import {
  axe,
  changeSave,
  club,
  dagger,
  doubleHanded,
  flail,
  halberd,
  hammer,
  lance,
  mace,
  morningStar,
  spear,
  sword,
} from './weapons.ts';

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
    cost: weapon.cost * times,
    melee: { ...weapon.melee, ...melee },
  });
}

const FORGEABLE = [
  dagger,
  club,
  mace,
  hammer,
  axe,
  sword,
  spear,
  halberd,
  morningStar,
  flail,
  doubleHanded,
  lance,
];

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
