import { spawnSync } from 'node:child_process';

export const CLI = 'dist/node/cli.js';

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

/**
 * Calls a second for each piece of work, which is told how many calls came before. They take
 * turns, so that a busy spell on the machine slows them alike; the first half is a warm-up.
 */
export function ratesOf(works: readonly ((i: number) => void)[], turns = 6, ms = 1000): number[] {
  const runs = works.map((work) => ({ work, calls: 0, rates: [] as number[] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const run of runs) {
      const start = performance.now();
      const before = run.calls;
      while (performance.now() - start < ms) run.work(run.calls++);
      run.rates.push((1000 * (run.calls - before)) / (performance.now() - start));
    }
  }
  return runs.map(({ rates }) => percentile(rates.slice(turns / 2), 0.5));
}

export function row(label: string, value: string): void {
  console.log(`  ${label.padEnd(36)}${value}`);
}

export function node(...args: string[]): { stdout: string; stderr: string } {
  const run = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(run.stderr);
  return run;
}
