import { InputError } from '../engine/errors.ts';
import type { Force, Options, Scenario } from '../engine/scenario.ts';
import {
  defaultOf,
  findScenario,
  resolveSetup,
  type Catalogue,
  type SetupRequest,
} from '../session/setup.ts';
import type { Batch } from './batch.ts';
import { changed, labelOf, type Change } from './changes.ts';

export const USUAL_GAMES = 1000;
export const USUAL_GAMES_A_PAIRING = 40;
const MOST_IN_A_SWEEP = 100;
const MOST_IN_A_GRID = 100;

/** What every kind of study starts from. */
export interface StudyRequest {
  readonly request: SetupRequest;
  /** For each setting. */
  readonly games?: number;
  readonly swap?: boolean;
  /** Settings are called by their names on the page, not by the keys of the command line. */
  readonly inWords?: boolean;
}

export interface Setting extends Batch {
  readonly label: string;
}

/** Batches that answer one question. Those of a comparison or a sweep play the same game numbers. */
export interface Study {
  readonly kind: 'batch' | 'comparison' | 'sweep' | 'grid';
  readonly title: string;
  /** The options that every setting has at other than their default. */
  readonly chosen: Options;
  /** The same by their names, if the plan asked for words. */
  readonly chosenInWords?: readonly string[];
  readonly settings: readonly Setting[];
}

function settingOf(label: string, plan: StudyRequest, catalogue: Catalogue): Setting {
  const { request, games = USUAL_GAMES, swap = false } = plan;
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new InputError(`The number of games must be a whole number from 1 up, not ${games}.`);
  }
  const setup = resolveSetup(request, catalogue);
  if (setup.seats.some(({ player }) => player === 'person')) {
    throw new InputError('A simulated game needs a bot in every seat.');
  }
  return { label, setup, games, swap };
}

function studyOf(
  kind: Study['kind'],
  settings: readonly Setting[],
  { inWords }: StudyRequest,
  catalogue: Catalogue,
): Study {
  const { scenario, options, seats } = settings[0]!.setup;
  const { title, options: offered } = findScenario(scenario, catalogue);
  const chosen = offered
    .filter((option) => options[option.key] !== defaultOf(option, seats.length))
    .filter(({ key }) => settings.every(({ setup }) => setup.options[key] === options[key]));
  return {
    kind,
    title,
    chosen: Object.fromEntries(chosen.map(({ key }) => [key, options[key]!])),
    ...(inWords && { chosenInWords: chosen.map(({ key, name }) => `${name}: ${options[key]}`) }),
    settings,
  };
}

export function batchStudy(plan: StudyRequest, catalogue: Catalogue): Study {
  return studyOf('batch', [settingOf('', plan, catalogue)], plan, catalogue);
}

/** A setting for each list of changes, named by what it has under those keys. */
function variations(
  plan: StudyRequest,
  lists: readonly (readonly Change[])[],
  catalogue: Catalogue,
): Setting[] {
  const settings = lists.map((changes) => {
    const request = changed(plan.request, changes, catalogue);
    const setting = settingOf('', { ...plan, request }, catalogue);
    return { ...setting, label: labelOf(setting.setup, lists.flat(), catalogue, plan.inWords) };
  });
  const setups = settings.map(({ setup }) => JSON.stringify(setup));
  const twin = settings.find((_, i) => setups.indexOf(setups[i]!) < i);
  if (twin) throw new InputError(`Two of the settings are the same: ${twin.label}.`);
  return settings;
}

/** The plan as it is, and with these changes. */
export function comparison(
  plan: StudyRequest,
  changes: readonly Change[],
  catalogue: Catalogue,
): Study {
  return studyOf('comparison', variations(plan, [[], changes], catalogue), plan, catalogue);
}

export function sweep(
  plan: StudyRequest,
  key: string,
  values: readonly Change['value'][],
  catalogue: Catalogue,
): Study {
  if (values.length < 2 || values.length > MOST_IN_A_SWEEP) {
    throw new InputError(`A sweep takes 2 to ${MOST_IN_A_SWEEP} values, not ${values.length}.`);
  }
  const settings = variations(
    plan,
    values.map((value) => [{ key, value }]),
    catalogue,
  );
  return studyOf('sweep', settings, plan, catalogue);
}

/** The official ready-made forces that make a fair grid: armies must be of one size. */
export function usualGrid({ forces, defaultForces, isOfficial }: Scenario): Force[] {
  const sizeOf = (force: Force | undefined): unknown => force && 'points' in force && force.points;
  const size = sizeOf(forces.find(({ id }) => id === defaultForces[0]));
  return forces.filter((force) => sizeOf(force) === size && (isOfficial?.(force) ?? true));
}

/**
 * Each force against every other that the scenario lets it meet, from both seats, under the first
 * seat's bot. Every pairing has game numbers of its own, so that a force's games are independent.
 */
export function grid(plan: StudyRequest, forces: readonly Force[], catalogue: Catalogue): Study {
  if (forces.length < 2 || forces.length > MOST_IN_A_GRID) {
    throw new InputError(`A grid takes 2 to ${MOST_IN_A_GRID} forces, not ${forces.length}.`);
  }
  const twin = forces.find(({ id }, i) => forces.findIndex((force) => force.id === id) < i);
  if (twin) throw new InputError(`${twin.name} is in the grid twice.`);
  const { request, games = USUAL_GAMES_A_PAIRING } = plan;
  const { player } = request.seats[0]!;
  const settings: Setting[] = [];
  let refusal: unknown;
  for (const pair of forces.flatMap((a, i) => forces.slice(i + 1).map((b) => [a, b]))) {
    const label = pair.map(({ name }) => name).join(' against ');
    const game = (request.game ?? 1) + settings.length * games;
    const seats = pair.map((force) => ({ force, player }));
    try {
      settings.push(
        settingOf(label, { request: { ...request, game, seats }, games, swap: true }, catalogue),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  const playing = new Set(settings.flatMap(({ setup }) => setup.seats.map(({ force }) => force)));
  if (playing.size < forces.length) throw refusal;
  return studyOf('grid', settings, plan, catalogue);
}
