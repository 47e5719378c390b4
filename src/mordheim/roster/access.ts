import { sum } from '../../engine/collections.ts';
import {
  isOpenTo,
  SKILLS,
  SPELL_LISTS,
  type Prices,
  type Skill,
  type SpellList,
  type Ware,
} from '../lists/index.ts';
import {
  allWares,
  listOf,
  ownRules,
  perksFrom,
  perksOf,
  perksWithCustoms,
  someone,
  typeOf,
  wareOf,
} from './entries.ts';
import { lessOne, modelsIn, type Member, type Roster } from './roster.ts';

// What each warrior may carry and learn.

export function isGift(ware: Ware | undefined): boolean {
  return ['mutation', 'blessing', 'marking'].includes(ware?.category ?? '');
}

/** Mutations, Blessings and markings: part of him, so never sold, stolen or handed on. */
export function giftsOf({ equipment }: Member): string[] {
  return equipment.filter((id) => isGift(wareOf(id)));
}

export function isArms(ware: Ware | undefined): boolean {
  return ware?.category === 'melee' || ware?.category === 'missile' || ware?.category === 'armour';
}

/** His own list, and the leader's if he has taken over (LDR-2). */
export function equipmentListOf(roster: Roster, member: Member): Prices {
  const inherited = member.id === roster.leader ? listOf(roster).entries[0]?.equipment : undefined;
  return { ...inherited, ...typeOf(roster, member).equipment };
}

export function hasFreeDagger(roster: Roster, member: Member): boolean {
  return 'dagger' in typeOf(roster, member).equipment;
}

/** How many mutations or Blessings of this sort he may have. */
export function giftsAllowed(roster: Roster, member: Member, { category }: Ware): number {
  const { gifts } = typeOf(roster, member);
  if (gifts?.category === category) return gifts.max ?? Infinity;
  const bought = sum(perksOf(roster, member), ({ mutations = 0 }) => mutations);
  const isBlessed =
    category === 'blessing' && perksOf(roster, member).some(({ blessed }) => blessed);
  return category === 'mutation' || isBlessed ? bought : 0;
}

/** Why he may not have it, as the end of a sentence. A `starting` warband keeps to its list. */
export function whyNotUse(
  roster: Roster,
  member: Member,
  ware: Ware,
  starting = false,
): string | undefined {
  const type = typeOf(roster, member);
  if (type.origin) return undefined;
  const perks = [...perksFrom(listOf(roster).rules), ...perksOf(roster, member)];
  if (type.never?.includes(ware.category) || perks.some(({ refuses }) => refuses?.(ware)))
    return 'his kind never uses such things';
  if (isGift(ware)) {
    const isOpen = isOpenTo(ware, listOf(roster), someone(roster, member));
    return isOpen && giftsAllowed(roster, member, ware) > 0
      ? undefined
      : 'it is not given to his kind';
  }
  const listed = equipmentListOf(roster, member);
  if (ware.id in listed) return undefined;
  const trained = perksOf(roster, member).some(({ mayUse }) => mayUse === ware.category);
  if (trained && !starting) return undefined;
  if (!isOpenTo(ware, listOf(roster), someone(roster, member))) return 'it is not for his kind';
  const alike = ware.countsAs !== undefined && ware.countsAs in listed;
  if (starting) {
    if (ware.hunted && member.rank === 'hero') return undefined;
    const anotherName = alike && wareOf(ware.countsAs!)?.cost === ware.cost;
    return anotherName ? undefined : 'a new warband buys only from its own equipment lists';
  }
  if (!isArms(ware) || ware.forAnyHero)
    return member.rank === 'hero' ? undefined : 'only Heroes use such things';
  return alike ? undefined : 'it is not on his equipment list';
}

/** Whether a hired sword may be given this besides his kit. */
export function accepts(roster: Roster, member: Member, id: string): boolean {
  const ware = wareOf(id);
  return ware !== undefined && perksOf(roster, member).some((perk) => perk.accepts?.(ware));
}

/** What a hired sword has beyond the kit that is nearest to his own. */
export function extrasOf(roster: Roster, member: Member): string[] {
  const carried = lessOne(
    member.equipment.filter((id) => wareOf(id)),
    'dagger',
  );
  const extras = (typeOf(roster, member).kits ?? []).map((kit) => kit.reduce(lessOne, carried));
  return extras.sort((a, b) => a.length - b.length)[0] ?? [];
}

/** What a builder offers him. */
export function waresFor(roster: Roster, member: Member, starting = false): Ware[] {
  if (typeOf(roster, member).kits)
    return allWares().filter(({ id, notForSale }) => !notForSale && accepts(roster, member, id));
  return allWares().filter(
    (ware) => !ware.notForSale && !whyNotUse(roster, member, ware, starting),
  );
}

export function skillListsOf(roster: Roster, member: Member): string[] {
  const own = [...typeOf(roster, member).skillLists, ...member.skillLists];
  const opened = perksWithCustoms(roster, member).flatMap(({ skillList = [] }) => skillList);
  const all = own.length > 0 ? [...own, ...opened] : own;
  return [...new Set(all)].filter((id) => id in SKILLS);
}

/** The one skill that he has had from lists that are not his, or all that he might have. */
function bonusSkillsOf(roster: Roster, member: Member): Skill[] {
  const all = perksOf(roster, member).flatMap(({ bonusSkill = [] }) =>
    bonusSkill.flatMap((id) => SKILLS[id]!),
  );
  const had = all.find(({ id }) => member.skills.includes(id));
  return had ? [had] : all;
}

/** The skills of his lists that admit him, known already or not. */
export function skillsFor(roster: Roster, member: Member): Skill[] {
  const [list, who] = [listOf(roster), someone(roster, member)];
  return skillListsOf(roster, member)
    .flatMap((id) => SKILLS[id]!)
    .concat(bonusSkillsOf(roster, member))
    .filter((skill) => isOpenTo(skill, list, who))
    .filter(({ minExperience = 0 }) => member.experience >= minExperience);
}

/** How many of the warband have a skill or an item. */
export function holdersOf({ members }: Roster, id: string): number {
  return modelsIn(
    members.filter(({ skills, equipment }) => [...skills, ...equipment].includes(id)),
  );
}

/** The list that he casts from, if he is a wizard or a priest. */
export function loreOf(roster: Roster, member: Member): SpellList | undefined {
  const id = ownRules(roster, member).find((rule) => Object.hasOwn(SPELL_LISTS, rule));
  return id === undefined ? undefined : SPELL_LISTS[id];
}
