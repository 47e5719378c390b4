import { defineItem, type Weapon } from '../../../battle/equipment.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { special } from '../../define.ts';
import { CONCUSSION, isUnholy } from '../../weapons.ts';
import { whipping } from '../../whips.ts';

export const sigmariteWarhammer = defineItem({
  id: 'sigmarite-warhammer',
  name: 'Sigmarite warhammer',
  explanation:
    '+1 Strength, and stuns on 2-4. +1 to wound the Undead and the Possessed, whose Magister, Mutants and Darksouls count too.',
  aka: ['Sigmarite Hammer'],
  cost: 15,
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      attack.strength += 1;
      attack.injuries = CONCUSSION;
      if (isUnholy(attack.victim)) attack.woundModifiers.push({ name: 'holy weapon', value: 1 });
    },
  },
});

export const steelWhip: Weapon = defineItem({
  id: 'steel-whip',
  name: 'Steel whip',
  explanation:
    'Cannot be parried. One extra attack on a charge; when charged, one that strikes first, at a charger. Two whips give no more than one.',
  ruling: 'Only the whip’s own hits are past parrying: those of her other weapon are not.',
  cost: 10,
  ...whipping(),
});

export const blessedSight: SpecialRule = special(
  'blessed-sight',
  'Blessed sight',
  'She re-rolls failed characteristic tests, and her misses in combat and in shooting. In exploration she rolls two dice and keeps one.',
  {
    aka: ['No Armour Allowed'],
    between: { exploration: 'bestOfTwo' },
    traits: ['rerollsTests'],
    attacking: (attack) => (attack.rerollMisses ??= blessedSight),
  },
);
