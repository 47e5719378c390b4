import type { Warband } from '../../battle/warband.ts';
import { LISTS } from '../index.ts';
import { cardOf } from '../list.ts';
import { ITEMS } from '../price-list.ts';
import type { ListId } from '../tags.ts';
import type { ListEntry } from '../types.ts';

/** A Hero, or a group of Henchmen: the kind, the name, the kit, and a group's members. */
export type Unit = readonly [kind: string, name: string, kit: string, members?: string];

function costOf({ cost, equipment }: ListEntry, kit: readonly string[]): number {
  const freeDagger = kit.includes('dagger') ? equipment['dagger']! : 0;
  return kit.reduce((sum, id) => sum + (equipment[id] ?? ITEMS[id]!.cost), cost - freeDagger);
}

export function readyMade(
  id: ListId,
  name: string,
  about: string,
  units: readonly Unit[],
): Warband {
  const recruits = units.flatMap(([kind, called, kit, members]) => {
    const of = LISTS[id].entries.find((each) => each.kind === kind)!;
    const equipment = kit.split(' ').filter(Boolean);
    return (members?.split(', ') ?? [called]).map((member) => ({
      card: { ...cardOf(of, member), equipment, ...(members && { group: called }) },
      cost: costOf(of, equipment),
    }));
  });
  const cost = recruits.reduce((sum, recruit) => sum + recruit.cost, 0);
  const description = `${about} ${recruits.length} warriors, ${cost} gold crowns.`;
  return { id, name, description, cards: recruits.map(({ card }) => card) };
}
