import { itemOf } from '../../mordheim/battle/equipment.ts';
import { specialRule } from '../../mordheim/battle/special.ts';
import type { Enmity } from '../../mordheim/battle/warband.ts';
import { INJURY_RULES, ITEMS, PACKS, SKILLS, SPELL_LISTS } from '../../mordheim/lists/index.ts';
import type { HiredSword, ListEntry, WarbandList } from '../../mordheim/lists/index.ts';
import { bracketed, counted, partsOf, type Counted } from '../phrases.ts';
import { hatredNamed } from './hatreds.ts';
import { coveredBy, gamesMissed, isProfileInjury, meansCaster, meansLeader } from './vocabulary.ts';
import { skillListNamed, terms, type Term } from './vocabulary.ts';

/** What a file gives a warrior, sorted into the lists of a roster. */
export type Belongings = Record<Term['slot'] | 'unknown' | 'notes', string[]> & {
  leads: boolean;
  gamesToMiss: number;
  enmities: Enmity[];
};

type Owner = ListEntry | HiredSword | undefined;

/** A name such as Hideous or Nurgle's Rot means the one that this warrior could have. */
function termFor(name: string, owner: Owner): Term | undefined {
  const candidates = terms().all(name);
  const fits = ({ id }: Term): boolean =>
    owner !== undefined &&
    (id in owner.equipment ||
      ('kits' in owner && owner.kits.flat().includes(id)) ||
      (owner.gifts !== undefined && ITEMS[id]?.category === owner.gifts.category) ||
      owner.skillLists.some((list) => SKILLS[list]?.some((skill) => skill.id === id)) ||
      (owner.spellList !== null && SPELL_LISTS[owner.spellList]!.spells.includes(id)));
  return candidates.find(fits) ?? candidates[0];
}

/** A spell may come with its number in the list and its difficulty: "4 - Spell of Doom (9+)". */
function spellNamed(text: string): Term | undefined {
  const name = text.replace(/^[1-6][ .-]+/, '').replace(/ ?[([]\d+\+?[)\]]$/, '');
  return terms()
    .all(name)
    .find(({ slot }) => slot === 'spells');
}

/** "Wizard (Zzap!, Clubba)" names spells. Whatever else it says is kept to be looked up. */
function withSpellsApart(thing: Counted): Counted[] {
  const { before, inside } = bracketed(thing.name);
  if (inside === undefined) return [thing];
  const spells = partsOf(inside);
  if (!meansCaster(before) && !spells.some(spellNamed)) return [thing];
  return [before, ...spells].filter(Boolean).map((name) => ({ name, count: 1 }));
}

/** The whole name is tried first, since one may begin with a number: "Two-handed weapon". */
function lookUp({ name, count }: Counted, owner: Owner): { term?: Term; count: number } {
  const whole = termFor(name, owner) ?? spellNamed(name);
  if (whole) return { term: whole, count };
  const some = counted(name);
  const term = termFor(some.name, owner);
  if (!term) return { count };
  // Fighting claws and weeping blades are bought as a pair.
  const asOne = some.count === 2 && isPair(term.id);
  return { term, count: asOne ? count : count * some.count };
}

function isPair(id: string): boolean {
  return id in ITEMS && itemOf(id).melee?.grip === 'pair';
}

/** `most` keeps a count such as "999999x" from being spelt out; the roster's own limit then refuses it. */
export function belongingsOf(things: readonly Counted[], owner: Owner, most: number): Belongings {
  const found: Belongings = {
    equipment: [],
    skills: [],
    spells: [],
    injuries: [],
    gains: [],
    enmities: [],
    unknown: [],
    notes: [],
    leads: false,
    gamesToMiss: 0,
  };
  const innate = coveredBy(owner?.rules ?? []);
  const strangers: Counted[] = [];
  const give = ({ slot, id }: Term): void => {
    if (!found[slot].includes(id) && !owner?.rules.includes(id)) found[slot].push(id);
  };

  for (const thing of things.flatMap(withSpellsApart)) {
    if (innate(thing.name) || (meansCaster(thing.name) && owner?.spellList)) continue;
    const { term, count } = lookUp(thing, owner);
    const hatred = hatredNamed(thing.name);
    const missed = gamesMissed(thing.name);
    if (term?.slot === 'equipment') {
      const room = most + 1 - found.equipment.length;
      found.equipment.push(...Array<string>(Math.min(count, room)).fill(term.id));
    } else if (term) give(term);
    else if (hatred && 'rule' in hatred) give({ slot: 'gains', id: hatred.rule });
    else if (hatred) {
      give({ slot: 'injuries', id: INJURY_RULES.bitterEnmity });
      found.enmities.push(...hatred.enmities);
    } else if (meansLeader(thing.name)) found.leads = true;
    else if (missed) found.gamesToMiss += missed;
    else if (isProfileInjury(thing.name)) found.notes.push(thing.name);
    else strangers.push(thing);
  }

  // "Immune to Poison" beside a Mark of Nurgle only says again what the Mark does.
  const implied = coveredBy([...found.equipment, ...found.skills, ...found.injuries]);
  found.gains = found.gains.filter((id) => !implied(specialRule(id).name));
  for (const { name, count } of strangers) {
    if (!implied(name)) found.unknown.push(count > 1 ? `${count}x ${name}` : name);
  }
  return found;
}

function ownSkillsOf(list: WarbandList | undefined): string | undefined {
  return PACKS.find((pack) => list && pack.list === list)?.skillLists[0]?.id;
}

/** The skill lists that a file opens to him beyond those of his kind. */
export function skillListsOf(
  names: readonly string[],
  owner: Owner,
  list: WarbandList | undefined,
): { extra: string[]; unknown: string[] } {
  const extra = new Set<string>();
  const unknown: string[] = [];
  for (const name of names) {
    const named = skillListNamed(name);
    const special = owner?.rank === 'hiredSword' ? owner.skillLists.at(-1) : ownSkillsOf(list);
    const id = named === 'special' ? special : named;
    // Toolheim's sheet has a box for it, even where the warband has no skills of its own.
    if (named === 'special' && list && !special) continue;
    if (id === undefined || !(id in SKILLS)) unknown.push(`${name} (skill list)`);
    else if (!owner?.skillLists.some((own) => own === id)) extra.add(id);
  }
  return { extra: [...extra], unknown };
}
