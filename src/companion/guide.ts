import type { Context } from '../engine/context.ts';
import type { Reminder } from '../engine/reminders.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import type { StepDescription } from '../engine/set-up.ts';
import type { Setup } from '../session/index.ts';
import type { TableMap } from '../table/map.ts';

export type { Reminder };

/** Something that the players tell the referee of. It acts on the state that it was listed for. */
export interface Deed<State> {
  /** Tells it from the other deeds of its model, or of the table. Stored games name it. */
  readonly id: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** What it takes, in a word or two. */
  readonly hint?: string | undefined;
  /** What the log calls it, if its label is not enough. */
  readonly title?: string;
  perform(ctx: Context<State>): void;
}

/** The groups that a screen sets apart from the rest. */
export const GROUPS = {
  onward: 'Onward',
  corrections: 'Put something right',
  ending: 'End the game',
} as const;

/** The id of the table's deed that goes on to whatever comes next. */
export const NEXT = 'next';

/** Something to keep an eye on, such as how far anyone can see. */
export interface Notice {
  readonly label: string;
  readonly value: string;
}

export interface TableState extends Progress {
  side: number;
  setUpSteps: number;
}

/** How one scenario is refereed at a real table. Its state is the full game's, without positions. */
export interface Guide<State extends TableState = TableState> {
  readonly scenario: Scenario<State>;
  /** The players name it and know its rules, so it has no map and no sheet. */
  readonly isNamed?: true;
  readonly phases: readonly string[];
  /** The set-up. Ticking a line off plays it. */
  checklist(): readonly StepDescription[];
  start(setup: Setup): State;
  /** How many lines of the checklist are ticked off. */
  ticked(state: State): number;
  /** A model's, or with no `who` the table's. */
  deeds(state: State, who: string | null, setup: Setup): Deed<State>[];
  /** Does a deed, and plays on until the players are needed. */
  play(state: State, deed: Deed<State>, ctx: Context<State>): void;
  /** For the present phase: the scenario's reminders, and those of the models' own rules. */
  due(state: State): Reminder[];
  notices(state: State): Notice[];
  /** The table as far as the referee knows it. Before the game, that is the set-up map. */
  plan(state: State): TableMap;
}

export function dueAmong<State>(
  reminders: readonly Reminder<State>[],
  phase: string,
  state: State,
): Reminder[] {
  return reminders.filter(
    (each) => each.phase === phase && !each.isPlayed && (each.when?.(state) ?? true),
  );
}
