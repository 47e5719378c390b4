import type { Profile } from '../../warhammer/profile.ts';
import type { SpecialRule } from '../battle/special.ts';
import type { Card } from '../battle/warband.ts';
import type { ListEntry } from './types.ts';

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

/** A scenario's creature. Its kind is its title in lower case, with hyphens. */
export function entry(
  title: string,
  rank: Card['rank'],
  cost: number,
  profile: Profile,
  ...rules: SpecialRule[]
): Entry {
  const kind = title
    .toLowerCase()
    .replace(/[^a-z -]/g, '')
    .replaceAll(' ', '-');
  return { kind, title, rank, cost, profile, rules: idsOf(rules) };
}

export function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map(({ id }) => id);
}

export function cardOf({ kind, title, rank, profile, rules }: Entry, name: string): Card {
  return { name, kind, title, rank, profile, equipment: [], rules };
}

/** Without the item that he comes with, which is then paid for like any other. */
export function bareCostOf(entry: Pick<ListEntry, 'cost' | 'comesWith' | 'equipment'>): number {
  return entry.cost - (entry.equipment[entry.comesWith ?? ''] ?? 0);
}
