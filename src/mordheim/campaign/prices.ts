import { sumOf, type Modifier } from '../../engine/event.ts';
import { isOpenTo, rarityOf, type Someone, type Ware } from '../lists/index.ts';
import { isGift } from '../roster/access.ts';
import {
  allWares,
  customOf,
  listOf,
  nameOf,
  perksFrom,
  perksOf,
  someone,
  wareOf,
} from '../roster/entries.ts';
import type { Member, Roster } from '../roster/roster.ts';
import { listPrice, underHouseRules } from '../roster/total.ts';
import type { Camp } from './camp.ts';

/** The warband's warriors, and those that it might yet recruit. */
function buyersOf(roster: Roster): Someone[] {
  return [...roster.members.map((member) => someone(roster, member)), ...listOf(roster).entries];
}

/** What the traders will sell this warband, common or rare. */
export function stockFor(roster: Roster): Ware[] {
  const list = listOf(roster);
  const buyers = buyersOf(roster);
  return allWares().filter(
    (ware) =>
      !ware.notForSale &&
      !ware.newWarbandsOnly &&
      !isGift(ware) &&
      buyers.some((buyer) => isOpenTo(ware, list, buyer)),
  );
}

export function rarityModifiers({ roster }: Pick<Camp, 'roster'>, hero: Member): Modifier[] {
  return [...perksFrom(listOf(roster).rules), ...perksOf(roster, hero)].flatMap((perk) => {
    const value = perk.rarity ?? (hero.id === roster.leader && perk.reputation?.(roster.stash));
    return value ? [{ name: nameOf(roster, perk.id), value }] : [];
  });
}

/** To a leader of repute, who could not fail to find it. */
function isAsGoodAsCommon(roster: Roster, ware: Ware): boolean {
  const leader =
    customOf(roster, 'reputation') && roster.members.find(({ id }) => id === roster.leader);
  if (!leader || ware.rarity === null || ware.dice || ware.notForSale) return false;
  return (
    ware.rarity - sumOf(rarityModifiers({ roster }, leader)) <= 2 && stockFor(roster).includes(ware)
  );
}

/** Undefined if it is rare or not for sale. The player's own items are common. */
export function commonPrice({ roster, houseRules }: Camp, id: string): number | undefined {
  const ware = wareOf(id);
  if (!ware) return roster.customItems.find((item) => item.id === id)?.cost;
  if (isAsGoodAsCommon(roster, ware)) return underHouseRules(id, ware.cost, houseRules);
  const rareToAll = ware.hunted ?? (ware.rarity !== null && !ware.rarityFor);
  if (rareToAll || ware.notForSale || isGift(ware)) return undefined;
  const list = listOf(roster);
  const buyers = buyersOf(roster);
  if (!buyers.some((buyer) => isOpenTo(ware, list, buyer) && rarityOf(ware, list, buyer) === null))
    return undefined;
  // What is rare to others has a roll in its price, but a fixed one on this warband's list.
  const listed = ware.dice && list.entries.find(({ equipment }) => id in equipment)?.equipment[id];
  const charged = customOf(roster, 'charged')?.charged?.[id];
  return underHouseRules(id, charged ?? listed ?? ware.cost, houseRules);
}

/** Half the fixed part of its price, and for a warband with fences half the rest too. */
export function halfPrice({ roster, houseRules }: Camp, id: string): number {
  if (wareOf(id)?.noResale) return 0;
  const dice = customOf(roster, 'fences') && wareOf(id)?.dice;
  const rolled = dice ? 3.5 * dice.count * dice.times : 0;
  return (underHouseRules(id, listPrice(roster, id), houseRules) + rolled) / 2;
}

export function resalePrice(camp: Camp, id: string): number {
  return Math.floor(halfPrice(camp, id));
}

/** A rare item as it is priced for this warband. */
export function termsOf({ roster }: Camp, ware: Ware): Pick<Ware, 'id' | 'cost' | 'dice'> {
  const { id } = ware;
  const cost = listOf(roster).entries.find(({ equipment }) => id in equipment)?.equipment[id];
  return cost !== undefined && customOf(roster, 'atListPrice')?.atListPrice?.(ware)
    ? { id, cost }
    : ware;
}

export function priceText(camp: Camp, ware: Ware): string {
  const { houseRules } = camp;
  const { id, cost, dice } = termsOf(camp, ware);
  const rolled = dice
    ? ` + ${dice.count > 1 ? dice.count : ''}D6${dice.times > 1 ? ` × ${dice.times}` : ''}`
    : '';
  return `${underHouseRules(id, cost, houseRules)}${rolled}`;
}
