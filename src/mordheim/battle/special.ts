import { sum } from '../../engine/collections.ts';
import { remembering } from '../../engine/memory.ts';
import { defineRule, findRule, type Rule } from '../../engine/rule.ts';
import type { Listed } from '../lists/types.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import type { Item, MissileWeapon } from './equipment.ts';
import type { Hooks, Moment, Trait } from './hooks.ts';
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
  /** Added to the characteristic in each of his tests. */
  readonly testBonus?: number;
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
  /** Its `rerolls` work once a battle. */
  readonly once?: boolean;
  /** Its owner is asked before that is spent. */
  readonly atWill?: boolean;
  /** Its hooks run once for each time that he has it. */
  readonly stacks?: boolean;
  /** The hits that come from it are fire. */
  readonly fiery?: boolean;
  /** Arms gained or lost, each time that he has it. */
  readonly arms?: number;
  /** Added to his Initiative when he climbs. */
  readonly climbBonus?: number;
  /** Added to the distance at which he finds the hidden. */
  readonly spotBonus?: number;
  /** Distances along a move at which its danger changes. */
  readonly milestones?: readonly number[];
  /** Nobody takes Rout tests, or may rout by choice. */
  readonly noRouts?: boolean;
}

export function defineSpecialRule(rule: SpecialRule): SpecialRule {
  return defineRule(rule);
}

export function specialRule(id: string): SpecialRule {
  const rule = findRule(id);
  if (!rule) throw new Error(`There is no rule or item called "${id}".`);
  return rule;
}

/** Some rules sorted by their hooks, so that a hook nobody uses costs an empty loop. */
export type RuleIndex = {
  readonly [K in keyof Hooks]: readonly (SpecialRule & Pick<Hooks, K>)[];
} & {
  readonly all: readonly SpecialRule[];
  readonly traits: ReadonlyMap<Trait, SpecialRule>;
  readonly runRate: number | undefined;
  readonly clears: number;
  readonly missileWeapons: readonly MissileWeapon[];
  /** Those of them that can be fired in combat. */
  readonly pistols: readonly MissileWeapon[];
  readonly arms: number;
  readonly noRouts: boolean;
  readonly milestones: readonly number[];
};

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

function buildIndex(ids: readonly string[]): RuleIndex {
  const all = [...new Set(ids)].map(specialRule);
  const stacked = ids
    .map(specialRule)
    .filter(({ id, stacks }, i) => stacks ?? ids.indexOf(id) === i);
  const missileWeapons = missileWeaponsAmong(all, ids);
  const having = <K extends keyof Hooks>(hook: K): (SpecialRule & Pick<Hooks, K>)[] =>
    stacked.filter((rule): rule is SpecialRule & Pick<Hooks, K> => hook in rule);
  return {
    all,
    traits: new Map(
      all.flatMap((rule) => rule.traits?.map((trait) => [trait, rule] as const) ?? []),
    ),
    runRate: all.findLast((rule) => rule.runRate)?.runRate,
    clears: all.findLast((rule) => rule.clears)?.clears ?? 0,
    missileWeapons,
    pistols: missileWeapons.filter(({ pointBlank }) => pointBlank),
    arms: Math.max(0, 2 + sum(ids, (id) => specialRule(id).arms ?? 0)),
    noRouts: all.some(({ noRouts }) => noRouts),
    milestones: all.flatMap(({ milestones }) => milestones ?? []),
    profile: having('profile'),
    forbids: having('forbids'),
    swings: having('swings'),
    opposingSwings: having('opposingSwings'),
    attacking: having('attacking'),
    defending: having('defending'),
    shrugsOffStun: having('shrugsOffStun'),
    wounded: having('wounded'),
    downed: having('downed'),
    lapses: having('lapses'),
    cancels: having('cancels'),
    resists: having('resists'),
    emboldens: having('emboldens'),
    keepsWits: having('keepsWits'),
    routBonus: having('routBonus'),
    turnStarts: having('turnStarts'),
    recoveryStarts: having('recoveryStarts'),
    compulsoryMoves: having('compulsoryMoves'),
    shootingStarts: having('shootingStarts'),
    turnEnds: having('turnEnds'),
    combatStarts: having('combatStarts'),
    beforeSetUp: having('beforeSetUp'),
    afterSetUp: having('afterSetUp'),
    movementStarts: having('movementStarts'),
    meter: having('meter'),
    prospects: having('prospects'),
    cheatsInjury: having('cheatsInjury'),
    fired: having('fired'),
    frightens: having('frightens'),
    strays: having('strays'),
    waylays: having('waylays'),
    forecast: having('forecast'),
    moved: having('moved'),
    takesOverFlight: having('takesOverFlight'),
    rallies: having('rallies'),
    feats: having('feats'),
    objective: having('objective'),
    warning: having('warning'),
    sideTurnStarts: having('sideTurnStarts'),
    combatsAreOver: having('combatsAreOver'),
    roundEnds: having('roundEnds'),
    judges: having('judges'),
    weaponSkill: having('weaponSkill'),
    priority: having('priority'),
    parries: having('parries'),
    holds: having('holds'),
    handles: having('handles'),
    landsBlows: having('landsBlows'),
    evades: having('evades'),
    wounding: having('wounding'),
    wardsOff: having('wardsOff'),
    repels: having('repels'),
    castBonus: having('castBonus'),
    leadership: having('leadership'),
    steels: having('steels'),
    rerolls: having('rerolls'),
    footing: having('footing'),
    trials: having('trials'),
    breaksFall: having('breaksFall'),
    afterBattle: having('afterBattle'),
    battleEnds: having('battleEnds'),
  };
}

/** A shared list of ids carries its index, under a key that no copy or save sees. */
const INDEX = Symbol('index');
type RuleList = readonly string[] & { readonly [INDEX]?: RuleIndex };

/** A tree of the lists met so far, which branches at each id. */
interface Branch {
  list: RuleList | undefined;
  readonly next: Map<string, Branch>;
}
const LISTS: Branch = { list: undefined, next: new Map() };
/** A server meets new lists for as long as it runs, so past this many the tree starts afresh. */
const MOST_LISTS = 4000;
let listsMet = 0;

/** The one list that holds these ids in this order, for all who have them to share. */
export function sharedList(ids: readonly string[]): RuleList {
  if (listsMet > MOST_LISTS) {
    LISTS.next.clear();
    listsMet = 0;
  }
  let branch = LISTS;
  for (const id of ids) {
    let next = branch.next.get(id);
    if (!next) branch.next.set(id, (next = { list: undefined, next: new Map() }));
    branch = next;
  }
  if (!branch.list) listsMet++;
  return (branch.list ??= Object.defineProperty([...ids], INDEX, { value: buildIndex(ids) }));
}

const sharedAs = remembering(sharedList);

export function rulesOf({ rules }: { readonly rules: RuleList }): RuleIndex {
  return rules[INDEX] ?? sharedAs(rules)[INDEX]!;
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
    known.set(quantity, index.all.findLast((rule) => rule[quantity])?.[quantity]);
  return known.get(quantity);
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
