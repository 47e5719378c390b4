import { InputError } from '../engine/errors.ts';
import type { Force, Options, Scenario } from '../engine/scenario.ts';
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
  return unknownOf(file.roster);
}

export function checkRoster(file: RosterFile, terms: CheckTerms = {}): RosterReport {
  const { roster } = file;
  return {
    name: roster.name,
    list: roster.list,
    models: modelsIn(roster.members),
    cost: totalOf(roster, terms).cost,
    rating: ratingOf(roster),
    problems: problemsOf(roster, terms),
    unknown: unknownIn(file),
  };
}

/** The roster as a side in this scenario, whatever rules it breaks. Throws an InputError if it cannot be one. */
export function forceOf(
  file: RosterFile,
  id: string,
  { title, forces }: Pick<Scenario, 'title' | 'forces'>,
): Force {
  if (!forces.some((force) => 'cards' in force)) {
    throw new InputError(`This is a Mordheim warband, and ${title} is not played with warbands.`);
  }
  const warband = warbandOf(file.roster, id);
  if (warband.cards.length === 0) throw new InputError('The warband has nobody fit to fight.');
  return warband;
}
