import { HIRED_SWORDS } from '../lists/index.ts';
import { findType, listOf, rankOf } from './entries.ts';
import {
  emptyRoster,
  lessOne,
  memberOf,
  withMember,
  type CustomItem,
  type CustomType,
  type Member,
  type Roster,
} from './roster.ts';

// No edit is refused for breaking a rule, and none touches the treasury: see `problemsOf` and `paidFor`.

/** With its list's gold and nobody in it. */
export function newRoster(name: string, list: string): Roster {
  return emptyRoster(name, list, listOf({ list }).gold);
}

function freeName({ members }: Roster, title: string): string {
  let name = title;
  for (let n = 2; members.some((member) => member.name === name); n++) name = `${title} ${n}`;
  return name;
}

function leadersByKind(roster: Roster): Member[] {
  return roster.members.filter(({ kind }) => findType(roster, kind)?.rank === 'leader');
}

/** Adds a Hero, a group of one or a hired sword, last, with his free dagger or his own kit. */
export function recruit(roster: Roster, kind: string, name?: string): Roster {
  const type = findType(roster, kind);
  if (!type) throw new Error(`${roster.name} cannot recruit a "${kind}".`);
  const followers = HIRED_SWORDS.filter(({ follows }) => follows === kind);
  const grown = withMember(
    followers.reduce((sofar, each) => recruit(sofar, each.kind), roster),
    {
      name: name ?? freeName(roster, type.title),
      rank: rankOf(type),
      kind,
      profile: type.profile,
      experience: type.experience,
      equipment:
        type.kits?.[0] ?? ['dagger', type.comesWith ?? ''].filter((id) => id in type.equipment),
    },
  );
  const isLed = leadersByKind(roster).some(({ id }) => id === roster.leader);
  return type.rank === 'leader' && !isLed ? { ...grown, leader: newest(grown).id } : grown;
}

export function newest({ members }: Roster): Member {
  return members.at(-1)!;
}

/** Sets any of a member's values. */
export function editMember(
  roster: Roster,
  id: string,
  change: Partial<Omit<Member, 'id'>>,
): Roster {
  const edited = { ...memberOf(roster, id), ...change };
  return { ...roster, members: roster.members.map((each) => (each.id === id ? edited : each)) };
}

export function rename(roster: Roster, id: string, name: string): Roster {
  return editMember(roster, id, { name });
}

/** He goes with all that he carries. Another of the leader's kind takes the lead from him. */
export function dismiss(roster: Roster, id: string): Roster {
  const members = roster.members.filter((member) => member.id !== id);
  const heir = leadersByKind(roster).find((member) => member.id !== id);
  return { ...roster, members, leader: roster.leader === id ? (heir?.id ?? null) : roster.leader };
}

/** Takes some of a member's models, by their places in the group, and the member with the last. */
export function removeModels(roster: Roster, id: string, places: readonly number[]): Roster {
  const { count, names } = memberOf(roster, id);
  const left = count - places.filter((place) => place < count).length;
  if (left <= 0) return dismiss(roster, id);
  return editMember(roster, id, {
    count: left,
    names: names.filter((_, i) => !places.includes(i)),
  });
}

export function setGroupSize(roster: Roster, id: string, count: number): Roster {
  if (count < 1) return dismiss(roster, id);
  return editMember(roster, id, { count, names: memberOf(roster, id).names.slice(0, count) });
}

/** Every model of the member gets one. */
export function equip(roster: Roster, id: string, item: string): Roster {
  return editMember(roster, id, { equipment: [...memberOf(roster, id).equipment, item] });
}

export function unequip(roster: Roster, id: string, item: string): Roster {
  return editMember(roster, id, { equipment: lessOne(memberOf(roster, id).equipment, item) });
}

export function addToStash(roster: Roster, item: string, count = 1): Roster {
  return { ...roster, stash: [...roster.stash, ...Array<string>(count).fill(item)] };
}

export function takeFromStash(roster: Roster, item: string, count = 1): Roster {
  return { ...roster, stash: Array<string>(count).fill(item).reduce(lessOne, roster.stash) };
}

export function inStash({ stash }: Roster, item: string): number {
  return stash.filter((id) => id === item).length;
}

/** One from every model of the member. Nothing changes if he has none. */
export function moveToStash(roster: Roster, id: string, item: string): Roster {
  const { equipment, count } = memberOf(roster, id);
  return equipment.includes(item) ? addToStash(unequip(roster, id, item), item, count) : roster;
}

/** One to every model of the member. Nothing changes if the stash has too few. */
export function moveFromStash(roster: Roster, id: string, item: string): Roster {
  const { count } = memberOf(roster, id);
  if (inStash(roster, item) < count) return roster;
  return equip(takeFromStash(roster, item, count), id, item);
}

function customId({ customItems, customTypes, nextId }: Roster): [id: string, nextId: number] {
  const taken = [...customItems.map(({ id }) => id), ...customTypes.map(({ kind }) => kind)];
  let next = nextId;
  while (taken.includes(`custom-${next}`)) next++;
  return [`custom-${next}`, next + 1];
}

/** It comes last in `customItems`, and can then be equipped or stashed by its id. */
export function addCustomItem(roster: Roster, item: Omit<CustomItem, 'id'>): Roster {
  const [id, nextId] = customId(roster);
  return { ...roster, customItems: [...roster.customItems, { ...item, id }], nextId };
}

/** It comes last in `customTypes`, and can then be recruited by its kind. */
export function addCustomType(roster: Roster, type: Omit<CustomType, 'kind'>): Roster {
  const [kind, nextId] = customId(roster);
  return { ...roster, customTypes: [...roster.customTypes, { ...type, kind }], nextId };
}
