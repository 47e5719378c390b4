import type { Decision } from '../../engine/decision.ts';
import type { About } from '../../engine/event.ts';
import type { Random } from '../../engine/random.ts';
import type { Bot, Progress } from '../../engine/scenario.ts';
import type { Plan } from './plan.ts';

/** Where a playout stopped, and what that is worth. */
export interface Outcome<State> {
  readonly state: State;
  readonly value: number;
}

/** The words of a hint. */
export interface Counsel<State> {
  /** What an answer does on the table, in a sentence or two. */
  why(state: State, decision: Decision, answer: unknown, plan: Plan | undefined): string;
  /** The plan that a player would most likely weigh against this one, named so as to follow "if you". */
  rivalTo(state: State, answer: unknown, plan: Plan): { plan: Plan; name: string } | undefined;
  /** How some playouts went on average, as a clause. */
  outlook(state: State, outcomes: readonly Outcome<State>[], side: number): string;
}

/** All that the search needs to know of a game. */
export interface Commander<State extends Progress> {
  /** Names the run of orders that one plan covers. Undefined for any other decision. */
  occasionOf(state: State, decision: Decision): string | undefined;
  /** The tactics that the whole force might follow, the usual one first. */
  doctrines(state: State, side: number): readonly string[];
  /** The tactics that each unit might follow in place of the force's. */
  variations(state: State, side: number): ReadonlyMap<string, readonly string[]>;
  /** Makes bots that carry out plans. Those from one staff may share their work. */
  staff(): (plan: Plan) => Bot<State>;
  /** How a side is expected to play where it has no plan. It must be fast. */
  readonly usual: Bot<State>;
  /** The answers worth comparing for a decision that no plan covers, the usual one first. */
  answersTo(state: State, decision: Decision, random: Random): readonly unknown[];

  /** Counts player turns. */
  turnOf(state: State): number;
  /** The turn at whose start a playout from here stops. */
  horizonOf(state: State): number;
  /** The steps of the game that may be played out for one plan. */
  budgetOf(state: State): number;
  /**
   * If this roll could end the game at a stroke, the chance that it does and what that is worth.
   * Playouts weigh such a roll and then throw ones, which must pass it.
   */
  suddenDeath?(
    state: State,
    about: About,
    side: number,
  ): { chance: number; value: number } | undefined;
  /** From -1, for a game that is lost, to 1. */
  appraise(state: State, side: number): number;
  readonly counsel: Counsel<State>;
}

/** Brings any lead to between -1 and 1, so that each further gain matters less. */
export function squashed(lead: number): number {
  return lead / Math.sqrt(1 + lead * lead);
}
