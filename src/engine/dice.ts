import { sumOf, type About, type Modifier, type Roll, type Witness } from './event.ts';
import type { Random } from './random.ts';
import type { Rule } from './rule.ts';

/** Where faces come from: a generator, a record, a test's script. */
export type FaceSource = (count: number, sides: number, about: About) => number[];

export function facesFrom(random: Random): FaceSource {
  return (count, sides) => {
    const faces = new Array<number>(count);
    for (let i = 0; i < count; i++) faces[i] = random.int(1, sides);
    return faces;
  };
}

/** The most six-sided dice whose faces fit in a small integer, and the ways that they can fall. */
const IN_A_DRAW = 11;
const FALLS = 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6;

/** Faster than `facesFrom`, but it keeps faces in hand: the generator's state is not enough to carry on from. */
export function facesInBulk(random: Random): FaceSource {
  const others = facesFrom(random);
  const inHand = { digits: 0, left: 0 };
  function face(): number {
    if (inHand.left-- === 0) {
      inHand.digits = random.int(0, FALLS - 1) | 0;
      inHand.left = IN_A_DRAW - 1;
    }
    const { digits } = inHand;
    inHand.digits = (digits / 6) | 0;
    return digits - 6 * inHand.digits + 1;
  }
  return (count, sides, about) => {
    if (sides !== 6) return others(count, sides, about);
    const faces = new Array<number>(count);
    for (let i = 0; i < count; i++) faces[i] = face();
    return faces;
  };
}

export interface Throw extends About {
  readonly modifiers?: readonly Modifier[] | undefined;
}

export interface Test extends Throw {
  /** The rule that has failures thrown again. */
  readonly rerollFailures?: Rule | undefined;
  readonly rerollSuccesses?: Rule | undefined;
  /** For a pool: the rule that has 1s thrown again. */
  readonly rerollOnes?: Rule | undefined;
  /** For a pool: its 1s matter. */
  readonly countsOnes?: boolean | undefined;
  /** For a sum: the rule that has one more die thrown, and the worst dropped. */
  readonly spareDie?: Rule | undefined;
  /** The event's outcome on a success and on a failure. */
  readonly outcomes?: readonly [string, string];
}

export interface Pool {
  readonly successes: number;
  /** The highest face among the successes, or 0. */
  readonly highest: number;
  /** Successes that show a 6. */
  readonly sixes: number;
  /** Failures that fell short by exactly 1. */
  readonly nearMisses: number;
  /** Dice that show a 1, if the test `countsOnes`. */
  readonly ones?: number;
}

/** Rows in rising order: the highest total that gives the outcome, and the outcome. */
export type DiceTable<T extends string> = readonly (readonly [upTo: number, outcome: T])[];

const PASSED_FAILED = ['passed', 'failed'] as const;

function add(faces: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < faces.length; i++) sum += faces[i]!;
  return sum;
}

function highestOf(faces: readonly number[]): number {
  let highest = 0;
  for (const face of faces) if (face > highest) highest = face;
  return highest;
}

/** Rules ask for rolls by meaning and get summaries; the witness gets the faces. */
export class Dice {
  readonly #faces: FaceSource;
  readonly #witness: Witness | undefined;
  /** Whether events are kept. If not, nobody need work out a roll's `reasons`. */
  readonly isWitnessed: boolean;

  constructor(faces: FaceSource, witness?: Witness) {
    this.#faces = faces;
    this.#witness = witness;
    this.isWitnessed = witness !== undefined;
  }

  /**
   * In play, a plain call. Exact odds merge and remember a stage's outcomes, so `play` must be a
   * top-level function, and nobody may change its facts or its result within.
   */
  stage<Facts extends unknown[], T>(play: (...facts: Facts) => T, ...facts: Facts): T {
    return play(...facts);
  }

  /** The sum of `count` dice and the modifiers reaches the target. */
  atLeast(target: number, test: Test, count = 1): boolean {
    return this.#sumTest(target, 'atLeast', test, count);
  }

  atMost(target: number, test: Test, count = 1): boolean {
    return this.#sumTest(target, 'atMost', test, count);
  }

