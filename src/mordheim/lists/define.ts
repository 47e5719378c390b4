import type { Rule } from '../../engine/rule.ts';
import { defineItem, type Item, type Melee, type Weapon } from '../battle/equipment.ts';
import { defineSpecialRule, type SpecialRule } from '../battle/special.ts';
import { defineSpell, type Spell } from '../battle/spell.ts';
import { idFrom } from './list.ts';

// Shorthand for rules whose id is their name.

export function special(
  name: string,
  explanation: string,
  more?: Partial<SpecialRule>,
): SpecialRule {
  return defineSpecialRule({ id: idFrom(name), name, explanation, ...more });
}

export function item(name: string, cost: number, explanation: string, more?: Partial<Item>): Item {
  return defineItem<Item>({ id: idFrom(name), name, cost, explanation, ...more });
}

export function spell(
  name: string,
  difficulty: number,
  explanation: string,
  more: Omit<Spell, 'id' | 'name' | 'difficulty' | 'explanation'> & { id?: string },
): Spell {
  return defineSpell({ id: idFrom(name), name, difficulty, explanation, ...more });
}

/** A way of striking that a rule gives, told of in the log under that rule's name. */
export function blowsOf({ id, name, explanation }: Rule, melee: Omit<Melee, 'grip'>): Weapon {
  return { id, name, explanation, cost: 0, melee: { grip: 'oneHand', ...melee } };
}
