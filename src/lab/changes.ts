import { InputError, named } from '../engine/errors.ts';
import type { Force, Scenario } from '../engine/scenario.ts';
import {
  BOT_NAMES,
  findScenario,
  resolveSetup,
  type Catalogue,
  type Setup,
  type SetupRequest,
} from '../session/setup.ts';

/** A new value for one of the `variablesOf` a set-up. A force may be given whole. */
export interface Change {
  readonly key: string;
  readonly value: string | Force;
}

/** Something that a comparison or a sweep can vary. */
export interface Variable {
  readonly key: string;
  readonly name: string;
  readonly of: 'option' | 'scenario' | 'force' | 'bot';
  /** The one seat concerned, if it is not all of them. */
  readonly seat?: number;
  /** What a sweep tries unless it is told. */
  readonly values: readonly string[];
}

/** Scenarios of one game share their ready-made forces. */
function ofTheSameGame({ forces }: Scenario, { scenarios }: Catalogue): string[] {
  return scenarios
    .filter((other) => other.forces.some((force) => forces.includes(force)))
    .map(({ id }) => id);
}

export function variablesOf(scenario: Scenario, sides: number, catalogue: Catalogue): Variable[] {
  const bySeat = (of: 'force' | 'bot', values: readonly string[]): Variable[] => [
    { key: of, name: `Every side’s ${of}`, of, values },
    ...Array.from({ length: sides }, (_, seat) => {
      return { key: `${of}${seat + 1}`, name: `Side ${seat + 1}’s ${of}`, of, seat, values };
    }),
  ];
  return [
    ...scenario.options.map(({ key, name, values }) => ({
      key,
      name,
      of: 'option' as const,
      values,
    })),
    {
      key: 'scenario',
      name: 'Scenario',
      of: 'scenario',
      values: ofTheSameGame(scenario, catalogue),
    },
    ...bySeat(
      'force',
      scenario.forces.map(({ id }) => id),
    ),
    ...bySeat('bot', BOT_NAMES),
  ];
}

export function findVariable(key: string, request: SetupRequest, catalogue: Catalogue): Variable {
  const scenario = findScenario(request.scenario, catalogue);
  const variables = variablesOf(scenario, request.seats.length, catalogue);
  return named('setting', key, variables, (variable) => variable.key);
}

function withChange(
  request: SetupRequest,
  { key: name, value }: Change,
  catalogue: Catalogue,
): SetupRequest {
  const { key, of, seat, values } = findVariable(name, request, catalogue);
  const seated = (change: Partial<SetupRequest['seats'][number]>): SetupRequest => ({
    ...request,
    seats: request.seats.map((old, i) => (i === (seat ?? i) ? { ...old, ...change } : old)),
  });
  if (of === 'force') return seated({ force: value });
  if (typeof value !== 'string') throw new InputError(`${key} takes a word, not a force.`);
  if (of === 'bot') return seated({ player: named('bot', value, values, String) });
  if (of === 'scenario') {
    const { id, options } = findScenario(
      named('scenario of this game', value, values, String),
      catalogue,
    );
    const has = ([given]: [string, string]): boolean =>
      options.some((option) => option.key.toLowerCase() === given.trim().toLowerCase());
    const kept = Object.entries(request.options ?? {}).filter(has);
    return { ...request, scenario: id, options: Object.fromEntries(kept) };
  }
  // Last, so that it wins over the same key in another letter case.
  const others = Object.entries(request.options ?? {}).filter(([given]) => given !== key);
  return { ...request, options: Object.fromEntries([...others, [key, value]]) };
}

const isScenario = ({ key }: Change): boolean => key.trim().toLowerCase() === 'scenario';

/** A change of scenario comes first, since the options on offer are its own. */
export function changed(
  request: SetupRequest,
  changes: readonly Change[],
  catalogue: Catalogue,
): SetupRequest {
  const inOrder = [...changes.filter(isScenario), ...changes.filter((each) => !isScenario(each))];
  const result = inOrder.reduce((sofar, change) => withChange(sofar, change, catalogue), request);
  const { options } = resolveSetup(result, catalogue);
  const keys = changes.map(({ key }) => findVariable(key, result, catalogue).key);
  const offered = findScenario(result.scenario, catalogue).options;
  for (const { key, name, onlyWith = {} } of offered) {
    const unmet = Object.entries(onlyWith).find(([other, value]) => options[other] !== value);
    if (unmet && keys.includes(key)) {
      const other = offered.find((option) => option.key === unmet[0])?.name ?? unmet[0];
      throw new InputError(`The option “${name}” matters only when “${other}” is ${unmet[1]}.`);
    }
  }
  return result;
}

/** What a set-up has under the keys of these changes: "shields=on", or in words "Better shields: on". */
export function labelOf(
  setup: Setup,
  changes: readonly Change[],
  catalogue: Catalogue,
  inWords = false,
): string {
  const scenario = findScenario(setup.scenario, catalogue);
  const keys = new Set(changes.map(({ key }) => key.trim().toLowerCase()));
  return variablesOf(scenario, setup.seats.length, catalogue)
    .filter(({ key }) => keys.has(key.toLowerCase()))
    .map(({ key, name, of, seat }) => {
      const lead = inWords ? `${name}: ` : `${key}=`;
      if (of === 'scenario') return scenario.title;
      if (of === 'option') return `${lead}${setup.options[key]}`;
      const seats = setup.seats.filter((_, i) => i === (seat ?? i));
      const values = seats.map(({ force, player }) => (of === 'bot' ? player : force.name));
      return lead + [...new Set(values)].join('/');
    })
    .join(', ');
}
