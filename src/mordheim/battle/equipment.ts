import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Attack } from './attack.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { specialRule, type SpecialRule, type Trait } from './special.ts';

/** The order of blows in a round, before Initiative counts. */
export const PRIORITIES = ['opening', 'first', 'normal', 'last', 'stoodUp'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface Melee {
  /** What the other hand may hold. A `pair` fills both hands and makes the extra attack itself. */
  readonly grip: 'oneHand' | 'twoHands' | 'pair' | 'shieldOnly' | 'shieldOrBuckler';
  /** He cannot wield it without this. */
  readonly needs?: Trait;
  /** He can hold nothing else all battle. */
  readonly strappedOn?: boolean;
  readonly priority?: (wielder: Warrior) => Priority | undefined;
  readonly initiative?: number;
  /** More, in the first round only. */
  readonly firstInitiative?: number;
  /** Another strikes with it, such as his mount, on this profile and with none of his rules. */
  readonly struckBy?: Pick<Profile, 'WS' | 'S' | 'I'>;
  /** Its Strength owes nothing to his arm. */
  readonly ownStrength?: boolean;
  /** The id of the pistol that this is a shot from. Each pistol has just the one. */
  readonly firedFrom?: string;
  /** It takes no hand, and is a missile and not a blow. */
  readonly isShot?: boolean;
  /** It has a poison of its own, and takes no other. */
  readonly isPoisoned?: boolean;
  readonly adjust?: (attack: Attack, wielder: Warrior, battle: Battle) => void;
}

export interface Missile {
  readonly range: number;
  /** The thrower's own, if it has none. */
  readonly strength?: number;
  readonly family?: 'bow' | 'blackpowder';
  /** What some skills ask about. */
  readonly sort?: 'crossbow' | 'pistol' | 'longGun';
  /** How often he may shoot it this turn with no penalty, if not once. */
  readonly shots?: (shooter: Warrior, battle: Battle) => number;
  /** Why it cannot be shot at this enemy. */
  readonly whyNotAt?: (shooter: Warrior, target: Warrior, battle: Battle) => string | undefined;
  /** No penalty for long range or for moving. */
  readonly thrown?: boolean;
  readonly moveOrFire?: boolean;
  /** Rounds from one shot of a gun to its next. Infinity for one shot a battle. */
  readonly reload?: number;
  /** Each barrel after the first takes a round more to reload, and makes a hit one more. */
  readonly barrels?: number;
  /** May be aimed into a combat, and hits only its target. */
  readonly precise?: boolean;
  /** May be aimed past closer enemies. */
  readonly picksTarget?: boolean;
  /** Why it cannot fire twice at -1, this far of its `range`. Absent if it never can. */
  readonly whyNotTwice?:
    ((shooter: Warrior, inches: number, range: number) => string | undefined) | undefined;
  /** The width of a line on which it hits everyone, with no roll. Absent for an aimed weapon. */
  readonly sweeps?: number;
  /** The roll to hit is a 1. True if the shot hits after all. */
  readonly mishap?: (attack: Attack, shooter: Warrior, battle: Battle, ctx: Referee) => boolean;
  /** True if a hidden shooter stays so. */
  readonly stealthy?: (target: Warrior, ctx: Referee) => boolean;
  readonly adjust?: (attack: Attack, shooter: Warrior, battle: Battle) => void;
}

/** A weapon or a piece of armour. Its own hooks apply whenever it is carried. */
export interface Item extends SpecialRule {
  /** In gold crowns. */
  readonly cost: number;
  /** The id of the plain weapon, if this one is forged of a rare metal. */
  readonly forgedFrom?: string;
  readonly melee?: Melee;
  readonly missile?: Missile;
  /** How a pistol fights in a first round: with one barrel loaded, and then with two. */
  readonly pointBlank?: readonly Weapon[];
  /** Held in combat, but not to strike with. */
  readonly guard?: 'shield' | 'buckler';
  /** A `blade` with a `buckler` re-rolls a failed parry; `both` does so alone. */
  readonly parry?: 'blade' | 'buckler' | 'both';
  /** Wearing it stops a wizard from casting. */
  readonly armour?: boolean;
}

export type Weapon = Item & { readonly melee: Melee };
export type MissileWeapon = Item & { readonly missile: Missile };

/** One attack in a round of combat. */
export interface Swing {
  readonly weapon: Weapon;
  /** Set if it does not come when his other attacks do. */
  readonly priority?: Priority;
  /** It is the extra attack that a second weapon gives. */
  readonly offHand?: boolean;
  readonly onlyAt?: (opponent: Warrior) => boolean;
}

export function defineItem<I extends Item>(item: I & Item): I {
  return defineRule(item);
}

export function itemOf(id: string): Item {
  return specialRule(id) as Item;
}

/** Whether it is this weapon, of whatever metal. */
export function isA(item: Pick<Item, 'id' | 'forgedFrom'>, { id }: Rule): boolean {
  return (item.forgedFrom ?? item.id) === id;
}

export function isWeapon(item: Item): item is Weapon {
  return item.melee !== undefined;
}

export function isMissileWeapon(item: Item): item is MissileWeapon {
  return item.missile !== undefined;
}
