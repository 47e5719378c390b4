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

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of what one course gained on another with the same dice, and its standard error. */
export function leadOf(
  ours: readonly number[],
  theirs: readonly number[],
): { mean: number; error: number } {
  const gains = ours.map((value, i) => value - theirs[i]!);
  const mean = meanOf(gains);
  const squares = gains.reduce((sum, gain) => sum + (gain - mean) * (gain - mean), 0);
  return { mean, error: Math.sqrt(squares) / gains.length };
}

const HEATS = 4;
/** Too few playouts say nothing of their own spread. */
const LEAST_SEEDS = 8;
/** In a game so large that those would take more than so many budgets, it does not search. */
const MOST_BUDGETS = 4;
/** Standard errors by which a course must trail the leader to be dropped, or beat the usual one to be taken. */
const HOPELESS = 1.5;
const CLEAR = 1;

/**
 * The index of the best course. All meet the same dice, and those that fall behind are dropped. The
 * first is the usual one: it stays to the end, and wins unless another is clearly better.
 */
export function race<Course>(trials: Trials<Course>, courses: readonly Course[]): number {
  const runners = courses.map((course): Runner<Course> => ({ course, values: [] }));
  const usual = runners[0]!;
  let field = runners;
  let leader = usual;
  for (let heat = 1; heat <= HEATS && field.length > 1; heat++) {
    const limit = heat / HEATS;
    while (trials.spent < limit || usual.values.length < LEAST_SEEDS) {
      const seed = trials.newSeed();
      for (const { course, values } of field) {
        values.push(trials.valueOf(course, seed));
        if (usual.values.length === 1 && trials.spent * LEAST_SEEDS > MOST_BUDGETS) return 0;
      }
    }
    const merit = (runner: Runner<Course>): number => {
      const { mean, error } = leadOf(runner.values, usual.values);
      return mean - CLEAR * error;
    };
    leader = field.reduce((best, runner) => (merit(runner) > merit(best) ? runner : best));
    field = field.filter((runner) => {
      const { mean, error } = leadOf(runner.values, leader.values);
      return runner === usual || runner === leader || mean + HOPELESS * error > 0;
    });
  }
  return runners.indexOf(leader);
}
