import type { Profile } from '../../warhammer/profile.ts';
import type { SpecialRule } from '../battle/special.ts';
import type { Card } from '../battle/warband.ts';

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

export function cardOf({ kind, title, rank, profile, rules }: Entry, name: string): Card {
  return { name, kind, title, rank, profile, equipment: [], rules };
}
