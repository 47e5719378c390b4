import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Scenario } from '../engine/scenario.ts';
import { findingsOf, intervalText, percent } from '../lab/findings.ts';
import { reportPage } from '../lab/report.ts';
import { summarise, type Summary } from '../lab/summary.ts';
import { InputError, named, quoted } from '../engine/errors.ts';
import { BOT_NAMES, findScenario, resolveSetup, type SetupRequest } from '../session/setup.ts';
import { isPath } from './input.ts';
import { catalogueWith } from './module.ts';
import { complain, EXIT, fileError, notify, print, printJson } from './output.ts';
import { runJob } from './pool.ts';
import { ProgressLine } from './progress.ts';
import type { FileForce } from './roster.ts';
import type { Job } from './worker.ts';

export interface SimulateFlags {
  readonly force?: readonly string[];
  readonly bot?: readonly string[];
  readonly option?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly first: number;
  readonly workers: number;
  readonly swap?: boolean;
  readonly records?: string;
  readonly report?: string;
  readonly json?: boolean;
}

function keyAndValue(option: string): [string, string] {
  const at = option.indexOf('=');
  if (at < 0) throw new InputError(`--option takes KEY=VALUE, not ${quoted(option)}.`);
  return [option.slice(0, at), option.slice(at + 1)];
}

type Files = ReadonlyMap<string, FileForce>;

/** A file is read once, however many seats it fills; the readers load only if there is one. */
async function filesAmong(forces: readonly string[], scenario: Scenario): Promise<Files> {
  const files = new Map<string, FileForce>();
  for (const path of new Set(forces.filter(isPath))) {
    files.set(path, await (await import('./roster.ts')).forceFrom(path, scenario));
  }
  return files;
}

function requestFrom(scenario: Scenario, flags: SimulateFlags, files: Files): SetupRequest {
  const { force: names = scenario.defaultForces, bot = ['quick'], option = [] } = flags;
  const forces = names.map((name) => files.get(name)?.force ?? name);
  const bots = bot.map((name) => named('bot', name, BOT_NAMES, String));
  if (bots.length > 1 && bots.length !== forces.length) {
    throw new InputError(
      `Give --bot once, or once per side; it came ${bots.length} times, for ${forces.length} sides.`,
    );
  }
  return {
    scenario: scenario.id,
    seed: flags.seed,
    game: flags.first,
    options: Object.fromEntries(option.map(keyAndValue)),
    seats: forces.map((force, seat) => ({ force, player: bots[seat] ?? bots[0]! })),
  };
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw fileError(path, error);
  });
}

async function run(job: Job, workers: number): Promise<Summary> {
  const stop = new AbortController();
  // Not `once`: under npx, one Ctrl-C arrives twice.
  process.on('SIGINT', () => stop.abort());
  const progress = new ProgressLine(job.batch.games);
  try {
    const onProgress = (games: number): void => progress.show(games);
    const tally = await runJob(job, workers, { signal: stop.signal, onProgress });
    return summarise(job.batch, tally, progress.seconds);
  } finally {
    progress.clear();
  }
}

function summaryLines(title: string, summary: Summary): string[] {
  const { notes, tables } = findingsOf(summary);
  const width = Math.max(...tables.flatMap(({ rows }) => rows.map((row) => row.label.length))) + 2;
  const line = (label: string, games: string, share: string, interval: string): string =>
    label.padEnd(width) + games.padStart(9) + share.padStart(9) + interval.padStart(18);
  return [
    title,
    ...notes,
    ...tables.flatMap((table) => [
      '',
      line(table.title, 'games', 'share', '95% interval'),
      ...table.rows.map(({ label, count, share, interval }) =>
        line(`  ${label}`, String(count), percent(share), intervalText(interval)),
      ),
    ]),
  ];
}

export async function simulate(name: string, flags: SimulateFlags): Promise<void> {
  const { games, swap, records, report } = flags;
  const module = isPath(name) ? name : undefined;
  const catalogue = await catalogueWith(module);
  const scenario = module ? catalogue.scenarios[0]! : findScenario(name, catalogue);
  const files = await filesAmong(flags.force ?? [], scenario);
  const setup = resolveSetup(requestFrom(scenario, flags, files), catalogue);
  // Before the games, so that a bad path does not waste a long run.
  if (records !== undefined) await makeFolder(records);
  if (report !== undefined) await makeFolder(dirname(report));
  // After every check, so that bad usage still gets one line alone.
  for (const { notices } of files.values()) notices.forEach(notify);

  const summary = await run({ batch: { setup, games, swap }, module, records }, flags.workers);
  if (flags.json) printJson(summary);
  else print(summaryLines(scenario.title, summary));
  if (summary.interrupted) process.exitCode = EXIT.interrupted;
  for (const { seed, game, message } of summary.failures) {
    complain(`Game ${game} of seed ${seed} threw ${message}`, EXIT.brokenRules);
  }
  if (report !== undefined) {
    await writeFile(report, reportPage(scenario.title, summary)).catch((error: unknown) => {
      throw fileError(report, error);
    });
  }
}
