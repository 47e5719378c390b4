import { sum } from '../../engine/collections.ts';
import { dispatcher, type HookIndex } from '../../engine/hooks.ts';
import { remembering } from '../../engine/memory.ts';
import { defineRule, ruleOf, type Rule } from '../../engine/rule.ts';
import type { Listed } from '../between.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import type { Item, MissileWeapon } from './equipment.ts';
import { Hooks, type Happening, type Moment, type Threat, type Trait } from './hooks.ts';
import type { RealTableHooks } from './reports.ts';

export type { Hooks, Trait };

export interface SpecialRule extends Rule, Listed, Partial<Hooks>, Partial<RealTableHooks> {
  readonly traits?: readonly Trait[];
  /** Picks out the enemies that a hatred is of, for his card to name. */
  readonly hates?: (enemy: Warrior, battle: Battle, warrior: Warrior) => boolean;
  /** How far his Leadership reaches, if he is the leader. */
  readonly leaderRange?: number;
  /** Added to that. */
  readonly leaderBonus?: number;
  /** How many times his Movement he runs and charges, and how many times it he climbs. */
  readonly runRate?: number;
  readonly climbRate?: number;
  /** He passes over models that are lower than this. */
  readonly clears?: number;
  /** The greatest height that he jumps down. */
  readonly highestJump?: number;
  /** The widest gap that he jumps. Its width then costs him no movement. */
  readonly widestGap?: number;
  /** What his loss counts for towards a Rout test, if not 1. */
  readonly routWeight?: number;
  /** Spells that he starts with beyond the first. */
  readonly extraSpells?: number;
  /** The same, of his player's choice. */
  readonly chosenSpells?: number;
  /** In Leadership tests its `modifies`, `rerolls` and `spares` serve friends within so many inches too. */
  readonly aura?: number;
  /** It `rerolls` or `spares` once a battle. */
  readonly once?: boolean;
  /** Spent, it makes the roll a success, with no second throw. */
  readonly certain?: boolean;
  /** Its owner is asked before that is spent. */
  readonly atWill?: boolean;
  /** Its hooks run once for each time that he has it. */
  readonly stacks?: boolean;
  /** The hits that come from it are fire. */
  readonly fiery?: boolean;
  /** Arms gained or lost, each time that he has it. */
  readonly arms?: number;
  /** Added to the distance at which he finds the hidden. */
  readonly spotBonus?: number;
  /** That distance is multiplied by this. */
  readonly spotRate?: number;
  /** How far off he may charge an enemy that he cannot see, if not the usual. */
  readonly senses?: number;
  /** Taken from the Initiative of whoever tests to charge him unseen. */
  readonly stealth?: number;
  /** Distances along a move at which its danger changes. */
  readonly milestones?: readonly number[];
  /** Nobody takes Rout tests, or may rout by choice. */
  readonly noRouts?: boolean;
}

/** A module is not type-checked as it loads, so a hook of an earlier release would silently do nothing. */
const FORMER_HOOKS = Object.entries({
  modifies: 'castBonus climbBonus routBonus testBonus',
  spares: 'emboldens keepsWits steels',
  avoids: 'breaksFall cancels cheatsInjury evades repels resists shrugsOffStun takesOverFlight',
  befalls: 'downed rallies wounded wounding',
}).flatMap(([now, names]) => names.split(' ').map((was) => ({ was, now })));

export function defineSpecialRule(rule: SpecialRule): SpecialRule {
  const old = FORMER_HOOKS.find(({ was }) => was in rule);
  if (old)
    throw new Error(
      `The rule "${rule.id}" has the hook "${old.was}", which is now part of "${old.now}".`,
    );
  return defineRule(rule);
}

export const specialRule: (id: string) => SpecialRule = ruleOf;

/** What is asked of a list of rules too often to work out each time. */
interface Totals {
  readonly runRate: number | undefined;
  readonly clears: number;
  readonly missileWeapons: readonly MissileWeapon[];
  /** Those of them that can be fired in combat. */
  readonly pistols: readonly MissileWeapon[];
  readonly auras: readonly SpecialRule[];
  readonly arms: number;
  readonly noRouts: boolean;
  readonly milestones: readonly number[];
}

export type RuleIndex = HookIndex<SpecialRule, Hooks> & Totals;

/** How many times an id is in a list. */
export function countOf(id: string, ids: readonly string[]): number {
  let count = 0;
  for (const each of ids) if (each === id) count++;
  return count;
}

