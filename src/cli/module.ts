import { once } from 'node:events';
import { access } from 'node:fs/promises';
import { z } from 'zod';
import { withOwnRules } from '../engine/own-rules.ts';
import type { Scenario } from '../engine/scenario.ts';
import { catalogue } from '../session/catalogue.ts';
import { InputError, named } from '../engine/errors.ts';
import { withScenarios, type Catalogue } from '../session/setup.ts';
import { fileError } from './output.ts';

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

async function load(url: string): Promise<{ default: Scenario }> {
  const loading = new AbortController();
  try {
    return (await Promise.race([import(url), stall(loading.signal)])) as { default: Scenario };
  } finally {
    loading.abort();
  }
}

async function importScenario(path: string): Promise<Scenario> {
  await access(path);
  const { bundle } = await import('./bundle.ts');
  const code = `${await bundle(path, 'node')}\n//# sourceURL=${encodeURI(path)}`;
  const url = `data:text/javascript,${encodeURIComponent(code)}`;
  const module = await load(url);
  const issue = scenarioShape.safeParse(module.default).error?.issues[0];
  if (issue) {
    const where = ['default', ...issue.path].join('.');
    throw new InputError(`Its default export is not a scenario (${where}: ${issue.message}).`);
  }
  const { defaultForces, forces } = module.default;
  for (const name of defaultForces) named('default force', name, forces, ({ id }) => id);
  return withOwnRules(module.default);
}

/** No scenario's id has a dot or a slash. */
export function isPath(name: string): boolean {
  return /[./\\]/.test(name);
}

const loaded = new Map<string, Promise<Scenario>>();

/** A thread loads a module once, however many parts of a batch it plays. */
export function scenarioAt(path: string): Promise<Scenario> {
  const scenario =
    loaded.get(path) ??
    importScenario(path).catch((error: unknown) => {
      throw fileError(path, error);
    });
  loaded.set(path, scenario);
  return scenario;
}

/** The modules' scenarios first, and then the built-in ones whose ids they have not taken. */
export async function catalogueWith(paths: string | readonly string[] = []): Promise<Catalogue> {
  const own: Scenario[] = [];
  // One at a time, so that it is plain which defines each rule.
  for (const path of [paths].flat()) own.push(await scenarioAt(path));
  return withScenarios(catalogue, own);
}
