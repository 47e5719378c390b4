import { withOwnRules } from '../../engine/own-rules.ts';
import { allRules, beginModule } from '../../engine/rule.ts';
import type { Scenario } from '../../engine/scenario.ts';
import { CLUB_PACKS } from '../../mordheim/lists/club.ts';
import { catalogue } from '../../session/built-in.ts';
import { withScenarios } from '../../session/setup.ts';

/** The built code, of the page and of its workers, is one folder below the app. */
const APP = new URL(/* @vite-ignore */ '../', import.meta.url);

/** Unless the module has lists too, its scenario's sheet gets every rule that it defines, listed or not. */
async function load(path: string): Promise<Scenario[]> {
  const known = new Set(allRules());
  const packs = CLUB_PACKS.length;
  const url = new URL(path, APP).href;
  beginModule();
  const module = (await import(/* @vite-ignore */ url)) as { default?: Scenario };
  // Its lists have joined the game already.
  if (!module.default?.step) return [];
  const scenario = withOwnRules(module.default);
  if (CLUB_PACKS.length > packs) return [scenario];
  const defined = [...allRules(), ...(scenario.ownRules?.values() ?? [])].filter(
    (rule) => !known.has(rule),
  );
  return [{ ...scenario, rules: [...new Set([...scenario.rules, ...defined])] }];
}

async function addHosted(): Promise<Scenario[]> {
  const paths = (await (await fetch(new URL('scenarios.json', APP))).json()) as string[];
  if (paths.length === 0) return [];
  Object.assign(globalThis, { wyrdtableEntries: (await import('./entries.ts')).entries });
  const own: Scenario[] = [];
  for (const path of paths) own.push(...(await load(path)));
  Object.assign(catalogue, withScenarios(catalogue, own));
  return own;
}

/** The scenarios of the host's modules, once the catalogue has them and their lists. */
export const hosted = addHosted();
