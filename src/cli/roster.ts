import type { Force, Scenario } from '../engine/scenario.ts';
import { checkRoster, FILE_LIMITS, forceOf, readRoster } from '../rosters/index.ts';
import type { ImportedRoster, RosterReport } from '../rosters/index.ts';
import { readUpTo } from './input.ts';
import { EXIT, fileError, print, printJson } from './output.ts';

export interface CheckFlags {
  readonly new?: boolean;
  readonly json?: boolean;
}

/** Puts the file's name to any error in reading it or in using it. */
async function withRoster<T>(path: string, use: (file: ImportedRoster) => T): Promise<T> {
  try {
    return use(readRoster(await readUpTo(path, FILE_LIMITS.bytes), path));
  } catch (error) {
    throw fileError(path, error);
  }
}

const UNKNOWN = 'Not known, and kept with no effect in play';

function reportLines(report: RosterReport): string[] {
  const { name, list, models, units, cost, unknownCost, rating, problems, unknown } = report;
  const section = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? ['', `${heading}:`, ...items.map((item) => `  ${item}`)] : [];
  const beyond = unknownCost ? `, of which ${unknownCost} for what is not known` : '';
  const messages = problems.map(({ message }) => message);
  return [
    `${name} (${list})`,
    units === undefined
      ? `${models} models, ${cost} gold crowns, rating ${rating}`
      : `${units} units and characters, ${models} models, ${cost} points${beyond}`,
    ...(messages.length > 0 ? section('Rules that it breaks', messages) : ['It breaks no rule.']),
    ...section(UNKNOWN, unknown),
  ];
}

export async function check(path: string, flags: CheckFlags): Promise<void> {
  const report = await withRoster(path, (file) => checkRoster(file, { starting: flags.new }));
  if (flags.json) printJson(report);
  else print(reportLines(report));
  if (report.problems.length > 0) process.exitCode = EXIT.brokenRules;
}

export interface FileForce {
  readonly force: Force;
  /** A roster that breaks a rule still plays, and these say so. */
  readonly notices: readonly string[];
}

export function forceFrom(path: string, scenario: Scenario): Promise<FileForce> {
  return withRoster(path, (file) => {
    const { problems, unknown } = checkRoster(file);
    const notices = problems.map(
      ({ message }) => `${path} breaks a rule, and plays anyway: ${message}`,
    );
    if (unknown.length > 0) notices.push(`${path}: ${UNKNOWN}: ${unknown.join(', ')}.`);
    return { force: forceOf(file, path, scenario), notices };
  });
}
