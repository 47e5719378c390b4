/** What a search needs of a lookahead. */
export interface Trials<Course> {
  readonly spent: number;
  newSeed(): number;
  valueOf(course: Course, seed: number): number;
}

interface Runner<Course> {
  readonly course: Course;
  readonly values: number[];
}

/** The mean of what one runner gained on another with the same dice, and its standard error. */
function leadOf<C>(runner: Runner<C>, other: Runner<C>): { mean: number; error: number } {
  const gains = runner.values.map((value, i) => value - other.values[i]!);
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const squares = gains.reduce((sum, gain) => sum + (gain - mean) * (gain - mean), 0);
  return { mean, error: Math.sqrt(squares) / gains.length };
}

const HEATS = 4;
/** Too few playouts say nothing of their own spread. */
const LEAST_SEEDS = 8;
/** Standard errors by which a course must trail the leader to be dropped, or beat the usual one to be taken. */
const HOPELESS = 1.5;
const CLEAR = 0.7;

/**
 * The index of the best course. All meet the same dice, and those that fall behind are dropped. The
 * first is the usual one: it stays to the end, and wins unless another is clearly better.
 */
export function race<Course>(
  trials: Trials<Course>,
  courses: readonly Course[],
  until: number,
): number {
  const runners = courses.map((course): Runner<Course> => ({ course, values: [] }));
  const usual = runners[0]!;
  const from = trials.spent;
  let field = runners;
  let leader = usual;
  for (let heat = 1; heat <= HEATS && field.length > 1; heat++) {
    const limit = from + ((until - from) * heat) / HEATS;
    while (trials.spent < limit || usual.values.length < LEAST_SEEDS) {
      const seed = trials.newSeed();
      for (const { course, values } of field) values.push(trials.valueOf(course, seed));
    }
    const merit = (runner: Runner<Course>): number => {
      const { mean, error } = leadOf(runner, usual);
      return mean - CLEAR * error;
    };
    leader = field.reduce((best, runner) => (merit(runner) > merit(best) ? runner : best));
    field = field.filter((runner) => {
      const { mean, error } = leadOf(runner, leader);
      return runner === usual || runner === leader || mean + HOPELESS * error > 0;
    });
  }
  return runners.indexOf(leader);
}
