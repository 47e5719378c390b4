export type Counts = Record<string, number>;

export function add(counts: Counts, key: string | number, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** Adds every number in `other`, however deep, to the same place in `total`. */
export function addUp<T extends object>(total: T, other: T): void {
  const sums = total as Record<string, number | object | undefined>;
  for (const [key, value] of Object.entries(other) as [string, number | object][]) {
    if (typeof value === 'number') add(sums as Counts, key, value);
    else addUp((sums[key] ??= {}) as object, value);
  }
}

/** Keys arrive in whatever order the threads finish. */
export function sorted<T>(byKey: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(byKey).sort(([a], [b]) => (a < b ? -1 : 1)));
}
