import type { Profile } from '../../warhammer/profile.ts';
import type { Trait } from '../battle/special.ts';
import type { Card } from '../battle/warband.ts';
import type { Between } from './between.ts';
import type { Entry } from './list.ts';
import type { Race } from './races.ts';
import type { ListId, Tag } from './tags.ts';

// The shapes of the lists' data. Every item, skill, spell and rule is named by its rule id.

export type SkillListId =
  | 'combat'
  | 'shooting'
  | 'academic'
  | 'strength'
  | 'speed'
  | 'sisters'
  | 'skaven'
  | 'dwarfs'
  | 'slayer'
  | 'orcs'
  | 'beastmen'
  | 'ostlanders'
  | 'elf';

/** Item ids with their prices on a warband's list. */
export type Prices = Readonly<Record<string, number>>;

export interface ListEntry extends Entry {
  /** Null for any number. A leader's is 1, and he is compulsory. */
  readonly max: number | null;
  readonly experience: number;
  /** Null for those who gain no experience. */
  readonly race: Race | null;
  readonly maximum: Profile | null;
  readonly skillLists: readonly SkillListId[];
  /** Skills that he starts with. They are among his `rules` too. */
  readonly skills: readonly string[];
  /** A key of `SPELL_LISTS`, which is among his `rules` too. */
  readonly spellList: string | null;
  /** What he may buy and use. With a dagger here, his first is free. Empty if he carries nothing. */
  readonly equipment: Prices;
  /** Items of `equipment` that have this price, and need no roll, only when the warband is raised. */
  readonly atCreationOnly?: readonly string[];
  /** Bought only on recruitment. The second and later ones cost double. */
  readonly gifts?: { readonly category: 'mutation' | 'blessing'; readonly min: number };
  /** Categories that no skill or purchase opens to him. */
  readonly never?: readonly Category[];
  /** There may be at most `each` of him for every warrior of these kinds. */
  readonly limitedBy?: { readonly kinds: readonly string[]; readonly each: number };
  /** His groups may be larger than five. */
  readonly anyGroupSize?: boolean;
  readonly neverLeader?: boolean;
  /** What "The Lad's Got Talent" does instead. */
  readonly talent?: 'reroll' | 'dies';
  /** If promoted, he picks his skill lists from these. */
  readonly promotedSkillLists?: readonly SkillListId[];
  /** Every advance takes twice the experience. */
  readonly slowLearner?: boolean;
  /** Gold crowns after every battle. */
  readonly upkeep?: number;
  /** He may eat this many warriors of these kinds instead. */
  readonly eats?: { readonly kinds: readonly string[]; readonly count: number };
}

export interface WarbandList {
  readonly id: ListId;
  readonly name: string;
  readonly gold: number;
  readonly minSize: number;
  readonly maxSize: number;
  readonly tags: readonly Tag[];
  /** The list whose results it takes in exploration and for captives (EXP-8). */
  readonly exploresAs: ListId;
  /** Kinds of `HIRED_SWORDS`. */
  readonly hiredSwords: readonly string[];
  readonly between: Between;
  /** The leader first. */
  readonly entries: readonly ListEntry[];
}

/** His `cost` is the hire fee. */
export interface HiredSword extends ListEntry {
  readonly upkeep: number;
  /** The upkeep instead, if the warband has anyone of this race. */
  readonly grudge?: { readonly race: Race; readonly upkeep: number };
  /** Before his experience is added. */
  readonly rating: number;
  /** He comes with one of these, the first by default, and it never changes. */
  readonly kits: readonly (readonly string[])[];
  readonly startingSpells?: number;
}

/** One fact about a warrior or his warband. */
export type Label =
  `list:${ListId}` | `tag:${Tag}` | `kind:${string}` | `rank:${Card['rank']}` | `trait:${Trait}`;

export interface Restricted {
  /** He must have one of these, if any are given, and none of `not`. */
  readonly only?: readonly Label[];
  readonly not?: readonly Label[];
}

/** What a rule says outside a battle. As a skill, it may be `only` for some. */
export interface Listed extends Restricted {
  readonly between?: Between;
  /** What other tools' files call it. */
  readonly aka?: readonly string[];
}

export type Category =
  'melee' | 'missile' | 'armour' | 'miscellaneous' | 'mutation' | 'blessing' | 'mount' | 'artefact';

export interface Ware extends Restricted {
  readonly id: string;
  readonly name: string;
  readonly category: Category;
  /** The fixed part of its price at the trading post. */
  readonly cost: number;
  /** The rest: `count` D6, multiplied by `times`. */
  readonly dice?: { readonly count: number; readonly times: number };
  /** Null if it is common. */
  readonly rarity: number | null;
  /** The first of these that fits the buyer replaces it. */
  readonly rarityFor?: readonly { readonly who: Label; readonly rarity: number | null }[];
  /** It is found, or comes with a hired sword, and is never bought. */
  readonly notForSale?: boolean;
  /** Its price is paid before the rarity roll, and is lost if that fails. */
  readonly paidFirst?: boolean;
  /** Whether a battle consumes it. `Warrior.usedUp` reports what one did. */
  readonly usedUp?: 'always' | 'whenUsed';
  /** Two of them count as one missile weapon. */
  readonly brace?: boolean;
  /** Two are sold together, for one rarity roll. */
  readonly soldAsBrace?: boolean;
  /** The risen dead cannot hold it. */
  readonly holy?: boolean;
  /** A warrior has at most one thing of each of these sorts. */
  readonly worn?: 'suit of armour' | 'helmet' | 'shield' | 'buckler';
  /** Whoever may use that item may use this one. */
  readonly countsAs?: string;
  /** Only these may carry two. */
  readonly pairOnly?: readonly Label[];
  /** He must have this item too, and may carry nothing else. */
  readonly onlyWith?: string;
  readonly between?: Between;
}

export interface Skill extends Restricted {
  readonly id: string;
  readonly name: string;
  readonly list: SkillListId;
  readonly between?: Between;
}

export interface SpellList {
  readonly id: string;
  readonly name: string;
  readonly prayers: boolean;
  /** In the order of the die. */
  readonly spells: readonly string[];
}
