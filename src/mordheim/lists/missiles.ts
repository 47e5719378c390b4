import { EPSILON } from '../../table/geometry.ts';
import { defineItem, type Missile, type MissileWeapon } from '../battle/equipment.ts';
import { changeSave } from './weapons.ts';

export function missileWeapon(
  id: string,
  name: string,
  cost: number,
  notes: string,
  missile: Missile,
  more?: Partial<MissileWeapon>,
): MissileWeapon {
  const strength = missile.strength ?? 'as the thrower';
  return defineItem({
    id,
    name,
    explanation: `Range ${missile.range}", Strength ${strength}. ${notes}`.trim(),
    cost,
    missile,
    ...more,
  });
}

missileWeapon('short-bow', 'Short bow', 5, '', {
  family: 'bow',
  range: 16,
  strength: 3,
});
missileWeapon('bow', 'Bow', 10, '', { family: 'bow', range: 24, strength: 3 });
missileWeapon('long-bow', 'Long bow', 15, '', { family: 'bow', range: 30, strength: 3 });

export const elfBow = missileWeapon('elf-bow', 'Elf bow', 35, '-1 to the victim’s save.', {
  family: 'bow',
  range: 36,
  strength: 3,
  adjust: (attack) => changeSave(attack, 'Elf bow', -1),
});

missileWeapon('crossbow', 'Crossbow', 25, 'Move or fire.', {
  sort: 'crossbow',
  range: 30,
  strength: 4,
  moveOrFire: true,
});

missileWeapon('repeater-crossbow', 'Repeater crossbow', 40, 'May fire twice, each at -1.', {
  sort: 'crossbow',
  range: 24,
  strength: 3,
  whyNotTwice: () => undefined,
});

missileWeapon(
  'sling',
  'Sling',
  2,
  'A slinger who has not moved may fire twice within half range, each at -1.',
  {
    range: 18,
    strength: 3,
    whyNotTwice: ({ turn }, inches, range) =>
      turn.moved
        ? 'moved this turn'
        : inches > range / 2 + EPSILON
          ? `over ${range / 2}" away`
          : undefined,
  },
);

const THROWN = 'No penalty for range or for moving.';
missileWeapon('throwing-knives', 'Throwing knives', 15, THROWN, {
  range: 6,
  thrown: true,
});
missileWeapon('throwing-axes', 'Throwing axes', 15, THROWN, { range: 6, thrown: true });
missileWeapon('throwing-stars', 'Throwing stars', 15, THROWN, {
  range: 6,
  thrown: true,
});
