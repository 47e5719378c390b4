import { sum } from '../../engine/collections.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Options, ScenarioOption } from '../../engine/scenario.ts';
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, profile } from '../../warhammer/profile.ts';
import { bareCostOf } from '../lists/list.ts';
import { accepts, equipmentListOf, extrasOf, giftsOf, hasFreeDagger, isGift } from './access.ts';
import { listOf, nameOf, perksOf, typeOf, wareOf } from './entries.ts';
import { lessOne, tally, type Member, type Roster } from './roster.ts';

/** What a roster is priced and judged by. */
export interface Terms {
  readonly houseRules?: Options | undefined;
  /** It is held to the rules for a new warband. */
  readonly starting?: boolean | undefined;
  /** It is for a one-off battle, with this agreed sum to spend. */
  readonly oneOff?: number | undefined;
}

export const HALF_PRICE_ARMOUR: ScenarioOption = {
  key: 'halfPriceArmour',
  name: 'Half-price armour',
  explanation:
    'A house rule: suits of armour cost half, rounded up. Shields, bucklers and helmets do not change.',
  values: ['off', 'on'],
};

export const buyingAdvances = defineRule({
  id: 'ONE-2',
  name: 'Buying increases',
  explanation:
    'For a one-off battle, Heroes may buy increases up to their racial maxima. Each increase allows one skill from his lists, at 40 gold crowns.',
});

const FIRST_POINT = profile(15, 15, 15, 25, 30, 20, 10, 25, 15);
const LATER_POINT = profile(15, 15, 15, 35, 45, 30, 10, 35, 15);
const SKILL_COST = 40;

export interface Line {
  readonly label: string;
  readonly cost: number;
  /** How the cost came about, where it is not simply the list price. */
  readonly working?: string | undefined;
}

/** A member's part of the total: his lines add up to `each`, and `cost` is `count` times that. */
export interface Account {
  readonly member: string;
  readonly name: string;
  readonly lines: readonly Line[];
  readonly each: number;
  readonly count: number;
  readonly cost: number;
}

export interface Total {
  readonly members: readonly Account[];
  readonly stash: readonly Line[];
  readonly cost: number;
}

function sumOf(parts: readonly { readonly cost: number }[]): number {
  return sum(parts, ({ cost }) => cost);
}

function isHalved(id: string, houseRules: Options = {}): boolean {
  return houseRules[HALF_PRICE_ARMOUR.key] === 'on' && id.endsWith('-armour');
}

export function underHouseRules(id: string, price: number, houseRules?: Options): number {
  return isHalved(id, houseRules) ? Math.ceil(price / 2) : price;
}

/** On his list, or else the fixed part of the trading price. Nothing for what we do not know. */
export function listPrice(roster: Roster, id: string, member?: Member): number {
  const ware = wareOf(id);
  if (!ware) return roster.customItems.find((item) => item.id === id)?.cost ?? 0;
  return (member && equipmentListOf(roster, member)[id]) ?? ware.cost;
}

/** The item that he had for half price, as an heirloom or a boon. */
export function heirloomOf(roster: Roster, member: Member): string | undefined {
  const perk = perksOf(roster, member).find(({ heirloom, boon }) => heirloom ?? boon);
  if (!perk) return undefined;
  const price = (id: string): number => listPrice(roster, id, member);
  const bought = member.equipment.filter((id) => perk.boon?.includes(id) ?? id !== 'dagger');
  return member.heirloom ?? bought.sort((a, b) => price(b) - price(a))[0];
}

export function braceSavingOf(roster: Roster, id: string): number {
  return listOf(roster).braceSavings?.[id] ?? 0;
}

function itemLines(roster: Roster, ids: readonly string[], terms: Terms, member?: Member): Line[] {
  return tally(ids).map(([id, count]) => {
    const listed = listPrice(roster, id, member);
    const price = underHouseRules(id, listed, terms.houseRules);
    const brace = count === 2 && wareOf(id)?.brace;
    const saving = member ? Math.floor(count / 2) * braceSavingOf(roster, id) : 0;
    const working = [
      count > 1 && `${count} × ${price}`,
      saving > 0 && `less ${saving} for a brace`,
      price < listed && `half of ${listed}, by house rule`,
    ];
    return {
      label: `${nameOf(roster, id)}${brace ? ' (brace)' : ''}`,
      cost: count * price - saving,
      working: working.filter(Boolean).join('; ') || undefined,
    };
  });
}

