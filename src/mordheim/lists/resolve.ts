import type { Rule } from '../../engine/rule.ts';
import { routing } from '../battle/rout.ts';
import type { Hooks, SpecialRule } from '../battle/special.ts';

// What several rules do for a warrior’s nerve, and against magic.

export const REROLLS_ROUTS: Pick<Hooks, 'rerolls'> = { rerolls: (test) => test === routing };

/** The parts of a rule that stops a spell, but not a prayer, on 4+. */
export function resistsSpells(rule: () => Rule): Partial<SpecialRule> {
  return {
    says: '{who} resists the spell',
    resists: ({ prayer }, who, ctx) => !prayer && ctx.dice.atLeast(4, { rule: rule(), who }),
  };
}
