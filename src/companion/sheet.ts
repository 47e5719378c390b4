import type { Rule, RuleTable } from '../engine/rule.ts';
import type {
  Bot,
  Force,
  Options,
  Progress,
  Scenario,
  ScenarioOption,
} from '../engine/scenario.ts';
import { UNDESCRIBED, type StepDescription } from '../engine/set-up.ts';
import { BATTLE_OPTIONS } from '../mordheim/battle/options.ts';
import { TERRAIN_OPTION } from '../mordheim/battle/scenery.ts';
import { defaultOf, resolveOptions, type Catalogue } from '../session/setup.ts';
import { mapOf, type MappedStep, type TableMap } from '../table/map.ts';
import { rehearse, type SettingUp } from './rehearsal.ts';

/** Something for the players to agree on before the game. */
export interface Agreement {
  readonly name: string;
  readonly explanation: string;
  readonly usual: string;
  readonly others: readonly string[];
}

/** All that players need of a scenario, for its briefing and its printed sheet. */
export interface ScenarioSheet {
  readonly map: TableMap;
  readonly steps: readonly StepDescription[];
  /** Only those in which the scenario calls for something. */
  readonly phases: readonly { readonly phase: string; readonly texts: readonly string[] }[];
  /** Those that no step gives, each once. */
  readonly rules: readonly Rule[];
  readonly choices: readonly Agreement[];
  /** Of options that are a table of values, such as victory points. */
  readonly tables: readonly { readonly name: string; readonly table: RuleTable }[];
}

/** These are the same in every scenario, or say how the app plays. */
const COMMON_OPTIONS = [...BATTLE_OPTIONS, TERRAIN_OPTION];

const PLAINLY: Options = { false: 'no', true: 'yes' };

function choiceOf(option: ScenarioOption, sides: number): Agreement {
  const plain = (value: string): string => PLAINLY[value] ?? value;
  const usual = defaultOf(option, sides);
  const others = option.values.filter((value) => value !== usual).map(plain);
  return { name: option.name, explanation: option.explanation, usual: plain(usual), others };
}

/** Two of the ready-made forces, or as near to two as the scenario takes. */
function usualForces({ seats, forces, defaultForces }: Scenario): Force[] {
  const length = Math.min(Math.max(2, seats.min), seats.max);
  const usual = defaultForces.flatMap((id) => forces.filter((force) => force.id === id));
  return Array.from({ length }, (_, seat) => usual[seat % usual.length]!);
}

/** A part of a rule repeats its wording. */
function unlessTold(told: Set<string>, rules: readonly Rule[]): Rule[] {
  return rules.filter(({ explanation }) => !told.has(explanation) && told.add(explanation));
}

/** A scenario's set-up, with each bare step described by playing it on `state`. */
export function stepsOf(
  scenario: Scenario,
  { bots }: Pick<Catalogue, 'bots'>,
  state = scenario.start(
    usualForces(scenario),
    resolveOptions({}, scenario, usualForces(scenario).length),
  ),
): readonly MappedStep<Progress>[] {
  return scenario.setUp.some(({ title }) => title === UNDESCRIBED.title)
    ? rehearse(scenario as Scenario<SettingUp>, state as SettingUp, bots.quick as Bot)
    : scenario.setUp;
}

export function sheetOf(
  scenario: Scenario,
  { bots }: Pick<Catalogue, 'bots'>,
  forces: readonly Force[] = usualForces(scenario),
  chosen: Options = {},
): ScenarioSheet {
  const state = scenario.start(forces, resolveOptions(chosen, scenario, forces.length));
  const setUp = stepsOf(scenario, { bots }, state);
  const told = new Set([scenario.howToWin]);
  // Mustering and beginning go without saying, as does a step that shows no sign of itself.
  const steps = setUp
    .filter(({ title, rules }, i) =>
      i === 0 || i === setUp.length - 1 ? rules.length > 0 : title !== UNDESCRIBED.title,
    )
    .map((step) => ({ ...step, rules: unlessTold(told, step.rules) }));
  const own = scenario.options.filter((option) => !COMMON_OPTIONS.includes(option));
  return {
    map: mapOf({ ...scenario, setUp }, state),
    steps,
    phases: [...new Set(scenario.reminders.map(({ phase }) => phase))].map((phase) => ({
      phase,
      texts: scenario.reminders.filter((each) => each.phase === phase).map(({ text }) => text),
    })),
    rules: unlessTold(told, scenario.rules),
    choices: own
      .filter(({ editor, onlyWith }) => !editor && !onlyWith)
      .map((option) => choiceOf(option, forces.length)),
    tables: own.flatMap(({ name, table }) => (table ? { name, table } : [])),
  };
}
