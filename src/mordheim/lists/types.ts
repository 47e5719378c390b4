import type { Profile } from '../../warhammer/profile.ts';
import type { SpecialRule, Trait } from '../battle/special.ts';
import type { Card, Warband } from '../battle/warband.ts';
import type { Between } from '../between.ts';
import type { Entry } from './list.ts';

// The shapes of the lists' data. Every item, skill, spell and rule is named by its rule id.

/** Item ids with their prices on a warband's list. */
export type Prices = Readonly<Record<string, number>>;

/** The rulebook's own, the later official ones, and then ever less official. A club's own has none. */
export type Grade = 'core' | '1a' | '1b' | '1c';

/** Where a warband or a hired sword comes from. */
export interface Origin {
  /** The publication, with its authors where it names them. */
  readonly source: string;
  readonly grade?: Grade;
  /** Its place among those of its grade. The rest follow by name. */
  readonly place?: number;
}

export interface ListEntry extends Entry {
  /** The name of one of the icons in `web/map/emblem-icons.ts`, such as `crossed-swords`. */
  readonly emblem?: string;
  /** What other tools' files call him. */
  readonly aka?: readonly string[];
  /** Null for any number. A leader's is 1, and he is compulsory. */
  readonly max: number | null;
  /** A new warband has at least this many. */
  readonly min?: number;
  readonly experience: number;
  /** Null for those who gain no experience. */
  readonly race: string | null;
  readonly maximum: Profile | null;
  readonly skillLists: readonly string[];
  /** Skills that he starts with. They are among his `rules` too. */
  readonly skills: readonly string[];
  /** A key of `SPELL_LISTS`, which is among his `rules` too. */
  readonly spellList: string | null;
  /** What he may buy and use. With a dagger here, his first is free. Empty if he carries nothing. */
  readonly equipment: Prices;
  /** An item of `equipment` that is in his cost. He may have another in its place, for the difference. */
  readonly comesWith?: string;
  /** Items of `equipment` that have this price, and need no roll, only when the warband is raised. */
  readonly atCreationOnly?: readonly string[];
  /** Bought only on recruitment. The second and later ones cost double. */
  readonly gifts?: {
    readonly category: 'mutation' | 'blessing' | 'marking';
    readonly min: number;
    readonly max?: number;
  };
  /** Categories that no list, skill or purchase opens to him. */
  readonly never?: readonly Category[];
  /** There may be at most `each` of him for every warrior of these kinds. */
  readonly limitedBy?: { readonly kinds: readonly string[]; readonly each: number };
  /** While it has fewer than `min`, a warband recruits nobody else. */
  readonly replacedFirst?: boolean;
  /** A recruit takes up this many times his experience of the veterans to be had. */
  readonly veteranRate?: number;
  /** He counts towards this kind's `max` too. */
  readonly countsAs?: string;
  /** A member with this rule or skill must be in the warband. */
  readonly needs?: string;
  /** He cannot be hired, and keeps the profile and skills that he had. A one-off battle allows this many. */
  readonly pressed?: { readonly oneOff: number };
  /** A new warband's warrior has exactly one of these kits, by name, besides his dagger. */
  readonly styles?: Readonly<Record<string, readonly string[]>>;
  /** His groups may be larger than five. */
  readonly anyGroupSize?: boolean;
  readonly neverLeader?: boolean;
  /** He cannot go by the catacombs (LOC-46). */
  readonly neverInTunnels?: boolean;
  /** What "The Lad's Got Talent" does instead. */
  readonly talent?: 'reroll' | 'dies';
  /** If promoted, he picks his skill lists from these. */
  readonly promotedSkillLists?: readonly string[];
  /** Every advance takes twice the experience. */
  readonly slowLearner?: boolean;
  /** Gold crowns after every battle. */
  readonly upkeep?: number;
  /** If the gold is short he takes less, and has this rule until he is next paid in full. */
  readonly orElse?: { readonly upkeep: number; readonly gains: string };
  /** He may eat this many warriors of these kinds instead. */
  readonly eats?: { readonly kinds: readonly string[]; readonly count: number };
}

