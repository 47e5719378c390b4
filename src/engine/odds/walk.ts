import { TooManyOutcomes, type Ledger, type Snapshot } from './ledger.ts';

export interface Outcome<T> {
  chance: number;
  readonly value: T;
}

export interface Ending<T> extends Outcome<T> {
  readonly state: Snapshot;
}

/** How a stage can turn out, whenever the fields that it touched stand as they did. */
interface Memory {
  readonly touched: readonly number[];
  readonly before: Snapshot;
  readonly endings: readonly Ending<unknown>[];
}

/** A point where the rules can go several ways, and the way being tried. */
interface Fork {
  readonly ways: readonly Outcome<unknown>[];
  /** The fields that each way sets, if it is a stage's. */
  readonly touched: readonly number[] | undefined;
  taken: number;
}

/** A few seconds' work. */
const MOST_PATHS = 2_000_000;

/** Runs some rules once for every way that they can go, and merges the ways that end alike. */
export class Walk {
  readonly #ledger: Ledger;
  readonly #memories = new Map<number, Memory[]>();
  #forks: Fork[] = [];
  #depth = 0;
  #chance = 1;
  #paths = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** Every distinct result and state that `run` can end in. The ledger is left as it was found. */
  endingsOf<T>(run: () => T): Ending<T>[] {
    const ledger = this.#ledger;
    const outer = { forks: this.#forks, depth: this.#depth, chance: this.#chance };
    const before = ledger.fields.slice();
    const endings = new Map<string, Ending<T>>();
    const forks: Fork[] = (this.#forks = []);
    do {
      if (++this.#paths > MOST_PATHS) throw new TooManyOutcomes();
      this.#depth = 0;
      this.#chance = 1;
      const code = ledger.codeOf(run());
      const key = ledger.key + code;
      const known = endings.get(key);
      if (known) known.chance += this.#chance;
      else {
        const value = ledger.valueOf(code) as T;
        endings.set(key, { chance: this.#chance, value, state: ledger.fields.slice() });
      }
      ledger.fields.set(before);
    } while (advance(forks));
    ({ forks: this.#forks, depth: this.#depth, chance: this.#chance } = outer);
    return [...endings.values()];
  }

  /** One of some outcomes: another each time that the rules are run. */
  branch<T>(outcomes: () => readonly Outcome<T>[]): T {
    const fork = this.#forks[this.#depth] ?? this.#fork(outcomes(), undefined);
    return this.#follow(fork).value as T;
  }

  /**
   * As `play(...facts)`, whose ways are merged before the caller goes on, and remembered for the
   * same facts wherever the state differs only in fields that it left alone.
   */
  stage<Facts extends unknown[], T>(play: (...facts: Facts) => T, facts: Facts): T {
    let fork = this.#forks[this.#depth];
    if (!fork) {
      const { endings, touched } = this.#memoryOf(play, facts);
      for (let i = 0; i < touched.length; i++) this.#ledger.touched[touched[i]!] = 1;
      fork = this.#fork(endings, touched);
    }
    const { state, value } = this.#follow(fork) as Ending<T>;
    const { fields } = this.#ledger;
    const touched = fork.touched!;
    for (let i = 0; i < touched.length; i++) fields[touched[i]!] = state[touched[i]!]!;
    return value;
  }

  #fork(ways: Fork['ways'], touched: Fork['touched']): Fork {
    const fork = { ways, touched, taken: 0 };
    this.#forks.push(fork);
    return fork;
  }

  #follow({ ways, taken }: Fork): Outcome<unknown> {
    const way = ways[taken]!;
    this.#depth++;
    this.#chance *= way.chance;
    return way;
  }

  #memoryOf<Facts extends unknown[]>(play: (...facts: Facts) => unknown, facts: Facts): Memory {
    const ledger = this.#ledger;
    const call = ledger.codeOf(play) * 0x10000 + ledger.codeOf(facts);
    let memories = this.#memories.get(call);
    if (!memories) this.#memories.set(call, (memories = []));
    for (let i = 0; i < memories.length; i++) {
      if (holds(memories[i]!, ledger.fields)) return memories[i]!;
    }
    const outer = ledger.touched;
    const marks = (ledger.touched = new Uint8Array(ledger.fields.length));
    const endings = this.endingsOf(() => play(...facts));
    ledger.touched = outer;
    const touched: number[] = [];
    for (let i = marks.indexOf(1); i >= 0; i = marks.indexOf(1, i + 1)) touched.push(i);
    const memory = { touched, before: ledger.fields.slice(), endings };
    memories.push(memory);
    return memory;
  }
}

function holds({ touched, before }: Memory, fields: Snapshot): boolean {
  for (let i = 0; i < touched.length; i++) {
    if (before[touched[i]!] !== fields[touched[i]!]) return false;
  }
  return true;
}

/** Turns to the next way at the last fork that has one. False once all have been tried. */
function advance(forks: Fork[]): boolean {
  while (forks.length > 0) {
    const last = forks[forks.length - 1]!;
    if (++last.taken < last.ways.length) return true;
    forks.pop();
  }
  return false;
}
