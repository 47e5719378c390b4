import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const WORDS = 0x100000000;

export type Stream = 'dice' | 'terrain' | 'bots';

/** Neighbouring raw seeds give patterned first dice, so every part is stirred into every word. */
function hash(text: string, salt: number): number {
  let word = salt;
  for (let i = 0; i < text.length; i++) {
    word = Math.imul(word ^ text.charCodeAt(i), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 15), 0xc2b2ae35);
    word ^= word >>> 13;
  }
  return word;
}

/** A short name for a text, the same on every platform. It keeps no secret. */
export function digest(text: string): string {
  return [1, 2, 3]
    .map((word) => (hash(text, Math.imul(word, 0x9e3779b9)) >>> 0).toString(36))
    .join('');
}

/** A seeded source of chance that gives the same values on every platform. */
export class Random {
  #generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  static seeded(seed: number, game: number, stream: Stream): Random {
    const text = `${seed}/${game}/${stream}`;
    return new Random([1, 2, 3, 4].map((word) => hash(text, Math.imul(word, 0x9e3779b9))));
  }

  /** What the constructor needs to carry on from here. */
  get state(): readonly number[] {
    return this.#generator.getState();
  }

  /** Goes on from another state, for everyone who holds it. */
  reseed(state: readonly number[]): void {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Both ends are included. It gives what the library's `uniformInt` would, without its slow `%`. */
  int(min: number, max: number): number {
    const count = max - min + 1;
    if (!(count >= 1 && count <= WORDS)) throw new RangeError(`Cannot pick from ${min} to ${max}.`);
    for (;;) {
      const word = this.#generator.next() + WORDS / 2;
      const below = Math.floor(word / count) * count;
      // The last, incomplete run of words would favour the low values.
      if (below + count <= WORDS) return min + (word - below);
    }
  }

  between(min: number, max: number): number {
    return min + (max - min) * uniformFloat32(this.#generator);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0]!);
  }
}
