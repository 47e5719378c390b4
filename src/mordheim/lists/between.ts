import type { Profile } from '../../warhammer/profile.ts';
import type { Category } from './types.ts';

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
  /** Added to his rarity rolls, to the warband's greatest size, and to the shards found. */
  readonly rarity?: number;
  readonly warbandSize?: number;
  readonly wyrdstone?: number;
  /** 2D6 gold crowns off one item (TRADE-3). */
  readonly haggles?: boolean;
  /** Move a die by 1; or, if he is not out of action, re-roll one, roll two and keep one, or roll one more. */
  readonly exploration?: 'reroll' | 'nudge' | 'bestOfTwo' | 'extraDie';
  /** A D6 when it is bought says what it is worth: see its explanation. */
  readonly map?: boolean;
  /** He may use any item of this category, on his list or not. */
  readonly mayUse?: Category;
  /** He may buy this many mutations. */
  readonly mutations?: number;
  /** It is read once, and gives a wizard a random spell of his own list or of this one. */
  readonly teaches?: string;
  /** With a tome of magic he learns from this spell list, though he is no wizard. */
  readonly learns?: string;
  /** He may re-roll his serious injury once; he makes no such roll; he makes one after every battle. */
  readonly injuryRoll?: 'reroll' | 'none' | 'always';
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
  /** He leaves unless he has this item for each battle. */
  readonly craves?: string;
  /** The rule stays with him. Before each battle he tests Toughness or loses a point for good, dying at 0; a 6 also infects a random comrade. */
  readonly rots?: boolean;
  /** An enemy Hero who dies joins his warband as a Zombie, with his profile, weapons and armour. */
  readonly raisesHeroes?: boolean;
  /** One starting item is half price. If it is lost he has the rule `lost`, until it is bought again at `rebuy` times its price. */
  readonly heirloom?: { readonly lost: string; readonly rebuy: number };
  /** It counts as a warrior towards the warband's greatest size. */
  readonly companion?: boolean;
  /** This many of his wardogs do not. */
  readonly freeWardogs?: number;
  /** Added to the warband's rating. */
  readonly rating?: number;
}

/** By rule id. Ask it about a warrior's rules, skills, items and spells, and his `aftermath`. */
export const BETWEEN_BATTLES: Readonly<Record<string, Between>> = {
  'weapons-training': { mayUse: 'melee' },
  'weapons-expert': { mayUse: 'missile' },
  streetwise: { rarity: 2 },
  haggle: { haggles: true },
  'arcane-lore': { learns: 'lesser-magic' },
  'wyrdstone-hunter': { exploration: 'reroll' },
  'extra-tough': { injuryRoll: 'reroll' },
  'resource-hunter': { exploration: 'nudge' },
  mutant: { mutations: 1 },
  'animal-friendship': { freeWardogs: 2 },

  'blessed-sight': { exploration: 'bestOfTwo' },
  seeker: { exploration: 'nudge' },
  cook: { warbandSize: 1 },
  regeneration: { injuryRoll: 'none' },
  daemon: { lostOn: 3 },
  'bear-handler': { guardedBy: 'trained-bear' },
  inheritance: { heirloom: { lost: 'disinherited', rebuy: 1.5 } },
  'spell-of-awakening': { raisesHeroes: true },

  'crimson-shade': {
    sideEffects: {
      dice: 2,
      results: [
        { from: 2, to: 3, gains: 'addicted' },
        { from: 12, to: 12, change: { I: 1 } },
      ],
    },
  },
  addicted: { craves: 'crimson-shade' },
  'mad-cap-mushrooms': { sideEffects: { dice: 1, results: [{ from: 1, to: 1, gains: 'PSY-10' }] } },
  'mandrake-root': { sideEffects: { dice: 2, results: [{ from: 2, to: 3, change: { T: -1 } }] } },
  'halfling-cookbook': { warbandSize: 1 },
  'mordheim-map': { map: true },
  'tome-of-magic': { teaches: 'lesser-magic' },
  wardog: { companion: true },
  horse: { rating: 3 },
  warhorse: { rating: 5 },
  'plague-cart': { warbandSize: 2, daemonRecovery: 1 },
  'all-seeing-eye-of-numas': { exploration: 'extraDie' },

  // These are found in a warrior's `aftermath`.
  'eye-of-god.struck-down': { injuryRoll: 'none' },
  'ball-and-chain.move': { injuryRoll: 'always' },
  'ball-and-chain.strangled': { lostOn: 3 },
  'daemon.banished': { destroyed: true },
  rotting: { rots: true },
};
