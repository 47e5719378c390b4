import leven from 'leven';
import { keyOf } from './names.ts';

export interface Answer<T> {
  /** The same for the same answer in any roster, so that it can be remembered. */
  readonly id: string;
  readonly label: string;
  readonly apply: (to: T) => T;
}

/** A name that an import did not know, and what its player may say that it is. */
export interface Doubt<T> {
  /** The same wherever the name means the same. */
  readonly key: string;
  readonly name: string;
  /** Likely matches, the best first. */
  readonly matches: readonly Answer<T>[];
  /** What else can be done with it. */
  readonly others: readonly Answer<T>[];
}

const MOST_MATCHES = 3;
/** The share of a name's letters that may differ. */
const FARTHEST = 0.45;
const SHORTEST_PART = 3;

function distance(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const share = leven(a, b) / long.length;
  return short.length >= SHORTEST_PART && long.includes(short) ? share * FARTHEST : share;
}

/** The few things with a name most like this one: a slip of the pen, or a part of it. */
export function likeliest<T>(
  name: string,
  things: readonly T[],
  namesOf: (thing: T) => readonly string[],
): T[] {
  const key = keyOf(name);
  return things
    .map((thing) => ({
      thing,
      far: Math.min(...namesOf(thing).map((each) => distance(key, keyOf(each)))),
    }))
    .filter(({ far }) => far <= FARTHEST)
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_MATCHES)
    .map(({ thing }) => thing);
}
