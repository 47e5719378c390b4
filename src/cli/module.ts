import { once } from 'node:events';
import { access } from 'node:fs/promises';
import { isMainThread } from 'node:worker_threads';
import { z } from 'zod';
import { withOwnRules } from '../engine/own-rules.ts';
import { beginModule } from '../engine/rule.ts';
import type { Scenario } from '../engine/scenario.ts';
import { CLUB_PACKS } from '../mordheim/lists/club.ts';
import { catalogue } from '../session/catalogue.ts';
import { InputError, named } from '../engine/errors.ts';
import { findScenario, withScenarios, type Catalogue } from '../session/setup.ts';
import { fileError, notify } from './output.ts';

const scenarioShape = z.object({
  // It goes into the names of record files.
  id: z.string().regex(/^[\w-]+$/),
  title: z.string(),
  options: z.array(z.object({ key: z.string(), values: z.array(z.string()).min(1) })),
  seats: z.object({ min: z.int(), max: z.int() }),
  forces: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })).min(1),
  defaultForces: z.array(z.string()),
  stateShape: z.object({ safeParse: z.function() }),
  start: z.function(),
  step: z.function(),
  clone: z.function(),
  scene: z.function(),
});

/** Once nothing else is left to run, Node would exit in silence. */
async function stall(signal: AbortSignal): Promise<never> {
  await once(process, 'beforeExit', { signal });
  throw new InputError('It never finishes loading: it awaits something that never comes.');
}

async function load(url: string): Promise<{ default?: Scenario }> {
  const loading = new AbortController();
  try {
    return (await Promise.race([import(url), stall(loading.signal)])) as { default?: Scenario };
  } finally {
    loading.abort();
  }
}

function checked(scenario: Scenario | undefined): Scenario {
  const issue = scenarioShape.safeParse(scenario).error?.issues[0];
  if (issue) {
    const where = ['default', ...issue.path].join('.');
    throw new InputError(`Its default export is not a scenario (${where}: ${issue.message}).`);
  }
  const { defaultForces, forces } = scenario!;
  for (const name of defaultForces) named('default force', name, forces, ({ id }) => id);
  return withOwnRules(scenario!);
}

/** A user's module, which has a scenario, or lists and hired swords, or both. */
export interface Module {
  /** That of its scenario, or else of its first list. */
  readonly id: string;
  readonly scenario?: Scenario;
}

async function importModule(path: string): Promise<Module> {
  await access(path);
  const { bundle } = await import('./bundle.ts');
  const code = `${await bundle(path, 'node')}\n//# sourceURL=${encodeURI(path)}`;
  const before = CLUB_PACKS.length;
  beginModule();
  const { default: given } = await load(`data:text/javascript,${encodeURIComponent(code)}`);
  const packs = CLUB_PACKS.slice(before);
  const taken = packs.flatMap(({ replaces }) => replaces).map((id) => `"${id}"`);
  if (taken.length > 0 && isMainThread)
    notify(`${path} replaces ${taken.join(', ')} in every game. To keep both, use other ids.`);
  if (packs[0] && !given?.step) return { id: packs[0].id };
  const scenario = checked(given);
  return { id: scenario.id, scenario };
}

/** No scenario's id has a dot or a slash. */
export function isPath(name: string): boolean {
  return /[./\\]/.test(name);
}

const loaded = new Map<string, Promise<Module>>();

/** A thread loads a module once, however many parts of a batch it plays. */
export function moduleAt(path: string): Promise<Module> {
  const module =
    loaded.get(path) ??
    importModule(path).catch((error: unknown) => {
      throw fileError(path, error);
    });
  loaded.set(path, module);
  return module;
}

/** The modules' scenarios first, and then the built-in ones whose ids they have not taken. */
export async function catalogueWith(paths: readonly string[] = []): Promise<Catalogue> {
  const own: Scenario[] = [];
  // One at a time, so that it is plain which defines each rule.
  for (const path of new Set(paths)) {
    const { scenario } = await moduleAt(path);
    if (scenario) own.push(scenario);
  }
  return withScenarios(catalogue, own);
}

/** The scenario that a command names by its id or its path, with the modules that it takes. */
export async function scenarioNamed(
  name: string,
  others: readonly string[] = [],
): Promise<{ scenario: Scenario; catalogue: Catalogue; modules: readonly string[] }> {
  const modules = isPath(name) ? [...others, name] : others;
  const all = await catalogueWith(modules);
  const scenario = isPath(name) ? (await moduleAt(name)).scenario : findScenario(name, all);
  if (!scenario)
    throw fileError(name, new InputError('It has no scenario. Give a list with --module.'));
  return { scenario, catalogue: all, modules };
}
