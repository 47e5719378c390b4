import { InputError } from '../errors.ts';

/** The code of each watched field's value. */
export type Snapshot = Uint16Array;

const MOST_CODES = 0xffff;

/** Exact odds have been refused, because working them out would take too long. */
export class TooManyOutcomes extends InputError {
  constructor() {
    super('This fight has too many outcomes to work out exactly. Sample it instead.');
  }
}

/**
 * Keeps the fields of some plain objects as small numbers, so that their state is cheap to save,
 * restore and compare, and notes which of them the rules touch.
 */
export class Ledger {
  /** A 1 for each field read or written. Whoever wants to know puts a blank one here. */
  touched: Uint8Array = new Uint8Array(0);
  #fields: Snapshot = new Uint16Array(0);
  readonly #values: unknown[] = [];
  readonly #byIdentity = new Map<unknown, number>();
  readonly #byContents = new Map<string, number>();

  /**
   * A copy of `source` whose fields are kept here. They must be replaced, never changed within.
   * Those in `fixed` are given those values for good, and those in `parts` are watched in turn.
   */
  watch<T extends object>(source: T, fixed: Partial<T>, parts: readonly (keyof T)[] = []): T {
    const copy = {} as T;
    this.admit(copy);
    for (const key of Object.keys(source) as (keyof T)[]) {
      let property: PropertyDescriptor;
      if (key in fixed) property = { value: fixed[key] };
      else if (parts.includes(key)) property = this.#part(source[key] as object);
      else property = this.#field(source[key]);
      Object.defineProperty(copy, key, { ...property, enumerable: true });
    }
    return copy;
  }

  /** From now on this is known by its identity, whatever it holds. */
  admit(value: unknown): number {
    if (this.#values.length > MOST_CODES) throw new TooManyOutcomes();
    this.#byIdentity.set(value, this.#values.length);
    return this.#values.push(value) - 1;
  }

  /** Equal data has one code. Rules, and all else that has an `id`, are equal only to themselves. */
  codeOf(value: unknown): number {
    const known = this.#byIdentity.get(value);
    if (known !== undefined) return known;
    if (typeof value !== 'object' || value === null || 'id' in value) return this.admit(value);
    const contents = this.#contentsOf(value);
    let code = this.#byContents.get(contents);
    if (code === undefined) this.#byContents.set(contents, (code = this.admit(value)));
    return code;
  }

  /** The first value that had this code. */
  valueOf(code: number): unknown {
    return this.#values[code];
  }

  /** The state as it is now. It changes as play goes on: `slice` it to keep it. */
  get fields(): Snapshot {
    return this.#fields;
  }

  /** Equal for equal states. */
  get key(): string {
    return String.fromCharCode.apply(null, this.#fields as unknown as number[]);
  }

  #contentsOf(value: object): string {
    let contents = '';
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) contents += `${this.codeOf(value[i])},`;
      return contents;
    }
    if (value.constructor !== Object) throw new Error('Only plain data can be compared.');
    contents = '{';
    for (const key in value) contents += `${key}:${this.codeOf(value[key as keyof object])},`;
    return contents;
  }

  #field(first: unknown): PropertyDescriptor {
    const index = this.#fields.length;
    const fields = new Uint16Array(index + 1);
    fields.set(this.#fields);
    fields[index] = this.codeOf(first);
    this.#fields = fields;
    return {
      get: () => {
        this.touched[index] = 1;
        return this.#values[this.#fields[index]!];
      },
      set: (value: unknown) => {
        this.touched[index] = 1;
        this.#fields[index] = this.codeOf(value);
      },
    };
  }

  #part(first: object): PropertyDescriptor {
    const part = this.watch(first, {});
    return { get: () => part, set: (value: object) => void Object.assign(part, value) };
  }
}
