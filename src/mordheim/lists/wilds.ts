import { distance } from '../../table/geometry.ts';
import type { Patch } from '../../table/terrain.ts';
import { COVER } from '../battle/aiming.ts';
import type { Attack } from '../battle/attack.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { easedOf } from './compulsions.ts';
import { special } from './define.ts';

// Jungle and water, for the peoples who are at home in them.

export const JUNGLE = 'Woods and bushes count as jungle.';

export function standsIn({ table }: Battle, who: Warrior, material: Patch['material']): boolean {
  const isUnder = (patch: Patch): boolean =>
    patch.material === material && distance(patch, who) <= patch.radius;
  return who.z === 0 && table.pieces.some(({ patches }) => patches.some(isUnder));
}

export function isInCover({ hitModifiers }: Attack): boolean {
  return hitModifiers.some(({ name }) => name === COVER.name);
}

/** Cover that no scenery gives. It does not add to cover that does, and a Trick Shooter ignores it too. */
export function giveCover(attack: Attack, name: string): void {
  if (
    attack.kind === 'shot' &&
    !isInCover(attack) &&
    !attack.attacker?.rules.includes('trick-shooter')
  )
    attack.hitModifiers.push({ name, value: COVER.value });
}

export const jungleBorn = special('jungle-born', 'Jungle born', 'Jungle does not slow him.', {
  aka: ['One with the Jungle'],
  ruling: JUNGLE,
  footing: (piece) => easedOf(piece, ({ material }) => material === 'bushes'),
});

export const aquatic = special(
  'aquatic',
  'Aquatic',
  'Water does not slow him, and gives him cover.',
  {
    ruling: 'Mire counts as water.',
    footing: (piece) => easedOf(piece, ({ material }) => material === 'mire'),
    defending(attack, who, battle) {
      if (attack.kind === 'shot' && standsIn(battle, who, 'mire')) giveCover(attack, 'in water');
    },
  },
);
