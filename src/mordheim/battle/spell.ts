import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { avoidedBy, specialRule, type SpecialRule } from './special.ts';

/** One casting: who, and at whom or where. */
export interface Casting {
  readonly battle: Battle;
  readonly caster: Warrior;
  /** The caster himself, for a spell that is not aimed at a model. */
  readonly target: Warrior;
  /** Where the caster stands, for a spell that is not aimed at a spot. */
  readonly at: Spot;
}

/** A spell or a prayer. Its own hooks apply to whoever has it as an effect. */
export interface Spell extends SpecialRule {
  readonly prayer?: boolean;
  readonly difficulty: number;
  /** A `model` must be in sight and in range, and a `spot` in range. */
  readonly aim: 'self' | 'model' | 'spot';
  /** How far it is aimed, or for `self` how far it reaches. */
  readonly range: number;
  /** It may end a combat by moving someone, or by changing his side. */
  readonly parts?: boolean;
  /** Why it cannot be cast like this. */
  whyNot?(casting: Casting): string | undefined;
  /** Everyone that it would affect, if not just its target. */
  catches?(casting: Casting): Warrior[];
  cast(casting: Casting, ctx: Referee): void;
  /** Rough advice for bots: 1 is about an enemy put down, and 0 or less is not worth trying. */
  worth(casting: Casting): number;
}

export function defineSpell(spell: Spell): Spell {
  return defineRule(spell);
}

/** Whether a test is the casting of a spell or a prayer. */
export function isSpell(test: Rule): test is Spell {
  return 'difficulty' in test;
}

export function spellOf(id: string): Spell {
  return specialRule(id) as Spell;
}

/** Gives those that a spell would affect their chance to stop all of it. */
export function isCancelled(
  spell: Spell,
  by: Casting,
  caught: readonly Warrior[],
  ctx: Referee,
): boolean {
  return caught.some((who) => avoidedBy({ kind: 'casting', spell, by, caught }, who, ctx));
}

/** Gives the warrior's protections their chance. Every spell asks this before it does him anything. */
export function affects(spell: Spell, warrior: Warrior, ctx: Referee): boolean {
  return !avoidedBy({ kind: 'spell', spell }, warrior, ctx);
}