function missileWeaponsAmong(
  rules: readonly SpecialRule[],
  ids: readonly string[],
): MissileWeapon[] {
  return rules
    .filter((rule): rule is MissileWeapon => (rule as Item).missile !== undefined)
    .map((weapon) => {
      const missile = rules.reduce(
        (sofar, rule) => rule.handles?.(sofar, weapon, countOf(weapon.id, ids)) ?? sofar,
        weapon.missile,
      );
      return missile === weapon.missile ? weapon : { ...weapon, missile };
    });
}

function totalsOf(all: readonly SpecialRule[], ids: readonly string[]): Totals {
  const missileWeapons = missileWeaponsAmong(all, ids);
  return {
    runRate: all.findLast((rule) => rule.runRate)?.runRate,
    clears: all.findLast((rule) => rule.clears)?.clears ?? 0,
    missileWeapons,
    pistols: missileWeapons.filter(({ pointBlank }) => pointBlank),
    auras: all.filter(({ aura }) => aura),
    arms: Math.max(0, 2 + sum(ids, (id) => specialRule(id).arms ?? 0)),
    noRouts: all.some(({ noRouts }) => noRouts),
    milestones: all.flatMap(({ milestones }) => milestones ?? []),
  };
}

const { sharedList, indexOf } = dispatcher(Hooks, ({ stacks }: SpecialRule) => stacks, totalsOf);

export { sharedList };

export function rulesOf({ rules }: { readonly rules: readonly string[] }): RuleIndex {
  return indexOf(rules);
}

/** The rule that gives a warrior a trait, if any does. */
export function traitOf(warrior: Warrior, trait: Trait): SpecialRule | undefined {
  return rulesOf(warrior).traits.get(trait);
}

export function has(warrior: Warrior, trait: Trait): boolean {
  return rulesOf(warrior).traits.has(trait);
}

export type Quantity = {
  [K in keyof SpecialRule]-?: NonNullable<SpecialRule[K]> extends number ? K : never;
}[keyof SpecialRule];

/** What a warrior's rules add up to. */
export function totalOf(warrior: Warrior, quantity: Quantity): number {
  let total = 0;
  for (const rule of rulesOf(warrior).all) total += rule[quantity] ?? 0;
  return total;
}

const valuesUnder = remembering(() => new Map<Quantity, number | undefined>());

/** The value that one of his rules puts in place of the usual one. */
export function valueOf(warrior: Warrior, quantity: Quantity): number | undefined {
  const index = rulesOf(warrior);
  const known = valuesUnder(index);
  if (!known.has(quantity))
    known.set(quantity, index.all.findLast((rule) => rule[quantity] !== undefined)?.[quantity]);
  return known.get(quantity);
}

/** The first of his rules to keep something from him, if any does. */
export function avoidedBy(threat: Threat, warrior: Warrior, ctx: Referee): SpecialRule | undefined {
  for (const rule of rulesOf(warrior).avoids) if (rule.avoids(threat, warrior, ctx)) return rule;
  return undefined;
}

export function befall(happening: Happening, warrior: Warrior, battle: Battle, ctx: Referee): void {
  for (const rule of rulesOf(warrior).befalls) rule.befalls(happening, warrior, battle, ctx);
}

type MomentName = {
  [K in keyof Hooks]: Hooks[K] extends Moment ? (Moment extends Hooks[K] ? K : never) : never;
}[keyof Hooks];

/** Runs a moment's hooks for one warrior. */
export function reach(moment: MomentName, warrior: Warrior, battle: Battle, ctx: Referee): void {
  for (const rule of rulesOf(warrior)[moment]) rule[moment]?.(warrior, battle, ctx);
}

/** The same, without those that the players at a real table see to themselves. */
export function reachPlayed(
  moment: MomentName,
  warrior: Warrior,
  battle: Battle,
  ctx: Referee,
): void {
  for (const rule of rulesOf(warrior)[moment])
    if (ctx.space?.plays(rule, warrior) ?? true) rule[moment]?.(warrior, battle, ctx);
}

/** Runs a moment's hooks for everyone on the table. */
export function reachAll(moment: MomentName, battle: Battle, ctx: Referee): void {
  for (const warrior of battle.warriors) {
    if (warrior.place === 'table') reachPlayed(moment, warrior, battle, ctx);
  }
}
