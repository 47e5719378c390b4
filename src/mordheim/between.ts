import type { Rule } from '../engine/rule.ts';
import type { Characteristic, Profile } from '../warhammer/profile.ts';
import type { Downtime, DowntimeEffect, Expedition } from './downtime.ts';
import type { Member, Roster } from './roster/roster.ts';
import type { Category, Restricted, Ware } from './lists/types.ts';

/** A result of a roll made after a battle, for totals from `from` to `to`. */
export interface SideEffect {
  readonly from: number;
  readonly to: number;
  /** A lasting change to the profile, or a rule gained for good. */
  readonly change?: Partial<Profile>;
  readonly gains?: string;
}

/** What a rule does between battles. The campaign applies it. */
export interface Between {
  /** It is done after every battle, once experience is earned. A whole warband's is its leader's. */
  readonly deed?: DowntimeEffect;
  /** The same, once the warband has explored; once it has sold wyrdstone; and before its Heroes look for rare items. */
  readonly afterExploring?: DowntimeEffect;
  readonly afterSale?: DowntimeEffect;
  readonly beforeTrading?: DowntimeEffect;
  /** A Hero may do this instead of looking for a rare item. */
  readonly errand?: DowntimeEffect;
  /** A Hero is to gain +1 in this. True if the rule has seen to that in its own way. */
  readonly advances?: (downtime: Downtime, key: Characteristic) => boolean;
  /** He may have more of this than his race's maximum. */
  readonly exceeds?: Characteristic;
  /** Nobody in his warband may have one of these rules, or be of one of these kinds. */
  readonly shuns?: readonly string[];
  /** A Blessing will do for him in place of a mutation. */
  readonly blessed?: boolean;
  /** What is added to a Hero's roll for a rare item, and taken off its price. It is his own rule, his warband's or the item's. */
  readonly bargain?: (
    sought: Ware,
    seeker: {
      readonly roster: Roster;
      readonly kills: number;
      readonly experience: number;
      readonly rules: readonly string[];
    },
  ) => { readonly rarity?: number; readonly discount?: number };
  /** What a skill or a gain adds to his kind's entry. */
  readonly amends?: {
    /** The kind whose equipment list he may use as well. */
    readonly equipmentOf?: string;
    readonly skillLists?: readonly string[];
    readonly rules?: readonly string[];
    readonly maximum?: Profile;
  };
  /** Added to his rarity rolls, to the warband's greatest size, and to the shards found. */
  readonly rarity?: number;
  readonly warbandSize?: number;
  readonly wyrdstone?: number;
  /** The warband sells wyrdstone in the column of the next smaller size. */
  readonly frugal?: boolean;
  /** What it sells fetches half the rolled part of its price too. */
  readonly fences?: boolean;
  /** What he needs on a D6 to take the equipment of anyone who dies of his injuries. */
  readonly loots?: number;
  /** The warband always pays its own lists' price for such an item, with no roll. */
  readonly atListPrice?: (ware: Ware) => boolean;
  /** Its reader gains this rule, and no other copy is read while he is in the warband. */
  readonly marksReader?: Rule;
  /** In place of "The lad's got talent" he gains the first of these that he lacks. */
  readonly talents?: readonly Rule[];
  /** He rolls three dice for a rare item and keeps two; or he never looks for one. */
  readonly seeking?: 'spareDie' | 'never';
  /** He may lose a Wound for good in place of a serious injury, and loses D3 in place of death. */
  readonly paysInWounds?: boolean;
  /** He may learn a skill in place of an advance of +1 Wound. */
  readonly skillForWound?: boolean;
  /** The only spells that he may learn, if there is a limit. */
  readonly spellsOpen?: (roster: Roster) => readonly string[] | undefined;
  /** With it he learns one skill of these lists. */
  readonly bonusSkill?: readonly string[];
  /** While he leads, the warband may hire whoever serves one with these tags. */
  readonly hiresLike?: readonly string[];
  /** He counts as this many more warriors when wyrdstone is sold. */
  readonly appetite?: number;
  /** Without a leader of the list's kind the warband buys nothing else, and may hire one at once. */
  readonly needsLeader?: boolean;
  /** 2D6 gold crowns off one item (TRADE-3). */
  readonly haggles?: boolean;
  /** Move a die by 1; or, if he is not out of action, re-roll one, roll two and keep one, or roll one more. */
  readonly exploration?: 'reroll' | 'nudge' | 'bestOfTwo' | 'extraDie';
  /** A D6 when it is bought says what it is worth: see its explanation. */
  readonly map?: boolean;
  /** He may use any item of this category, on his list or not. */
  readonly mayUse?: Category;
  /** Though he is a hired sword, he may be given such items, and keeps them. */
  readonly accepts?: (ware: Ware) => boolean;
  /** If he fought and was not put out of action, each item that is sold fetches 2D6 more, up to its full price. */
  readonly pawns?: boolean;
  /** Its bearer may make three wishes after a battle, on these tables. */
  readonly wishes?: 'lamp' | 'paw';
  /** He leaves after every battle. One who `wanders` cannot be sought until the warband has fought without him. */
  readonly departs?: 'returns' | 'wanders';
  /** If he leaves unpaid the warband has this fortune, and can never seek him again. */
  readonly spurned?: string;
  /** The rule that he has for a battle in which the warband's rating without him is this far below the enemy's. */
  readonly outmatched?: (by: number) => string;
  /** He never uses such an item, whatever his skills. Said by a warband's rule, it holds for all its own warriors. */
  readonly refuses?: (ware: Ware) => boolean;
  /** What is wrong with him as he stands, as the end of a sentence. A whole warband's is asked of its leader. */
  readonly fault?: (member: Member, roster: Roster, isNew: boolean) => string | undefined;
  /** A Henchman who is promoted may gain this rule in place of his first advance. */
  readonly promotedTo?: Rule;
  /** What the stash adds to the leader's rarity rolls. What he would find on a 2 is common. */
  readonly reputation?: (stash: readonly string[]) => number;
  /** He looks for D3+1 rare items, or runs as many errands. */
  readonly wholesale?: boolean;
  /** He takes the treasury into battle, where his rules may spend it. */
  readonly carriesPurse?: boolean;
  /** A dead rider's mount or wagon goes to the stash, if it is not lost too. */
  readonly savesMounts?: boolean;
  /** It opens this list of skills to him. */
  readonly skillList?: string;
  /** He may buy this many mutations. */
  readonly mutations?: number;
  /** It is read once, and gives a wizard a random spell of his own list or of this one. */
  readonly teaches?: string;
  /** With a tome of magic he learns from this spell list, though he is no wizard. */
  readonly learns?: string;
  /** He may re-roll his serious injury once; he makes no such roll; he makes one after every battle; he makes two; he re-rolls Dead. */
  readonly injuryRoll?: 'reroll' | 'none' | 'always' | 'twice' | 'lives';
  /** A Henchman who is out of action is lost on a D6 up to this, instead of 2. */
  readonly lostOn?: number;
  /** Added to that roll for the warband's Daemons. */
  readonly daemonRecovery?: number;
  /** Robbed, Captured and Sold to the Pits are a Full Recovery if a warrior of this kind is still up. */
  readonly guardedBy?: string;
  /** He is gone for good. */
  readonly destroyed?: boolean;
  /** Rolled for each warrior who used it up. */
  readonly sideEffects?: { readonly dice: number; readonly results: readonly SideEffect[] };
  /** What he used up in this battle has no side effects on him. */
  readonly unaffected?: boolean;
  /** He leaves unless he has this item for each battle. */
  readonly craves?: string;
  /** The rule stays with him. Before each battle he tests Toughness or loses a point for good, dying at 0; a 6 also infects a random comrade. */
  readonly rots?: boolean;
  /** An enemy Hero who dies joins his warband as a Zombie, with his profile, weapons and armour. */
  readonly raisesHeroes?: boolean;
  /** One starting item is half price. If it is lost he has the rule `lost`, until it is bought again at `rebuy` times its price. */
  readonly heirloom?: { readonly lost: string; readonly rebuy: number };
  /** One starting item, of these, is half price. It is never sold or handed on. */
  readonly boon?: readonly string[];
  /** It counts as a warrior towards the warband's greatest size. */
  readonly companion?: boolean;
  /** This many of his wardogs do not. */
  readonly freeWardogs?: number;
  /** Added to the warband's rating. */
  readonly rating?: number;
  /** What the warband does with a straggler, prisoners and captives (EXP-8). */
  readonly prisoners?: 'sell' | 'sacrifice' | 'raise';
  /** It may press human captives, the fallen, a straggler and prisoners, to serve as one of these kinds. */
  readonly presses?: { readonly willing: string; readonly unwilling: string };
  /** It sells no captive, and may make him fight in the pits. */
  readonly arena?: boolean;
  /** It gains this item by sacrificing a captive from a warband with this tag. */
  readonly trophy?: { readonly tag: string; readonly item: string };
  /** With warriors of all these races it pays so much more upkeep. */
  readonly feud?: { readonly races: readonly string[]; readonly gold: number };
  /** What the traders charge the warband for some common items. */
  readonly charged?: Readonly<Record<string, number>>;
  /** The warband may use it up instead of exploring. */
  readonly expedition?: (expedition: Expedition) => void;
  /** On 4+ it takes these serious injuries for him. Each is given by its lowest roll. */
  readonly absorbs?: readonly number[];
  /** Left with him by a battle, it makes him miss the next. */
  readonly sickens?: boolean;
  /** It neither frees nor sells a captive, and may work him for a shard of wyrdstone. */
  readonly worksCaptives?: boolean;
  /** With it, a warband keeps each prisoner and captive as one of this item. */
  readonly cages?: string;
  /** Left with him by a battle, it makes him the captive of whoever felled him, with no injury roll. */
  readonly caged?: boolean;
  /** It takes no test at the Tavern. */
  readonly abstinent?: boolean;
  /** It has a weapon blessed at the Shrine, and seals the Graveyard. */
  readonly pious?: boolean;
  /** Only these kinds can take over as leader. With none left the warband is no more, as the rule `says`. */
  readonly heirs?: readonly string[];
  /** Heroes with this rule take over before any others. */
  readonly firstHeirs?: string;
  /** A new leader of the list's kind may be hired, after a game without one. */
  readonly replacesLeader?: boolean;
}

/** What a rule says outside a battle. As a skill, it may be `only` for some. */
export interface Listed extends Restricted {
  readonly between?: Between;
  /** As a skill, the experience that he needs for it. */
  readonly minExperience?: number;
  /** What other tools' files call it. */
  readonly aka?: readonly string[];
}
