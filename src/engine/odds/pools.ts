import type { Pool } from '../dice.ts';
import type { Outcome, Walk } from './walk.ts';

/** The ways that a handful can still have fallen, and how each further question divides them. */
export interface Falls {
  readonly pools: readonly Outcome<Pool>[];
  readonly by: Partial<Record<keyof Pool, Outcome<Falls>[]>>;
}

export const NO_DICE: readonly Outcome<Pool>[] = [
  { chance: 1, value: { successes: 0, highest: 0, sixes: 0, nearMisses: 0 } },
];

/** Two handfuls thrown as one. */
export function together(
  these: readonly Outcome<Pool>[],
  those: readonly Outcome<Pool>[],
): Outcome<Pool>[] {
  const pools = new Map<number, Outcome<Pool>>();
  for (const { chance, value: a } of these) {
    for (let i = 0; i < those.length; i++) {
      const { chance: other, value: b } = those[i]!;
      const successes = a.successes + b.successes;
      const highest = Math.max(a.highest, b.highest);
      const sixes = a.sixes + b.sixes;
      const nearMisses = a.nearMisses + b.nearMisses;
      const key = ((successes * 256 + sixes) * 256 + nearMisses) * 8 + highest;
      const known = pools.get(key);
      if (known) known.chance += chance * other;
      else
        pools.set(key, {
          chance: chance * other,
          value: { successes, highest, sixes, nearMisses },
        });
    }
  }
  return [...pools.values()];
}

function divide({ pools }: Falls, question: keyof Pool): Outcome<Falls>[] {
  const groups: Outcome<Pool>[][] = [];
  for (const pool of pools) (groups[pool.value[question]] ??= []).push(pool);
  const chanceOf = (some: readonly Outcome<Pool>[]): number =>
    some.reduce((sum, { chance }) => sum + chance, 0);
  const whole = chanceOf(pools);
  return Object.values(groups).map((group) => ({
    chance: chanceOf(group) / whole,
    value: { pools: group, by: {} },
  }));
}

/** A handful of which only as much is settled as the rules ask: most never ask about sixes. */
export class UnsettledPool implements Pool {
  readonly #walk: Walk;
  #falls: Falls;

  constructor(walk: Walk, falls: Falls) {
    this.#walk = walk;
    this.#falls = falls;
  }

  get successes(): number {
    return this.#settle('successes');
  }

  get highest(): number {
    return this.#settle('highest');
  }

  get sixes(): number {
    return this.#settle('sixes');
  }

  get nearMisses(): number {
    return this.#settle('nearMisses');
  }

  #settle(question: keyof Pool): number {
    const answers = (this.#falls.by[question] ??= divide(this.#falls, question));
    if (answers.length > 1) this.#falls = this.#walk.branch(() => answers);
    return this.#falls.pools[0]!.value[question];
  }
}
