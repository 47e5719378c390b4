import type { Battle } from '../mordheim/battle/battle.ts';
import type { Card, Warband } from '../mordheim/battle/warband.ts';
import type { Report } from '../mordheim/campaign/outcome.ts';
import {
  addCustomType,
  editMember,
  lessOne,
  newest,
  problemsOf,
  rosterOf,
  typeOf,
  withMember,
  type Member,
  type Roster,
} from '../mordheim/roster/index.ts';
import { isCounted } from './forces.ts';

/** A warband that fought, and how the battle went for it. */
export interface Fielded {
  readonly roster: Roster;
  readonly report: Report;
}

type Arms = Pick<Member, 'profile' | 'equipment'>;

/** One model as the players corrected him. His card lists only what counts in battle, so the rest is kept. */
function armsOf(member: Member, before: Card | undefined, after: Card | undefined): Arms {
  if (!before || !after) return { profile: member.profile, equipment: member.equipment };
  const added = before.equipment.reduce(lessOne, [...after.equipment]);
  const dropped = after.equipment.reduce(lessOne, [...before.equipment]);
  return {
    profile: after.profile,
    equipment: [...added, ...dropped.reduce(lessOne, [...member.equipment])],
  };
}

/** Henchmen who now differ become groups of their own, and their fates and experience go with them. */
function regrouped({ roster, report }: Fielded, member: Member, models: readonly Arms[]): Fielded {
  const keys = models.map(({ profile, equipment }) =>
    JSON.stringify([profile, equipment.toSorted()]),
  );
  const isHis = (line: { readonly member: string }): boolean => line.member === member.id;
  const fates = report.fates.filter((fate) => !isHis(fate));
  const awards = report.awards.filter((award) => !isHis(award));
  for (const [nth, key] of [...new Set(keys)].entries()) {
    const places = keys.flatMap((each, place) => (each === key ? place : []));
    const group = {
      ...models[places[0]!]!,
      count: places.length,
      names: member.names.filter((_, place) => places.includes(place)),
    };
    const { id: first, ...like } = member;
    roster =
      nth === 0
        ? editMember(roster, first, group)
        : withMember(roster, { ...like, ...group, name: `${member.name} (${nth + 1})` });
    const id = nth === 0 ? first : newest(roster).id;
    for (const fate of report.fates.filter((each) => isHis(each) && places.includes(each.place)))
      fates.push({ ...fate, member: id, place: places.indexOf(fate.place) });
    awards.push(...report.awards.filter(isHis).map((award) => ({ ...award, member: id })));
  }
  return { roster, report: { ...report, fates, awards } };
}

/** A counted warband has only borrowed its list, so whoever the list would forbid gets a type of his own. */
function freedFromList(roster: Roster): Roster {
  return roster.members.reduceRight((freed, member) => {
    if (!problemsOf(freed).some((problem) => problem.member === member.id)) return freed;
    const { rank, profile } = member;
    const { cost, skillLists } = typeOf(freed, member);
    const title = rank === 'hero' ? 'Hero' : 'Henchman';
    const typed = addCustomType(freed, { title, rank, cost, profile, rules: [] });
    return editMember(typed, member.id, { kind: typed.customTypes.at(-1)!.kind, skillLists });
  }, roster);
}

/**
 * A warband with the profiles and weapons that were entered at the table. `saved` is its roster, if
 * it has one.
 */
export function asFielded(
  force: Warband,
  battle: Battle,
  seat: number,
  report: Report,
  saved?: Roster,
): Fielded {
  const cards = battle.warriors.filter(({ owner }) => owner === seat).map(({ card }) => card);
  const plain = saved ?? rosterOf(force);
  const fielded = plain.members.reduce(
    (sofar: Fielded, member) => {
      const models = Array.from({ length: member.count }, (_, place) => {
        const isHe = ({ ref }: Card): boolean => ref === `${member.id}/${place}`;
        return armsOf(member, force.cards.find(isHe), cards.find(isHe));
      });
      return regrouped(sofar, member, models);
    },
    { roster: plain, report },
  );
  if (!isCounted(force)) return fielded;
  return { ...fielded, roster: { ...freedFromList(fielded.roster), gold: 0 } };
}
