import { z } from 'zod';
import { sum } from '../../engine/collections.ts';
import { profileShape, type Profile } from '../../warhammer/profile.ts';
import type { Enmity } from '../battle/warband.ts';

export const RANKS = ['hero', 'henchman', 'hiredSword'] as const;
export type Rank = (typeof RANKS)[number];

/** A Hero, a group of Henchmen or a hired sword. */
export interface Member {
  /** Never changes, and is never used again in the same roster. */
  readonly id: string;
  readonly name: string;
  /** A promoted Henchman is a `hero` of a Henchman's kind. */
  readonly rank: Rank;
  /** An entry of the warband's list, a hired sword, or one of the roster's custom types. */
  readonly kind: string;
  /** Models. Only a group of Henchmen has more than one. */
  readonly count: number;
  /** The names of a group's models. Those without one are numbered. */
  readonly names: readonly string[];
  /** With advances and injuries, but not equipment or mutations. It wins over the list's. */
  readonly profile: Profile;
  readonly experience: number;
  /** What each model has: the ids of items, mutations and custom items, once for each piece. */
  readonly equipment: readonly string[];
  readonly skills: readonly string[];
  /** Skill lists open to him besides those of his kind. */
  readonly skillLists: readonly string[];
  readonly spells: readonly string[];
  /** Rule ids. What they took from his profile is already gone from it. */
  readonly injuries: readonly string[];
  /** The ids of other rules that he has come by, such as a blessed weapon or a list of spells. */
  readonly gains?: readonly string[] | undefined;
  /** Whom he hates, with Bitter Enmity. */
  readonly enmities?: readonly Enmity[] | undefined;
  /** By how much the Difficulty of each of these spells is lowered. */
  readonly easier?: Readonly<Record<string, number>> | undefined;
  /** A Druzhina Captain's half-price item. Until it is named, it is his dearest. */
  readonly heirloom?: string | undefined;
  /** How many of a group go by the catacombs that are among its `gains`, if not all. */
  readonly inTunnels?: number | undefined;
  readonly gamesToMiss: number;
  /** What another tool's file gave him that we do not know, by name. It has no effect in play. */
  readonly unknown: readonly string[];
  readonly notes: string;
}

/** An item of the player's own. It counts in the total. */
export interface CustomItem {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  readonly notes: string;
  /** The id of an item that it is in battle, such as a sword. */
  readonly countsAs?: string | undefined;
  /** The ids of special rules that its bearer has. */
  readonly rules?: readonly string[] | undefined;
}

/** A kind of warrior of the player's own. He may use any equipment. */
export interface CustomType {
  readonly kind: string;
  readonly title: string;
  readonly rank: Rank;
  readonly cost: number;
  readonly profile: Profile;
  /** The ids of special rules that we know. */
  readonly rules: readonly string[];
  /** Gold crowns after every battle. */
  readonly upkeep?: number | undefined;
  /** What a hired sword adds to the rating, before his experience. */
  readonly rating?: number | undefined;
  /** A hired sword who is one of the Dramatis Personae: he must be searched for, and never learns. */
  readonly famous?: boolean | undefined;
}

/** A warband between battles, as plain data. It may break the rules: `problemsOf` says how. */
export interface Roster {
  readonly name: string;
  /** The id of its warband list. */
  readonly list: string;
  /** The treasury. Below zero if the player has overspent. */
  readonly gold: number;
  readonly wyrdstone: number;
  readonly stash: readonly string[];
  readonly members: readonly Member[];
  /** The id of the member who leads. */
  readonly leader: string | null;
  readonly customItems: readonly CustomItem[];
  readonly customTypes: readonly CustomType[];
  /** What another tool's file had that we do not know and that belongs to no warrior, by name. */
  readonly unknown: readonly string[];
  readonly notes: string;
  /** The number in the next id to be given out. */
  readonly nextId: number;
}

export const ROSTER_LIMITS = {
  name: 100,
  notes: 4000,
  members: 60,
  groupSize: 30,
  /** Of each of a member's lists: equipment, skills and so on. */
  perMember: 30,
  stash: 500,
  custom: 100,
  experience: 9999,
  gold: 1_000_000,
} as const;

const name = z.string().max(ROSTER_LIMITS.name);
const id = name.min(1);
const ids = z.array(id).max(ROSTER_LIMITS.perMember);
const notes = z.string().max(ROSTER_LIMITS.notes);
const amount = z.int().min(0).max(ROSTER_LIMITS.gold);

