import type { z } from 'zod';
import type { Context, Sources } from './context.ts';
import type { Decision, Refusal } from './decision.ts';
import type { Override } from './override.ts';
import type { Random } from './random.ts';
import type { Reminder } from './reminders.ts';
import type { Rule, Rulebook, RuleTable } from './rule.ts';
import type { Scene } from './scene.ts';
import type { StepDescription } from './set-up.ts';

/** A warband or an army, as plain data. Each game adds its own fields. */
export interface Force {
  readonly id: string;
  readonly name: string;
  readonly description: string;
}

/** A setting offered before the game. The first value is the default. */
export interface ScenarioOption {
  readonly key: string;
  readonly name: string;
  readonly explanation: string;
  readonly values: readonly string[];
  /** Present if other values may be typed too: why one will not do. */
  readonly whyNot?: (value: string) => string | undefined;
  /** Something better than a text box: a `PlanEditor`, or the name of fields that its game's screen has. */
  readonly editor?: string | object;
  /** Its default, for a printed sheet, where that is several values. */
  readonly table?: RuleTable;
  /** It matters only while these other options have these values. */
  readonly onlyWith?: Options;
  /** Where the default depends on the number of sides. */
  readonly defaultFor?: (sides: number) => string;
}

export type Options = Readonly<Record<string, string>>;

export interface Result {
  /** Seats. Empty for a draw, or for a solo game that is lost. */
  readonly winners: readonly number[];
  /** The id of the rule that ended the game. */
  readonly rule: string;
  /** How it ended, in a sentence. */
  readonly summary: string;
  /** Each seat's part, in a scenario that has roles. */
  readonly roles?: readonly string[];
}

export interface Progress {
  /** Counts from 1, and is 0 during set-up. */
  round: number;
  result: Result | null;
}

/** A seat's giving up, for the state that was given. */
export interface Concession<State> {
  /** What it costs, for the player to read first. */
  readonly terms: string;
  /** The step that is under way cannot go on without him, whoever is being asked. */
  readonly endsStep: boolean;
  make(ctx: Context<State>): void;
}

/** All that sessions, simulations and front ends need in order to run a game. */
export interface Scenario<State extends Progress = Progress, F extends Force = Force> {
  readonly id: string;
  readonly title: string;
  /** Who wrote the printed scenario, and where it appeared. */
  readonly credit: string;
  readonly briefing: string;
  readonly howToWin: string;
  /** The scenario's own rules, for its briefing. */
  readonly rules: readonly Rule[];
  /** Those of its module whose ids other rules have too. See `withOwnRules`. */
  readonly ownRules?: Rulebook;
  /** The whole of the set-up, from mustering to the first turn. A state's `setUpSteps` counts them. */
  readonly setUp: readonly StepDescription[];
  /** What its own rules call for, in the order of the turn. */
  readonly reminders: readonly Reminder<State>[];
  readonly options: readonly ScenarioOption[];
  readonly seats: { readonly min: number; readonly max: number };
  /** Each seat's part, where the seat decides it. */
  readonly roles?: readonly string[];
  /** The ready-made forces, and the ids of those that play when nobody chooses. */
  readonly forces: readonly F[];
  readonly defaultForces: readonly string[];
  /** Where some ready-made forces are not official, and are left out of a grid unless asked for. */
  readonly isOfficial?: (force: Force) => boolean;
  /** Why this set-up cannot be played. */
  whyNot?(options: Options, forces: readonly F[]): string | undefined;
  /** Checks a state that was read from outside. */
  readonly stateShape: z.ZodType<State>;
  /** `options` has a value for every key. */
  start(forces: readonly F[], options: Options): State;
  /** Plays one short step, changing the state in place. */
  step(state: State, ctx: Context<State>): void;
  clone(state: State): State;
  /** Holds no object that a step changes in place. */
  scene(state: State): Scene;
  /** The rules whose events show a fact that the options keep hidden. Like a roll, they end Undo. */
  revealing?(options: Options): readonly Rule[];
  /** Asked only between steps. */
  override?(state: State, who: string): Override<State> | Refusal;
  /** Asked at any decision, anyone's, with the state as the waiting step has left it. */
  concession?(state: State, side: number): Concession<State> | Refusal;
}

/** Keeps nothing between calls, so a resumed game goes on as it would have. */
export type Bot<State extends Progress = Progress> = (
  state: State,
  decision: Decision,
  random: Random,
) => unknown;

/** What lets a bot look ahead. It holds nothing of the game's own dice. */
export interface Foresight<State extends Progress = Progress> {
  readonly scenario: Scenario<State>;
  /**
   * A state of the bot's own, as this step would leave it after `answer`. The rolls and answers
   * that follow within the step come from `sourcesFor`, which is handed that same state.
   */
  fork(answer: unknown, sourcesFor: (state: State) => Sources): State;
  /** What this seat last gave to `keep`. It is saved with the game, and may be out of date. */
  readonly plan?: unknown;
  /** Keeps a little plain data for this seat's later decisions. */
  readonly keep?: ((plan: unknown) => void) | undefined;
  /** How much of the thinking about this decision is done, from 0 to 1. */
  readonly progress?: ((share: number) => void) | undefined;
  /** Present when a player wants a hint: why this answer, in a sentence or two. */
  readonly explain?: ((reason: string) => void) | undefined;
}

export type SearchingBot<State extends Progress = Progress> = (
  state: State,
  decision: Decision,
  random: Random,
  foresight: Foresight<State>,
) => unknown;
