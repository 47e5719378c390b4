import { unbreakable } from '../../mordheim/battle/leadership.ts';
import { fear, immuneToPsychology } from '../../mordheim/battle/psychology.ts';
import { specialRule, type Trait } from '../../mordheim/battle/special.ts';
import {
  fromPacks,
  INJURY_RULES,
  SKILL_LISTS,
  SKILLS,
  SPELL_LISTS,
} from '../../mordheim/lists/index.ts';
import { idsOf } from '../../mordheim/lists/list.ts';
import { large } from '../../mordheim/lists/natures.ts';
import { allWares } from '../../mordheim/roster/index.ts';
import { Glossary, glossaryOf, keyOf, oneOf, spellingsOf, type Spellings } from '../names.ts';

// The names of what a warrior can have. The misspellings are those of other tools' own data.

/** A rule, and the list of a member's that it goes in. */
export interface Term {
  readonly slot: 'equipment' | 'skills' | 'spells' | 'injuries' | 'gains';
  readonly id: string;
}

const TWO_HANDED = ['Weapon', 'Sword', 'Axe', 'Hammer']
  .flatMap((arm) => ['Great', 'Two-handed', 'Double-handed', '2H'].map((how) => `${how} ${arm}`))
  .join('|');
const ANY_CLUB = 'Hammer, Staff, Mace, Club|Club, Mace or Hammer|Mace/Hammer';
const THROWN = 'Throwing Knives/Stars|Throwing Stars/Knives';

const SPELLINGS: Spellings = {
  dagger: 'Free Dagger|Dagger (free)|Knife',
  club: `${ANY_CLUB}|Hand Weapon|Cudgel`,
  staff: ANY_CLUB,
  'double-handed-weapon': `${TWO_HANDED}|2H|DHW|Double-handed|Two-handed`,
  'elf-bow': 'Elven Bow',
  'throwing-knives': `${THROWN}|Throwing Daggers`,
  'throwing-stars': THROWN,
  'hunting-rifle': 'Hochland Long Rifle|Hochland Rifle|Long Rifle',
  helmet: 'Helm',
  'holy-relic': 'Unholy Relic|(un)Holy Relic|Holy (Unholy) Relic|Holy/Unholy Relic',
  'blessed-water': 'Holy Water',
  'mad-cap-mushrooms': 'Mad Cap Mushrooms (Orcs)',
  'elven-cloak': 'Elf Cloak',
  'mordheim-map': 'Map of Mordheim|Mordhiem Map',
  'master-map': 'Master Map of Mordheim',
  'cathayan-silk-clothes': 'Cathayan Silks',
  'cloven-hoofs': 'Cloven Hooves',
  'daemon-soul': 'Demon Soul',
  'weapons-training': 'Weapons Traning',
  'strike-to-injure': 'Strike to Inure',
  [INJURY_RULES.stupidity]: 'Stupid|Madness: Stupidity|Maddness: Stupidity',
  [INJURY_RULES.frenzy]: 'Frenzied|Madness: Frenzy',
  [INJURY_RULES.cannotRun]: 'Smashed Leg|May not Run',
  [INJURY_RULES.lostArm]: 'Severe Arm Wound|Amputated Arm',
  [fear.id]: 'Fear|Cause Fear',
  [large.id]: 'Large|Large Creature',
};

function termsOf(slot: Term['slot'], ids: readonly string[]): Term[] {
  return ids.map((id) => ({ slot, id }));
}

// An enmity has no effect without its object, and `hatreds.ts` reads those that have one.
const injuryIds = Object.values(INJURY_RULES).filter((id) => id !== INJURY_RULES.bitterEnmity);

function namesOf(id: string, spellings: Spellings): string[] {
  const { name, aka = [] } = specialRule(id);
  return [name, ...aka, ...spellingsOf(id, spellings)];
}

/** Everything that any warrior can be given. */
export const allTerms: () => readonly Term[] = fromPacks(() => {
  const skills = new Set(idsOf(Object.values(SKILLS).flat()));
  const spells = new Set(Object.values(SPELL_LISTS).flatMap((list) => list.spells));
  return [
    ...termsOf('equipment', idsOf(allWares())),
    ...termsOf('skills', [...skills]),
    ...termsOf('spells', [...spells]),
    ...termsOf('injuries', injuryIds),
    ...termsOf('gains', idsOf([fear, immuneToPsychology, large, unbreakable])),
  ];
});

export const terms: () => Glossary<Term> = fromPacks(
  () => new Glossary(allTerms(), ({ id }) => namesOf(id, SPELLINGS)),
);

/** These only change a profile, and the file's profile already shows it. */
export const isProfileInjury: (name: string) => boolean = oneOf(
  'Leg Wound|Broken Leg|Chest Wound|Blind in One Eye|Blinded in One Eye|Nervous Condition|Hand Injury',
);

/** How many games a warrior sits out, if that is what this says. */
export function gamesMissed(name: string): number | undefined {
  const found = /^miss(?:es|ing)?(?: the)?(?: next)?(?: (\d\d?))? (?:game|battle)s?$/i.exec(name);
  return found ? Number(found[1] ?? 1) : undefined;
}

export const meansLeader: (name: string) => boolean = oneOf('Leader|Warband Leader');

export const meansCaster: (name: string) => boolean = oneOf(
  'Wizard|Priest|Priestess|Prayers|Prayer User|Spells|Spell Caster|Magic|Magic User',
);

/** Files spell out what our lists fold into one rule, such as the four parts of being Undead. */
const TRAIT_NAMES: Readonly<Record<string, string>> = {
  causesFear: 'Fear|Fearsome|Cause Fear',
  immuneToPoison: 'Immune to Poison',
  immuneToPsychology: 'Immune to Psychology|Deathwish',
  large: 'Large Target|Large Creature',
  naturalWeapons: 'No Need for Weapons|Fist',
  noExperience: 'No Brain|Gains no Experience',
  stupid: 'Stupidity',
  unbreakable: 'Fanatical|Crazed|Drunk|Immune to Psychology',
  undead: 'No Pain|Unliving',
} satisfies Partial<Record<Trait, string>>;

const RULE_NAMES: Spellings = {
  'cannot-run': 'May not Run',
  'expert-swordsman': 'Expert Swordsmen',
};

/** A test for the names of these rules, and of all that they include. */
export function coveredBy(ruleIds: readonly string[]): (name: string) => boolean {
  const names = [...new Set(ruleIds)].flatMap((id) => {
    const { traits = [] } = specialRule(id);
    const parts = traits.flatMap((trait) => spellingsOf(trait, TRAIT_NAMES));
    return [...namesOf(id, RULE_NAMES), ...parts];
  });
  const keys = new Set(names.map(keyOf));
  return (name) => keys.has(keyOf(name));
}

const skillLists = fromPacks(() => {
  const names = Object.values(SKILL_LISTS).map(({ id, name }) => [id, name] as const);
  return glossaryOf<string>({
    ...Object.fromEntries(names),
    strength: 'Strenght',
    special: 'Warband',
  });
});

/** `special` is whichever list is the warband's own. */
export function skillListNamed(name: string): string | undefined {
  return skillLists().find(name.replace(/ skills?$/i, ''));
}
