import { sum } from '../../engine/collections.ts';
import type { Rule } from '../../engine/rule.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '../../warhammer/profile.ts';
import { itemOf } from '../battle/equipment.ts';
import {
  HIRED_SWORDS,
  isOpenTo,
  SKILLS,
  SPELL_LISTS,
  type Skill,
  type Ware,
} from '../lists/index.ts';
import {
  accepts,
  extrasOf,
  giftsAllowed,
  giftsOf,
  loreOf,
  skillsFor,
  whyNotUse,
} from './access.ts';
import {
  listOf,
  maximumOf,
  nameOf,
  ownRules,
  perksOf,
  perksWithCustoms,
  rankOf,
  someone,
  swordsFor,
  typeOf,
  wareOf,
  type Type,
} from './entries.ts';
import { quickened } from './marks.ts';
import { lessOne, tally, type Member, type Roster } from './roster.ts';
import { MAX_GROUP } from './size.ts';
import { buyingAdvances, learntSkills, type Terms } from './total.ts';

import * as rules from './rules.ts';

/** A broken rule, and the end of a sentence that begins with the member's name. */
export type Fault = readonly [rule: Rule, what: string];

const MAX_WEAPONS = 2;

function waresIn(ids: readonly string[]): Ware[] {
  return ids.flatMap((id) => wareOf(id) ?? []);
}

function* weaponFaults({ equipment }: Member): Generator<Fault> {
  const melee = waresIn(lessOne(equipment, 'dagger')).filter((ware) => ware.category === 'melee');
  if (melee.length > MAX_WEAPONS) {
    const what = `has ${melee.length} close combat weapons, not counting one dagger; the most is ${MAX_WEAPONS}`;
    yield [rules.weaponLimits, what];
  }
  const missiles = tally(equipment)
    .filter(([id]) => wareOf(id)?.category === 'missile')
    .reduce((sum, [id, count]) => sum + (wareOf(id)!.brace ? Math.ceil(count / 2) : count), 0);
  if (missiles > MAX_WEAPONS) {
    const what = `has ${missiles} missile weapons, counting a brace as one; the most is ${MAX_WEAPONS}`;
    yield [rules.weaponLimits, what];
  }
}

function* armourFaults({ equipment }: Member): Generator<Fault> {
  const wares = waresIn(equipment);
  for (const [sort, count] of tally(wares.flatMap(({ worn }) => worn ?? []))) {
    if (count === 1) continue;
    const names = wares.filter(({ worn }) => worn === sort).map(({ name }) => name);
    yield [rules.armourLimits, `may have only one ${sort}, but has ${names.join(' and ')}`];
  }
}

function* itemFaults(roster: Roster, member: Member, starting: boolean): Generator<Fault> {
  const plain = (id: string): string => wareOf(id)?.countsAs ?? id;
  for (const id of new Set(member.equipment)) {
    const ware = wareOf(id);
    if (!ware) continue;
    const { name, pairOnly, onlyWith, neverWith } = ware;
    const always = whyNotUse(roster, member, ware);
    const reason = always ?? (starting ? whyNotUse(roster, member, ware, true) : undefined);
    const rule = always ? rules.equipmentLists : rules.firstPurchases;
    if (reason) yield [rule, `may not have ${name}: ${reason}`];
    if (
      pairOnly &&
      member.equipment.filter((other) => plain(other) === plain(id)).length > 1 &&
      !isOpenTo({ only: pairOnly }, listOf(roster), someone(roster, member))
    )
      yield [rules.equipmentLists, `may carry only one ${name}`];
    if (onlyWith && member.equipment.some((other) => ![id, onlyWith, 'dagger'].includes(other)))
      yield [
        rules.equipmentLists,
        `may carry nothing with ${name} but ${nameOf(roster, onlyWith)}`,
      ];
    if (neverWith && roster.members.some(({ equipment }) => equipment.includes(neverWith)))
      yield [rules.equipmentLists, `may not have ${name} beside ${nameOf(roster, neverWith)}`];
    if (onlyWith && !member.equipment.includes(onlyWith))
      yield [rules.equipmentLists, `needs ${nameOf(roster, onlyWith)} to use ${name}`];
  }
}