  /** `count` dice, each against the target. No die is thrown more than twice. */
  pool(count: number, target: number, test: Test): Pool {
    const needed = target - sumOf(test.modifiers);
    const dice = this.#faces(count, 6, test);
    const rerolled =
      (test.rerollFailures ?? test.rerollSuccesses ?? test.rerollOnes) &&
      this.#reroll(dice, needed, test);
    let successes = 0;
    let highest = 0;
    let sixes = 0;
    let nearMisses = 0;
    for (let i = 0; i < dice.length; i++) {
      const face = dice[i]!;
      if (face === needed - 1) nearMisses++;
      if (face < needed) continue;
      successes++;
      if (face > highest) highest = face;
      if (face === 6) sixes++;
    }
    this.#witness?.(test, {
      dice,
      ...(rerolled && { rerolled, rerolledBy: rerollOfDie(test, rerolled[0]!, needed)!.id }),
      ...verdict(test, target, 'each', successes > 0),
      successes,
    });
    const pool = { successes, highest, sixes, nearMisses };
    return test.countsOnes ? { ...pool, ones: dice.filter((face) => face === 1).length } : pool;
  }

  /** The sum of `count` dice and the modifiers. */
  total(count: number, about: Throw): number {
    const dice = this.#faces(count, 6, about);
    const total = add(dice) + sumOf(about.modifiers);
    this.#witness?.(about, { dice, ...modified(about), total });
    return total;
  }

  d3(about: About): number {
    const halved: About = { ...about, die: 'D3' };
    const dice = this.#faces(1, 6, halved);
    const total = Math.ceil(dice[0]! / 2);
    this.#witness?.(halved, { dice, total });
    return total;
  }

  /** Looks up the sum of `count` dice. */
  table<T extends string>(rows: DiceTable<T>, about: Throw, count = 1): T {
    const dice = this.#faces(count, 6, about);
    return this.#lookUp(rows, about, dice, add(dice));
  }

  /** Looks up the highest of `count` dice. */
  worst<T extends string>(rows: DiceTable<T>, about: Throw, count: number): T {
    const dice = this.#faces(count, 6, about);
    return this.#lookUp(rows, about, dice, highestOf(dice));
  }

  /** The contender with the highest roll. Those tied for highest roll again. */
  rollOff<T>(contenders: readonly T[], about: (contender: T) => Throw): T {
    let left = contenders;
    while (left.length > 1) {
      let best = -Infinity;
      let leaders: T[] = [];
      for (const contender of left) {
        const total = this.total(1, about(contender));
        if (total > best) leaders = [contender];
        else if (total === best) leaders.push(contender);
        best = Math.max(best, total);
      }
      left = leaders;
    }
    return left[0]!;
  }

  /** For a rule that must read the faces to word its event, which then carries them as `dice`. */
  faces(count: number, about: About): number[] {
    return this.#faces(count, 6, about);
  }

  /** Draws lots. No die shows, so the rule tells of what was drawn itself. */
  draw<T>(items: readonly T[], count: number, about: About): T[] {
    if (count >= items.length) return [...items];
    const rest = [...items];
    return Array.from(
      { length: count },
      () => rest.splice(this.#faces(1, rest.length, about)[0]! - 1, 1)[0]!,
    );
  }

  /** Replaces the faces that are thrown again, and gives the old ones if there are any. */
  #reroll(dice: number[], needed: number, test: Test): number[] | undefined {
    const again = [...dice.keys()].filter((i) => rerollOfDie(test, dice[i]!, needed));
    if (again.length === 0) return undefined;
    const rerolled = again.map((i) => dice[i]!);
    this.#faces(again.length, 6, test).forEach((face, i) => (dice[again[i]!] = face));
    return rerolled;
  }

  #kept(count: number, needs: 'atLeast' | 'atMost', test: Test): number[] {
    if (!test.spareDie) return this.#faces(count, 6, test);
    const dice = this.#faces(count + 1, 6, test);
    return dice.toSpliced(dice.indexOf(Math[needs === 'atMost' ? 'max' : 'min'](...dice)), 1);
  }

  #sumTest(target: number, needs: 'atLeast' | 'atMost', test: Test, count: number): boolean {
    const needed = target - sumOf(test.modifiers);
    const first = this.#kept(count, needs, test);
    const reroll = rerollOf(test, meets(add(first), needs, needed));
    const dice = reroll ? this.#kept(count, needs, test) : first;
    const passed = meets(add(dice), needs, needed);
    this.#witness?.(withSpareDie(test), {
      dice,
      ...(reroll && { rerolled: first, rerolledBy: reroll.id }),
      ...verdict(test, target, needs, passed),
    });
    return passed;
  }

  #lookUp<T extends string>(rows: DiceTable<T>, about: Throw, dice: number[], score: number): T {
    const total = score + sumOf(about.modifiers);
    let row = 0;
    while (row < rows.length - 1 && total > rows[row]![0]) row++;
    const outcome = rows[row]![1];
    this.#witness?.(about, { dice, ...modified(about), total, outcome });
    return outcome;
  }
}

function meets(sum: number, needs: 'atLeast' | 'atMost', needed: number): boolean {
  return needs === 'atLeast' ? sum >= needed : sum <= needed;
}

function rerollOf(test: Test, passed: boolean): Rule | undefined {
  return passed ? test.rerollSuccesses : test.rerollFailures;
}

function rerollOfDie(test: Test, face: number, needed: number): Rule | undefined {
  return rerollOf(test, face >= needed) ?? (face === 1 ? test.rerollOnes : undefined);
}

function withSpareDie(test: Test): Test {
  if (!test.spareDie) return test;
  const reason = { rule: test.spareDie.id, text: 'one more die, and the worst dropped' };
  return { ...test, reasons: [...(test.reasons ?? []), reason] };
}

function modified({ modifiers }: Throw): Partial<Roll> {
  return modifiers?.length ? { modifier: sumOf(modifiers), why: [...modifiers] } : {};
}

function verdict(test: Test, target: number, needs: Roll['needs'], passed: boolean): Partial<Roll> {
  const outcome = (test.outcomes ?? PASSED_FAILED)[passed ? 0 : 1];
  return { target, needs, modifier: 0, ...modified(test), outcome };
}

/** The chance that one die shows `needed` or more. */
export function chanceOfAtLeast(needed: number): number {
  return Math.min(6, Math.max(0, 7 - needed)) / 6;
}

export function chanceWithReroll(chance: number, reroll: Rule | undefined): number {
  return reroll ? chance + (1 - chance) * chance : chance;
}
