import { InputError } from '../errors.ts';

/** The code of each watched field's value. */
export type Snapshot = readonly number[];

/** A field and its new code, then the next, and so on. */
export type Changes = readonly number[];

/** A code is written as one character of a key. */
const MOST_CODES = 0xffff;

/** Exact odds have been refused, because working them out would take too long. */
export class TooManyOutcomes extends InputError {
  constructor() {
    super('This fight has too many outcomes to work out exactly. A duel can still be sampled.');
  }
}

/** Equal for equal changes. */
export function keyOf(changes: Changes): string {
  return String.fromCharCode.apply(null, changes as number[]);
}

/** Lists of values, sorted by their first, then their second. Each branch may stand for a thing. */
export class Branch<T> {
  thing: T | undefined;
  #next: Map<unknown, Branch<T>> | undefined;

  /** The branch that is one value longer. `ledger` says which values are equal. */
  after(value: unknown, ledger: Ledger): Branch<T> {
    const next = (this.#next ??= new Map<unknown, Branch<T>>());
    let branch = next.get(value);
    if (branch) return branch;
    const first = ledger.firstLike(value);
    branch = next.get(first);
    if (!branch) next.set(first, (branch = new Branch()));
    return branch;
  }
}

/**
 * Keeps the fields of some plain objects as small numbers, so that their state is cheap to save,
 * restore and compare, and notes which of them the rules touch.
 */
export class Ledger {
  /** The state as it is now. Only the ledger changes it. */
  readonly fields: number[] = [];
  /** True for each field read or written. Whoever wants to know puts a blank list here. */
  touched: boolean[] = [];
  /** The few fields that have ever changed, which are all that need comparing. */
  readonly #moving: number[] = [];
  readonly #values: unknown[] = [];
  readonly #codes = new Map<unknown, number>();
  readonly #arrays = new Branch<unknown>();
  readonly #records = new Branch<unknown>();

  /**
   * A copy of `source` whose fields are kept here. They must be replaced, never changed within.
   * Those in `fixed` are given those values for good, and those in `parts` are watched in turn.
   */
  watch<T extends object>(source: T, fixed: Partial<T>, parts: readonly (keyof T)[] = []): T {
    const copy = {} as T;
    this.admit(copy);
    for (const key of Object.keys(source) as (keyof T)[]) {
      let property: PropertyDescriptor;
      if (key in fixed) property = { value: fixed[key], enumerable: true };
      else if (parts.includes(key)) property = this.#part(source[key] as object);
      else property = this.#field(source[key]);
      Object.defineProperty(copy, key, property);
    }
    return copy;
  }

  /** From now on this is equal only to itself, whatever it holds. */
  admit(value: unknown): number {
    if (this.#values.length > MOST_CODES) throw new TooManyOutcomes();
    this.#codes.set(value, this.#values.length);
    return this.#values.push(value) - 1;
  }

  /** The first value seen that equals this. Rules, and all else that has an `id`, equal only themselves. */
  firstLike<T>(value: T): T {
    if (typeof value !== 'object' || value === null || this.#codes.has(value) || 'id' in value)
      return value;
    let branch = this.#arrays;
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) branch = branch.after(value[i], this);
    } else {
      if (value.constructor !== Object) throw new Error('Only plain data can be compared.');
      branch = this.#records;
      for (const key in value) branch = branch.after(key, this).after(value[key], this);
    }
    if (!branch.thing) this.admit((branch.thing = value));
    return branch.thing as T;
  }

  codeOf(value: unknown): number {
    const known = this.#codes.get(value) ?? this.#codes.get(this.firstLike(value));
    return known ?? this.admit(value);
  }

  apply(changes: Changes): void {
    for (let i = 0; i < changes.length; i += 2) this.fields[changes[i]!] = changes[i + 1]!;
  }

  /** Takes back all the changes since `before`, and gives them. */
  undo(before: Snapshot): number[] {
    const { fields } = this;
    const moving = this.#moving;
    const changes: number[] = [];
    for (let i = 0; i < moving.length; i++) {
      const field = moving[i]!;
      if (fields[field] === before[field]) continue;
      changes.push(field, fields[field]!);
      fields[field] = before[field]!;
    }
    return changes;
  }

  #field(first: unknown): PropertyDescriptor {
    const { fields } = this;
    const values = this.#values;
    const field = fields.push(this.codeOf(first)) - 1;
    let hasMoved = false;
    this.touched.push(false);
    return {
      enumerable: true,
      get: () => {
        this.touched[field] = true;
        return values[fields[field]!];
      },
      set: (value: unknown) => {
        this.touched[field] = true;
        if (value === values[fields[field]!]) return;
        fields[field] = this.codeOf(value);
        if (!hasMoved) this.#moving.push(field);
        hasMoved = true;
      },
    };
  }

  #part(first: object): PropertyDescriptor {
    const part = this.watch(first, {});
    const set = (value: object): void => void Object.assign(part, value);
    return { enumerable: true, get: () => part, set };
  }
}
