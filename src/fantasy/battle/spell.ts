import type { Rule } from '../../engine/rule.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';

export interface Wizard {
  /** The unit that he stands in. */
  readonly unit: Unit;
  readonly model: Model;
  readonly wizardry: Wizardry;
}

export interface Casting {
  readonly battle: Battle;
  readonly ctx: Referee;
  readonly wizard: Wizard;
  readonly spell: Spell;
  readonly target: Unit;
}

export interface Spell extends Rule {
  /** A missile is aimed like a shot. A hex needs only an enemy who is not in a fight. */
  readonly aim: 'self' | 'friend' | 'hex' | 'missile';
  range(level: number): number;
  whyNot?(wizard: Wizard, target: Unit): string | undefined;
  /** Rough advice on casting it. 0 if it would do no good. */
  worth(wizard: Wizard, target: Unit, battle: Battle): number;
  /** What it costs the caster, before it takes effect. */
  toll?(casting: Casting): void;
  works(casting: Casting): void;
  /** The total that ends it in a later Magic phase, if it stays in play. */
  readonly lasting?: number;
  /** The total that an item casts it with, for no dice. */
  readonly power?: number;
  /** True of a unit that does not hide its target. */
  passesThrough?(unit: Unit, wizard: Wizard): boolean;
}

/** What makes a model a wizard. */
export interface Wizardry {
  readonly level: number;
  /** The most that he may roll for one spell. */
  readonly dice: number;
  readonly spells: readonly Spell[];
  castingValue(spell: Spell, battle: Battle): number;
  whyNot(wizard: Wizard, spell: Spell, battle: Battle): string | undefined;
  miscasts(casting: Casting): void;
}
