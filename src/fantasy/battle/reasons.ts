import type { Reason } from '../../engine/event.ts';
import { amountOf, MODIFIERS, Trace, type Term } from '../../engine/trace.ts';
import { signed } from '../../engine/words.ts';
import { CHARACTERISTIC_NAMES, type Characteristic } from '../../warhammer/profile.ts';
import type { Model, Unit } from './battle.ts';
import { isUnder } from './effects.ts';
import type { Attack } from './fight.ts';
import { ruleOf } from './special.ts';
import type { Hit } from './wounds.ts';

// How the log tells what special rules did to an attack. Only a game that keeps its events comes here.

/** All of an attack that a rule may change, but for a re-roll, which names its rule itself. */
export type Traced = Exclude<keyof Attack, 'source' | 'dealer' | 'weapon' | 'trace' | 'rerolls'>;

export function damageText(damage: number): string {
  return damage === 2 ? '2' : `D${damage}`;
}

const TERMS: { readonly [K in Traced]: Term<Attack[K], Attack> } = {
  attacks: amountOf('Attacks'),
  skill: amountOf('Weapon Skill'),
  against: { says: (value) => `rolled against Initiative ${value}` },
  initiative: amountOf('Initiative'),
  tier: { says: (now, before) => (now < before ? 'strikes first' : 'strikes last') },
  modifiers: MODIFIERS,
  autoHit: { says: () => 'always hits' },
  strength: amountOf('Strength'),
  autoWound: { says: () => 'always wounds' },
  worth: { says: (worth) => `each wound counts ${worth} in the result` },
  killingBlow: { says: () => 'a 6 to wound slays' },
  damage: { says: (die) => `${damageText(die)} wounds each` },
  flaming: { says: () => 'flaming' },
  piercing: { says: (now, before) => signed(before - now), adds: true },
  noSave: { says: () => 'ignores armour' },
};

export function reasonsFor({ trace }: Hit, ...facts: Traced[]): Reason[] {
  return trace?.reasons(facts) ?? [];
}

/** The spells that raise one of a model's characteristics. */
export function boostsOf(unit: Unit, model: Model, key: Characteristic): Reason[] {
  return unit.effects.flatMap((effect) => {
    const value = isUnder(model, effect) && ruleOf(effect.rule).boost?.[key];
    return value
      ? { rule: effect.rule, text: `${CHARACTERISTIC_NAMES[key]} ${signed(value)}` }
      : [];
  });
}

/** Starts to trace an attack, with the reasons for the Strength that it has already. */
export function traceOf(attack: Attack, strength: readonly Reason[]): Trace<Attack> {
  const trace = new Trace(attack, TERMS);
  trace.explain('strength', strength);
  return trace;
}

/** A trace of its own for the copy of a traced attack. */
export function traceOfCopy(copy: Attack): Trace<Attack> {
  const trace = new Trace(copy, TERMS);
  for (const fact of Object.keys(TERMS) as Traced[]) trace.explain(fact, reasonsFor(copy, fact));
  return trace;
}