function* giftFaults(roster: Roster, member: Member): Generator<Fault> {
  const { gifts, origin } = typeOf(roster, member);
  const owned = waresIn(giftsOf(member));
  if (gifts && owned.length < gifts.min)
    yield [rules.equipmentLists, `must have at least one ${gifts.category}`];
  const arms = 2 + sum(owned, ({ id }) => itemOf(id).arms ?? 0);
  if (arms < 0) yield [rules.equipmentLists, 'has more claws and tentacles than arms'];
  const allowed = owned[0] && !origin ? giftsAllowed(roster, member, owned[0]) : 0;
  if (allowed > 0 && owned.length > allowed)
    yield [
      rules.equipmentLists,
      `has ${owned.length} ${owned[0]!.category}s, but may have ${allowed}`,
    ];
}

function* styleFaults(roster: Roster, member: Member): Generator<Fault> {
  const styles = Object.entries(typeOf(roster, member).styles ?? {});
  const plain = (ids: readonly string[]): string => [...ids].sort().join();
  const carried = plain(lessOne(member.equipment, 'dagger'));
  if (styles.length === 0 || styles.some(([, kit]) => plain(kit) === carried)) return;
  const texts = styles.map(
    ([name, kit]) => `${name} (${kit.map((id) => nameOf(roster, id).toLowerCase()).join(', ')})`,
  );
  yield [rules.firstPurchases, `must be armed in one of these styles: ${texts.join('; ')}`];
}

export function* kitFaults(roster: Roster, member: Member, starting: boolean): Generator<Fault> {
  const { kits } = typeOf(roster, member);
  if (!kits) {
    yield* weaponFaults(member);
    yield* armourFaults(member);
    yield* itemFaults(roster, member, starting);
    yield* giftFaults(roster, member);
    if (starting) yield* styleFaults(roster, member);
    return;
  }
  // He may have less than he came with: another tool's file often leaves some of it out.
  const extras = extrasOf(roster, member);
  yield* weaponFaults({ ...member, equipment: extras.filter((id) => accepts(roster, member, id)) });
  const refused = extras.filter((id) => !accepts(roster, member, id));
  if (refused.length > 0) {
    const names = refused.map((id) => nameOf(roster, id)).join(', ');
    yield [rules.hiredKit, `has more than his own kit: ${names}`];
  }
}

function* skillFaults(roster: Roster, member: Member): Generator<Fault> {
  const type = typeOf(roster, member);
  const learnt = tally(learntSkills(roster, member));
  // A skill for leaders is kept by one who has stood down.
  const open = learnt.length > 0 ? skillsFor({ ...roster, leader: member.id }, member) : [];
  for (const [id, count] of learnt) {
    const isIt = (each: Skill): boolean => each.id === id;
    const skill = open.find(isIt) ?? Object.values(SKILLS).flat().find(isIt);
    if (!skill) continue;
    if (count > 1) yield [rules.learningSkills, `has ${skill.name} twice`];
    if (!open.includes(skill) && !type.origin)
      yield [rules.learningSkills, `has ${skill.name}, which is not open to him`];
  }
  const lore = loreOf(roster, member);
  const lesser = lore && !lore.prayers ? SPELL_LISTS['lesser-magic']!.spells : [];
  for (const id of type.origin ? [] : member.spells) {
    if (!lore?.spells.includes(id) && !lesser.includes(id))
      yield [rules.learningSkills, `knows ${nameOf(roster, id)}, which is not of his list`];
  }
}

