// A battle may be fought with miniatures. Its state then has no positions, so wherever a rule
// measures or moves something, it goes through this folder and the players do that for it.
import type { Context } from '../../engine/context.ts';
import type { Battle } from '../battle/battle.ts';
import { defineSpecialRule } from '../battle/special.ts';

export const realTable = defineSpecialRule({
  id: 'real-table',
  name: 'On the real table',
  explanation:
    'The referee cannot see the miniatures. It asks the players what it needs to know, and tells them what to move.',
  says: '{what}',
});

export function isReal(battle: Battle): boolean {
  return battle.rules.includes(realTable.id);
}

/** Tells the players what to do with their models. */
export function tell<State>(ctx: Context<State>, what: string): void {
  ctx.note({ rule: realTable, facts: { what: what.replace(/\.$/, '') } });
}

export { listed } from '../../engine/words.ts';
export { namesOf } from '../battle/warriors.ts';
