import { InputError } from '../../engine/errors.ts';
import { itemOf } from '../battle/equipment.ts';
import { specialRule } from '../battle/special.ts';
import type { Warband } from '../battle/warband.ts';
import { bareCostOf, cardOf } from './list.ts';
import type { ListEntry, WarbandList } from './types.ts';

export interface ReadyMade {
  readonly name: string;
  /** One sentence. Its size and cost are added. */
  readonly about: string;
  /** Each is a Hero, or a group of Henchmen with its members' names between commas. */
  readonly units: readonly (readonly [kind: string, name: string, kit: string, members?: string])[];
}

export function idsIn(kit: string): string[] {
  return kit.split(' ').filter(Boolean);
}

/** What he saves on the dearest item that he may have for half price. */
function boonOf({ rules, equipment: prices }: ListEntry, kit: readonly string[]): number {
  const boons = rules.flatMap((id) => specialRule(id).between?.boon ?? []);
  const costs = kit.filter((id) => boons.includes(id)).map((id) => prices[id] ?? 0);
  return Math.floor(Math.max(0, ...costs) / 2);
}

/** A new warband of a list, ready for battle. */
export function raise(
  { id, entries }: WarbandList,
  { name, about, units }: ReadyMade,
  costOf: (id: string) => number = (item) => itemOf(item).cost,
): Warband {
  const recruits = units.flatMap(([kind, called, kit, members]) => {
    const of = entries.find((each) => each.kind === kind);
    if (!of)
      throw new InputError(`${id}: ${called} is a "${kind}", which is not one of its entries.`);
    const equipment = idsIn(kit);
    const freeDagger = equipment.includes('dagger') ? (of.equipment['dagger'] ?? 0) : 0;
    const cost = equipment.reduce(
      (sum, item) => sum + (of.equipment[item] ?? costOf(item)),
      bareCostOf(of) - freeDagger - boonOf(of, equipment),
    );
    return (members?.split(', ') ?? [called]).map((member) => ({
      card: { ...cardOf(of, member), equipment, ...(members && { group: called }) },
      cost,
    }));
  });
  const cost = recruits.reduce((sum, recruit) => sum + recruit.cost, 0);
  const description = `${about} ${recruits.length} warriors, ${cost} gold crowns.`;
  return { id, name, description, cards: recruits.map(({ card }) => card) };
}
