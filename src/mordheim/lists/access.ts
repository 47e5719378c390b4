import { rulesOf } from '../battle/special.ts';
import type { Entry } from './list.ts';
import type { Label, Restricted, WarbandList, Ware } from './types.ts';

/** A warrior as he is now: his card will do, or his entry. */
export type Someone = Pick<Entry, 'kind' | 'rank' | 'rules'>;

function labelsOf(list: WarbandList, who: Someone): Label[] {
  return [
    `list:${list.id}`,
    `kind:${who.kind}`,
    `rank:${who.rank}`,
    ...list.tags.map((tag) => `tag:${tag}` as const),
    ...[...rulesOf(who).traits.keys()].map((trait) => `trait:${trait}` as const),
  ];
}

/** Whether an item's or a skill's own conditions admit him. His equipment and skill lists are another matter. */
export function isOpenTo({ only, not = [] }: Restricted, list: WarbandList, who: Someone): boolean {
  const labels = labelsOf(list, who);
  const fits = (label: Label): boolean => labels.includes(label);
  return (only?.some(fits) ?? true) && !not.some(fits);
}

/** Null if it is common for him. */
export function rarityOf(ware: Ware, list: WarbandList, buyer: Someone): number | null {
  const labels = labelsOf(list, buyer);
  return (ware.rarityFor?.find(({ who }) => labels.includes(who)) ?? ware).rarity;
}