export interface WarbandList extends Origin {
  readonly id: string;
  readonly name: string;
  /** What other tools' files call it. */
  readonly aka?: readonly string[];
  /** Words that those files may put before any of its titles, as in "Eshin Sorcerer". */
  readonly peoples?: readonly string[];
  readonly gold: number;
  readonly minSize: number;
  readonly maxSize: number;
  /** What hatreds, items and hired swords ask about a whole warband, such as `human` or `evil`. */
  readonly tags: readonly string[];
  /** Kinds of hired sword that it takes or refuses, whatever they say. With `only`, it takes no others. */
  readonly hires?: Partial<Record<'only' | 'also' | 'never', readonly string[]>>;
  /** Despite `hires.only`, it takes any hired sword who says that he serves one of these tags. */
  readonly hiresAs?: readonly string[];
  /** What a brace of each of these costs it less than two. */
  readonly braceSavings?: Prices;
  /** The ids of the rules of the whole warband. They work between battles. */
  readonly rules: readonly string[];
  /** The leader first. */
  readonly entries: readonly ListEntry[];
}

/** His `cost` is the hire fee. */
export interface HiredSword extends ListEntry, Origin {
  /** The warbands that may hire him. One that is named by `list:` may, though it `hires` only others. */
  readonly serves: Restricted;
  readonly upkeep: number;
  /** The upkeep instead, if the warband has anyone of this race. */
  readonly grudge?: { readonly race: string; readonly upkeep: number };
  /** One of the Dramatis Personae: he must be searched for, and never learns. */
  readonly famous?: boolean | undefined;
  /** Shards of wyrdstone that he takes when he is hired, and as upkeep. */
  readonly shards?: number;
  /** One of this item from the stash pays his hire fee. */
  readonly hiredFor?: string;
  /** He is hired with this kind, and never without. */
  readonly follows?: string;
  /** He never serves beside a hired sword of this kind. */
  readonly shuns?: string;
  /** Before his experience is added. */
  readonly rating: number;
  /** He comes with one of these, the first by default, and it never changes. */
  readonly kits: readonly (readonly string[])[];
}

/** One fact about a warrior or his warband. What he `has` is a rule, a skill or an item. */
export type Label =
  `${'list' | 'tag' | 'kind' | 'has'}:${string}` | `rank:${Card['rank']}` | `trait:${Trait}`;

export interface Restricted {
  /** He must have one of these, if any are given, and none of `not`. */
  readonly only?: readonly Label[];
  readonly not?: readonly Label[];
  /** At most this many warriors in a warband have it. */
  readonly most?: number;
}

export type Category =
  | 'melee'
  | 'missile'
  | 'armour'
  | 'miscellaneous'
  | 'mutation'
  | 'blessing'
  | 'marking'
  | 'mount'
  | 'artefact';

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
  /** Only a new warband can buy it. */
  readonly newWarbandsOnly?: boolean;
  /** Its price is paid before the rarity roll, and is lost if that fails. */
  readonly paidFirst?: boolean;
  /** Its seeker adds his Strength to his roll, and then tests Strength or rolls for serious injury. */
  readonly wild?: boolean;
  /** Its seeker tests Strength instead of rolling for rarity, and a new warband buys it with no roll. */
  readonly hunted?: boolean;
  /** Any Hero may use it, on his list or not. */
  readonly forAnyHero?: boolean;
  /** No trader pays anything for it. */
  readonly noResale?: boolean;
  /** Whether a battle consumes it. `Warrior.usedUp` reports what one did. */
  readonly usedUp?: 'always' | 'whenUsed';
  /** Two of them count as one missile weapon. */
  readonly brace?: boolean;
  /** Two are sold together, for one rarity roll. */
  readonly soldAsBrace?: boolean;
  readonly poison?: boolean;
  /** Once he has it, it is never sold or handed on. */
  readonly bound?: boolean;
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
  /** No warband has both it and this item. */
  readonly neverWith?: string;
  readonly between?: Between;
}

export interface SkillList {
  readonly id: string;
  /** It is followed by the word "skills". */
  readonly name: string;
  readonly skills: readonly SpecialRule[];
}

export interface Skill extends SpecialRule {
  readonly list: string;
}

export interface SpellList {
  readonly id: string;
  readonly name: string;
  readonly prayers: boolean;
  /** In the order of the die. */
  readonly spells: readonly string[];
}

/** All that one warband or one hired sword brings to the game. */
export interface Pack {
  readonly id: string;
  /** Every rule, skill, item and spell that it names, its own or not. */
  readonly rules: readonly SpecialRule[];
  readonly wares: readonly Ware[];
  readonly skillLists: readonly SkillList[];
  readonly list?: WarbandList;
  readonly readyMade?: Warband;
  readonly hiredSword?: HiredSword;
}
