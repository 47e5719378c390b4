import { remembering } from '../../engine/memory.ts';
import { findRule } from '../../engine/rule.ts';
import type { Profile } from '../../warhammer/profile.ts';
import { rulesOf, type SpecialRule, type Trait } from '../battle/special.ts';
import type { Between } from '../between.ts';
import {
  HIRED_SWORDS,
  hiredSwordsOf,
  ITEMS,
  LISTS,
  USUAL_LIMITS,
  type HiredSword,
  type ListEntry,
  type Someone,
  type WarbandList,
  type Ware,
} from '../lists/index.ts';
import { FINDS } from './finds.ts';
import { arenaTraining } from './marks.ts';
import type { CustomType, Member, Rank, Roster } from './roster.ts';

// What the ids on a roster stand for. An id that we do not know never throws.

/** A list's entry, a hired sword's, or one made for a type that is `custom` or `unknown`. */
export interface Type extends ListEntry, Partial<Omit<HiredSword, keyof ListEntry>> {
  readonly origin?: 'custom' | 'unknown';
}

/** Undefined for a custom item. */
export function wareOf(id: string): Ware | undefined {
  return ITEMS[id] ?? FINDS.find((find) => find.id === id);
}

export function allWares(): Ware[] {
  return [...Object.values(ITEMS), ...FINDS];
}

/** The name of an item, a custom item, a skill, a spell or an injury. */
export function nameOf({ customItems }: Roster, id: string): string {
  return (customItems.find((item) => item.id === id) ?? findRule(id))?.name ?? id;
}

export function isKnownList(id: string): boolean {
  return id in LISTS;
}

/** A list that we do not know has the usual limits and no entries, and may hire anyone. */
export function listOf({ list }: Pick<Roster, 'list'>): WarbandList {
  return (
    LISTS[list] ?? {
      ...USUAL_LIMITS,
      id: list,
      name: list,
      source: '',
      tags: [],
      hires: { only: HIRED_SWORDS.map(({ kind }) => kind) },
      rules: [],
      entries: [],
    }
  );
}

function typeFrom(own: CustomType, origin: Type['origin']): Type {
  const { upkeep, rating, ...rest } = own;
  return {
    ...rest,
    ...(upkeep !== undefined && { upkeep }),
    ...(rating !== undefined && { rating }),
    origin,
    max: own.rank === 'hiredSword' ? 1 : null,
    experience: 0,
    race: null,
    maximum: null,
    skillLists: own.rank === 'henchman' ? [] : ['combat', 'shooting', 'strength', 'speed'],
    skills: [],
    spellList: null,
    equipment: {},
  };
}

/** The hired swords who serve its list, or its leader. */
export function swordsFor(roster: Roster): HiredSword[] {
  const list = listOf(roster);
  const skills = roster.members.find(({ id }) => id === roster.leader)?.skills ?? [];
  const tags = perksFrom(skills).find(({ hiresLike }) => hiresLike)?.hiresLike;
  return tags
    ? [...new Set([...hiredSwordsOf(list), ...hiredSwordsOf({ ...list, tags, hires: {} })])]
    : hiredSwordsOf(list);
}

/** Every type that the warband could take on if it had room, the player's own included. */
export function typesOf(roster: Roster): Type[] {
  const list = listOf(roster);
  return [
    ...list.entries,
    ...swordsFor(roster).filter(({ follows }) => !follows),
    ...roster.customTypes.map((own) => typeFrom(own, 'custom')),
  ];
}

export function findType(roster: Roster, kind: string): Type | undefined {
  const own = roster.customTypes.find((type) => type.kind === kind);
  if (own) return typeFrom(own, 'custom');
  const fits = (type: Type): boolean => type.kind === kind;
  return listOf(roster).entries.find(fits) ?? HIRED_SWORDS.find(fits);
}

