import type { FaceSource } from '../../engine/dice.ts';

function stirred(word: number, more: number): number {
  word = Math.imul(word ^ more, 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 15), 0xc2b2ae35);
  return word ^ (word >>> 13);
}

/**
 * Makes dice for playouts. With one seed, a model has the same luck with the same rule in the same
 * turn, whatever else has been rolled. Two plans are then compared on their merits and not their dice.
 */
export function matchedDice(): (seed: number, turnNow: () => number) => FaceSource {
  const numbers = new Map<unknown, number>();
  function numberOf(thing: unknown): number {
    let number = numbers.get(thing);
    if (number === undefined) numbers.set(thing, (number = numbers.size + 1));
    return number;
  }
  return (seed, turnNow) => {
    const thrown = new Map<number, number>();
    return (count, sides, { rule, who, side }) => {
      const key = stirred(stirred(numberOf(rule) << 16, numberOf(who?.id ?? side)), turnNow()) >> 2;
      const before = thrown.get(key) ?? 0;
      thrown.set(key, before + count);
      const faces: number[] = [];
      for (let i = 0; i < count; i++) {
        const word = stirred(stirred(stirred(seed, key), before + i), seed);
        faces.push(1 + ((word >>> 0) % sides));
      }
      return faces;
    };
  };
}
