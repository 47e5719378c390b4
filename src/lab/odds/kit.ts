import type { Options } from '../../engine/scenario.ts';
import { itemOf, type Item } from '../../mordheim/battle/equipment.ts';
import { DEFAULT_LIST, isOpenTo, ITEMS, LISTS, type Ware } from '../../mordheim/lists/index.ts';
import { emptyRoster, typeOf, whyNotUse, withMember } from '../../mordheim/roster/index.ts';
import { duelOdds } from './exact.ts';
import { FIGHTER_LIMITS, type Fighter } from './fighter.ts';

export const ROLES = ['charger', 'defender'] as const;
export type Role = (typeof ROLES)[number];

/** One item that a fighter has, or could buy. */
export interface Piece {
  readonly id: string;
  readonly owned: boolean;
}

export interface KitWorth extends Piece {
  readonly name: string;
  /** In gold crowns, with any dice in the price at their mean. */
  readonly cost: number;
  /** What it adds to his chance to win the duel. It may take away. */
  readonly gain: number;
  /** Null for what has no price. */
  readonly perCrown: number | null;
}

const FIGHTING = [
  'melee',
  'parry',
  'guard',
  'swings',
  'pointBlank',
  'attacking',
  'defending',
] as const;
const ENDURING = ['avoids', 'profile', 'traits'] as const;
const FOR_SALE = ['melee', 'missile', 'armour', 'miscellaneous'];
const MEAN_OF_A_DIE = 3.5;

function mayBearOnAFight(item: Item): boolean {
  return [...FIGHTING, ...ENDURING].some((key) => key in item);
}

/** The items that his kind could ever use: nothing for a Zombie, and no armour for a Flagellant. */
export function waresOpenTo(fighter: Fighter): Ware[] {
  const { name, kind, profile, rules, list = DEFAULT_LIST.id } = fighter;
  const rank = fighter.rank === 'leader' ? 'hero' : fighter.rank;
  const roster = withMember(emptyRoster(name, list), { name, kind, rank, profile, skills: rules });
  const member = roster.members[0]!;
  // A hired sword comes with his kit, and buys no more.
  const kits = typeOf(roster, member).kits?.flat();
  return Object.values(ITEMS).filter((ware) =>
    kits ? kits.includes(ware.id) : !whyNotUse(roster, member, ware),
  );
}

/** Gromril and ithilmar are offered only for his main weapon. One with no warband shops as a Reiklander. */
function isOnOffer(ware: Ware, fighter: Fighter): boolean {
  const { category, notForSale, countsAs, rarity, onlyWith } = ware;
  const list = LISTS[fighter.list ?? ''] ?? DEFAULT_LIST;
  const forged = category === 'melee' && countsAs !== undefined && rarity !== null;
  return (
    FOR_SALE.includes(category) &&
    !notForSale &&
    (!forged || countsAs === fighter.equipment.find((id) => itemOf(id).melee)) &&
    (onlyWith === undefined || fighter.equipment.includes(onlyWith)) &&
    isOpenTo(ware, list, fighter) &&
    mayBearOnAFight(itemOf(ware.id))
  );
}

/** What he has, then what he could add. A club stands for the mace, the hammer and the staff. */
function piecesFor(fighter: Fighter): Piece[] {
  const hasRoom = fighter.equipment.length < FIGHTER_LIMITS.things;
  const wares = waresOpenTo(fighter).filter((ware) => hasRoom && isOnOffer(ware, fighter));
  const isLike = (a: Ware, b: Ware): boolean =>
    a.cost === b.cost && itemOf(a.id).explanation === itemOf(b.id).explanation;
  return [
    ...[...new Set(fighter.equipment)].map((id) => ({ id, owned: true })),
    ...wares
      .filter((ware) => wares.find((other) => isLike(ware, other)) === ware)
      .map(({ id }) => ({ id, owned: false })),
  ];
}

/** His kit without a piece that he owns, or each way of adding one: a weapon can go in either hand. */
function kitsFor({ equipment }: Fighter, { id, owned }: Piece): string[][] {
  if (owned) return [equipment.toSpliced(equipment.lastIndexOf(id), 1)];
  const { melee, guard } = itemOf(id);
  const offHand = equipment.findIndex((other) => itemOf(other).melee) + 1;
  const places = [...(melee ? [0] : []), ...(guard || melee?.grip === 'oneHand' ? [offHand] : [])];
  return [...new Set(places.length > 0 ? places : [equipment.length])].map((place) =>
    equipment.toSpliced(place, 0, id),
  );
}

function costOf(id: string): number {
  const { cost = 0, dice } = ITEMS[id] ?? {};
  return cost + (dice ? dice.count * dice.times * MEAN_OF_A_DIE : 0);
}

/** Less than this is the rounding of sums taken in another order. */
const NOTHING = 1e-12;

/** Each piece's worth to one side of a duel, worked out as it is asked for. Things to buy that change nothing are left out. */
export function* kitWorths(
  charger: Fighter,
  defender: Fighter,
  role: Role,
  options: Options = {},
): Generator<KitWorth> {
  const fighter = role === 'charger' ? charger : defender;
  const chanceWith = (equipment: readonly string[]): number => {
    const pair = { charger, defender, [role]: { ...fighter, equipment } };
    return duelOdds(pair.charger, pair.defender, options)[role];
  };
  const now = chanceWith(fighter.equipment);
  for (const piece of piecesFor(fighter)) {
    const change = Math.max(...kitsFor(fighter, piece).map(chanceWith)) - now;
    const gain = Math.abs(change) < NOTHING ? 0 : piece.owned ? -change : change;
    const cost = costOf(piece.id);
    if (gain === 0 && !piece.owned) continue;
    yield {
      ...piece,
      name: itemOf(piece.id).name,
      cost,
      gain,
      perCrown: cost ? gain / cost : null,
    };
  }
}

export function byWorth(a: KitWorth, b: KitWorth): number {
  return Number(b.owned) - Number(a.owned) || (b.perCrown ?? 0) - (a.perCrown ?? 0);
}

/** What each piece of kit adds to one side's chance: his own first, then the best buys. */
export function kitOdds(
  charger: Fighter,
  defender: Fighter,
  role: Role,
  options: Options = {},
): KitWorth[] {
  return [...kitWorths(charger, defender, role, options)].sort(byWorth);
}