function* profileFaults(roster: Roster, member: Member): Generator<Fault> {
  const { profile: base, origin } = typeOf(roster, member);
  if (origin) return;
  const maximum = maximumOf(roster, member);
  for (const key of CHARACTERISTICS) {
    const value = member.profile[key];
    const has = `has ${CHARACTERISTIC_NAMES[key]} ${value}`;
    // A drug can add Initiative for good, which is no advance.
    if (value <= base[key] || (key === 'I' && member.gains?.includes(quickened.id))) continue;
    if (perksOf(roster, member).some(({ exceeds }) => exceeds === key)) continue;
    if (!maximum) yield [rules.groups, `${has}, but his kind never advances from ${base[key]}`];
    else if (value > maximum[key])
      yield [rules.racialMaxima, `${has}; the most for his race is ${maximum[key]}`];
    else if (member.rank === 'henchman' && value > base[key] + 1)
      yield [rules.henchmanLimits, `${has}, but Henchmen raise it only once, to ${base[key] + 1}`];
  }
}

function* newcomerFaults(roster: Roster, member: Member, oneOff: boolean): Generator<Fault> {
  const type = typeOf(roster, member);
  if (type.origin) return;
  const { profile, experience, rank, injuries } = member;
  const skills = learntSkills(roster, member).length;
  const changed = CHARACTERISTICS.filter((key) => profile[key] !== type.profile[key]);
  if (type.famous && !oneOff) yield [rules.hiring, 'must be searched for, after a battle'];
  if (rank !== rankOf(type)) yield [rules.raising, 'cannot have been promoted yet'];
  if (experience !== type.experience)
    yield [rules.raising, `has ${experience} experience, but starts with ${type.experience}`];
  if (injuries.length > 0) yield [rules.raising, 'cannot have injuries yet'];
  if (oneOff && rank === 'hero') {
    const bought = changed.reduce(
      (sum, key) => sum + Math.max(0, profile[key] - type.profile[key]),
      0,
    );
    if (skills > bought)
      yield [buyingAdvances, `needs an increase for each skill: he has ${bought} for ${skills}`];
    return;
  }
  if (skills > 0) yield [rules.raising, 'cannot have learnt skills yet'];
  if (changed.length > 0)
    yield [rules.raising, `differs from the list's profile in ${changed.join(', ')}`];
}

function* companyFaults(roster: Roster, member: Member): Generator<Fault> {
  for (const { kind, title } of HIRED_SWORDS.filter((other) =>
    isPartner(typeOf(roster, member), other),
  ))
    if (!roster.members.some((each) => each.kind === kind))
      yield [rules.hiring, `does not serve without ${title}`];
  const shunned = perksOf(roster, member).flatMap(({ shuns = [] }) => shuns);
  if (shunned.length === 0) return;
  const other = roster.members.find((each) =>
    [each.kind, ...ownRules(roster, each)].some((id) => shunned.includes(id)),
  );
  if (other) yield [rules.raising, `will not serve beside ${other.name}`];
}

function isPartner(a: Type, b: Type): boolean {
  return a.follows === b.kind || b.follows === a.kind;
}

export function* faultsOf(roster: Roster, member: Member, terms: Terms): Generator<Fault> {
  const oneOff = terms.oneOff !== undefined;
  const { anyGroupSize, rank, title } = typeOf(roster, member);
  if (member.count > MAX_GROUP && !anyGroupSize)
    yield [rules.groups, `is a group of ${member.count}; the most is ${MAX_GROUP}`];
  if (
    rank === 'hiredSword' &&
    !typeOf(roster, member).origin &&
    !swordsFor(roster).some(({ kind }) => kind === member.kind)
  )
    yield [rules.hiring, `will not serve this warband: no ${title} does`];
  const shunned = roster.members.find(({ kind }) => kind === typeOf(roster, member).shuns);
  if (shunned) yield [rules.hiring, `will not serve beside a ${typeOf(roster, shunned).title}`];
  yield* kitFaults(roster, member, terms.starting === true && !oneOff);
  yield* companyFaults(roster, member);
  for (const { fault } of perksWithCustoms(roster, member)) {
    const what = fault?.(member, roster, terms.starting === true || oneOff);
    if (what) yield [rules.raising, what];
  }
  if (!typeOf(roster, member).pressed) {
    yield* skillFaults(roster, member);
    yield* profileFaults(roster, member);
  }
  if (terms.starting || oneOff) yield* newcomerFaults(roster, member, oneOff);
}
