import {
  Dice,
  type DiceTable,
  type FaceSource,
  type Pool,
  type Test,
  type Throw,
} from '../dice.ts';
import { sumOf } from '../event.ts';
import { TooManyOutcomes } from './ledger.ts';
import { NO_DICE, together, UnsettledPool, type Falls } from './pools.ts';
import type { Junction, Outcome, Walk } from './walk.ts';

/** The falls of a handful grow with the cube of its size. */
const MOST_DICE = 48;

function evenly<T>(values: readonly T[]): Outcome<T>[] {
  return values.map((value) => ({ chance: 1 / values.length, value }));
}

/** The chance that none of some dice shows more than `face`. */
function chanceOfNoneAbove(face: number, count: number): number {
  let chance = 1;
  for (let i = 0; i < count; i++) chance *= face / 6;
  return chance;
}

/** All that decides how a test falls. Tests of one shape are read much faster. */
function termsOf(test: Test): Test {
  const { rule, modifiers, rerollFailures, rerollSuccesses, rerollOnes, spareDie } = test;
  return {
    rule,
    modifiers: modifiers?.length ? modifiers : undefined,
    rerollFailures,
    rerollSuccesses,
    rerollOnes,
    spareDie,
    countsOnes: test.countsOnes,
  };
}

/** Equal for throws of one kind that fall alike, whoever makes them and why. */
function nameOf(kind: string, test: Test): string {
  const { modifiers, rerollFailures, rerollSuccesses, rerollOnes, spareDie } = test;
  return `${kind} ${sumOf(modifiers)} ${!rerollFailures} ${!rerollSuccesses} ${!rerollOnes} ${!spareDie} ${!test.countsOnes}`;
}

function junctionOf<T>(ways: readonly Outcome<T>[], roll: () => T): Junction<T> {
  const values = ways.map(({ value }) => value);
  return {
    ways,
    roll() {
      const value = roll();
      let place = 0;
      while (place < values.length && values[place] !== value) place++;
      return place;
    },
  };
}

/** A source of faces that shows each in turn. */
function everyFace(walk: Walk, real: FaceSource): FaceSource {
  return (count, sides, about) => {
    const die = (): Junction<number> =>
      junctionOf(
        evenly(Array.from({ length: sides }, (_, i) => i + 1)),
        () => real(1, sides, about)[0]!,
      );
    return Array.from({ length: count }, () => walk.branch(die));
  };
}

/**
 * Dice that fall every way in turn. What a throw means is still left to `Dice`, which is shown each
 * face once; after that, all throws on the same terms branch only on their distinct results.
 */
export class ExactDice extends Dice {
  readonly #walk: Walk;
  readonly #slow: Dice;
  readonly #real: Dice;
  readonly #results = new Map<string, readonly Outcome<unknown>[]>();
  /** For some terms, the falls of each number of dice. */
  readonly #handfuls = new Map<string, Falls[]>();

  /** `real` gives the faces whenever a survey is rolled. */
  constructor(walk: Walk, real: FaceSource) {
    super(everyFace(walk, real));
    this.#walk = walk;
    this.#slow = new Dice(everyFace(walk, real));
    this.#real = new Dice(real);
  }

  override stage<Facts extends unknown[], T>(play: (...facts: Facts) => T, ...facts: Facts): T {
    return this.#walk.stage(play, facts);
  }

  override atLeast(target: number, test: Test, count = 1): boolean {
    return this.#branch(`atLeast ${target} ${count}`, test, (dice, terms) =>
      dice.atLeast(target, terms, count),
    );
  }

  override atMost(target: number, test: Test, count = 1): boolean {
    return this.#branch(`atMost ${target} ${count}`, test, (dice, terms) =>
      dice.atMost(target, terms, count),
    );
  }

  override d3(about: Throw): number {
    return this.#branch('d3', about, (dice, terms) => dice.d3(terms));
  }

  override table<T extends string>(rows: DiceTable<T>, about: Throw, count = 1): T {
    return this.#branch(`table ${rows.join()} ${count}`, about, (dice, terms) =>
      dice.table(rows, terms, count),
    );
  }

  override worst<T extends string>(rows: DiceTable<T>, about: Throw, count: number): T {
    return this.#walk.branch(() => {
      const terms = termsOf(about);
      const chances = new Map<T, number>();
      for (let face = 1; face <= 6; face++) {
        const value = new Dice(() => [face]).worst(rows, terms, 1);
        const chance = chanceOfNoneAbove(face, count) - chanceOfNoneAbove(face - 1, count);
        chances.set(value, (chances.get(value) ?? 0) + chance);
      }
      const ways = Array.from(chances, ([value, chance]) => ({ chance, value }));
      return junctionOf(ways, () => this.#real.worst(rows, terms, count));
    });
  }

  override pool(count: number, target: number, test: Test): Pool {
    const { tray, falls } = this.#walk.branch(() => {
      const terms = termsOf(test);
      const real = this.#real;
      const tray = { pool: NO_DICE[0]!.value };
      const value = { tray, falls: this.#fallsOf(count, target, terms) };
      const roll = (): number => {
        tray.pool = real.pool(count, target, terms);
        return 0;
      };
      return { ways: [{ chance: 1, value }], roll };
    });
    return new UnsettledPool(this.#walk, tray, falls);
  }

  /** Ties could go on for ever, but favour nobody. */
  override rollOff<T>(contenders: readonly T[], about: (contender: T) => Throw): T {
    const winner = this.#walk.branch(() => {
      const throws = contenders.map(about).map(termsOf);
      if (throws.some(({ modifiers }) => modifiers))
        throw new Error('Exact odds take no modifiers in a roll-off.');
      const places = [...throws.keys()];
      return junctionOf(evenly(places), () =>
        this.#real.rollOff(places, (place) => throws[place]!),
      );
    });
    return contenders[winner]!;
  }

  #branch<T>(kind: string, test: Test, roll: (dice: Dice, terms: Test) => T): T {
    return this.#walk.branch(() => {
      const terms = termsOf(test);
      const ways = this.#resultsOf(nameOf(kind, terms), () => roll(this.#slow, terms));
      return junctionOf(ways, () => roll(this.#real, terms));
    });
  }

  #resultsOf<T>(name: string, roll: () => T): readonly Outcome<T>[] {
    if (!this.#results.has(name)) this.#results.set(name, this.#walk.survey(roll).ways);
    return this.#results.get(name) as Outcome<T>[];
  }

  #fallsOf(count: number, target: number, terms: Test): Falls {
    if (count > MOST_DICE) throw new TooManyOutcomes();
    const name = nameOf(`pool ${target}`, terms);
    let handfuls = this.#handfuls.get(name);
    if (!handfuls) this.#handfuls.set(name, (handfuls = [{ pools: NO_DICE, by: {} }]));
    while (handfuls.length <= count) {
      const die = this.#resultsOf(name, () => this.#slow.pool(1, target, terms));
      handfuls.push({ pools: together(handfuls.at(-1)!.pools, die), by: {} });
    }
    return handfuls[count]!;
  }
}
