import type {
  Force,
  Options,
  Progress,
  Scenario,
  ScenarioOption,
  SearchingBot,
} from '../engine/scenario.ts';
import { InputError, named } from '../engine/errors.ts';
import { withOwnRules } from '../engine/own-rules.ts';

export const BOT_NAMES = ['quick', 'strong', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const PLAYERS = ['person', ...BOT_NAMES] as const;
export type Player = (typeof PLAYERS)[number];

/** What the ids in a set-up or a record refer to. */
export interface Catalogue<State extends Progress = Progress> {
  readonly scenarios: readonly Scenario<State>[];
  readonly bots: Readonly<Record<BotName, SearchingBot<State>>>;
}

export interface Seat {
  /** The whole force, so that a save stands alone. */
  readonly force: Force;
  readonly player: Player;
}

/** The battle of a campaign that a game is played for. */
export interface CampaignTag {
  readonly id: string;
  readonly battle: string;
}

/** With the players' answers, this fixes a whole game. */
export interface Setup {
  readonly scenario: string;
  readonly seed: number;
  /** Which game of that seed, from 1. */
  readonly game: number;
  /** Has a value for every option of the scenario. */
  readonly options: Options;
  readonly seats: readonly Seat[];
  readonly campaign?: CampaignTag;
}

/** A set-up as a person gives it: names in any letter case, and defaults left out. */
export interface SetupRequest {
  readonly scenario: string;
  readonly seed: number;
  readonly game?: number;
  readonly options?: Options;
  readonly seats: readonly { readonly force: string | Force; readonly player: string }[];
  readonly campaign?: CampaignTag | undefined;
}

export function findScenario<State extends Progress>(
  id: string,
  { scenarios }: Catalogue<State>,
): Scenario<State> {
  return named('scenario', id, scenarios, (scenario) => scenario.id);
}

/** A host's own scenarios go first, each in place of any that has its id. */
export function withScenarios(catalogue: Catalogue, own: readonly Scenario[]): Catalogue {
  const rest = catalogue.scenarios.filter(({ id }) => !own.some((each) => each.id === id));
  return { ...catalogue, scenarios: [...own.map(withOwnRules), ...rest] };
}

export function resolveSetup<State extends Progress>(
  request: SetupRequest,
  catalogue: Catalogue<State>,
): Setup {
  const { seed, game = 1, options = {}, seats, campaign } = request;
  const scenario = findScenario(request.scenario, catalogue);
  const { min, max } = scenario.seats;
  if (seats.length < min || seats.length > max) {
    const wanted = min === max ? min : `${min} to ${max}`;
    throw new InputError(`${scenario.title} takes ${wanted} sides, not ${seats.length}.`);
  }
  const setup = {
    scenario: scenario.id,
    seed: wholeNumber('seed', seed, 0),
    game: wholeNumber('game number', game, 1),
    options: resolveOptions(options, scenario, seats.length),
    seats: seats.map(({ force, player }) => ({
      force:
        typeof force === 'string' ? named('force', force, scenario.forces, (f) => f.id) : force,
      player: named('player', player, PLAYERS, String),
    })),
    ...(campaign && { campaign }),
  };
  const reason = scenario.whyNot?.(
    setup.options,
    setup.seats.map(({ force }) => force),
  );
  if (reason) throw new InputError(reason);
  return setup;
}

export function defaultOf({ values, defaultFor }: ScenarioOption, sides: number): string {
  return defaultFor?.(sides) ?? values[0]!;
}

const LONGEST_VALUE = 1000;

function valueFor({ key, name, values, whyNot }: ScenarioOption, given: string): string {
  if (!whyNot) return named(`value for ${key}`, given, values, String);
  const value = given.trim();
  const reason =
    value.length > LONGEST_VALUE ? `It is over ${LONGEST_VALUE} characters.` : whyNot(value);
  if (reason) throw new InputError(`The option “${name}” will not do. ${reason}`);
  return value;
}

export function resolveOptions(
  given: Options,
  { options }: Pick<Scenario, 'options'>,
  sides: number,
): Options {
  const resolved = Object.fromEntries(
    options.map((option) => [option.key, defaultOf(option, sides)]),
  );
  for (const [name, value] of Object.entries(given)) {
    const option = named('option', name, options, ({ key }) => key);
    resolved[option.key] = valueFor(option, value);
  }
  return resolved;
}

function wholeNumber(what: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new InputError(`The ${what} must be a whole number from ${least} up, not ${value}.`);
}