/** The dearest counts as the first, as any player would have it. */
function giftLines(roster: Roster, member: Member): Line[] {
  return giftsOf(member)
    .map((id) => ({ label: nameOf(roster, id), cost: listPrice(roster, id) }))
    .sort((a, b) => b.cost - a.cost)
    .map(({ label, cost }, i) =>
      i === 0
        ? { label, cost }
        : { label, cost: 2 * cost, working: `${cost}, doubled after the first` },
    );
}

function equipmentLines(roster: Roster, member: Member, terms: Terms): Line[] {
  if (member.rank === 'hiredSword') {
    const bought = extrasOf(roster, member).filter((id) => accepts(roster, member, id));
    return itemLines(roster, bought, terms);
  }
  const lines: Line[] = [];
  let rest = member.equipment.filter((id) => !isGift(wareOf(id)));
  if (rest.includes('dagger') && hasFreeDagger(roster, member)) {
    lines.push({ label: nameOf(roster, 'dagger'), cost: 0, working: 'the first is free' });
    rest = lessOne(rest, 'dagger');
  }
  const heirloom = heirloomOf(roster, member);
  if (heirloom !== undefined && rest.includes(heirloom)) {
    const { label, cost } = itemLines(roster, [heirloom], terms, member)[0]!;
    lines.push({
      label,
      cost: Math.ceil(cost / 2),
      working: `half of ${cost}, as an heirloom or a boon`,
    });
    rest = lessOne(rest, heirloom);
  }
  return [...lines, ...itemLines(roster, rest, terms, member), ...giftLines(roster, member)];
}

/** The skills that he has beyond those of his kind. */
export function learntSkills(roster: Roster, member: Member): string[] {
  const { skills, rules } = typeOf(roster, member);
  return member.skills.filter((id) => !skills.includes(id) && !rules.includes(id));
}

function advanceLines(roster: Roster, member: Member): Line[] {
  const base = typeOf(roster, member).profile;
  const increases = CHARACTERISTICS.filter((key) => member.profile[key] > base[key]).map((key) => {
    const later = member.profile[key] - base[key] - 1;
    return {
      label: `+${later + 1} ${CHARACTERISTIC_NAMES[key]}`,
      cost: FIRST_POINT[key] + later * LATER_POINT[key],
      working: later > 0 ? `${FIRST_POINT[key]} + ${later} × ${LATER_POINT[key]}` : undefined,
    };
  });
  const skills = learntSkills(roster, member).map((id) => ({
    label: nameOf(roster, id),
    cost: SKILL_COST,
  }));
  return [...increases, ...skills];
}

export function accountOf(roster: Roster, member: Member, terms: Terms = {}): Account {
  const { id, name, count, rank } = member;
  const type = typeOf(roster, member);
  const less =
    type.comesWith &&
    `${type.cost}, less the ${nameOf(roster, type.comesWith).toLowerCase()} in that price`;
  const working = rank === 'hiredSword' ? 'hire fee, with his kit' : less;
  const lines = [
    { label: type.title, cost: bareCostOf(type), working },
    ...equipmentLines(roster, member, terms),
    ...(terms.oneOff === undefined ? [] : advanceLines(roster, member)),
  ];
  return { member: id, name, lines, each: sumOf(lines), count, cost: count * sumOf(lines) };
}

/** What the warband and its stash cost at list prices, line by line. */
export function totalOf(roster: Roster, terms: Terms = {}): Total {
  const members = roster.members.map((member) => accountOf(roster, member, terms));
  const stash = itemLines(roster, roster.stash, terms);
  return { members, stash, cost: sumOf(members) + sumOf(stash) };
}

/** An edit with the treasury charged for it, or refunded in full: for use before the first battle. */
export function paidFor(before: Roster, after: Roster, terms: Terms = {}): Roster {
  return { ...after, gold: after.gold + totalOf(before, terms).cost - totalOf(after, terms).cost };
}
