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

/** All that decides how a test falls, whoever takes it and why. */
function termsOf(target: number, { modifiers, rerollFailures, rerollSuccesses }: Test): string {
  return `${target - sumOf(modifiers)} ${!rerollFailures} ${!rerollSuccesses}`;
}

function junctionOf<T>(ways: readonly Outcome<T>[], roll: () => T): Junction<T> {
  const values = ways.map(({ value }) => value);
  return { ways, roll: () => values.indexOf(roll()) };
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
    return this.#branch(`atLeast ${count} ${termsOf(target, test)}`, (dice) =>
      dice.atLeast(target, test, count),
    );
  }

  override atMost(target: number, test: Test, count = 1): boolean {
    return this.#branch(`atMost ${count} ${termsOf(target, test)}`, (dice) =>
      dice.atMost(target, test, count),
    );
  }

  override d3(about: Throw): number {
    return this.#branch('d3', (dice) => dice.d3(about));
  }

  override table<T extends string>(rows: DiceTable<T>, about: Throw, count = 1): T {
    return this.#branch(`table ${count} ${sumOf(about.modifiers)} ${rows.join()}`, (dice) =>
      dice.table(rows, about, count),
    );
  }

  override worst<T extends string>(rows: DiceTable<T>, about: Throw, count: number): T {
    return this.#walk.branch(() => {
      const chances = new Map<T, number>();
      for (let face = 1; face <= 6; face++) {
        const value = new Dice(() => [face]).worst(rows, about, 1);
        const chance = chanceOfNoneAbove(face, count) - chanceOfNoneAbove(face - 1, count);
        chances.set(value, (chances.get(value) ?? 0) + chance);
      }
      const ways = Array.from(chances, ([value, chance]) => ({ chance, value }));
      return junctionOf(ways, () => this.#real.worst(rows, about, count));
    });
  }

  override pool(count: number, target: number, test: Test): Pool {
    const { tray, falls } = this.#walk.branch(() => {
      const value = {
        tray: { pool: NO_DICE[0]!.value },
        falls: this.#fallsOf(count, target, test),
      };
      const roll = (): number => {
        value.tray.pool = this.#real.pool(count, target, test);
        return 0;
      };
      return { ways: [{ chance: 1, value }], roll };
    });
    return new UnsettledPool(this.#walk, tray, falls);
  }

  /** Ties could go on for ever, but favour nobody. */
  override rollOff<T>(contenders: readonly T[], about: (contender: T) => Throw): T {
    const winner = this.#walk.branch(() => {
      const throws = contenders.map(about);
      if (throws.some(({ modifiers }) => modifiers))
        throw new Error('Exact odds take no modifiers in a roll-off.');
      const places = [...throws.keys()];
      return junctionOf(evenly(places), () =>
        this.#real.rollOff(places, (place) => throws[place]!),
      );
    });
    return contenders[winner]!;
  }

  #branch<T>(terms: string, roll: (dice: Dice) => T): T {
    return this.#walk.branch(() =>
      junctionOf(this.#resultsOf(terms, roll), () => roll(this.#real)),
    );
  }

  #resultsOf<T>(terms: string, roll: (dice: Dice) => T): readonly Outcome<T>[] {
    if (!this.#results.has(terms))
      this.#results.set(terms, this.#walk.survey(() => roll(this.#slow)).ways);
    return this.#results.get(terms) as Outcome<T>[];
  }

  #fallsOf(count: number, target: number, test: Test): Falls {
    if (count > MOST_DICE) throw new TooManyOutcomes();
    const terms = `pool ${termsOf(target, test)}`;
    let handfuls = this.#handfuls.get(terms);
    if (!handfuls) this.#handfuls.set(terms, (handfuls = [{ pools: NO_DICE, by: {} }]));
    while (handfuls.length <= count) {
      const die = this.#resultsOf(terms, (dice) => dice.pool(1, target, test));
      handfuls.push({ pools: together(handfuls.at(-1)!.pools, die), by: {} });
    }
    return handfuls[count]!;
  }
}
