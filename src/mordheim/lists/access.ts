import { rulesOf } from '../battle/special.ts';
import { HIRED_SWORDS } from './known.ts';
import type { Entry } from './list.ts';
import type { HiredSword, Label, Restricted, WarbandList, Ware } from './types.ts';

/** A warrior as he is now: his card will do, or his entry. */
export type Someone = Pick<Entry, 'kind' | 'rank' | 'rules'> & {
  readonly owns?: readonly string[];
};

function labelsOf(list: WarbandList, who: Someone): Label[] {
  return [
    `list:${list.id}`,
    `kind:${who.kind}`,
    `rank:${who.rank}`,
    ...[...who.rules, ...(who.owns ?? [])].map((id) => `has:${id}` as const),
    ...list.tags.map((tag) => `tag:${tag}` as const),
    ...[...rulesOf(who).traits.keys()].map((trait) => `trait:${trait}` as const),
  ];
}

/** Whether an item's or a skill's own conditions admit him. They yield to his kind's equipment list. */
export function isOpenTo(
  { id = '', only, not = [] }: Restricted & { readonly id?: string },
  list: WarbandList,
  who: Someone,
): boolean {
  if (!only && not.length === 0) return true;
  if (list.entries.some(({ kind, equipment }) => kind === who.kind && id in equipment)) return true;
  const labels = labelsOf(list, who);
  const fits = (label: Label): boolean => labels.includes(label);
  return (only?.some(fits) ?? true) && !not.some(fits);
}

/** Null if it is common for him. */
export function rarityOf(ware: Ware, list: WarbandList, buyer: Someone): number | null {
  const labels = labelsOf(list, buyer);
  return (ware.rarityFor?.find(({ who }) => labels.includes(who)) ?? ware).rarity;
}
function serves({ kind, serves: { only, not = [] } }: HiredSword, list: WarbandList): boolean {
  const { hires = {} } = list;
  if (hires.never?.includes(kind)) return false;
  if (hires.also?.includes(kind) || only?.includes(`list:${list.id}`)) return true;
  if (list.hiresAs?.some((tag) => only?.includes(`tag:${tag}`))) return true;
  if (hires.only) return hires.only.includes(kind);
  const fits = (label: Label): boolean =>
    label === `list:${list.id}` || list.tags.some((tag) => label === `tag:${tag}`);
  return (only?.some(fits) ?? true) && !not.some(fits);
}

/** His title, with those of any who come with him. */
export function billingOf({ kind, title }: Pick<Entry, 'kind' | 'title'>): string {
  const followers = HIRED_SWORDS.filter(({ follows }) => follows === kind);
  return [title, ...followers.map((each) => each.title)].join(' and ');
}

export function hiredSwordsOf(list: WarbandList): HiredSword[] {
  return HIRED_SWORDS.filter((sword) => serves(sword, list));
}
