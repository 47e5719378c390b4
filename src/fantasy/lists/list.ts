import type { Rule } from '../../engine/rule.ts';
import type { Role } from '../../table/field.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Card } from '../battle/battle.ts';
import type { SpecialRule } from '../battle/special.ts';

export const SLOTS = ['lord', 'hero', 'core', 'special', 'rare'] as const;
export type Slot = (typeof SLOTS)[number];

/** One line of an army as its player writes it. Plain data. */
export interface Entry {
  /** The id of a kind of troops in the army's list. */
  readonly troops: string;
  /** Models, champions included. Left out, the least allowed. */
  readonly size?: number | undefined;
  /** Upgrades by id, each as often as it is taken. */
  readonly upgrades?: readonly string[] | undefined;
  readonly general?: boolean | undefined;
  readonly name?: string | undefined;
  /** Values that take the place of the list's. A champion keeps his edge over his troops. */
  readonly profile?: Partial<Profile> | undefined;
}

/** Something that troops may be given. */
export interface Upgrade {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  /**
   * Who gets it. `all`: every model, and each pays. `one`: one trooper each time it is taken.
   * `oneChampion`: likewise, a champion. `banner`: the standard bearer. `beast`: it adds a model that follows its master.
   */
  readonly to:
    'all' | 'one' | 'oneChampion' | 'champion' | 'standard' | 'musician' | 'banner' | 'beast';
  /** How often it may be taken. */
  readonly most: number;
  readonly rule?: SpecialRule;
  /** Further rules that come with it. */
  readonly brings?: readonly SpecialRule[];
  /** For a champion or a beast. */
  readonly card?: Card;
  /** The allowances that it draws on. */
  readonly groups: readonly string[];
  /** No two entries of one army may have it. */
  readonly unique?: true;
}

/** A limit on the upgrades of one group: so many of them, of their kinds, or of points' worth. */
export interface Allowance {
  readonly group: string;
  readonly name: string;
  readonly count?: number | 'size';
  readonly kinds?: number;
  readonly points?: number;
}

/** An entry with its names looked up. */
export interface Pick {
  readonly troops: Troops;
  readonly size: number;
  readonly upgrades: readonly Upgrade[];
  readonly general: boolean;
}

export interface Troops {
  readonly id: string;
  readonly name: string;
  /** The rule that lays down its size and options. */
  readonly rule: Rule;
  readonly slot: Slot;
  /** For each model. */
  readonly cost: number;
  readonly size: readonly [least: number, most: number];
  readonly card: Card;
  /** Models that come with it at no cost. */
  readonly crew?: readonly Card[];
  /** Upgrades that it always has, and pays for. */
  readonly included?: readonly Upgrade[];
  readonly upgrades: readonly Upgrade[];
  readonly allowances: readonly Allowance[];
  /** It does not count towards the least number of Core units. */
  readonly auxiliary?: true;
  /** It uses up a second choice, of this kind. */
  readonly alsoFills?: Slot;
}

export type Complain = (rule: Rule, reason: string) => void;

export interface ArmyList {
  readonly id: string;
  readonly name: string;
  /** Rules of the army as a whole. */
  readonly rules: readonly SpecialRule[];
  readonly troops: readonly Troops[];
  /** Its own limits, beyond points, slots and allowances. */
  check(picks: readonly Pick[], complain: Complain): void;
}

const MILLIMETRES = 25.4;

export interface Build {
  readonly width: number;
  readonly depth: number;
  readonly unitStrength: number;
}

export function build(width: number, depth: number, unitStrength: number): Build {
  return { width: width / MILLIMETRES, depth: depth / MILLIMETRES, unitStrength };
}

export const MAN_SIZED = build(20, 20, 1);

export function slug(name: string): string {
  return name.toLowerCase().replace(/[^a-z]+/g, '-');
}

export function cardOf(
  name: string,
  role: Role,
  profile: Profile,
  { width, depth, unitStrength }: Build,
  rules: readonly Rule[],
): Card {
  const ids = rules.map(({ id }) => id);
  return { name, kind: slug(name), role, profile, width, depth, unitStrength, rules: ids };
}

export function upgrade(rule: SpecialRule, cost: number, rest: Partial<Upgrade> = {}): Upgrade {
  return {
    id: slug(rule.name),
    name: rule.name,
    cost,
    to: 'all',
    most: 1,
    rule,
    groups: [],
    ...rest,
  };
}

export function command(to: 'standard' | 'musician', name: string, cost: number): Upgrade {
  return { id: to, name, cost, to, most: 1, groups: [] };
}

export function champion(card: Card, cost: number, most = 1): Upgrade {
  return { id: 'champion', name: card.name, cost, to: 'champion', most, card, groups: [] };
}

export function countPicks(picks: readonly Pick[], ...ids: string[]): number {
  return picks.filter(({ troops }) => ids.includes(troops.id)).length;
}

export function hasGroup({ upgrades }: Pick, group: string): boolean {
  return upgrades.some(({ groups }) => groups.includes(group));
}
