import { quoted } from '../../engine/errors.ts';
import type { WarbandList } from '../../mordheim/lists/index.ts';
import { emptyRoster, ROSTER_LIMITS, rosterShape } from '../../mordheim/roster/index.ts';
import { withMember } from '../../mordheim/roster/index.ts';
import type { CustomType, NewMember, Rank, Roster } from '../../mordheim/roster/index.ts';
import { adjusted } from '../../warhammer/profile.ts';
import { shaped, type Fault } from '../fault.ts';
import { FILE_LIMITS, TOO_MANY_THINGS } from '../limits.ts';
import { keyOf } from '../names.ts';
import { profileFrom } from '../profiles.ts';
import { bareProfile } from './bare-profile.ts';
import { belongingsOf, skillListsOf } from './belongings.ts';
import { TOO_MANY_MEMBERS, type DraftWarband, type DraftWarrior } from './draft.ts';
import { entryNamed, lacksItsCity, listNamed } from './kinds.ts';
import { terms } from './vocabulary.ts';

/** A name too long for the list of unknown things is cut short there, and kept whole in the notes. */
function keep(
  unknown: readonly string[],
  notes: readonly string[],
): { unknown: string[]; notes: string } {
  const isLong = (name: string): boolean => name.length > ROSTER_LIMITS.name;
  return {
    unknown: unknown.map((name) =>
      isLong(name) ? `${name.slice(0, ROSTER_LIMITS.name - 1)}…` : name,
    ),
    notes: [...notes, ...unknown.filter(isLong)].filter(Boolean).join('\n'),
  };
}

const USUAL_RATING = 5;

interface Recruit {
  readonly member: NewMember;
  readonly leads: boolean;
  readonly ofLeadingKind: boolean;
  /** Set if no list has his kind. */
  readonly type: CustomType | undefined;
}

function recruit(warrior: DraftWarrior, list: WarbandList | undefined): Recruit {
  if (warrior.things.length + warrior.skillLists.length > FILE_LIMITS.things) {
    throw warrior.fault(TOO_MANY_THINGS);
  }
  const entry = entryNamed(warrior.type, list, warrior.rank === 'hiredSword');
  const has = belongingsOf(warrior.things, entry, ROSTER_LIMITS.perMember);
  const lists = skillListsOf(warrior.skillLists, entry, list);
  const profile = warrior.stats
    ? bareProfile(profileFrom(warrior.stats, entry?.profile), has, entry)
    : entry && adjusted(entry.profile, warrior.changes ?? {});
  if (!profile) {
    throw warrior.fault(`${quoted(warrior.type)} is not on the list, and has no profile.`);
  }
  const usualRank = entry?.rank === 'henchman' ? 'henchman' : 'hero';
  const rank: Rank = entry?.rank === 'hiredSword' ? 'hiredSword' : (warrior.rank ?? usualRank);
  const kind = entry?.kind ?? `imported-${rank}-${keyOf(warrior.type)}`;
  const kit = entry && 'kits' in entry && has.equipment.length === 0 ? entry.kits[0] : undefined;
  const stranger = entry ? [] : [`${warrior.type} (warrior type)`];
  return {
    member: {
      name: warrior.name || (entry?.title ?? warrior.type),
      rank,
      kind,
      profile,
      experience: warrior.experience ?? entry?.experience ?? 0,
      equipment: kit ?? has.equipment,
      skills: has.skills,
      skillLists: lists.extra,
      spells: has.spells,
      injuries: has.injuries,
      ...(has.gains.length > 0 && { gains: has.gains }),
      ...(has.enmities.length > 0 && { enmities: has.enmities }),
      gamesToMiss: has.gamesToMiss,
      ...keep([...stranger, ...has.unknown, ...lists.unknown], [...warrior.notes, ...has.notes]),
    },
    leads: has.leads,
    ofLeadingKind: entry?.rank === 'leader',
    type: entry
      ? undefined
      : {
          kind,
          title: warrior.type,
          rank,
          cost: 0,
          profile,
          rules: [],
          ...(warrior.extraRating && { rating: USUAL_RATING + warrior.extraRating }),
          ...(warrior.famous && { famous: true }),
        },
  };
}

function withoutMembers(draft: DraftWarband, list: WarbandList | undefined): Roster {
  if (draft.stash.length > ROSTER_LIMITS.stash) {
    throw draft.fault(`A stash holds at most ${ROSTER_LIMITS.stash} things.`);
  }
  const stash = belongingsOf(draft.stash, undefined, ROSTER_LIMITS.stash);
  const misplaced = [
    ...stash.skills,
    ...stash.spells,
    ...stash.injuries,
    ...stash.gains,
    ...stash.notes,
  ];
  const stranger = list ? [] : [`${draft.list} (warband list)`];
  return {
    ...emptyRoster(draft.name, list?.id ?? draft.list, draft.gold),
    wyrdstone: draft.wyrdstone,
    stash: stash.equipment,
    ...keep([...stranger, ...draft.unknown, ...stash.unknown, ...misplaced], draft.notes),
  };
}

/** Looks up every name of a draft. What is not found stays on the roster as `unknown`. */
export function assemble(draft: DraftWarband): Roster {
  if (lacksItsCity(draft.list)) {
    throw draft.fault('Say which Mercenaries these are: Reikland, Middenheim or Marienburg.');
  }
  const list = listNamed(draft.list);
  // Files list horses and dogs as Henchmen. Here the warband owns them.
  const isOwned = ({ type, rank }: DraftWarrior): boolean =>
    rank === 'henchman' &&
    !entryNamed(type, list, false) &&
    terms().find(type)?.slot === 'equipment';
  const animals = draft.warriors.filter(isOwned).map(({ type, count }) => ({ name: type, count }));
  let roster = withoutMembers({ ...draft, stash: [...draft.stash, ...animals] }, list);
  const hired: (Recruit & { readonly id: string; readonly fault: Fault })[] = [];

  for (const warrior of draft.warriors.filter((each) => !isOwned(each))) {
    const { count, fault } = warrior;
    if (count < 1) throw fault('A group must have at least one model.');
    const one = recruit(warrior, list);
    if (one.type && !roster.customTypes.some(({ kind }) => kind === one.member.kind)) {
      roster = { ...roster, customTypes: [...roster.customTypes, one.type] };
    }
    // Heroes that a file stacks, as "2 Champions", each get a line.
    const each = one.member.rank === 'henchman' ? count : 1;
    for (let models = 0; models < count; models += each) {
      if (hired.length === ROSTER_LIMITS.members) throw fault(TOO_MANY_MEMBERS);
      roster = withMember(roster, { ...one.member, count: each });
      hired.push({ ...one, fault, id: roster.members.at(-1)!.id });
    }
  }

  const leader = hired.find(({ leads }) => leads) ?? hired.find((one) => one.ofLeadingKind);
  return shaped(rosterShape, { ...roster, leader: leader?.id ?? null }, ([part, i]) =>
    part === 'members' ? (hired[Number(i)] ?? draft).fault : draft.fault,
  );
}
