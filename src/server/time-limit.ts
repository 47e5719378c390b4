import { createContext, Script } from 'node:vm';

// Node can interrupt code only while it runs a script, so the script calls back.
const CALL = new Script('work()');
const context = createContext({ work: undefined });

/** How many times its limit starved work is given, at each try. */
const PATIENCE = [1, 4, 16];
/** Even an idle machine gives work a little less than all of its time. */
const MOST_OF = 0.8;

class Overtime extends Error {}

/** Gives the milliseconds of work since it was made. Those that the machine gave to others do not count. */
export function stopwatch(): () => number {
  const [began, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    // The usage is that of every thread, so it may be more than the clock's.
    return Math.min(performance.now() - began, (user + system) / 1000);
  };
}

/** Stops work that runs too long. None of its `catch` or `finally` blocks is then run. */
export function withTimeLimit<T>(seconds: number, work: () => T): T {
  context['work'] = work;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Overtime(`The rules took over ${seconds} seconds for one move.`, { cause: error });
  } finally {
    context['work'] = undefined;
  }
}

/** For work that changes nothing. If it was stopped only because the machine is busy, it gets longer. */
export function withWorkLimit<T>(seconds: number, work: () => T): T {
  for (const times of PATIENCE.slice(0, -1)) {
    const worked = stopwatch();
    try {
      return withTimeLimit(times * seconds, work);
    } catch (error) {
      if (!(error instanceof Overtime) || worked() > MOST_OF * seconds * 1000) throw error;
    }
  }
  return withTimeLimit(PATIENCE.at(-1)! * seconds, work);
}
