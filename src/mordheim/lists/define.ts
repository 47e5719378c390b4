import type { Rule } from '../../engine/rule.ts';
import { defineItem, type Item, type Melee, type Weapon } from '../battle/equipment.ts';
import { defineSpecialRule, type SpecialRule } from '../battle/special.ts';
import { defineSpell, type Spell } from '../battle/spell.ts';
import type { SkillList } from './types.ts';

// Shorthand for the rules of the lists.

export function special(
  id: string,
  name: string,
  explanation: string,
  more?: Partial<SpecialRule>,
): SpecialRule {
  return defineSpecialRule({ id, name, explanation, ...more });
}

export function item(
  id: string,
  name: string,
  cost: number,
  explanation: string,
  more?: Partial<Item>,
): Item {
  return defineItem<Item>({ id, name, cost, explanation, ...more });
}

export function spell(
  id: string,
  name: string,
  difficulty: number,
  explanation: string,
  more: Omit<Spell, 'id' | 'name' | 'difficulty' | 'explanation'>,
): Spell {
  return defineSpell({ id, name, difficulty, explanation, ...more });
}

export function skillList(id: string, name: string, skills: readonly SpecialRule[]): SkillList {
  return { id, name, skills };
}

/** A way of striking that a rule gives, told of in the log under that rule's name. */
export function blowsOf({ id, name, explanation }: Rule, melee: Omit<Melee, 'grip'>): Weapon {
  return { id, name, explanation, cost: 0, melee: { grip: 'oneHand', ...melee } };
}
