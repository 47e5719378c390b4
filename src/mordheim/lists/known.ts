import { InputError } from '../../engine/errors.ts';
import { findRule } from '../../engine/rule.ts';
import type { Warband } from '../battle/warband.ts';
import { idsOf } from './list.ts';
import { isLore } from './spells/lore.ts';
import type { HiredSword, Pack, Skill, SkillList, SpellList, WarbandList, Ware } from './types.ts';

// What the packs hold, by id. A roster names only ids, and a club may add a pack while the program runs.

const packs: Pack[] = [];
const lists = tableOf<WarbandList>();
const items = tableOf<Ware>();
const skillListsById = tableOf<SkillList>();
const skills = tableOf<readonly Skill[]>();
const spellLists = tableOf<SpellList>();
const hiredSwords: HiredSword[] = [];
const readyMade: Warband[] = [];
const emblems = tableOf<string | undefined>();

/** With no prototype, since a file may name anything. */
function tableOf<T>(): Record<string, T> {
  return Object.create(null) as Record<string, T>;
}

export const PACKS: readonly Pack[] = packs;
export const LISTS: Readonly<typeof lists> = lists;
/** Everything that a warrior can own. */
export const ITEMS: Readonly<typeof items> = items;
export const SKILL_LISTS: Readonly<typeof skillListsById> = skillListsById;
/** By the id of their list. */
export const SKILLS: Readonly<typeof skills> = skills;
/** By the id of the rule that makes a warrior a caster of the list. */
export const SPELL_LISTS: Readonly<typeof spellLists> = spellLists;
export const HIRED_SWORDS: readonly HiredSword[] = hiredSwords;
/** One for each list, with the list's id. */
export const READY_MADE: readonly Warband[] = readyMade;

/** The first id in a pack that already stands for something else. */
function clashIn({ list, hiredSword, skillLists, rules }: Pack): string | undefined {
  if (list && list.id in lists) return list.id;
  if (hiredSwords.some(({ kind }) => kind === hiredSword?.kind)) return hiredSword?.kind;
  const clash =
    skillLists.find((each) => (skillListsById[each.id] ?? each) !== each) ??
    rules.find((rule) => findRule(rule.id) !== rule);
  return clash?.id;
}

export function addPack(pack: Pack): void {
  if (packs.includes(pack)) return;
  const clash = clashIn(pack);
  if (clash !== undefined)
    throw new InputError(`${pack.id}: the id "${clash}" is taken. Give it another.`);
  packs.push(pack);
  if (pack.list) lists[pack.list.id] = pack.list;
  if (pack.readyMade) readyMade.push(pack.readyMade);
  if (pack.hiredSword) hiredSwords.push(pack.hiredSword);
  for (const { kind, emblem } of pack.hiredSword ? [pack.hiredSword] : (pack.list?.entries ?? []))
    emblems[kind] ??= emblem;
  for (const each of pack.wares) items[each.id] ??= each;
  for (const list of pack.skillLists) {
    skillListsById[list.id] = list;
    skills[list.id] ??= list.skills.map((skill) => ({ ...skill, list: list.id }));
  }
  for (const { id, name, spells } of pack.rules.filter(isLore)) {
    const prayers = spells.some(({ prayer }) => prayer);
    spellLists[id] ??= { id, name, prayers, spells: idsOf(spells) };
  }
}

/** A value that is worked out when it is first wanted, and again once a pack has been added. */
export function fromPacks<T>(workOut: () => T): () => T {
  let known: { readonly packs: number; readonly value: T } | undefined;
  return () => {
    if (known?.packs !== packs.length) known = { packs: packs.length, value: workOut() };
    return known.value;
  };
}

/** None, for a list that we do not know. */
export function tagsOf(list: string): readonly string[] {
  return lists[list]?.tags ?? [];
}

export function emblemNameOf(kind: string): string | undefined {
  return emblems[kind];
}
