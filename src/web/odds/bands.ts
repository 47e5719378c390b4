import type { Fighter } from '../../lab/odds/fighter.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { HIRED_SWORDS, LISTS, READY_MADE } from '../../mordheim/lists/index.ts';
import { cardOf } from '../../mordheim/lists/list.ts';

/** Some fighters to choose among. */
export interface Band {
  readonly id: string;
  readonly name: string;
  readonly fighters: readonly Fighter[];
}

/** Every kind of warrior on each list, armed as in the ready-made warband. */
export const BANDS: readonly Band[] = [
  ...Object.values(LISTS).map(({ id, name, entries }) => {
    const cards = READY_MADE.find((warband) => warband.id === id)?.cards ?? [];
    const fighters = entries.map((entry) => {
      const bare = 'dagger' in entry.equipment ? ['dagger'] : [];
      const equipment = cards.find(({ kind }) => kind === entry.kind)?.equipment ?? bare;
      return { ...cardOf(entry, entry.title), equipment, list: id };
    });
    return { id, name, fighters };
  }),
  {
    id: 'hired-swords',
    name: 'Hired swords',
    fighters: HIRED_SWORDS.map((entry) => ({
      ...cardOf(entry, entry.title),
      equipment: entry.kits[0] ?? [],
    })),
  },
];

/** One Henchman stands for his group. */
export function bandOf({ id, name, list, cards }: Warband): Band {
  const fighters = cards
    .filter((card) => !card.group || cards.find(({ group }) => group === card.group) === card)
    .map((card) => ({ ...card, name: card.group ?? card.name, list }));
  return { id, name: `${name} (yours)`, fighters };
}

/** A fighter, as picked and then edited. */
export interface Corner {
  readonly band: string;
  readonly place: number;
  readonly fighter: Fighter;
}

export function cornerOf({ id, fighters }: Band, place = 0): Corner {
  return { band: id, place, fighter: fighters[place]! };
}
