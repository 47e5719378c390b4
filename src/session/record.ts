import type { GameEvent } from '../engine/event.ts';
import { Random } from '../engine/random.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import type { Setup } from './setup.ts';

export const FORMAT = 'wyrdtable-game';
/** Goes up when the layout of a record changes. */
export const FORMAT_VERSION = 1;
/** Goes up when the same inputs would give a different game. */
export const RULES_VERSION = 2;

export interface RollInput {
  readonly kind: 'roll';
  readonly rule: string;
  /** The model or the seat that rolled. */
  readonly actor: string | number | null;
  readonly sides: number;
  readonly faces: readonly number[];
}

export interface AnswerInput {
  readonly kind: 'answer';
  readonly rule: string;
  /** The seat that answered. */
  readonly actor: number;
  /** The kind of decision. */
  readonly question: string;
  readonly answer: unknown;
  /** Online: the scenery's generator from this answer on, which no earlier record foretells. */
  readonly scenery?: readonly number[];
}

/** What a step did not control, tagged so that running it again can tell if it has gone astray. */
export type Input = RollInput | AnswerInput;

/** How many inputs and events a game had at some moment. */
export interface Extent {
  readonly inputs: number;
  readonly events: number;
}

/** The start of a step. Never changed once made, so records and the undo trail share it. */
export interface Snapshot<State> extends Extent {
  readonly state: State;
  readonly scenery: readonly number[];
}

/** Where a game stands: a step, and the generators that do not go back when it is run again. */
export interface Position<State> {
  readonly step: Snapshot<State>;
  readonly dice: readonly number[];
  readonly bots: readonly number[];
  /** What a searching bot last kept. The bot checks it before it follows it. */
  readonly plan?: unknown;
}

/** A prompt that can be gone back to. */
export type Mark<State> = Position<State> & Extent;

/** A saved game, as plain data. Resuming reads the step; watching reads the events. */
export interface GameRecord<State extends Progress = Progress> extends Position<State> {
  readonly format: typeof FORMAT;
  readonly formatVersion: number;
  readonly rulesVersion: number;
  readonly setup: Setup;
  readonly inputs: readonly Input[];
  readonly events: readonly GameEvent[];
  /** People's prompts since the last roll, oldest first. An exported file has none. */
  readonly trail?: readonly Mark<State>[];
}

export const HEADER = {
  format: FORMAT,
  formatVersion: FORMAT_VERSION,
  rulesVersion: RULES_VERSION,
} as const;

/** Every way of playing starts here, which is what makes a seed the same game in all of them. */
export function openingPosition<State extends Progress>(
  scenario: Scenario<State>,
  { seed, game, options, seats }: Setup,
): Position<State> {
  const forces = seats.map((seat) => seat.force);
  return {
    step: {
      state: scenario.start(forces, options),
      scenery: Random.seeded(seed, game, 'terrain').state,
      inputs: 0,
      events: 0,
    },
    dice: Random.seeded(seed, game, 'dice').state,
    bots: Random.seeded(seed, game, 'bots').state,
  };
}
