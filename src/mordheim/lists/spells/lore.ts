import { choose } from '../../../engine/context.ts';
import { definePart, defineRule } from '../../../engine/rule.ts';
import { setCounter, type Referee, type Warrior } from '../../battle/battle.ts';
import { addEffect } from '../../battle/effects.ts';
import { practiceAt } from '../../battle/magic.ts';
import { totalOf, type SpecialRule } from '../../battle/special.ts';
import { spellOf, type Spell } from '../../battle/spell.ts';

const learning = defineRule({
  id: 'MAGIC-9',
  name: 'Starting spells',
  explanation:
    'A caster starts with one spell or prayer, rolled on a D6 from his list. If he rolls one that he knows, he rolls again or lowers its Difficulty by 1.',
  says: '{who} rolls for a spell',
});

const knowing = definePart(learning, 'known', '{who} knows {spell}');

/** A caster's rule, with his list in the order of the die. */
export interface Lore extends SpecialRule {
  readonly spells: readonly Spell[];
}

function learn(ctx: Referee, who: Warrior, spells: readonly Spell[]): void {
  const spell = spells[ctx.dice.total(1, { rule: learning, who }) - 1]!;
  if (who.spells.includes(spell.id)) {
    const { id } = choose(
      ctx,
      { side: who.side, rule: learning, prompt: `${who.card.name} knows ${spell.name} already.` },
      [
        { id: 'again', label: 'Roll again', worth: 1 },
        { id: 'easier', label: 'Lower its Difficulty by 1', worth: 0 },
      ],
    );
    if (id === 'again') return learn(ctx, who, spells);
    setCounter(who, practiceAt(spell), 1);
  } else who.spells = [...who.spells, spell.id];
  ctx.note({ rule: knowing, who, facts: { spell: spell.id } });
}

function pick(ctx: Referee, who: Warrior, spells: readonly Spell[]): void {
  // The harder ones do more, until they are too hard to cast.
  const options = spells
    .filter(({ id }) => !who.spells.includes(id))
    .map(({ id, name, difficulty }) => ({ id, label: name, worth: -Math.abs(difficulty - 9) }));
  const { id } = choose(
    ctx,
    { side: who.side, rule: learning, prompt: `Which spell does ${who.card.name} choose?` },
    options,
  );
  who.spells = [...who.spells, id];
  ctx.note({ rule: knowing, who, facts: { spell: id } });
}

export function defineLore(id: string, name: string, spells: readonly Spell[]): Lore {
  return defineRule<Lore>({
    id,
    name,
    explanation: `Starts with one of these at random: ${spells.map((spell) => spell.name).join(', ')}.`,
    spells,
    traits: spells.some(({ prayer }) => prayer) ? [] : ['wizard'],
    beforeSetUp(who, battle, ctx) {
      if (!battle.warriors.includes(who)) return;
      const rolls = who.spells.length === 0 ? 1 + totalOf(who, 'extraSpells') : 0;
      for (let i = 0; i < rolls; i++) learn(ctx, who, spells);
      for (let i = rolls > 0 ? totalOf(who, 'chosenSpells') : 0; i > 0; i--) pick(ctx, who, spells);
      for (const spell of who.spells.map(spellOf))
        if (spell.afterSetUp) addEffect(battle, who, spell);
    },
  });
}
export function isLore(rule: SpecialRule): rule is Lore {
  return 'spells' in rule;
}
