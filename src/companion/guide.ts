import type { Context } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import type { Setup } from '../session/index.ts';
import type { TableMap } from '../table/map.ts';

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

/** A line of the set-up checklist. Ticking it off plays it. */
export interface Chore<State> {
  readonly title: string;
  /** How to go about it here, where its rules do not say. */
  readonly hint?: string;
  readonly rules: readonly Rule[];
  perform?(state: State, ctx: Context<State>): void;
}

/** What a phase calls for. The numbers are in its rule. */
export interface Reminder<State = never> {
  readonly phase: string;
  readonly rule: Rule;
  readonly text: string;
  /** The referee plays it unasked, so only a printed sheet need tell of it. */
  readonly isPlayed?: true;
  /** If it is not always due. */
  when?(state: State): boolean;
}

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
  readonly phases: readonly string[];
  /** By seat, where the seat and no roll decides who attacks. */
  readonly roles?: readonly string[] | undefined;
  readonly checklist: readonly Chore<State>[];
  readonly reminders: readonly Reminder<State>[];
  start(setup: Setup): State;
  /** How many lines of the checklist are ticked off, where that is not `setUpSteps`. */
  ticked?(state: State): number;
  /** A model's, or with no `who` the table's. */
  deeds(state: State, who: string | null, setup: Setup): Deed<State>[];
  /** After every deed: the place to end the game. */
  settle(state: State, ctx: Context<State>): void;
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

/** Ticks off the next line of a checklist, and after the last one `begins` the game. */
export function nextChore<State extends TableState>(
  state: State,
  checklist: readonly Chore<State>[],
  begins: (ctx: Context<State>) => void,
): Deed<State> {
  const chore = checklist[state.setUpSteps];
  return {
    id: NEXT,
    group: GROUPS.onward,
    label: chore?.title ?? 'Begin the game',
    perform(ctx) {
      state.setUpSteps++;
      if (chore) chore.perform?.(state, ctx);
      else begins(ctx);
    },
  };
}
