import { findRule, type Rule } from '../../engine/rule.ts';
import { USUAL_LIMITS, type Restricted } from '../lists/index.ts';
import { holdersOf } from './access.ts';
import { findType, isKnownList, listOf, nameOf, ownRules, typeOf, wareOf } from './entries.ts';
import { faultsOf } from './member-problems.ts';
import { heroesOf, modelsIn, type Member, type Roster } from './roster.ts';
import * as rules from './rules.ts';
import { countOfKind, MAX_HEROES, maxSizeOf, sizeOf, warriorsIn } from './size.ts';
import { totalOf, type Terms } from './total.ts';

export interface Problem {
  /** The id of the rule that is broken. */
  readonly rule: string;
  readonly message: string;
  /** The member to look at first, if it is about one. */
  readonly member?: string | undefined;
}

function problem({ id }: Rule, message: string, member?: Member): Problem {
  return { rule: id, message: `${message}.`, member: member?.id };
}

function ofKinds({ members }: Roster, ...kinds: readonly string[]): Member[] {
  return members.filter(({ kind }) => kinds.includes(kind));
}

/** A promoted Henchman and a new leader still count as what they were. */
function* kindProblems(roster: Roster): Generator<Problem> {
  const kindsOf = (member: Member): string[] =>
    [member.kind, typeOf(roster, member).countsAs ?? []].flat();
  for (const kind of new Set(roster.members.flatMap(kindsOf))) {
    const count = countOfKind(roster, kind);
    const last = roster.members.findLast((member) => kindsOf(member).includes(kind))!;
    const { title, max, limitedBy, needs, rank } = typeOf(roster, { ...last, kind });
    if (needs && !roster.members.some((member) => ownRules(roster, member).includes(needs)))
      yield problem(rules.raising, `A ${title} needs someone with ${nameOf(roster, needs)}`, last);
    const titles = roster.members
      .filter((member) => kindsOf(member).includes(kind))
      .map((member) => typeOf(roster, member).title);
    const there = `The warband has ${count} of the kind ${[...new Set(titles)].join(' or ')}`;
    if (max !== null && count > max) {
      const rule = rank === 'hiredSword' ? rules.hiring : rules.raising;
      yield problem(rule, `${there}; the most is ${max}`, last);
    }
    // One who has become a Hero does not have to go when his keepers die.
    const kept = modelsIn(
      ofKinds(roster, kind).filter((member) => member.rank === 'henchman' || rank !== 'henchman'),
    );
    if (limitedBy && kept > limitedBy.each * modelsIn(ofKinds(roster, ...limitedBy.kinds))) {
      const keepers = limitedBy.kinds.map((each) => findType(roster, each)?.title).join(' or ');
      yield problem(
        rules.raising,
        `${there}; the most is ${limitedBy.each} for each ${keepers}`,
        last,
      );
    }
  }
}

function* scarcityProblems(roster: Roster): Generator<Problem> {
  for (const id of new Set(roster.members.flatMap((each) => [...each.skills, ...each.equipment]))) {
    const most = (wareOf(id) ?? (findRule(id) as Restricted | undefined))?.most;
    if (most === undefined || holdersOf(roster, id) <= most) continue;
    const what = `${holdersOf(roster, id)} warriors have ${nameOf(roster, id)}; the most is ${most}`;
    yield problem(rules.raising, what);
  }
}

function* warbandProblems(roster: Roster): Generator<Problem> {
  if (!isKnownList(roster.list))
    yield problem(
      rules.raising,
      `We do not know the list "${roster.list}", so its limits are not checked`,
    );
  else if (sizeOf(roster) > maxSizeOf(roster))
    yield problem(
      rules.raising,
      `The warband has ${sizeOf(roster)} warriors; the most is ${maxSizeOf(roster)}`,
    );
  const leader = roster.members.find(({ id }) => id === roster.leader);
  if (!leader) yield problem(rules.raising, 'The warband has no leader');
  else if (leader.rank !== 'hero' || typeOf(roster, leader).neverLeader)
    yield problem(rules.raising, `${leader.name} cannot lead a warband`, leader);
  const heroes = heroesOf(roster).length;
  if (heroes > MAX_HEROES)
    yield problem(rules.sixHeroes, `The warband has ${heroes} Heroes; the most is ${MAX_HEROES}`);
}

/** What it may spend. Marienburg's extra fifth holds for an agreed sum too. */
export function budgetOf(roster: Roster, { oneOff }: Terms = {}): number {
  const { gold } = listOf(roster);
  return oneOff === undefined ? gold : Math.floor((oneOff * gold) / USUAL_LIMITS.gold);
}

function* startingProblems(roster: Roster, terms: Terms): Generator<Problem> {
  const { minSize, entries } = listOf(roster);
  const [{ cost }, budget] = [totalOf(roster, terms), budgetOf(roster, terms)];
  if (cost > budget) {
    const rule = terms.oneOff === undefined ? rules.raising : rules.oneOffBattles;
    yield problem(
      rule,
      `The warband costs ${cost} gold crowns, ${cost - budget} more than its ${budget}`,
    );
  }
  if (warriorsIn(roster) < minSize)
    yield problem(
      rules.raising,
      `A new warband needs at least ${minSize} warriors; this has ${warriorsIn(roster)}`,
    );
  for (const { kind, title, min = 0, pressed } of entries) {
    const count = modelsIn(ofKinds(roster, kind));
    if (count < min)
      yield problem(rules.raising, `A new warband needs at least ${min} of the kind ${title}`);
    if (pressed && count > (terms.oneOff === undefined ? 0 : pressed.oneOff))
      yield problem(
        rules.raising,
        `A ${title} cannot be hired. Only a one-off battle begins with any, and with ${pressed.oneOff} at most`,
      );
  }
  const leader = roster.members.find(({ id }) => id === roster.leader);
  if (leader && entries[0] && leader.kind !== entries[0].kind)
    yield problem(rules.raising, `A new warband is led by its ${entries[0].title}`, leader);
}

/** Each rule that the roster breaks, explained. None of them stops it from playing. */
export function problemsOf(roster: Roster, terms: Terms = {}): Problem[] {
  const isNew = terms.starting || terms.oneOff !== undefined;
  const inDebt = problem(rules.raising, `The treasury is ${-roster.gold} gold crowns short`);
  return [
    ...warbandProblems(roster),
    ...(isNew ? startingProblems(roster, terms) : roster.gold < 0 ? [inDebt] : []),
    ...kindProblems(roster),
    ...scarcityProblems(roster),
    ...roster.members.flatMap((member) =>
      [...faultsOf(roster, member, terms)].map(([rule, what]) =>
        problem(rule, `${member.name} ${what}`, member),
      ),
    ),
  ];
}