function amended(roster: Roster, type: Type, { amends }: Between): Type {
  if (!amends) return type;
  const { equipmentOf = type.kind, skillLists = [], rules = [], maximum = type.maximum } = amends;
  return {
    ...type,
    maximum,
    equipment: { ...findType(roster, equipmentOf)?.equipment, ...type.equipment },
    skillLists: [...type.skillLists, ...skillLists],
    rules: [...type.rules, ...rules],
  };
}

/** His kind's entry, with whatever his skills and gains add to it. */
export function typeOf(roster: Roster, member: Member): Type {
  const { kind, rank, profile, skills, gains = [] } = member;
  const unknown = { kind, title: kind, rank, cost: 0, profile, rules: [] };
  return perksFrom([...skills, ...gains]).reduce(
    (type, perk) => amended(roster, type, perk),
    findType(roster, kind) ?? typeFrom(unknown, 'unknown'),
  );
}

export function rankOf({ rank }: Type): Rank {
  return rank === 'leader' ? 'hero' : rank;
}

/** The ids of the rules that he has in himself, or from a custom item. */
export function ownRules(roster: Roster, member: Member): string[] {
  const { skills, injuries, gains = [] } = member;
  const carried = roster.customItems.filter(({ id }) => member.equipment.includes(id));
  const lent = carried.flatMap(({ rules = [] }) => rules);
  const all = [...typeOf(roster, member).rules, ...skills, ...injuries, ...gains, ...lent];
  return [...new Set(all)].filter((id) => findRule(id));
}

/** As the lists' conditions see him. */
export function someone(roster: Roster, member: Member): Someone {
  const rank = member.id === roster.leader ? 'leader' : member.rank;
  return { kind: member.kind, rank, rules: ownRules(roster, member), owns: member.equipment };
}

export function hasTrait(roster: Roster, member: Member, trait: Trait): boolean {
  return rulesOf({ rules: ownRules(roster, member) }).traits.has(trait);
}

/** What a rule or an item does between battles. */
export interface Perk extends Between {
  readonly id: string;
}

const perkOf = remembering(({ id, between }: SpecialRule): Perk => ({ ...between, id }));

export function perksFrom(ids: readonly string[]): Perk[] {
  // A loop, since judging a roster comes here thousands of times.
  const perks: Perk[] = [];
  for (const id of ids) {
    const rule = findRule(id) as SpecialRule | undefined;
    if (rule?.between && !perks.includes(perkOf(rule))) perks.push(perkOf(rule));
  }
  return perks;
}

export function perksOf(roster: Roster, member: Member): Perk[] {
  return perksFrom([...ownRules(roster, member), ...member.equipment, ...member.spells]);
}

/** His own, and if he leads, those of the whole warband. */
export function perksWithCustoms(roster: Roster, member: Member): Perk[] {
  const customs = member.id === roster.leader ? perksFrom(listOf(roster).rules) : [];
  return [...customs, ...perksOf(roster, member)];
}

/** The first of the whole warband's rules that says something about `key`. */
export function customOf(roster: Pick<Roster, 'list'>, key: keyof Between): Perk | undefined {
  return perksFrom(listOf(roster).rules).find((perk) => perk[key] !== undefined);
}

/** Null where we know of no limit. */
export function maximumOf(roster: Roster, member: Member): Profile | null {
  const { maximum } = typeOf(roster, member);
  if (!maximum || !member.gains?.includes(arenaTraining.id)) return maximum;
  return { ...maximum, WS: maximum.WS + 1 };
}

/** Everything on the roster that we do not know, by name. It is kept, and has no effect in play. */
export function unknownOf(roster: Roster): string[] {
  const known = (id: string): boolean =>
    wareOf(id) !== undefined || roster.customItems.some((item) => item.id === id);
  const ofMember = (member: Member): string[] => [
    ...(findType(roster, member.kind) ? [] : [member.kind]),
    ...member.unknown,
    ...member.equipment.filter((id) => !known(id)),
    ...[...member.skills, ...member.spells, ...member.injuries].filter((id) => !findRule(id)),
  ];
  const stashed = roster.stash.filter((id) => !known(id));
  return [...new Set([...roster.members.flatMap(ofMember), ...stashed, ...roster.unknown])];
}
