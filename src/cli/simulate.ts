import { setOpenRules } from '../engine/rule.ts';
import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { failuresIn, progressText } from '../lab/findings/index.ts';
import { reportPage } from '../lab/report.ts';
import { resultsOf, type Results } from '../lab/results.ts';
import { gamesIn, Run, threadsFor } from '../lab/run.ts';
import type { Study } from '../lab/study.ts';
import { isPath, scenarioNamed } from './module.ts';
import { complain, EXIT, fileError, notify, print, printJson } from './output.ts';
import { playOnThreads } from './pool.ts';
import { showProgress } from './progress.ts';
import { resultData, resultLines } from './results.ts';
import { StudyReader, type StudyFlags } from './study.ts';
import type { Job } from './worker.ts';

export interface SimulateFlags extends StudyFlags {
  readonly module?: readonly string[];
  readonly workers: number;
  readonly records?: string;
  readonly report?: string;
  readonly json?: boolean;
  readonly heat?: boolean;
}

async function at(path: string, work: Promise<unknown>): Promise<void> {
  await work.catch((error: unknown) => {
    throw fileError(path, error);
  });
}

function makeFolder(path: string): Promise<void> {
  return at(path, mkdir(path, { recursive: true }));
}

/** Settings that share their game numbers would share the names of their records too. */
function foldersFor({ kind, settings }: Study, records: string): string[] {
  const paired = kind === 'comparison' || kind === 'sweep';
  return settings.map((_, i) => (paired ? join(records, String(i + 1)) : records));
}

async function play(study: Study, job: Job, workers: number): Promise<Results> {
  const stop = new AbortController();
  // Not `once`: under npx, one Ctrl-C arrives twice.
  process.on('SIGINT', () => stop.abort());
  const run = new Run(study);
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const clear = showProgress(() => progressText(run.games, gamesIn(study), seconds()));
  try {
    await playOnThreads(run, job, threadsFor(study, workers), stop.signal);
    return resultsOf(study, run.scores, seconds());
  } finally {
    clear();
  }
}

export async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const { records, report } = flags;
  const { scenario, catalogue, modules } = await scenarioNamed(name, flags.module);
  // The findings name rules by id.
  setOpenRules(scenario.ownRules);
  const reader = new StudyReader(scenario, catalogue);
  const study = await reader.read(flags).catch((error: unknown) => {
    // A module's own code is asked whether the game can be played.
    throw isPath(name) && !(error instanceof InputError) ? fileError(name, error) : error;
  });
  const folders = records === undefined ? undefined : foldersFor(study, records);
  // Before the games, so that a bad path does not waste a long run.
  for (const folder of new Set(folders)) await makeFolder(folder);
  if (report !== undefined) {
    await makeFolder(dirname(report));
    await at(report, appendFile(report, ''));
  }
  // After every check, so that bad usage still gets one line alone.
  reader.notices.forEach(notify);

  const results = await play(study, { modules, folders }, flags.workers);
  if (flags.json) printJson(resultData(results, flags.heat ?? false));
  else print(resultLines(results));
  if (results.interrupted) process.exitCode = EXIT.interrupted;
  for (const failure of failuresIn(results)) complain(failure, EXIT.brokenRules);
  if (report !== undefined)
    await at(report, writeFile(report, await reportPage(study, results, catalogue)));
}
