import { createContext, Script } from 'node:vm';

// Node can interrupt code only while it runs a script, so the script calls back.
const CALL = new Script('work()');
const context = createContext({ work: undefined });

/** Stops work that runs too long. None of its `catch` or `finally` blocks is then run. */
export function withTimeLimit<T>(seconds: number, work: () => T): T {
  context['work'] = work;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`The rules took over ${seconds} seconds for one move.`, { cause: error });
  } finally {
    context['work'] = undefined;
  }
}
