import { sum } from '../../engine/collections.ts';
import { findType, hasTrait, listOf, perksFrom, perksOf, wareOf } from './entries.ts';
import { modelsIn, type Member, type Roster } from './roster.ts';

export const MAX_HEROES = 6;
export const MAX_GROUP = 5;

/** Heroes and Henchmen, without hired swords or animals bought as equipment. A mob is one. */
export function warriorsIn(roster: Roster): number {
  const own = roster.members.filter(({ rank }) => rank !== 'hiredSword');
  const mob = modelsIn(own.filter((member) => hasTrait(roster, member, 'mob')));
  return modelsIn(own) - Math.max(0, mob - 1);
}

/** The models that count towards a kind's limit. */
export function countOfKind(roster: Roster, kind: string): number {
  const counts = (member: Member): boolean =>
    member.kind === kind || findType(roster, member.kind)?.countsAs === kind;
  return modelsIn(roster.members.filter(counts));
}

function companionsOf(roster: Roster, member: Member): number {
  const owned = member.equipment.filter((id) => wareOf(id)?.between?.companion).length;
  if (owned === 0) return 0;
  const free = sum(perksOf(roster, member), ({ freeWardogs = 0 }) => freeWardogs);
  return member.count * Math.max(0, owned - free);
}

/** What counts against the warband's greatest size. */
export function sizeOf(roster: Roster): number {
  const dogs = sum(roster.members, (member) => companionsOf(roster, member));
  return warriorsIn(roster) + dogs;
}

/** A second cookbook, cook or cart adds nothing. */
export function maxSizeOf(roster: Roster): number {
  const owned = roster.members.flatMap((member) => perksOf(roster, member).map(({ id }) => id));
  const extra = perksFrom([...owned, ...roster.stash]).map(({ warbandSize = 0 }) => warbandSize);
  return extra.reduce((sum, more) => sum + more, listOf(roster).maxSize);
}
