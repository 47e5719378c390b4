import { remembering } from '../../engine/memory.ts';
import { HIRED_SWORDS, LISTS } from '../../mordheim/lists/index.ts';
import type { HiredSword, ListEntry, ListId, WarbandList } from '../../mordheim/lists/index.ts';
import { Glossary, oneOf, spellingsOf, type Spellings } from '../names.ts';

// The names that warbands and their warriors go by.

const LIST_NAMES: Readonly<Record<ListId, string>> = {
  reikland: 'Reiklanders',
  middenheim: 'Middenheimers',
  marienburg: 'Marienburgers',
  possessed: 'Possessed Cult|Chaos Cult',
  'witch-hunters': 'Witchhunters',
  sisters: 'Sigmarite Sisters|Sisterhood of Sigmar',
  undead: 'Vampire Counts',
  skaven: 'Clan Eshin|Skaven Clan Eshin|Eshin Skaven',
  dwarfs: 'Dwarf Treasure Seekers|Treasure Hunters',
  orcs: 'Orcs and Goblins|Orc and Goblin Mob|Da Mob',
  averlanders: 'Averland',
  beastmen: 'Beastman Raider',
  carnival: 'Nurgle Carnival',
  kislevites: 'Kislev',
  ostlanders: 'Ostland',
};

const lists = new Glossary(Object.values(LISTS), ({ id, name }) =>
  [name, ...spellingsOf(id, LIST_NAMES)].flatMap((each) => [
    each,
    `${each} Warband`,
    `${each} Mercenaries`,
    `Mercenaries ${each}`,
    `Mercenaries from ${each}`,
  ]),
);

export function listNamed(name: string): WarbandList | undefined {
  return lists.find(name);
}

/** Three lists go by this name, with different profiles and rules. */
export const lacksItsCity: (name: string) => boolean = oneOf('Mercenaries|Human Mercenaries');

/** Words that may stand before any title of a list, as in "Dwarf Noble". */
const PEOPLES: Spellings = {
  reikland: 'Mercenary|Reiklander',
  middenheim: 'Mercenary|Middenheimer',
  marienburg: 'Mercenary|Marienburger',
  possessed: 'Chaos|Cult',
  sisters: 'Sigmarite',
  skaven: 'Eshin',
  averlanders: 'Mercenary|Averland',
  kislevites: 'Kislev',
  ostlanders: 'Ostland',
};

const TITLES: Spellings = {
  'witch-hunter-captain': 'Captain',
  'warrior-priest': 'Priest|Priest of Sigmar',
  'eshin-sorcerer': 'Sorcerer',
  'assassin-adept': 'Assassin|Adept',
  'troll-slayer': 'Slayer',
  'orc-boss': 'Boss',
  'orc-shaman': 'Shaman',
  'orc-boy': 'Boy',
  goblin: 'Goblin Warrior',
  'cave-squig': 'Squig',
  'beastman-shaman': 'Shaman',
  'chaos-warhound': 'Warhound|Warhound of Chaos|Chaos Hound',
  'druzhina-captain': 'Druzhina|Captain',
  'priest-of-taal': 'Priest',
  'averland-halfling': 'Halfling',
  bergjaeger: 'Bergjäger',
  jaeger: 'Jäger',
  brethren: 'Brother',
  'ogre-bodyguard': 'Ogre',
  'halfling-scout': 'Halfling',
  'dwarf-troll-slayer': 'Troll Slayer|Dwarf Slayer',
  'elf-ranger': 'Elven Ranger',
};

function titlesOf({ kind, title }: ListEntry): string[] {
  return [title, ...spellingsOf(kind, TITLES)];
}

const hiredSwords = new Glossary(HIRED_SWORDS, titlesOf);

const entriesOf = remembering((list: WarbandList): Glossary<ListEntry> => {
  const peoples = ['', ...spellingsOf(list.id, PEOPLES)];
  return new Glossary(list.entries, (entry) =>
    peoples.flatMap((people) => titlesOf(entry).map((title) => `${people} ${title}`)),
  );
});

/** Some lists have an Ogre, a Slayer or a Halfling of their own, who is meant unless the file says "hired". */
export function entryNamed(
  type: string,
  list: WarbandList | undefined,
  hired: boolean,
): ListEntry | HiredSword | undefined {
  return (list && !hired ? entriesOf(list).find(type) : undefined) ?? hiredSwords.find(type);
}
