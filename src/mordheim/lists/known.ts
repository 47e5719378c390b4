import { InputError } from '../../engine/errors.ts';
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
let additions = 0;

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

/** The ids of a pack's list, hired sword and skill lists that already stand for another. */
export function clashesIn({ list, hiredSword, skillLists }: Pack): string[] {
  return [
    ...(list && list.id in lists ? [list.id] : []),
    ...hiredSwords.map(({ kind }) => kind).filter((kind) => kind === hiredSword?.kind),
    ...idsOf(skillLists.filter((each) => (skillListsById[each.id] ?? each) !== each)),
  ];
}

/** In place of the one that has its key, or else last. */
function put<T>(all: T[], one: T, key: keyof T): void {
  const at = all.findIndex((each) => each[key] === one[key]);
  all[at < 0 ? all.length : at] = one;
}

/** It takes the place of whatever has any of its ids. */
export function enterPack(pack: Pack): void {
  const { list, hiredSword } = pack;
  additions++;
  const former = packs.findIndex((each) =>
    list ? each.list?.id === list.id : hiredSword && each.hiredSword?.kind === hiredSword.kind,
  );
  packs[former < 0 ? packs.length : former] = pack;
  if (list) lists[list.id] = list;
  if (pack.readyMade) put(readyMade, pack.readyMade, 'id');
  if (hiredSword) put(hiredSwords, hiredSword, 'kind');
  for (const { kind, emblem } of hiredSword ? [hiredSword] : (list?.entries ?? []))
    emblems[kind] ??= emblem;
  for (const each of pack.wares) items[each.id] = each;
  for (const each of pack.skillLists) {
    skillListsById[each.id] = each;
    skills[each.id] = each.skills.map((skill) => ({ ...skill, list: each.id }));
  }
  for (const { id, name, spells } of pack.rules.filter(isLore)) {
    const prayers = spells.some(({ prayer }) => prayer);
    spellLists[id] = { id, name, prayers, spells: idsOf(spells) };
  }
}

/** One of the built-in packs, whose ids must all differ. */
export function addPack(pack: Pack): void {
  if (packs.includes(pack)) return;
  const [clash] = clashesIn(pack);
  if (clash !== undefined)
    throw new InputError(`${pack.id}: the id "${clash}" is taken. Give it another.`);
  enterPack(pack);
}

/** A value that is worked out when it is first wanted, and again once a pack has been added. */
export function fromPacks<T>(workOut: () => T): () => T {
  let known: { readonly additions: number; readonly value: T } | undefined;
  return () => {
    if (known?.additions !== additions) known = { additions, value: workOut() };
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
