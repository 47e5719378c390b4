import type { DiceTable } from '../../engine/dice.ts';
import type { Attack, Injury } from '../battle/attack.ts';
import type { Warrior } from '../battle/battle.ts';
import { defineItem, isA, itemOf, type Item, type Weapon } from '../battle/equipment.ts';
import { heldBy } from '../battle/hands.ts';
import { has } from '../battle/special.ts';
import { opponentsOf } from '../battle/warriors.ts';
import { blowsOf, item } from './define.ts';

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

function bludgeon(name: string): Weapon {
  return defineItem({
    id: name.toLowerCase(),
    name,
    explanation: 'Stuns on an injury roll of 2-4.',
    cost: 3,
    melee: { grip: 'oneHand', adjust: (attack) => (attack.injuries = CONCUSSION) },
  });
}

export const club = bludgeon('Club');
export const mace = bludgeon('Mace');
export const hammer = bludgeon('Hammer');
bludgeon('Staff');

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
    '+2 Strength on a charge, but only from a warhorse. Riding is not played here, so a warrior on foot leaves it unused.',
  cost: 40,
  melee: {
    grip: 'shieldOrBuckler',
    needs: 'mounted',
    adjust: (attack, { turn }) => (attack.strength += turn.charged ? 2 : 0),
  },
});

defineItem({
  id: 'sigmarite-warhammer',
  name: 'Sigmarite warhammer',
  explanation:
    '+1 Strength, and stuns on 2-4. +1 to wound the Undead and the Possessed, whose Magister, Mutants and Darksouls count too.',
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

const steelWhip: Weapon = defineItem({
  id: 'steel-whip',
  name: 'Steel whip',
  explanation:
    'Cannot be parried. One extra attack on a charge; when charged, one that strikes first, at a charger. Two whips give no more than one.',
  ruling: 'Only the whip’s own hits are past parrying: those of her other weapon are not.',
  cost: 10,
  melee: { grip: 'oneHand', adjust: (attack) => (attack.canBeParried = false) },
  swings(swings, wielder, battle) {
    const weapon = heldBy(wielder)
      .map(itemOf)
      .find((held) => isA(held, steelWhip)) as Weapon | undefined;
    // Whips of two metals are two rules, but crack only once.
    if (!weapon || wielder.locked || this.id !== weapon.id) return;
    const isCharger = ({ turn }: Warrior): boolean => turn.charged;
    if (isCharger(wielder)) swings.push({ weapon });
    else if (opponentsOf(battle, wielder).some(isCharger)) {
      swings.push({ weapon, priority: 'first', onlyAt: isCharger });
    }
  },
});

export const fightingClaws: Weapon = defineItem({
  id: 'fighting-claws',
  name: 'Fighting claws',
  explanation:
    'A pair: one extra attack, a parry with a re-roll, and +1 Initiative for climbing. Their wearer uses no other weapon.',
  cost: 35,
  parry: 'both',
  climbBonus: 1,
  melee: { grip: 'pair', strappedOn: true },
  forbids: (action) => (action === 'shoot' ? 'wearing fighting claws' : undefined),
});

export const weepingBlades: Weapon = defineItem({
  id: 'weeping-blades',
  name: 'Weeping blades',
  explanation:
    'A pair of poisoned swords: one extra attack, a parry, and a 6 to hit wounds with no roll.',
  cost: 50,
  parry: 'blade',
  melee: {
    grip: 'pair',
    adjust: (attack) => (attack.poisoned = !has(attack.victim, 'immuneToPoison')),
  },
});

const dwarfAxe: Weapon = defineItem({
  id: 'dwarf-axe',
  name: 'Dwarf axe',
  explanation:
    'An extra -1 to the victim’s save. It can parry, and with a second thing that parries, re-rolls a failure.',
  cost: 15,
  parry: 'blade',
  melee: axe.melee,
  parries(parry, dwarf) {
    const hands = heldBy(dwarf);
    if (
      hands.some((id) => isA(itemOf(id), dwarfAxe)) &&
      hands.filter((id) => itemOf(id).parry).length > 1
    )
      parry.reroll ??= dwarfAxe;
  },
});

const gauntlet: Item = item(
  'Spiked gauntlet',
  0,
  'Whatever else he holds, it is both a second weapon and a buckler.',
  {
    swings: (swings) => swings.push({ weapon: SPIKES, offHand: true }),
    parries: (parry) => (parry.count = Math.max(1, parry.count)),
  },
);

const SPIKES = blowsOf(gauntlet, {});

export function isSword(item: Pick<Item, 'id' | 'forgedFrom'>): boolean {
  return isA(item, sword) || item.id === 'misericordia';
}
