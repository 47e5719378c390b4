import { findRule } from '../../engine/rule.ts';
import { slug, type ArmyList, type Troops, type Upgrade } from '../../fantasy/lists/list.ts';
import { LISTS, type ListId } from '../../fantasy/lists/lists.ts';
import { Glossary, oneOf, spellingsOf, type Spellings } from '../names.ts';

// The names that armies, troops and upgrades go by. The misspellings are those of the catalogues.

const LIST_NAMES: Readonly<Record<ListId, RegExp>> = {
  slayers: /\b(slayers?|dwarfs?|dwarves|karak kadrin)\b/i,
  ogres: /\bogres?\b/i,
};

export function armyListNamed(catalogue: string): ListId | undefined {
  if (/\bchaos\b/i.test(catalogue)) return undefined;
  return (Object.keys(LISTS) as ListId[]).find((id) => LIST_NAMES[id].test(catalogue));
}

const TROOP_NAMES: Spellings = {
  'gnoblar-fighters': 'Gnoblars',
  'gnoblar-trappers': 'Trappers',
  scraplauncher: 'Gnoblar Scraplauncher',
  yhetees: 'Yetis',
  'troll-slayers': 'Slayers',
  brotherhood: 'Brothers|Troll Slayer',
  'slayer-pirates': 'Slayer Pirates|Long Drong|Dwarf',
  garagrim: 'Garagrim Ironfist, War-mourner of Karak Kadrin',
  ungrim: 'Ungrim Ironfist, Slayer King of Karak Kadrin',
  doomseeker: 'Slayer Doomseeker',
  'dragon-slayer': 'Dragon Slayer (extra)',
  'goblin-hewer': 'Malakai Makaisson’s Goblin Hewer|Malakai’s Goblin Hewer',
};

function namesOf({ id, name, card }: Troops): string[] {
  // The Brotherhood and the Hewer's crew are Troll Slayers too, but that unit comes first in the list.
  const names = [name, card.name, ...spellingsOf(id, TROOP_NAMES)];
  return names.flatMap((each) => [each, `Ogre ${each}`, `Dwarf ${each}`]);
}

const UPGRADE_NAMES: Spellings = {
  standard: 'Standard Bearer|Banner',
  musician: 'Bellower',
  'battle-standard': 'Battle Standard Bearer|Army Standard Bearer|BSB',
  'second-weapon': 'Additional Hand Weapon|Extra Hand Weapon|Two Hand Weapons|Second Hand Weapon',
  'great-weapon': 'Two-handed Weapon|Double-handed Weapon',
  ironfist: 'Ogre Ironfist',
  'brace-of-handguns': 'Brace of Hanguns|Handguns',
  sabretusk: 'Sabertusk',
  runemaw: 'Runemaw Banner',
};

/** How catalogues list what comes with a model, or what is only their own bookkeeping. */
const isGiven = oneOf(
  'Hand Weapon|Crew|Ice Weapons|Harpoon Crossbow|Whirling Blades of Death|' +
    'Manacles, Chains and Bad Attitude|Special Slot|Slayer Skills|Loads of Pistols|' +
    'Gromril Armour|Extra Hero Choice|Champion',
);

/** Catalogues offer these beside the troops, to turn options on. */
export function isSwitch(name: string): boolean {
  return /\?$|^(allow|house rule|campaign|FAQs?)\b|\brules$|^mercenaries and regiments/i.test(name);
}

const STATISTIC = /^(armou?r save|unit strength) \d\+?$/i;

/** What the names under one kind of troops can mean. */
export interface Vocabulary {
  readonly troops: Troops;
  readonly upgrades: Glossary<Upgrade>;
  /** The line that counts its models. */
  readonly isModels: (name: string) => boolean;
  /** What it has anyway. */
  readonly isInnate: (name: string) => boolean;
}

/** A master rune may go by its maker's full name, or lose its "Master". */
const RUNE_NAMES: Spellings = {
  'master-rune-of-alaric': 'Master Rune of Alaric the Mad',
  'master-rune-of-skalf': 'Master Rune of Skalf Blackhammer',
  'master-rune-of-snorri': 'Master Rune of Snorri Spangelhelm',
};

function vocabularyOf(troops: Troops): Vocabulary {
  const { card, crew = [], included = [], upgrades } = troops;
  const own = [card, ...crew].flatMap(({ name, rules }) => [
    name,
    ...rules.flatMap((id) => findRule(id)?.name ?? []),
  ]);
  own.push(...included.map(({ name }) => name));
  const spellings = { ...UPGRADE_NAMES, ...RUNE_NAMES };
  const isOwn = oneOf(own.flatMap((name) => spellingsOf(slug(name), spellings)).join('|'));
  return {
    troops,
    upgrades: new Glossary(upgrades, ({ id, name }) => [name, ...spellingsOf(id, spellings)]),
    isModels: oneOf(namesOf(troops).join('|')),
    isInnate: (name) => isOwn(name) || isGiven(name) || STATISTIC.test(name),
  };
}

const glossaries = new Map<ArmyList, Glossary<Vocabulary>>();

export function troopsNamed(name: string, id: ListId): Vocabulary | undefined {
  const list = LISTS[id];
  const glossary =
    glossaries.get(list) ??
    new Glossary(list.troops.map(vocabularyOf), ({ troops }) => namesOf(troops));
  glossaries.set(list, glossary);
  return glossary.find(name);
}
