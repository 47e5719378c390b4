import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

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

/** A seeded source of chance that gives the same values on every platform. */
export class Random {
  readonly #generator: RandomGenerator;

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

  /** Both ends are included. */
  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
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
