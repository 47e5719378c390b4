import { Dice, type DiceTable, type Pool, type Test, type Throw } from '../dice.ts';
import { sumOf } from '../event.ts';
import { NO_DICE, together, UnsettledPool, type Falls } from './pools.ts';
import type { Outcome, Walk } from './walk.ts';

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

/**
 * Dice that fall every way in turn. What a throw means is still left to `Dice`, which is shown each
 * face once; after that, all throws on the same terms branch only on their distinct results.
 */
export class ExactDice extends Dice {
  readonly #walk: Walk;
  readonly #throws = new Map<string, Outcome<unknown>[]>();
  /** For some terms, the falls of each number of dice. */
  readonly #handfuls = new Map<string, Falls[]>();

  constructor(walk: Walk) {
    const die = (sides: number): number =>
      walk.branch(() => evenly(Array.from({ length: sides }, (_, i) => i + 1)));
    super((count, sides) => Array.from({ length: count }, () => die(sides)));
    this.#walk = walk;
  }

  override stage<Facts extends unknown[], T>(play: (...facts: Facts) => T, ...facts: Facts): T {
    return this.#walk.stage(play, facts);
  }

  override atLeast(target: number, test: Test, count = 1): boolean {
    return this.#walk.branch(() =>
      this.#resultsOf(`atLeast ${count} ${termsOf(target, test)}`, () =>
        super.atLeast(target, test, count),
      ),
    );
  }

  override atMost(target: number, test: Test, count = 1): boolean {
    return this.#walk.branch(() =>
      this.#resultsOf(`atMost ${count} ${termsOf(target, test)}`, () =>
        super.atMost(target, test, count),
      ),
    );
  }

  override d3(about: Throw): number {
    return this.#walk.branch(() => this.#resultsOf('d3', () => super.d3(about)));
  }

  override table<T extends string>(rows: DiceTable<T>, about: Throw, count = 1): T {
    return this.#walk.branch(() =>
      this.#resultsOf(`table ${count} ${sumOf(about.modifiers)} ${rows.join()}`, () =>
        super.table(rows, about, count),
      ),
    );
  }

  override worst<T extends string>(rows: DiceTable<T>, about: Throw, count: number): T {
    const highest = (): Outcome<number>[] =>
      [1, 2, 3, 4, 5, 6].map((value) => ({
        chance: chanceOfNoneAbove(value, count) - chanceOfNoneAbove(value - 1, count),
        value,
      }));
    return this.#walk.branch(() =>
      this.#resultsOf(`worst ${count} ${sumOf(about.modifiers)} ${rows.join()}`, () =>
        new Dice(() => [this.#walk.branch(highest)]).worst(rows, about, 1),
      ),
    );
  }

  override pool(count: number, target: number, test: Test): Pool {
    const terms = termsOf(target, test);
    let handfuls = this.#handfuls.get(terms);
    if (!handfuls) this.#handfuls.set(terms, (handfuls = [{ pools: NO_DICE, by: {} }]));
    while (handfuls.length <= count) {
      const die = this.#resultsOf(`pool ${terms}`, () => super.pool(1, target, test));
      handfuls.push({ pools: together(handfuls.at(-1)!.pools, die), by: {} });
    }
    return new UnsettledPool(this.#walk, handfuls[count]!);
  }

  /** Ties could go on for ever, but favour nobody. */
  override rollOff<T>(contenders: readonly T[], about: (contender: T) => Throw): T {
    const place = this.#walk.branch(() => {
      if (contenders.some((contender) => about(contender).modifiers))
        throw new Error('Exact odds take no modifiers in a roll-off.');
      return evenly([...contenders.keys()]);
    });
    return contenders[place]!;
  }

  #resultsOf<T>(terms: string, roll: () => T): Outcome<T>[] {
    if (!this.#throws.has(terms)) this.#throws.set(terms, this.#walk.endingsOf(roll));
    return this.#throws.get(terms) as Outcome<T>[];
  }
}
