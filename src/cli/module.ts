import { access } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { Scenario } from '../engine/scenario.ts';
import { catalogue } from '../session/catalogue.ts';
import { InputError } from '../engine/errors.ts';
import type { Catalogue } from '../session/setup.ts';
import { fileError } from './output.ts';

const scenarioShape = z.object({
  // It goes into the names of record files.
  id: z.string().regex(/^[\w-]+$/),
  title: z.string(),
  options: z.array(z.object({ key: z.string(), values: z.array(z.string()).min(1) })),
  seats: z.object({ min: z.int(), max: z.int() }),
  forces: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
  defaultForces: z.array(z.string()),
  stateShape: z.object({ safeParse: z.function() }),
  start: z.function(),
  step: z.function(),
  clone: z.function(),
  scene: z.function(),
});

async function importScenario(path: string): Promise<Scenario> {
  await access(path);
  const module = (await import(pathToFileURL(path).href)) as { default: Scenario };
  const issue = scenarioShape.safeParse(module.default).error?.issues[0];
  if (!issue) return module.default;
  const where = ['default', ...issue.path].join('.');
  throw new InputError(`Its default export is not a scenario (${where}: ${issue.message}).`);
}

/** The built-in catalogue, with the module's scenario first if there is a module. */
export async function catalogueWith(path: string | undefined): Promise<Catalogue> {
  if (path === undefined) return catalogue;
  try {
    return { ...catalogue, scenarios: [await importScenario(path), ...catalogue.scenarios] };
  } catch (error) {
    throw fileError(path, error);
  }
}
