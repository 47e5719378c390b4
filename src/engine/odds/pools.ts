import type { Pool } from '../dice.ts';
import type { Outcome, Walk } from './walk.ts';

/** The ways that a handful can still have fallen, and how each further question divides them. */
export interface Falls {
  readonly pools: readonly Outcome<Pool>[];
  readonly by: Partial<Record<keyof Pool, Answers>>;
}

interface Answers {
  readonly ways: readonly Outcome<Falls>[];
  /** The place among them of each answer. */
  readonly places: readonly number[];
}

/** Where real dice lie between the throw and the questions about it. */
export interface Tray {
  pool: Pool;
}

/** Each reads one field by name, which is several times faster than `pool[question]`. */
const READERS: Readonly<
  Record<keyof Pool, (tray: Tray, places: readonly number[]) => () => number>
> = {
  successes: (tray, places) => () => places[tray.pool.successes]!,
  highest: (tray, places) => () => places[tray.pool.highest]!,
  sixes: (tray, places) => () => places[tray.pool.sixes]!,
  nearMisses: (tray, places) => () => places[tray.pool.nearMisses]!,
  ones: (tray, places) => () => places[tray.pool.ones ?? 0]!,
};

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
      const ones = (a.ones ?? 0) + (b.ones ?? 0);
      const key = (((ones * 256 + successes) * 256 + sixes) * 256 + nearMisses) * 8 + highest;
      const known = pools.get(key);
      if (known) known.chance += chance * other;
      else
        pools.set(key, {
          chance: chance * other,
          value: { successes, highest, sixes, nearMisses, ones },
        });
    }
  }
  return [...pools.values()];
}

function chanceOf(outcomes: readonly Outcome<unknown>[]): number {
  return outcomes.reduce((sum, { chance }) => sum + chance, 0);
}

function divide({ pools }: Falls, question: keyof Pool): Answers {
  const groups: Outcome<Pool>[][] = [];
  const places: number[] = [];
  for (const pool of pools) {
    const place = (places[pool.value[question] ?? 0] ??= groups.push([]) - 1);
    groups[place]!.push(pool);
  }
  const whole = chanceOf(pools);
  const ways = groups.map((group) => ({
    chance: chanceOf(group) / whole,
    value: { pools: group, by: {} },
  }));
  return { ways, places };
}

/** A handful of which only as much is settled as the rules ask: most never ask about sixes. */
export class UnsettledPool implements Pool {
  readonly #walk: Walk;
  readonly #tray: Tray;
  #falls: Falls;

  constructor(walk: Walk, tray: Tray, falls: Falls) {
    this.#walk = walk;
    this.#tray = tray;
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

  get ones(): number {
    return this.#settle('ones');
  }

  #settle(question: keyof Pool): number {
    const { ways, places } = (this.#falls.by[question] ??= divide(this.#falls, question));
    if (ways.length > 1)
      this.#falls = this.#walk.branch(() => ({
        ways,
        roll: READERS[question](this.#tray, places),
      }));
    return this.#falls.pools[0]!.value[question] ?? 0;
  }
}
