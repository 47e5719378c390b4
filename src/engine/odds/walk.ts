import {
  Branch,
  keyOf,
  TooManyOutcomes,
  type Changes,
  type Ledger,
  type Snapshot,
} from './ledger.ts';
import { pointsOf, shortened, type Points, type Track } from './track.ts';

export interface Outcome<T> {
  chance: number;
  readonly value: T;
}

export interface Ending<T> extends Outcome<T> {
  readonly changes: Changes;
}

/** A point where the rules can go several ways. */
export interface Junction<T> {
  readonly ways: readonly Outcome<T>[];
  /** Throws real dice, and gives the place of the way that they take. */
  readonly roll: () => number;
}

/** All the ways that some rules can end. */
export interface Survey<T> {
  readonly ways: readonly Ending<T>[];
  /** For `follow`, which gives the place of one of them. */
  readonly track: Track;
}

/** How a stage can turn out, whenever the fields that it touched stand as they did. */
interface Memory {
  readonly touched: readonly number[];
  readonly before: Snapshot;
  readonly survey: Survey<unknown>;
}

/** A junction on the path that is being tried, and the way taken there. */
interface Fork {
  readonly junction: Junction<unknown> | Survey<unknown>;
  taken: number;
  /** Where each way has been seen to lead. */
  points: Points | undefined;
}

export interface WalkLimits {
  readonly mostPaths: number;
  /** Keeps every path, so that a survey can be rolled. */
  readonly keepsTracks: boolean;
}

/** Runs some rules once for every way that they can go, and merges the ways that end alike. */
export class Walk {
  readonly #ledger: Ledger;
  readonly #limits: WalkLimits;
  readonly #memories = new Branch<Memory[]>();
  #forks: Fork[] = [];
  #depth = 0;
  #chance = 1;
  #paths = 0;

  constructor(ledger: Ledger, limits: WalkLimits) {
    this.#ledger = ledger;
    this.#limits = limits;
  }

  /** Every distinct result and state that `run` can end in. The ledger is left as it was found. */
  survey<T>(run: () => T): Survey<T> {
    const ledger = this.#ledger;
    const outer = { forks: this.#forks, depth: this.#depth, chance: this.#chance };
    const before = ledger.fields.slice();
    const ways: Ending<T>[] = [];
    const places = new Map<string, number>();
    const forks: Fork[] = (this.#forks = []);
    let track: Track = 0;
    do {
      if (++this.#paths > this.#limits.mostPaths) throw new TooManyOutcomes();
      this.#depth = 0;
      this.#chance = 1;
      const value = ledger.firstLike(run());
      const changes = ledger.undo(before);
      const key = keyOf(changes) + String.fromCharCode(ledger.codeOf(value));
      let place = places.get(key);
      if (place === undefined) {
        places.set(key, (place = ways.length));
        ways.push({ chance: 0, value, changes });
      }
      ways[place]!.chance += this.#chance;
      if (this.#limits.keepsTracks) track = lay(forks, place);
    } while (advance(forks));
    ({ forks: this.#forks, depth: this.#depth, chance: this.#chance } = outer);
    return { ways, track: shortened(track) };
  }

  /** One way from a junction: another each time that the rules are run. */
  branch<T>(junction: () => Junction<T>): T {
    return this.#take(this.#forks[this.#depth] ?? this.#fork(junction())).value as T;
  }

  /**
   * As `play(...facts)`, whose ways are merged before the caller goes on, and remembered for the
   * same facts wherever the state differs only in fields that it left alone.
   */
  stage<Facts extends unknown[], T>(play: (...facts: Facts) => T, facts: Facts): T {
    let fork = this.#forks[this.#depth];
    if (!fork) {
      const memory = this.#memoryOf(play, facts);
      const marks = this.#ledger.touched;
      for (let i = 0; i < memory.touched.length; i++) marks[memory.touched[i]!] = true;
      fork = this.#fork(memory.survey);
    }
    const { changes, value } = this.#take(fork) as Ending<T>;
    this.#ledger.apply(changes);
    return value;
  }

  #fork(junction: Fork['junction']): Fork {
    const fork = { junction, taken: 0, points: undefined };
    this.#forks.push(fork);
    return fork;
  }

  #take({ junction, taken }: Fork): Outcome<unknown> {
    const way = junction.ways[taken]!;
    this.#depth++;
    this.#chance *= way.chance;
    return way;
  }

  #memoryOf<Facts extends unknown[]>(play: (...facts: Facts) => unknown, facts: Facts): Memory {
    const ledger = this.#ledger;
    let call = this.#memories.after(play, ledger);
    for (let i = 0; i < facts.length; i++) call = call.after(facts[i], ledger);
    const memories = (call.thing ??= []);
    for (let i = 0; i < memories.length; i++) {
      if (holds(memories[i]!, ledger.fields)) return memories[i]!;
    }
    const outer = ledger.touched;
    const marks = (ledger.touched = new Array<boolean>(outer.length).fill(false));
    const survey = this.survey(() => play(...facts));
    ledger.touched = outer;
    const touched: number[] = [];
    for (let i = marks.indexOf(true); i >= 0; i = marks.indexOf(true, i + 1)) touched.push(i);
    const memory = { touched, before: ledger.fields.slice(), survey };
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
    if (++last.taken < last.junction.ways.length) return true;
    forks.pop();
  }
  return false;
}

/** Adds the path just tried to the tracks, and gives their start. */
function lay(forks: readonly Fork[], ending: number): Track {
  return forks.reduceRight<Track>((onward, fork) => {
    const { junction } = fork;
    const by = 'track' in junction ? junction.track : junction.roll;
    if (typeof by === 'number') return onward;
    fork.points ??= pointsOf(by);
    fork.points.next[fork.taken] = onward;
    return fork.points;
  }, ending);
}
