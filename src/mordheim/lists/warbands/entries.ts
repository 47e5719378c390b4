import { CHARACTERISTICS, type Profile } from '../../../warhammer/profile.ts';
import { rulesOf } from '../../battle/special.ts';
import { idFrom } from '../list.ts';
import { ITEMS } from '../price-list.ts';
import { RACIAL_MAXIMA, type Race } from '../races.ts';
import { SPELL_LISTS } from '../spells/index.ts';
import { tagsOf, type ListId } from '../tags.ts';
import type { ListEntry, Prices, SkillListId, WarbandList } from '../types.ts';

// Shorthand for writing the lists much as the book prints them.

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  club: ['club', 'mace', 'hammer'],
  '2H': ['double-handed-weapon'],
  light: ['light-armour'],
  heavy: ['heavy-armour'],
};

/** Items at their usual prices, then any that this list prices differently. */
export function prices(ids: string, special: Prices = {}): Prices {
  const all = ids.split(' ').flatMap((id) => SYNONYMS[id] ?? id);
  return { ...Object.fromEntries(all.map((id) => [id, ITEMS[id]!.cost])), ...special };
}

/** The parts of an entry that keep these categories from him. */
export function without(
  equipment: Prices,
  ...never: NonNullable<ListEntry['never']>
): Pick<Row, 'equipment' | 'never'> {
  const kept = Object.entries(equipment).filter(([id]) => !never.includes(ITEMS[id]!.category));
  return { equipment: Object.fromEntries(kept), never };
}

const SKILL_LISTS: Readonly<Record<string, SkillListId>> = {
  C: 'combat',
  Sh: 'shooting',
  A: 'academic',
  St: 'strength',
  Sp: 'speed',
};

export function skillLists(names: string): SkillListId[] {
  return names.split(' ').map((name) => SKILL_LISTS[name] ?? (name as SkillListId));
}

export interface Row extends Partial<
  Omit<ListEntry, 'title' | 'cost' | 'profile' | 'maximum' | 'spellList'>
> {
  readonly race?: Race;
}

function profileFrom(line: string): Profile {
  const values = line.split(' ').map(Number);
  return Object.fromEntries(CHARACTERISTICS.map((key, i) => [key, values[i]])) as Profile;
}

/** `line` is the profile, as printed. He is a Henchman unless he has skill lists. */
export function row(
  title: string,
  cost: number,
  line: string | Profile,
  more: Row = {},
): ListEntry {
  const rules = [...(more.rules ?? []), ...(more.skills ?? [])];
  const race = rulesOf({ rules }).traits.has('noExperience') ? null : (more.race ?? 'human');
  return {
    kind: idFrom(title),
    title,
    rank: more.skillLists ? 'hero' : 'henchman',
    cost,
    profile: typeof line === 'string' ? profileFrom(line) : line,
    max: null,
    experience: 0,
    skillLists: [],
    skills: [],
    equipment: {},
    ...more,
    rules,
    race,
    maximum: race && RACIAL_MAXIMA[race],
    spellList: rules.find((id) => id in SPELL_LISTS) ?? null,
  };
}

export function leader(lists: string): Row {
  return { rank: 'leader', max: 1, experience: 20, skillLists: skillLists(lists) };
}

export function heroes(max: number, experience: number, lists: string): Row {
  return { max, experience, skillLists: skillLists(lists) };
}

export const ALL_HIRED_SWORDS = [
  'pit-fighter',
  'ogre-bodyguard',
  'halfling-scout',
  'warlock',
  'freelancer',
  'elf-ranger',
  'dwarf-troll-slayer',
];

export function warbandList(
  id: ListId,
  name: string,
  more: Partial<WarbandList> & Pick<WarbandList, 'hiredSwords'>,
  entries: readonly ListEntry[],
): WarbandList {
  const usual = { gold: 500, minSize: 3, maxSize: 15, exploresAs: id, between: {} };
  return { id, name, tags: tagsOf(id), ...usual, ...more, entries };
}
