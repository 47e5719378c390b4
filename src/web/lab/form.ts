import { InputError } from '../../engine/errors.ts';
import type { Force, Options, Scenario } from '../../engine/scenario.ts';
import { variablesOf, type Change, type Variable } from '../../lab/changes.ts';
import {
  batchStudy,
  comparison,
  grid,
  sweep,
  USUAL_GAMES,
  USUAL_GAMES_A_PAIRING,
  usualGrid,
  type Study,
} from '../../lab/study.ts';
import { catalogue } from '../../session/catalogue.ts';
import { defaultOf } from '../../session/setup.ts';
import { Store } from '../common/store.ts';
import type { Offer } from '../home/forces.ts';
import type { SeatChoice } from '../home/SeatPicker.tsx';

/** A change as it is chosen on the page: a force is the key of an offer. */
export interface Choice {
  readonly key: string;
  readonly value: string;
}

export interface Form {
  readonly kind: Study['kind'];
  readonly seats: readonly SeatChoice[];
  readonly options: Options;
  readonly games: number;
  readonly gamesAPairing: number;
  readonly seed: number;
  readonly swap: boolean;
  readonly changes: readonly Choice[];
  readonly swept: string;
  readonly values: readonly string[];
  /** The keys of the offers in a grid. */
  readonly entrants: readonly string[];
}

/** By scenario, so that a form is as it was left. */
export const forms = new Store<Readonly<Record<string, Form>>>({});

export function variablesFor(scenario: Scenario, { seats }: Pick<Form, 'seats'>): Variable[] {
  return variablesOf(scenario, seats.length, catalogue);
}

/** A value other than the usual one, where there is one. */
export function choiceOf({ key, values }: Variable): Choice {
  return { key, value: values[1] ?? values[0]! };
}

/** The same force on every side, where that is allowed: then only the scenario is on trial. */
function usualForces(scenario: Scenario): readonly string[] {
  const { forces, defaultForces, options } = scenario;
  const first = forces.find(({ id }) => id === defaultForces[0])!;
  const usual = options.map((option) => [option.key, defaultOf(option, defaultForces.length)]);
  const refused = scenario.whyNot?.(
    Object.fromEntries(usual),
    defaultForces.map(() => first),
  );
  return refused ? defaultForces : defaultForces.map(() => first.id);
}

export function usualForm(scenario: Scenario): Form {
  const seats = usualForces(scenario).map((force) => ({ force, player: 'quick' }));
  const variable = variablesFor(scenario, { seats }).find(({ values }) => values.length > 1)!;
  return {
    ...{ kind: 'batch', seats, options: {}, seed: 1, swap: false },
    ...{ games: USUAL_GAMES, gamesAPairing: USUAL_GAMES_A_PAIRING },
    ...{ changes: [choiceOf(variable)], swept: variable.key, values: variable.values },
    entrants: usualGrid(scenario).map(({ id }) => id),
  };
}

/** Throws an InputError if the form is unfit. */
export function studyFrom(form: Form, scenario: Scenario, offers: readonly Offer[]): Study {
  const { kind, options, seed, swap, swept } = form;
  const variables = variablesFor(scenario, form);
  function forceOf(key: string): Force {
    const offer = offers.find((each) => each.key === key);
    if (!offer)
      throw new InputError('One of the chosen forces is no longer saved in this browser.');
    return offer.force;
  }
  function changeOf({ key, value }: Choice): Change {
    const isForce = variables.some((variable) => variable.key === key && variable.of === 'force');
    return { key, value: isForce ? forceOf(value) : value };
  }
  const seats = form.seats.map(({ force, player }) => ({ force: forceOf(force), player }));
  const request = { scenario: scenario.id, seed, options, seats };
  const plan = {
    request,
    swap,
    inWords: true,
    games: kind === 'grid' ? form.gamesAPairing : form.games,
  };
  if (kind === 'batch') return batchStudy(plan, catalogue);
  if (kind === 'comparison') return comparison(plan, form.changes.map(changeOf), catalogue);
  if (kind === 'grid') {
    const entered = offers.filter(({ key }) => form.entrants.includes(key));
    return grid(
      plan,
      entered.map(({ force }) => force),
      catalogue,
    );
  }
  const values = form.values.filter((value) => value.trim() !== '');
  return sweep(
    plan,
    swept,
    values.map((value) => changeOf({ key: swept, value }).value),
    catalogue,
  );
}
