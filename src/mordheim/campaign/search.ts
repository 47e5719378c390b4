import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { leadershipTest } from '../../warhammer/tests.ts';
import type { Between } from '../between.ts';
import { customOf, hasTrait, nameOf, perksOf } from '../roster/entries.ts';
import { about, findMember, type Aftermath, type Camp, type CampContext } from './camp.ts';
import { findGold, findItem, findWyrdstone } from './loot.ts';

// The words in which the locations are written.

export const locating = defineRule({
  id: 'EXP-5',
  name: 'Locations',
  explanation:
    'Matching dice lead to one location: that of the largest set, or of the higher face between sets of one size.',
  says: '{side|comes|come} upon a location: {location}',
});

const countingGold = definePart(locating, 'gold', '{side|rolls|roll} for how much gold');
const counting = definePart(locating, 'count', '{side|rolls|roll} for how many');
const looking = definePart(locating, 'chance', '{side|looks|look} for {thing}', {
  passed: 'found',
  failed: 'none',
});

/** A warband at a location, whose `rule` it is. */
export interface Search {
  readonly camp: Camp;
  readonly ctx: CampContext;
  readonly state: Aftermath;
  readonly rule: Rule;
}

export type Find = (search: Search) => void;

export interface Location {
  readonly rule: Rule;
  readonly find: Find;
}

/** `code` is the number of matching dice, then their face. */
export function location(
  code: number,
  name: string,
  explanation: string,
  find: Find,
  ruling?: string,
): Location {
  const says = '{side|rolls|roll} for {the rule}[[, with {who}]]';
  return {
    rule: defineRule({ id: `LOC-${code}`, name, explanation, says, ...(ruling && { ruling }) }),
    find,
  };
}

function d6({ camp, ctx, rule }: Search): number {
  return ctx.dice.total(1, about(camp, rule));
}

export type Amount = number | 'D3' | 'D6';

export function howMany({ camp, ctx }: Search, amount: Amount): number {
  if (amount === 'D3') return ctx.dice.d3(about(camp, counting));
  return amount === 'D6' ? ctx.dice.total(1, about(camp, counting)) : amount;
}

export function rollGold({ camp, ctx }: Search, dice: number): number {
  return ctx.dice.total(dice, about(camp, countingGold));
}

export function gold(dice: number, times = 1): Find {
  return (search) => findGold(search.camp, search.ctx, times * rollGold(search, dice));
}

export function item(id: string, amount: Amount = 1): Find {
  return (search) => findItem(search.camp, search.ctx, id, howMany(search, amount));
}

export function shards(amount: Amount): Find {
  return (search) => findWyrdstone(search.camp, search.ctx, howMany(search, amount));
}

export function all(...finds: Find[]): Find {
  return (search) => finds.forEach((find) => find(search));
}

/** Each key is the highest face of a D6 that gives its find. */
export function oneOf(rows: Readonly<Record<number, Find>>): Find {
  return (search) => {
    const face = d6(search);
    Object.entries(rows).find(([upTo]) => face <= Number(upTo))![1](search);
  };
}

/** `thing` is an item's id, unless `find` is given. */
export function chance(needed: number, thing: string, find: Find = item(thing)): Find {
  return (search) => {
    const { camp, ctx } = search;
    const facts = { thing: nameOf(camp.roster, thing) };
    if (ctx.dice.atLeast(needed, about(camp, looking, undefined, facts))) find(search);
  };
}

export function someOf(needed: number, id: string): Find {
  return chance(needed, id, item(id, 'D3'));
}

/** By what the warband does with prisoners. One that has a cage puts `count` of them in it. */
export function byPrisoners(
  count: Amount,
  finds: Record<NonNullable<Between['prisoners']>, Find>,
  others: Find,
): Find {
  return (search) => {
    const { roster } = search.camp;
    const cage = roster.members
      .flatMap((member) => perksOf(roster, member))
      .find(({ cages }) => cages);
    if (cage) return item(cage.cages!, count)(search);
    const way = customOf(roster, 'prisoners')?.prisoners;
    (way ? finds[way] : others)(search);
  };
}

export function ifCustom(custom: keyof Between, find: Find, others: Find): Find {
  return (search) => (customOf(search.camp.roster, custom) ? find : others)(search);
}

export function leaderPasses({ camp, ctx, rule }: Search): boolean {
  const leader = findMember(camp, camp.roster.leader);
  if (!leader) return false;
  if (hasTrait(camp.roster, leader, 'unbreakable')) return true;
  const reasons = [{ text: `Leadership ${leader.profile.Ld}` }];
  return leadershipTest(ctx.dice, leader.profile.Ld, { ...about(camp, rule, leader), reasons });
}
