import { findRule } from '../../engine/rule.ts';
import { specialRule, type Trait } from '../../mordheim/battle/special.ts';
import { INJURY_RULES, SKILLS, SPELL_LISTS } from '../../mordheim/lists/index.ts';
import type { SkillListId } from '../../mordheim/lists/index.ts';
import { allWares } from '../../mordheim/roster/index.ts';
import { Glossary, glossaryOf, keyOf, oneOf, spellingsOf, type Spellings } from '../names.ts';

// The names of what a warrior can have. The misspellings are those of other tools' own data.

/** A rule, and the list of a member's that it goes in. */
export interface Term {
  readonly slot: 'equipment' | 'skills' | 'spells' | 'injuries';
  readonly id: string;
}

const TWO_HANDED = ['Weapon', 'Sword', 'Axe', 'Hammer']
  .flatMap((arm) => ['Great', 'Two-handed', 'Double-handed', '2H'].map((how) => `${how} ${arm}`))
  .join('|');
const ANY_CLUB = 'Hammer, Staff, Mace, Club|Club, Mace or Hammer|Mace/Hammer';
const THROWN = 'Throwing Knives/Stars|Throwing Stars/Knives';

const SPELLINGS: Spellings = {
  dagger: 'Free Dagger|Dagger (free)|Knife',
  club: ANY_CLUB,
  staff: ANY_CLUB,
  'double-handed-weapon': `${TWO_HANDED}|2H|DHW|Double-handed|Two-handed`,
  'sigmarite-warhammer': 'Sigmarite Hammer',
  'dwarf-axe': 'Dwarven Axe',
  'elf-bow': 'Elven Bow',
  'throwing-knives': `${THROWN}|Throwing Daggers`,
  'throwing-stars': THROWN,
  'hunting-rifle': 'Hochland Long Rifle|Hochland Rifle|Long Rifle',
  'double-barrelled-rifle': 'Double-barrelled Hunting Rifle',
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
  'hideous-blessing': 'Hideous',
  'weapons-training': 'Weapons Traning',
  'strike-to-injure': 'Strike to Inure',
  're-animation': 'Re-animatiom',
  'fire-of-gork': 'Fire of Gorc',
  'nurgles-rot-ritual': 'Nurgle’s Rot',
  [INJURY_RULES.stupidity]: 'Stupid|Madness: Stupidity|Maddness: Stupidity',
  [INJURY_RULES.frenzy]: 'Frenzied|Madness: Frenzy',
  [INJURY_RULES.cannotRun]: 'Smashed Leg|May not Run',
  [INJURY_RULES.lostArm]: 'Severe Arm Wound|Amputated Arm',
  [INJURY_RULES.rotting]: 'Infected with Nurgle’s Rot',
};

function termsOf(slot: Term['slot'], ids: readonly string[]): Term[] {
  return ids.map((id) => ({ slot, id }));
}

const skillIds = Object.values(SKILLS).flatMap((list) => list.map(({ id }) => id));
const spellIds = Object.values(SPELL_LISTS).flatMap(({ spells }) => spells);
// An enmity has no effect without its object, which no file gives in a form that we can follow.
const injuryIds = Object.values(INJURY_RULES).filter((id) => id !== INJURY_RULES.bitterEnmity);

export const terms: Glossary<Term> = new Glossary(
  [
    ...termsOf(
      'equipment',
      allWares().map(({ id }) => id),
    ),
    ...termsOf('skills', skillIds),
    ...termsOf('spells', spellIds),
    ...termsOf('injuries', injuryIds),
  ],
  ({ id }) => [findRule(id)?.name ?? id, ...spellingsOf(id, SPELLINGS)],
);

/** These only change a profile, and the file's profile already shows it. */
export const isProfileInjury: (name: string) => boolean = oneOf(
  'Leg Wound|Broken Leg|Chest Wound|Blind in One Eye|Blinded in One Eye|Nervous Condition|Hand Injury',
);

export const meansLeader: (name: string) => boolean = oneOf('Leader|Warband Leader');

export const meansCaster: (name: string) => boolean = oneOf(
  'Wizard|Priest|Priestess|Prayers|Prayer User|Spells|Spell Caster|Magic|Magic User',
);

/** Files spell out what our lists fold into one rule, such as the four parts of being Undead. */
const TRAIT_NAMES: Readonly<Partial<Record<Trait, string>>> = {
  causesFear: 'Fear|Fearsome|Cause Fear',
  immuneToPoison: 'Immune to Poison',
  immuneToPsychology: 'Immune to Psychology|Deathwish',
  large: 'Large Target|Large Creature',
  naturalWeapons: 'No Need for Weapons|Fist',
  noExperience: 'No Brain|Gains no Experience',
  stupid: 'Stupidity',
  unbreakable: 'Fanatical|Crazed|Drunk|Immune to Psychology',
  undead: 'No Pain|Unliving',
};

const RULE_NAMES: Spellings = {
  pounce: 'Charge',
  'cannot-run': 'May not Run',
  'blessed-sight': 'No Armour Allowed',
  bounding: 'Random Movement|Minderz',
  daemon: 'Daemonic|Daemonic Aura|Daemonic Instability',
  dwarf: 'Hard to Kill|Hard Head|Armour|Hate Orcs and Goblins|Grudgebearers|Incomparable Miners',
  'expert-swordsman': 'Expert Swordsmen',
};

/** A test for the names of these rules, and of all that they include. */
export function coveredBy(ruleIds: readonly string[]): (name: string) => boolean {
  const names = [...new Set(ruleIds)].flatMap((id) => {
    const { name, traits = [] } = specialRule(id);
    const parts = traits.flatMap((trait) => spellingsOf(trait, TRAIT_NAMES));
    return [name, ...spellingsOf(id, RULE_NAMES), ...parts];
  });
  const keys = new Set(names.map(keyOf));
  return (name) => keys.has(keyOf(name));
}

const skillLists = glossaryOf<SkillListId | 'special'>({
  ...(Object.fromEntries(Object.keys(SKILLS).map((id) => [id, id])) as Record<SkillListId, string>),
  strength: 'Strenght',
  slayer: 'Troll Slayer',
  special: 'Warband',
});

/** `special` is whichever list is the warband's own. */
export function skillListNamed(name: string): SkillListId | 'special' | undefined {
  return skillLists.find(name.replace(/ skills?$/i, ''));
}
