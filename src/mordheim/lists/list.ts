import type { Profile } from '../../warhammer/profile.ts';
import type { Item } from '../battle/equipment.ts';
import type { SpecialRule } from '../battle/special.ts';
import type { Card, Warband } from '../battle/warband.ts';
import { dagger } from './weapons.ts';

/** One kind of warrior that a warband may recruit. */
export interface Entry {
  readonly kind: string;
  readonly title: string;
  readonly rank: Card['rank'];
  /** In gold crowns, unequipped. */
  readonly cost: number;
  readonly profile: Profile;
  readonly rules: readonly string[];
}

export function entry(
  title: string,
  rank: Card['rank'],
  cost: number,
  profile: Profile,
  ...rules: SpecialRule[]
): Entry {
  return { kind: idFrom(title), title, rank, cost, profile, rules: rules.map(({ id }) => id) };
}

export function idFrom(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z -]/g, '')
    .replaceAll(' ', '-');
}

export function cardOf(
  { kind, title, rank, profile, rules }: Entry,
  name: string,
  kit: readonly Item[] = [],
): Card {
  const ids = (things: readonly SpecialRule[]): string[] => things.map(({ id }) => id);
  return { name, kind, title, rank, profile, equipment: ids(kit), rules };
}

/** A Hero, or a group of Henchmen who are all equipped alike. */
export interface Recruits {
  readonly cards: readonly Card[];
  readonly cost: number;
}

function costOf(of: Entry, kit: readonly Item[]): number {
  const freeDagger = kit.includes(dagger) ? dagger.cost : 0;
  return kit.reduce((sum, { cost }) => sum + cost, of.cost - freeDagger);
}

export function hero(of: Entry, name: string, kit: readonly Item[]): Recruits {
  return { cards: [cardOf(of, name, kit)], cost: costOf(of, kit) };
}

export function henchmen(
  of: Entry,
  group: string,
  names: readonly string[],
  kit: readonly Item[] = [],
): Recruits {
  const cards = names.map((name) => ({ ...cardOf(of, name, kit), group }));
  return { cards, cost: names.length * costOf(of, kit) };
}

export function warband(
  id: string,
  name: string,
  about: string,
  recruits: readonly Recruits[],
): Warband {
  const cards = recruits.flatMap((unit) => unit.cards);
  const cost = recruits.reduce((sum, unit) => sum + unit.cost, 0);
  return {
    id,
    name,
    description: `${about} ${cards.length} warriors, ${cost} gold crowns.`,
    cards,
  };
}
