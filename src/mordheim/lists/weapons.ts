import type { DiceTable } from '../../engine/dice.ts';
import type { Attack, Injury } from '../battle/attack.ts';
import type { Warrior } from '../battle/battle.ts';
import { defineItem, isA, type Item, type Weapon } from '../battle/equipment.ts';
import { has } from '../battle/special.ts';

export const CONCUSSION: DiceTable<Injury> = [
  [1, 'knockedDown'],
  [4, 'stunned'],
  [6, 'outOfAction'],
];

/** Dead, or a Daemon's host: there is no life in him to drug, steal or sicken. */
export function isLifeless(warrior: Warrior): boolean {
  return has(warrior, 'undead') || has(warrior, 'possessed');
}

/** "Undead and Possessed", wherever something holy singles them out. */
export function isUnholy(warrior: Warrior): boolean {
  return isLifeless(warrior) || has(warrior, 'unholy');
}

export function changeSave(attack: Attack, name: string, value: number): void {
  attack.saveModifiers.push({ name, value });
}

export const dagger: Weapon = defineItem({
  id: 'dagger',
  name: 'Dagger',
  explanation:
    'The victim saves 1 better, or on 6 with no armour. A warrior’s first dagger is free.',
  cost: 2,
  melee: { grip: 'oneHand', adjust: (attack) => changeSave(attack, 'dagger', 1) },
});

function bludgeon(id: string, name: string): Weapon {
  return defineItem({
    id,
    name,
    explanation: 'Stuns on an injury roll of 2-4.',
    cost: 3,
    melee: { grip: 'oneHand', adjust: (attack) => (attack.injuries = CONCUSSION) },
  });
}

export const club = bludgeon('club', 'Club');
export const mace = bludgeon('mace', 'Mace');
export const hammer = bludgeon('hammer', 'Hammer');
bludgeon('staff', 'Staff');

export const axe: Weapon = defineItem({
  id: 'axe',
  name: 'Axe',
  explanation: 'An extra -1 to the victim’s armour save.',
  cost: 5,
  melee: { grip: 'oneHand', adjust: (attack) => changeSave(attack, 'axe', -1) },
});

export const sword: Weapon = defineItem({
  id: 'sword',
  name: 'Sword',
  explanation: 'Can parry.',
  cost: 10,
  parry: 'blade',
  melee: { grip: 'oneHand' },
});

export const spear: Weapon = defineItem({
  id: 'spear',
  name: 'Spear',
  explanation:
    'Strikes first in the first round, and has +1 Strength on a mounted charge. Only a shield or buckler goes in the other hand.',
  cost: 10,
  melee: {
    grip: 'shieldOrBuckler',
    priority: ({ locked }) => (locked ? undefined : 'first'),
    adjust(attack, wielder) {
      if (wielder.turn.charged && has(wielder, 'mounted')) attack.strength += 1;
    },
  },
});

export const halberd: Weapon = defineItem({
  id: 'halberd',
  name: 'Halberd',
  explanation: '+1 Strength. Takes both hands.',
  cost: 10,
  melee: { grip: 'twoHands', adjust: (attack) => (attack.strength += 1) },
});

export const morningStar: Weapon = defineItem({
  id: 'morning-star',
  name: 'Morning star',
  aka: ['Choppa'],
  explanation: '+1 Strength in the first round. Only a shield goes in the other hand.',
  cost: 15,
  melee: {
    grip: 'shieldOnly',
    adjust: (attack, { locked }) => (attack.strength += locked ? 0 : 1),
  },
});

export const flail: Weapon = defineItem({
  id: 'flail',
  name: 'Flail',
  explanation: '+2 Strength in the first round. Takes both hands.',
  cost: 15,
  melee: { grip: 'twoHands', adjust: (attack, { locked }) => (attack.strength += locked ? 0 : 2) },
});

export const doubleHanded: Weapon = defineItem({
  id: 'double-handed-weapon',
  name: 'Double-handed weapon',
  explanation: '+2 Strength. Takes both hands, and strikes last even on a charge.',
  cost: 15,
  melee: {
    grip: 'twoHands',
    priority: (wielder) => (has(wielder, 'strongman') ? undefined : 'last'),
    adjust: (attack) => (attack.strength += 2),
  },
});

export const lance: Weapon = defineItem({
  id: 'lance',
  name: 'Lance',
  explanation:
    '+2 Strength on a charge. It is used only from a warhorse, and may be changed for another weapon after the first round.',
  ruling:
    'Any mount that fights will do. He changes it as soon as he may, and couches it again once the fight is over.',
  cost: 40,
  melee: {
    grip: 'shieldOrBuckler',
    needs: 'warMounted',
    adjust: (attack, { turn }) => (attack.strength += turn.charged ? 2 : 0),
  },
});

export function isSword(item: Pick<Item, 'id' | 'forgedFrom'>): boolean {
  return isA(item, sword) || item.id === 'misericordia';
}
