import { canonical } from '../../engine/canonical.ts';
import { CHARACTERISTICS } from '../../warhammer/profile.ts';
import { nameOf, rankOf, typeOf } from '../roster/entries.ts';
import { lessOne, tally, type Member, type Rank, type Roster } from '../roster/roster.ts';
import type { BandState } from './camp.ts';

const RANK_NAMES: Readonly<Record<Rank, string>> = {
  hero: 'a Hero',
  henchman: 'a Henchman',
  hiredSword: 'a hired sword',
};

function moved<T extends number | string>(what: string, before: T, after: T): string[] {
  return before === after ? [] : [`${what} ${before} → ${after}`];
}

function swapped(roster: Roster, before: readonly string[], after: readonly string[]): string[] {
  const listed = (sign: string, ids: readonly string[]): string[] =>
    tally(ids).map(([id, count]) => `${sign}${count > 1 ? `${count} ` : ''}${nameOf(roster, id)}`);
  return [
    ...listed('+', before.reduce(lessOne, [...after])),
    ...listed('−', after.reduce(lessOne, [...before])),
  ];
}

function holdings({
  equipment,
  skills,
  spells,
  injuries,
  gains = [],
  skillLists,
}: Member): string[] {
  return [
    ...skills,
    ...spells,
    ...injuries,
    ...gains,
    ...skillLists.map((id) => `${id} skills`),
    ...equipment,
  ];
}

function changesTo(roster: Roster, before: Member, after: Member): string[] {
  const eased = Object.keys(after.easier ?? {}).filter(
    (id) => after.easier?.[id] !== before.easier?.[id],
  );
  const hatesMore = (after.enmities?.length ?? 0) > (before.enmities?.length ?? 0);
  return [
    ...(before.rank === after.rank ? [] : [`now ${RANK_NAMES[after.rank]}`]),
    ...moved('models', before.count, after.count),
    ...moved('experience', before.experience, after.experience),
    ...CHARACTERISTICS.flatMap((key) => moved(key, before.profile[key], after.profile[key])),
    ...swapped(roster, holdings(before), holdings(after)),
    ...eased.map((id) => `${nameOf(roster, id)} is easier`),
    ...(hatesMore && before.enmities?.length ? ['a new hatred'] : []),
    ...moved('games to miss', before.gamesToMiss, after.gamesToMiss),
  ];
}

/** He is set against a plain recruit of his kind, so that a promoted Henchman's advances show. */
function arrivalOf(roster: Roster, member: Member): string[] {
  const type = typeOf(roster, member);
  const { profile, experience } = type;
  const bare = { equipment: [], skills: [], skillLists: [], spells: [], injuries: [], gains: [] };
  const plain = { ...member, ...bare, rank: rankOf(type), profile, experience };
  const models = member.count > 1 ? `${member.count} × ` : '';
  return [`joins as ${models}${type.title}`, ...changesTo(roster, plain, member)];
}

function line(subject: string, parts: readonly string[]): string[] {
  return parts.length > 0 ? [`${subject}: ${parts.join(', ')}`] : [];
}

/** Every difference that a game can make, a line for each member and for each of the warband's holdings. */
export function changesBetween({ roster: before, fortunes }: BandState, band: BandState): string[] {
  const after = band.roster;
  if (after.members.length === 0 && before.members.length > 0) return ['The warband has disbanded'];
  const find = ({ members }: Roster, id: string | null): Member | undefined =>
    members.find((member) => member.id === id);
  const leader = after.leader === before.leader ? undefined : find(after, after.leader);
  return [
    ...before.members.filter(({ id }) => !find(after, id)).map(({ name }) => `${name}: gone`),
    ...(leader ? [`${leader.name}: now leads`] : []),
    ...after.members.flatMap((member) => {
      const old = find(before, member.id);
      return line(member.name, old ? changesTo(after, old, member) : arrivalOf(after, member));
    }),
    ...moved('Gold crowns', before.gold, after.gold),
    ...moved('Wyrdstone', before.wyrdstone, after.wyrdstone),
    ...line('Stash', swapped(after, before.stash, after.stash)),
    ...line('The warband', swapped(after, fortunes, band.fortunes)),
  ];
}

/** The labels of those fields that differ. */
function rewritten<T>(before: T, after: T, labels: { [Key in keyof T]?: string }): string[] {
  const text = (value: unknown): string => canonical(value ?? []);
  return (Object.keys(labels) as (keyof T)[])
    .filter((key) => text(before[key]) !== text(after[key]))
    .map((key) => `${labels[key]} changed`);
}

function editsTo(before: Member, after: Member): string[] {
  return [
    ...(before.name === after.name ? [] : [`renamed from ${before.name}`]),
    ...rewritten(before, after, {
      kind: 'type',
      names: 'models’ names',
      enmities: 'hatreds',
      heirloom: 'half-price item',
      unknown: 'what is not understood',
      notes: 'notes',
    }),
  ];
}

/** As `changesBetween`, with what only a player's edit can change. */
export function editsBetween(before: BandState, after: BandState): string[] {
  return [
    ...moved('Name', before.roster.name, after.roster.name),
    ...changesBetween(before, after),
    ...after.roster.members.flatMap((member) => {
      const old = before.roster.members.find(({ id }) => id === member.id);
      return line(member.name, old ? editsTo(old, member) : []);
    }),
    ...rewritten(before.roster, after.roster, {
      customItems: 'Custom items',
      customTypes: 'Custom warriors',
      unknown: 'What is not understood',
      notes: 'Notes',
    }),
  ];
}
