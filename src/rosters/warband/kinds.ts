import { remembering } from '../../engine/memory.ts';
import { fromPacks, HIRED_SWORDS, LISTS } from '../../mordheim/lists/index.ts';
import type { HiredSword, ListEntry, WarbandList } from '../../mordheim/lists/index.ts';
import { Glossary, oneOf } from '../names.ts';

// The names that warbands and their warriors go by.

const lists = fromPacks(
  () =>
    new Glossary(Object.values(LISTS), ({ id, name, aka = [] }) =>
      [name, id, ...aka].flatMap((each) => [
        each,
        `${each} Warband`,
        `${each} Mercenaries`,
        `Mercenaries ${each}`,
        `Mercenaries from ${each}`,
      ]),
    ),
);

/** A name may have its family before it: "Greenskins - Orc Mob". */
export function listNamed(name: string): WarbandList | undefined {
  return lists().find(name) ?? lists().find(name.replace(/^.*(?: [-–]|:) /, ''));
}

/** Three lists go by this name, with different profiles and rules. */
export const lacksItsCity: (name: string) => boolean = oneOf('Mercenaries|Human Mercenaries');

export function titlesOf({ kind, title, aka = [], rank }: ListEntry): string[] {
  return [title, kind, ...aka, ...(rank === 'leader' ? ['Leader'] : [])];
}

const hiredSwords = fromPacks(() => new Glossary(HIRED_SWORDS, titlesOf));

const entriesOf = remembering((list: WarbandList): Glossary<ListEntry> => {
  const peoples = ['', list.id, ...(list.peoples ?? [])];
  return new Glossary(list.entries, (entry) =>
    peoples.flatMap((people) => titlesOf(entry).map((title) => `${people} ${title}`)),
  );
});

const PROMOTED = /^(promoted|hero) | \(?(promoted|hero)\)?$/i;

/** Some lists have an Ogre, a Slayer or a Halfling of their own, who is meant unless the file says "hired". */
export function entryNamed(
  type: string,
  list: WarbandList | undefined,
  hired: boolean,
): ListEntry | HiredSword | undefined {
  const own = list && !hired ? entriesOf(list) : undefined;
  return own?.find(type) ?? hiredSwords().find(type) ?? own?.find(type.replace(PROMOTED, ''));
}
