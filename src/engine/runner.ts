// Rules are plain functions, so they wait for a person by being unwound, and go on by being run
// again from their start on the inputs so far. Sessions, sequences and the referee all run them so.
import type { Context } from './context.ts';
import { Refusal, reviewAnswer, type Decision, type Question } from './decision.ts';
import { Dice } from './dice.ts';
import type { About, Witness } from './event.ts';
import type { Random } from './random.ts';

/** A value that will do: as it is to be stored, and as the rule gets it. */
export interface Accepted {
  readonly answer: unknown;
  readonly plan: unknown;
}

interface Wanted {
  readonly rule: string;
  readonly side: number;
  /** Changes nothing. */
  readonly check: (value: unknown) => Accepted | Refusal;
}

export interface RollNeed extends Wanted {
  readonly kind: 'roll';
  readonly about: About;
  readonly count: number;
  readonly sides: number;
}

export interface DecisionNeed extends Wanted {
  readonly kind: 'decision';
  readonly decision: Decision;
}

/** What the rules cannot go on without: the faces of some dice, or an answer. */
export type Need = RollNeed | DecisionNeed;

/** Why a value will not meet a need. */
export function whyNotMeet(need: Need, value: unknown): string | undefined {
  const checked = need.check(value);
  return checked instanceof Refusal ? checked.reason : undefined;
}

function checkFaces(value: unknown, count: number, sides: number): Accepted | Refusal {
  if (!Array.isArray(value) || value.length !== count)
    return new Refusal(`This roll takes ${count === 1 ? 'one die' : `${count} dice`}.`);
  return value.every((face: number) => Number.isInteger(face) && face >= 1 && face <= sides)
    ? { answer: value, plan: [...(value as number[])] }
    : new Refusal(`A D${sides} shows a whole number from 1 to ${sides}.`);
}

/** Where a run's inputs come from and its events go. Either function may throw a Stop. */
export interface Recording {
  /** Gives the plan of a recorded value, or of a new one. */
  readonly meet: (need: Need) => unknown;
  readonly witness: Witness;
}

export function recordedContext<State>(
  state: State,
  scenery: Random,
  { meet, witness }: Recording,
): Context<State> {
  function faces(count: number, sides: number, about: About): number[] {
    const side = about.who?.side ?? about.side ?? 0;
    const check = (value: unknown): Accepted | Refusal => checkFaces(value, count, sides);
    return meet({
      kind: 'roll',
      rule: about.rule.id,
      side,
      about,
      count,
      sides,
      check,
    }) as number[];
  }
  function ask<D extends Decision, Answer, Plan>(
    question: Question<State, D, Answer, Plan>,
    decision: D,
  ): Plan {
    const { rule, side } = decision;
    const check = (value: unknown): Accepted | Refusal =>
      reviewAnswer(question, state, decision, value);
    return meet({ kind: 'decision', rule, side, decision, check }) as Plan;
  }
  return { dice: new Dice(faces, witness), scenery, note: witness, ask };
}

/** Thrown to unwind the rules. Not an Error, since a stack trace would cost more than the step. */
export class Stop<Reason> {
  readonly reason: Reason;

  constructor(reason: Reason) {
    this.reason = reason;
  }
}

/** Gives null if the rules finish, or else the reason of the Stop that their recording threw. */
export function runUntilStopped<Reason>(play: () => void): Reason | null {
  try {
    play();
    return null;
  } catch (thrown) {
    if (thrown instanceof Stop) return thrown.reason as Reason;
    throw thrown;
  }
}
