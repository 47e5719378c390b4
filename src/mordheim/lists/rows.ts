import { specialRule, type SpecialRule } from '../battle/special.ts';
import type { Entry } from './list.ts';
import { profileFrom, type Race } from './races.ts';
import { COMMON_SKILLS } from './skills/index.ts';
import type { ListEntry, Prices } from './types.ts';

// Shorthand for writing the lists much as the books print them.

/** Item ids, each with its price on this list, or null for its usual one. */
export type EquipmentList = Readonly<Record<string, number | null>>;

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  club: ['club', 'mace', 'hammer'],
  '2H': ['double-handed-weapon'],
  light: ['light-armour'],
  heavy: ['heavy-armour'],
};

/** Items at their usual prices, then any that this list prices differently. */
export function prices(ids: string, others: Prices = {}): EquipmentList {
  const all = ids.split(' ').flatMap((id) => SYNONYMS[id] ?? id);
  return { ...Object.fromEntries(all.map((id) => [id, null])), ...others };
}

/** From their ids, or `C Sh A St Sp` for the common five. */
export function skillLists(names: string): string[] {
  return names.split(' ').map((name) => COMMON_SKILLS[name]?.id ?? name);
}

/** Some of the common skills, from their ids. */
export function commonSkills(ids: string): SpecialRule[] {
  return ids.split(' ').map((id) => specialRule(id));
}

type WorkedOut = 'maximum' | 'spellList' | 'race' | 'rules' | 'skills' | 'equipment';

/** An entry as a pack gives it. */
export interface Row
  extends Partial<Omit<ListEntry, WorkedOut | keyof Entry>>, Omit<Entry, 'rules'> {
  /** Human, unless it is given. */
  readonly race?: Race;
  /** A caster has his list of spells among them. */
  readonly rules?: readonly SpecialRule[];
  /** Those that he starts with. */
  readonly skills?: readonly SpecialRule[];
  readonly equipment?: EquipmentList;
}

/** `line` is the profile, as printed. He is a Henchman unless he has skill lists. */
export function row(
  kind: string,
  title: string,
  cost: number,
  line: string,
  more: Partial<Row> = {},
): Row {
  const rank = more.skillLists ? 'hero' : 'henchman';
  return { kind, title, rank, cost, profile: profileFrom(line), ...more };
}

export function leader(lists: string): Partial<Row> {
  return { rank: 'leader', max: 1, experience: 20, skillLists: skillLists(lists) };
}

export function heroes(max: number, experience: number, lists: string): Partial<Row> {
  return { max, experience, skillLists: skillLists(lists) };
}
