export type Interval = readonly [low: number, high: number];

/** A figure, and its 95% interval. That is null where there are too few games to give one. */
export interface Estimate {
  readonly value: number;
  readonly interval: Interval | null;
}

/** All that a mean and its interval need. Those of two samples add up. */
export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

const Z = 1.959964;

/** With fewer, the series for Student's t is too far out. */
const LEAST_FOR_A_MEAN = 4;

export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

export function noMoments(): Moments {
  return { count: 0, sum: 0, squares: 0 };
}

export function include(moments: Moments, value: number, times = 1): void {
  moments.count += times;
  moments.sum += times * value;
  moments.squares += times * value * value;
}

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
export function wilson(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const z2 = Z * Z;
  const centre = (wins + z2 / 2) / (games + z2);
  const half = (Z * Math.sqrt((wins * (games - wins)) / games + z2 / 4)) / (games + z2);
  return [rounded(Math.max(0, centre - half)), rounded(Math.min(1, centre + half))];
}

export function shareOf(wins: number, games: number): Estimate & { readonly interval: Interval } {
  return { value: games > 0 ? rounded(wins / games) : 0, interval: wilson(wins, games) };
}

/** The 97.5th percentile of Student's t, by Fisher's series in the degrees of freedom. */
function student(freedom: number): number {
  return Z + (2.3723 + (2.8225 + (2.5559 + 1.5895 / freedom) / freedom) / freedom) / freedom;
}

export function meanOf({ count, sum, squares }: Moments): Estimate {
  const mean = count > 0 ? sum / count : 0;
  if (count < LEAST_FOR_A_MEAN) return { value: rounded(mean), interval: null };
  const variance = Math.max(0, squares - sum * mean) / (count - 1);
  const half = student(count - 1) * Math.sqrt(variance / count);
  return { value: rounded(mean), interval: [rounded(mean - half), rounded(mean + half)] };
}

/**
 * The change in a share between the two games of each pair, from the pairs in which it was gained
 * and lost. The interval is Bonett and Price's, which keeps some width even if no pair differs.
 */
export function pairedChange(gained: number, lost: number, pairs: number): Estimate {
  const n = pairs + 2;
  const centre = (gained - lost) / n;
  const half = Z * Math.sqrt(((gained + lost + 2) / n - centre * centre) / n);
  return {
    value: pairs > 0 ? rounded((gained - lost) / pairs) : 0,
    interval: [rounded(Math.max(-1, centre - half)), rounded(Math.min(1, centre + half))],
  };
}
