import { sum } from '../engine/collections.ts';
import { InputError } from '../engine/errors.ts';
import type { Force, Options, Scenario } from '../engine/scenario.ts';
import { buildArmy } from '../fantasy/lists/army.ts';
import { modelsIn, problemsOf, ratingOf, totalOf } from '../mordheim/roster/index.ts';
import { unknownOf, warbandOf } from '../mordheim/roster/index.ts';
import type { RosterFile } from './own.ts';

// What the front ends ask of a roster, whichever game it is for.

export interface RosterReport {
  readonly name: string;
  readonly list: string;
  readonly models: number;
  /** At list prices, in gold crowns or points. */
  readonly cost: number;
  /** For a warband only. */
  readonly rating?: number;
  /** For an army only: its units and characters. */
  readonly units?: number;
  /** For an army only: what its file says that the unknown things cost. It is part of `cost`. */
  readonly unknownCost?: number;
  /** The rules that it breaks. It plays all the same. */
  readonly problems: readonly { readonly message: string }[];
  readonly unknown: readonly string[];
}

export interface CheckTerms {
  /** A warband is also held to the rules for a new one. */
  readonly starting?: boolean | undefined;
  readonly houseRules?: Options | undefined;
}

export function unknownIn(file: RosterFile): string[] {
  if (file.kind === 'warband') return unknownOf(file.roster);
  return [...new Set(file.unmatched?.map(({ name }) => name))];
}

export function checkRoster(file: RosterFile, terms: CheckTerms = {}): RosterReport {
  const unknown = unknownIn(file);
  if (file.kind === 'army') {
    const { army, unmatched = [] } = file;
    const { regiments, cost, problems } = buildArmy({ ...army, unmatched });
    return {
      name: army.name,
      list: army.list,
      units: army.entries.length,
      models: sum(regiments, ({ models }) => models.length),
      cost,
      unknownCost: sum(unmatched, (each) => each.cost),
      problems,
      unknown,
    };
  }
  const { roster } = file;
  return {
    name: roster.name,
    list: roster.list,
    models: modelsIn(roster.members),
    cost: totalOf(roster, terms).cost,
    rating: ratingOf(roster),
    problems: problemsOf(roster, terms),
    unknown,
  };
}

/** The roster as a side in this scenario, whatever rules it breaks. Throws an InputError if it cannot be one. */
export function forceOf(
  file: RosterFile,
  id: string,
  { title, forces }: Pick<Scenario, 'title' | 'forces'>,
): Force {
  if (!forces.some((force) => (file.kind === 'army' ? 'entries' : 'cards') in force)) {
    const what = file.kind === 'army' ? 'a Fantasy Battle army' : 'a Mordheim warband';
    throw new InputError(`This is ${what}, which cannot play ${title}.`);
  }
  const force =
    file.kind === 'army'
      ? { ...file.army, id, ...(file.unmatched?.length && { unmatched: file.unmatched }) }
      : warbandOf(file.roster, id);
  const fighters = 'cards' in force ? force.cards : buildArmy(force).regiments;
  if (fighters.length === 0) throw new InputError('The roster has nobody fit to fight.');
  return force;
}
