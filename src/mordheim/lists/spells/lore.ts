import { defineRule } from '../../../engine/rule.ts';
import { addEffect } from '../../battle/effects.ts';
import { defineSpecialRule, type SpecialRule } from '../../battle/special.ts';
import { spellOf, type Spell } from '../../battle/spell.ts';

const learning = defineRule({
  id: 'MAGIC-9',
  name: 'Starting spells',
  explanation: 'A caster starts with one spell or prayer, rolled on a D6 from his list.',
  ruling: 'A spell that works only after a battle is rolled again, since nothing follows this one.',
  says: '{who} rolls on the list',
});

const knowing = defineRule({ ...learning, id: 'MAGIC-9.known', says: '{who} knows {spell}' });

/** The rule of a caster of one list. `spells` are in the order of the die; a missing one is rolled again. */
export function defineLore(id: string, name: string, spells: readonly Spell[]): SpecialRule {
  return defineSpecialRule({
    id,
    name,
    explanation: `Starts with one of these at random: ${spells.map((spell) => spell.name).join(', ')}.`,
    traits: spells.some(({ prayer }) => prayer) ? [] : ['wizard'],
    beforeSetUp(who, battle, ctx) {
      while (who.spells.length === 0) {
        const spell = spells[ctx.dice.total(1, { rule: learning, who }) - 1];
        if (!spell) continue;
        who.spells = [spell.id];
        ctx.note({ rule: knowing, who, facts: { spell: spell.id } });
      }
      for (const spell of who.spells.map(spellOf))
        if (spell.afterSetUp) addEffect(battle, who, spell);
    },
  });
}
