import { specialRule } from '../../mordheim/battle/special.ts';
import { HIRED_SWORDS, LISTS, type ListEntry } from '../../mordheim/lists/index.ts';
import {
  addCustomItem,
  listOf,
  ROSTER_LIMITS,
  type Member,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { likeliest, type Answer, type Doubt } from '../doubts.ts';
import { keyOf } from '../names.ts';
import { counted } from '../phrases.ts';
import { entryNamed, titlesOf } from './kinds.ts';
import { allTerms, type Term } from './vocabulary.ts';

/** How an import marks an unknown name that is not a warrior's belonging. */
const MARKED = /^(.*) \((warrior type|warband list|skill list|key)\)$/;

type Edit = (roster: Roster) => Roster;

interface Holder {
  readonly unknown: readonly string[];
  readonly notes: string;
}

/** Takes a name off everyone who has it, and changes each of them. */
function settled(
  name: string,
  ofMember: (member: Member) => Partial<Member>,
  ofRoster: (roster: Roster) => Partial<Roster>,
): Edit {
  const settle = <T extends Holder>(holder: T, change: (holder: T) => Partial<T>): T =>
    holder.unknown.includes(name)
      ? { ...holder, ...change(holder), unknown: holder.unknown.filter((each) => each !== name) }
      : holder;
  return (roster) =>
    settle({ ...roster, members: roster.members.map((each) => settle(each, ofMember)) }, ofRoster);
}

function given(name: string, { slot, id }: Term): Edit {
  const pieces = (holder: Holder): string[] => {
    const count = holder.unknown.filter((each) => each === name).length * counted(name).count;
    return Array<string>(Math.min(count, ROSTER_LIMITS.perMember)).fill(id);
  };
  const more = (member: Member): string[] =>
    slot === 'equipment'
      ? [...member.equipment, ...pieces(member)]
      : [...new Set([...(member[slot] ?? []), id])];
  return settled(
    name,
    (member) => ({ [slot]: more(member).slice(0, ROSTER_LIMITS.perMember) }),
    (roster) => ({ stash: [...roster.stash, ...pieces(roster)].slice(0, ROSTER_LIMITS.stash) }),
  );
}

function asNote(name: string): Answer<Roster> {
  const noted = ({ notes }: Holder): { notes: string } => ({
    notes: notes.includes(name) ? notes : `${notes}\n${name}`.trim().slice(0, ROSTER_LIMITS.notes),
  });
  return { id: 'note', label: 'Keep it as a note', apply: settled(name, noted, noted) };
}

function thingDoubt(roster: Roster, name: string): Doubt<Roster> {
  const plain = counted(name).name;
  const isStashed = roster.unknown.includes(name);
  const open = allTerms().filter(({ slot }) => !isStashed || slot === 'equipment');
  const matches = likeliest(plain, open, ({ id }) => [specialRule(id).name]).map((term) => ({
    id: `is ${term.id}`,
    label: specialRule(term.id).name,
    apply: given(name, term),
  }));
  const custom: Answer<Roster> = {
    id: 'custom',
    label: 'Make it a custom item',
    apply(before) {
      const grown = addCustomItem(before, { name: plain, cost: 0, notes: '' });
      return given(name, { slot: 'equipment', id: grown.customItems.at(-1)!.id })(grown);
    },
  };
  const hasRoom = roster.customItems.length < ROSTER_LIMITS.custom;
  return {
    key: `thing ${keyOf(plain)}`,
    name,
    matches,
    others: [...(hasRoom ? [custom] : []), asNote(name)],
  };
}

/** He keeps the file's profile, and the type that the import made for him goes. */
function retyped(name: string, { kind, rank }: ListEntry): Edit {
  return (roster) => {
    const made = roster.members
      .filter(({ unknown }) => unknown.includes(name))
      .map((each) => each.kind);
    const retype = (member: Member): Partial<Member> => ({
      kind,
      rank: rank === 'hiredSword' && member.count === 1 ? rank : member.rank,
    });
    const after = settled(name, retype, () => ({}))(roster);
    const isIdle = (type: string): boolean =>
      made.includes(type) && !after.members.some((each) => each.kind === type);
    return { ...after, customTypes: after.customTypes.filter((type) => !isIdle(type.kind)) };
  };
}

function kept(name: string, label: string): Answer<Roster> {
  return {
    id: 'custom',
    label,
    apply: settled(
      name,
      () => ({}),
      () => ({}),
    ),
  };
}

function typeDoubt(roster: Roster, name: string, title: string): Doubt<Roster> {
  const { entries } = listOf(roster);
  const likely = likeliest(title, [...entries, ...HIRED_SWORDS], titlesOf);
  // A list is short, and its player may call a warrior anything.
  const matches = [...new Set([...likely, ...entries])].map((entry) => ({
    id: `is ${entry.kind}`,
    label: entry.title,
    apply: retyped(name, entry),
  }));
  return {
    key: `warrior ${roster.list} ${keyOf(title)}`,
    name,
    matches,
    others: [kept(name, 'Keep him as a custom warrior')],
  };
}

function listDoubt(name: string, title: string): Doubt<Roster> {
  const likely = likeliest(title, Object.values(LISTS), (list) => [
    list.name,
    list.id,
    ...(list.aka ?? []),
  ]);
  const matches = likely.map((list): Answer<Roster> => ({
    id: `is ${list.id}`,
    label: list.name,
    apply: (roster) =>
      unknownNames(roster).reduce(
        (so, each) => {
          const [, type = '', mark] = MARKED.exec(each) ?? [];
          const entry = mark === 'warrior type' ? entryNamed(type, list, false) : undefined;
          return entry ? retyped(each, entry)(so) : so;
        },
        settled(
          name,
          () => ({}),
          () => ({ list: list.id }),
        )(roster),
      ),
  }));
  return {
    key: `list ${keyOf(title)}`,
    name,
    matches,
    others: [kept(name, 'Keep it as a list of my own')],
  };
}

function unknownNames(roster: Roster): string[] {
  return [...new Set([roster, ...roster.members].flatMap(({ unknown }) => unknown))];
}

/** The list comes first, since knowing it may settle its warriors. */
export function warbandDoubts(roster: Roster): Doubt<Roster>[] {
  return unknownNames(roster).map((name) => {
    const [, title = '', mark] = MARKED.exec(name) ?? [];
    if (mark === 'warrior type') return typeDoubt(roster, name, title);
    if (mark === 'warband list') return listDoubt(name, title);
    if (mark) return { key: `${mark} ${keyOf(title)}`, name, matches: [], others: [asNote(name)] };
    return thingDoubt(roster, name);
  });
}
