/** A state of a Markov chain, with the chance of each that can follow it. An ending has none. */
export interface Link {
  readonly next: Map<Link, number>;
}

export interface Fate {
  /** The chance of stopping at each ending. */
  readonly endings: Map<Link, number>;
  /** The chance of being caught in a loop with no way out. */
  readonly endless: number;
  /** The mean number of steps before either. */
  readonly steps: number;
}

/** Where a state leads once those after it are skipped: to endings, or back to states still open. */
interface Row {
  to: Map<Link, number>;
  steps: number;
}

const ENDLESS: Link = { next: new Map() };

/** Solves the chain by eliminating its states, last first. It never subtracts, so rare endings keep their precision. */
export function fateOf(start: Link): Fate {
  const open = new Set<Link>();
  const rows = new Map<Link, Row>();
  const stops = (link: Link): boolean => link.next.size === 0 || open.has(link);

  function skipClosed(row: Row): void {
    const to = new Map<Link, number>();
    const add = (link: Link, chance: number): void =>
      void to.set(link, (to.get(link) ?? 0) + chance);
    row.to.forEach((chance, link) => {
      if (stops(link)) return add(link, chance);
      const beyond = rowOf(link);
      row.steps += chance * beyond.steps;
      beyond.to.forEach((onward, last) => add(last, chance * onward));
    });
    row.to = to;
  }

  function rowOf(link: Link): Row {
    const known = rows.get(link);
    if (known) {
      if (![...known.to.keys()].every(stops)) skipClosed(known);
      return known;
    }
    const row = { to: link.next, steps: 1 };
    open.add(link);
    skipClosed(row);
    open.delete(link);
    row.to.delete(link);
    if (row.to.size === 0) row.to.set(ENDLESS, 1);
    let leaves = 0;
    row.to.forEach((chance) => (leaves += chance));
    row.to.forEach((chance, other) => row.to.set(other, chance / leaves));
    row.steps /= leaves;
    rows.set(link, row);
    return row;
  }

  const { to, steps } = rowOf(start);
  const endless = to.get(ENDLESS) ?? 0;
  to.delete(ENDLESS);
  return { endings: to, endless, steps };
}

/** The chance of being in each state one step later. Endings keep what has reached them. */
export function stepOn(chances: ReadonlyMap<Link, number>): Map<Link, number> {
  const after = new Map<Link, number>();
  const add = (link: Link, chance: number): void =>
    void after.set(link, (after.get(link) ?? 0) + chance);
  chances.forEach((chance, link) => {
    if (link.next.size === 0) add(link, chance);
    link.next.forEach((onward, next) => add(next, chance * onward));
  });
  return after;
}

export function canEnd(start: Link): boolean {
  const reached = new Set([start]);
  for (const link of reached) {
    if (link.next.size === 0) return true;
    for (const next of link.next.keys()) reached.add(next);
  }
  return false;
}
