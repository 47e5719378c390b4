import { sum } from '../../engine/collections.ts';
import { definePart, defineRule, findRule } from '../../engine/rule.ts';
import type { SpecialRule } from '../battle/special.ts';
import { SPELL_LISTS, type SpellList } from '../lists/index.ts';
import { loreOf } from '../roster/access.ts';
import { takeFromStash } from '../roster/edits.ts';
import { nameOf, ownRules, perksFrom } from '../roster/entries.ts';
import { heroesOf, lessOne, memberOf, type Member, type Roster } from '../roster/roster.ts';
import {
  ableHeroes,
  about,
  addGain,
  agrees,
  change,
  perkFor,
  pick,
  pickMember,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';

const studying = defineRule({
  id: 'ADV-2.spell',
  name: 'A new spell',
  explanation:
    'Roll a D6 on his list. If he knows that spell already, he rolls again or lowers its Difficulty by 1.',
  says: '{who} rolls for a spell',
});

const learnt = definePart(studying, 'learnt', '{who} learns {spell}');
const eased = definePart(studying, 'eased', '{who} finds {spell} easier');

const reading = defineRule({
  id: 'tome-of-magic.reading',
  name: 'Reading a tome of magic',
  explanation:
    'One wizard gains a random spell of his own list or of Lesser Magic. With Arcane Lore, a Hero who is no wizard learns Lesser Magic from it. It works once.',
});

export function learnSpell(camp: Camp, ctx: CampContext, member: Member, spell: string): void {
  change(camp, member.id, ({ spells }) => ({ spells: [...spells, spell] }));
  ctx.note(about(camp, learnt, member, { spell }));
}

export function rollSpell(camp: Camp, ctx: CampContext, id: string, { spells }: SpellList): void {
  const member = memberOf(camp.roster, id);
  const limit = perkFor(camp, member, 'spellsOpen')?.spellsOpen?.(camp.roster);
  const taught = spells.filter((spell) => limit?.includes(spell));
  const open = taught.length > 0 ? taught : spells;
  const more = open.some((spell) => !member.spells.includes(spell));
  for (;;) {
    const spell = spells[ctx.dice.total(1, about(camp, studying, member)) - 1]!;
    if (!open.includes(spell)) continue;
    if (!member.spells.includes(spell)) return learnSpell(camp, ctx, member, spell);
    const prompt = `${member.name} already knows ${nameOf(camp.roster, spell)}.`;
    if (agrees(camp, ctx, studying, prompt, ['Roll again', 'Lower its Difficulty by 1'], more))
      continue;
    const lowered = Math.min(12, (member.easier?.[spell] ?? 0) + 1);
    change(camp, id, ({ easier }) => ({ easier: { ...easier, [spell]: lowered } }));
    return ctx.note(about(camp, eased, member, { spell }));
  }
}

function readTome(camp: Camp, ctx: CampContext, tome: string, taught: SpellList): boolean {
  const canRead = (hero: Member): boolean => {
    const lore = loreOf(camp.roster, hero);
    return lore ? !lore.prayers : perkFor(camp, hero, 'learns') !== undefined;
  };
  const mark = perksFrom([tome])[0]?.marksReader;
  if (mark && camp.roster.members.some(({ gains }) => gains?.includes(mark.id))) return false;
  const among = ableHeroes(camp).filter(canRead);
  const prompt = `Who reads the ${nameOf(camp.roster, tome)}?`;
  const reader = pickMember(camp, ctx, reading, prompt, { among, nobody: 'Nobody yet' });
  if (!reader) return false;
  if (mark) addGain(camp, reader.id, mark.id);
  const own = loreOf(camp.roster, reader);
  if (!own) addGain(camp, reader.id, taught.id);
  const lores = [...new Set([own ?? taught, taught])].map((lore) => ({
    id: lore.id,
    label: lore.name,
    lore,
  }));
  rollSpell(camp, ctx, reader.id, pick(camp, ctx, reading, 'From which list?', lores).lore);
  return true;
}

export const readTomes: Step = (camp, ctx) => {
  const taughtBy = (id: string): SpellList | undefined =>
    SPELL_LISTS[perksFrom([id])[0]?.teaches ?? ''];
  for (const holder of [undefined, ...heroesOf(camp.roster)]) {
    for (const item of holder?.equipment ?? camp.roster.stash) {
      const taught = taughtBy(item);
      if (!taught || !readTome(camp, ctx, item, taught)) continue;
      if (holder)
        change(camp, holder.id, ({ equipment }) => ({ equipment: lessOne(equipment, item) }));
      else camp.roster = takeFromStash(camp.roster, item);
    }
  }
};

/** How many spells he rolls for before his first battle, if he is a caster. */
export function spellsAtStart(roster: Roster, member: Member): number {
  const rules = ownRules(roster, member).map((id) => findRule(id) as SpecialRule);
  return 1 + sum(rules, ({ extraSpells = 0, chosenSpells = 0 }) => extraSpells + chosenSpells);
}

/** Of the spells that he is said to have had in a battle, those that he knew or could have rolled for. */
export function possibleSpells(roster: Roster, id: string, said: readonly string[]): string[] {
  const member = roster.members.find((each) => each.id === id);
  if (!member) return [];
  if (member.spells.length > 0) return said.filter((spell) => member.spells.includes(spell));
  const lore = loreOf(roster, member)?.spells ?? [];
  return said.filter((spell) => lore.includes(spell)).slice(0, spellsAtStart(roster, member));
}