export const memberShape = z.object({
  id,
  name,
  rank: z.enum(RANKS),
  kind: id,
  count: z.int().min(1).max(ROSTER_LIMITS.groupSize),
  names: z.array(name).max(ROSTER_LIMITS.groupSize),
  profile: profileShape,
  experience: z.int().min(0).max(ROSTER_LIMITS.experience),
  equipment: ids,
  skills: ids,
  skillLists: ids,
  spells: ids,
  injuries: ids,
  gains: ids.optional(),
  enmities: z
    .array(z.object({ warband: id, list: id, warrior: id, leader: z.boolean() }).partial())
    .max(ROSTER_LIMITS.perMember)
    .optional(),
  easier: z.record(id, z.int().min(0).max(12)).optional(),
  heirloom: id.optional(),
  inTunnels: z.int().min(1).max(ROSTER_LIMITS.groupSize).optional(),
  gamesToMiss: z.int().min(0).max(99),
  unknown: ids,
  notes,
});

const customItemShape = z.object({
  id,
  name,
  cost: amount,
  notes,
  countsAs: id.optional(),
  rules: ids.optional(),
});

const customTypeShape = z.object({
  kind: id,
  title: name,
  rank: z.enum(RANKS),
  cost: amount,
  profile: profileShape,
  rules: ids,
  upkeep: amount.optional(),
  rating: amount.optional(),
  famous: z.boolean().optional(),
});

/** Ids are not checked against the lists, so that a change to a list never makes a roster unreadable. */
export const rosterShape: z.ZodType<Roster> = z
  .object({
    name,
    list: id,
    gold: z.int().min(-ROSTER_LIMITS.gold).max(ROSTER_LIMITS.gold),
    wyrdstone: amount,
    stash: z.array(id).max(ROSTER_LIMITS.stash),
    members: z.array(memberShape).max(ROSTER_LIMITS.members),
    leader: id.nullable(),
    customItems: z.array(customItemShape).max(ROSTER_LIMITS.custom),
    customTypes: z.array(customTypeShape).max(ROSTER_LIMITS.custom),
    unknown: z.array(id).max(ROSTER_LIMITS.stash),
    notes,
    nextId: z.int().min(1),
  })
  .refine(
    ({ members }) => new Set(members.map((member) => member.id)).size === members.length,
    'two members have the same id',
  )
  .refine(
    ({ members }) => members.every(({ rank, count }) => rank === 'henchman' || count === 1),
    'only a group of Henchmen can have more than one model',
  )
  .refine(
    ({ members, leader }) => leader === null || members.some((member) => member.id === leader),
    'the leader is not one of the members',
  );

export function emptyRoster(name: string, list: string, gold = 0): Roster {
  return {
    name,
    list,
    gold,
    wyrdstone: 0,
    stash: [],
    members: [],
    leader: null,
    customItems: [],
    customTypes: [],
    unknown: [],
    notes: '',
    nextId: 1,
  };
}

export type NewMember = Pick<Member, 'name' | 'rank' | 'kind' | 'profile'> &
  Partial<Omit<Member, 'id'>>;

/** Adds a member, last, under a new id and at no cost. */
export function withMember(roster: Roster, given: NewMember): Roster {
  let next = roster.nextId;
  while (roster.members.some((member) => member.id === `m${next}`)) next++;
  const member: Member = {
    count: 1,
    names: [],
    experience: 0,
    equipment: [],
    skills: [],
    skillLists: [],
    spells: [],
    injuries: [],
    gamesToMiss: 0,
    unknown: [],
    notes: '',
    ...given,
    id: `m${next}`,
  };
  return { ...roster, members: [...roster.members, member], nextId: next + 1 };
}

export function memberOf(roster: Roster, id: string): Member {
  const member = roster.members.find((each) => each.id === id);
  if (!member) throw new Error(`${roster.name} has no member "${id}".`);
  return member;
}

export function heroesOf({ members }: Roster): Member[] {
  return members.filter(({ rank }) => rank === 'hero');
}

export function modelsIn(members: readonly Member[]): number {
  return sum(members, ({ count }) => count);
}

/** The list without one piece of `id`. */
export function lessOne(ids: readonly string[], id: string): string[] {
  const at = ids.lastIndexOf(id);
  return ids.filter((_, i) => i !== at);
}

/** Each id once, with its number of pieces. */
export function tally(ids: readonly string[]): [id: string, count: number][] {
  return [...new Set(ids)].map((id) => [id, ids.filter((other) => other === id).length]);
}
