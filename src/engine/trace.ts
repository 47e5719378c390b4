import { modifierText, type Modifier, type Reason } from './event.ts';
import type { Rule } from './rule.ts';
import { signed } from './words.ts';

/** How a change to one of a roll's facts is told. */
export type Term<Value, Facts> =
  | typeof MODIFIERS
  | {
      /** Undefined if the change is not worth telling. */
      says(now: Value, before: Value, facts: Facts): string | undefined;
      /** Changes add up. Otherwise only the last rule to set it is named. */
      readonly adds?: true;
      /** It is told only of a roll with this outcome. */
      readonly only?: string;
    };

export type Terms<Facts> = { readonly [K in keyof Facts]?: Term<Facts[K], Facts> };

/** The term of a list of modifiers. */
export const MODIFIERS = 'modifiers';

/** The term of a number that rules add to, such as "Strength +1". */
export function amountOf(name: string): Term<number, unknown> {
  return { says: (now, before) => `${name} ${signed(now - before)}`, adds: true };
}

interface Change<Facts> {
  readonly field: keyof Facts;
  readonly reason: Reason;
  readonly modifier?: Modifier;
}

/**
 * Finds out which rule changed which of some facts, so that no rule has to say so. Whoever runs the
 * hooks calls `credit` after each. One is made only where `dice.isWitnessed`.
 */
export class Trace<Facts extends object> {
  readonly #facts: Facts;
  readonly #terms: Terms<Facts>;
  readonly #seen = new Map<keyof Facts, unknown>();
  #changes: Change<Facts>[] = [];

  /** `usual` is what the facts would be with no special rule, if they have been changed already. */
  constructor(facts: Facts, terms: Terms<Facts>, usual = facts) {
    this.#facts = facts;
    this.#terms = terms;
    for (const field of Object.keys(terms) as (keyof Facts)[]) this.#see(field, usual[field]);
  }

  /** All that has changed since the last call is this rule's doing. One fact may be left `untold`. */
  credit(rule: Rule, untold?: keyof Facts): void {
    for (const [field, before] of this.#seen) {
      const [term, now] = [this.#terms[field]!, this.#facts[field]];
      if (term === MODIFIERS)
        this.#creditModifiers(rule, field, now as Modifier[], before as Modifier[]);
      else if (now !== before && field !== untold) {
        if (!term.adds) this.#changes = this.#changes.filter((change) => change.field !== field);
        const text = term.says(now, before as typeof now, this.#facts);
        if (text) this.#changes.push({ field, reason: { rule: rule.id, text, only: term.only } });
      }
      this.#see(field, now);
    }
  }

  /** Adds a reason that the facts do not show, such as what one was worked out from. */
  explain(field: keyof Facts, reasons: readonly Reason[]): void {
    for (const reason of reasons) this.#changes.push({ field, reason });
  }

  /** For the `reasons` of a roll that reads these facts. */
  reasons(fields: readonly (keyof Facts)[]): Reason[] {
    return fields.flatMap((field) =>
      this.#changes.filter((change) => change.field === field).map(({ reason }) => reason),
    );
  }

  #see(field: keyof Facts, value: unknown): void {
    this.#seen.set(field, this.#terms[field] === MODIFIERS ? [...(value as Modifier[])] : value);
  }

  #creditModifiers(
    { id: rule, name }: Rule,
    field: keyof Facts,
    now: readonly Modifier[],
    before: readonly Modifier[],
  ): void {
    for (const modifier of before.filter((old) => !now.includes(old))) {
      this.#changes = this.#changes.filter((change) => change.modifier !== modifier);
      this.#changes.push({
        field,
        reason: { rule, text: `${modifierText(modifier)} does not count` },
      });
    }
    for (const modifier of now.filter((each) => !before.includes(each))) {
      // One that bears its rule's name needs no more said.
      if (modifier.name.toLowerCase() === name.toLowerCase()) continue;
      this.#changes.push({ field, modifier, reason: { rule, text: modifierText(modifier) } });
    }
  }
}
