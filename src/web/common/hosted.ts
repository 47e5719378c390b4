import type { Scenario } from '../../engine/scenario.ts';
import { catalogue } from '../../session/catalogue.ts';
import { withScenarios } from '../../session/setup.ts';

/** The built code, of the page and of its workers, is one folder below the app. */
const APP = new URL(/* @vite-ignore */ '../', import.meta.url);

async function addHosted(): Promise<void> {
  const paths = (await (await fetch(new URL('scenarios.json', APP))).json()) as string[];
  if (paths.length === 0) return;
  Object.assign(globalThis, { wyrdtableEntries: (await import('./entries.ts')).entries });
  const modules = await Promise.all(
    paths.map((path) => import(/* @vite-ignore */ new URL(path, APP).href)),
  );
  const own = modules.map((module: { default: Scenario }) => module.default);
  Object.assign(catalogue, withScenarios(catalogue, own));
}

/** Settles once the catalogue has the scenarios that the host added with `serve --scenario`. */
export const hosted = addHosted();
