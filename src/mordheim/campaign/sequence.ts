import { z } from 'zod';
import type { Context } from '../../engine/context.ts';
import { Refusal, reviewAnswer, type Decision, type Question } from '../../engine/decision.ts';
import { Dice } from '../../engine/dice.ts';
import type { About, Actor, Roll } from '../../engine/event.ts';
import { Random } from '../../engine/random.ts';

/** A roll's faces or a decision's answer, tagged with the rule that asked. */
export interface Input {
  readonly rule: string;
  readonly side: number;
  readonly value: unknown;
  /** No person gave it, so going back passes over it. */
  readonly automatic: boolean;
}

export const inputShape: z.ZodType<Input> = z.object({
  rule: z.string().max(100),
  side: z.int().min(0),
  value: z.unknown(),
  automatic: z.boolean(),
});

interface Wanted {
  readonly rule: string;
  readonly side: number;
  /** Why a value will not do. Changes nothing. */
  whyNot(value: unknown): string | undefined;
}

/** What the sequence is waiting for: the faces of some dice, or an answer. */
export type Need =
  | (Wanted & {
      readonly kind: 'roll';
      readonly about: About;
      readonly count: number;
      readonly sides: number;
    })
  | (Wanted & { readonly kind: 'decision'; readonly decision: Decision });

/** A roll or a ruling, as a game's witness gets it. */
export interface Happening {
  readonly about: About;
  readonly roll?: Roll | undefined;
}

export interface Run {
  /** Those that were used. Any from the first that no longer fits are dropped. */
  readonly inputs: readonly Input[];
  readonly log: readonly Happening[];
  /** Null once the sequence has finished. */
  readonly need: Need | null;
}

export interface SequenceContext<State> extends Context<State> {
  /** For rules with a state of their own, played out by one seat. `nameOf` names their models. */
  aside<Other>(state: Other, side: number, nameOf: (id: string) => string): Context<Other>;
}

/** Meets a need without a person, or gives undefined. `earlier` is every input so far. */
export type Supply = (need: Need, earlier: readonly Input[]) => unknown;

/** Unwinds the sequence. Not an Error, since no stack trace is wanted. */
class Suspension {
  readonly need: Need;

  constructor(need: Need) {
    this.need = need;
  }
}

function whyNotFaces(value: unknown, count: number, sides: number): string | undefined {
  if (!Array.isArray(value) || value.length !== count) {
    return `This roll takes ${count === 1 ? 'one die' : `${count} dice`}.`;
  }
  const shows = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
  return value.every(shows) ? undefined : `A D${sides} shows a whole number from 1 to ${sides}.`;
}

/** Runs some rules from their start on the inputs so far, until they finish or need another. */
export function runSequence<State>(
  state: State,
  rules: (state: State, ctx: SequenceContext<State>) => void,
  given: readonly Input[],
  supply?: Supply,
): Run {
  const inputs: Input[] = [];
  const log: Happening[] = [];
  let astray = false;

  function meet(need: Need): unknown {
    const { rule, side } = need;
    const old = astray ? undefined : given[inputs.length];
    if (old?.rule === rule && old.side === side && !need.whyNot(old.value)) {
      inputs.push(old);
      return old.value;
    }
    astray = true;
    const value = supply?.(need, inputs);
    if (value === undefined) throw new Suspension(need);
    const reason = need.whyNot(value);
    if (reason) throw new Error(`Illegal answer ${JSON.stringify(value)}: ${reason}`);
    inputs.push({ rule, side, value, automatic: true });
    return value;
  }

  function faces(count: number, sides: number, about: About): number[] {
    const side = about.who?.side ?? about.side ?? 0;
    const whyNot = (value: unknown): string | undefined => whyNotFaces(value, count, sides);
    const need: Need = { kind: 'roll', rule: about.rule.id, side, about, count, sides, whyNot };
    return [...(meet(need) as number[])];
  }

  function ask<S, D extends Decision, Answer, Plan>(
    asked: S,
    question: Question<S, D, Answer, Plan>,
    decision: D,
  ): Plan {
    let plan: Plan | undefined;
    const whyNot = (value: unknown): string | undefined => {
      const reviewed = reviewAnswer(question, asked, decision, value);
      if (reviewed instanceof Refusal) return reviewed.reason;
      plan = reviewed.plan;
      return undefined;
    };
    // The last value that `meet` checks is the one that it takes.
    meet({ kind: 'decision', rule: decision.rule, side: decision.side, decision, whyNot });
    return plan as Plan;
  }

  function contextOf<S>(own: S, told = (about: About) => about, side?: number): Context<S> {
    const note = (about: About, roll?: Roll): void => void log.push({ about: told(about), roll });
    return {
      dice: new Dice((count, sides, about) => faces(count, sides, told(about)), note),
      scenery: Random.seeded(0, 0, 'terrain'),
      note,
      ask: (question, decision) => ask(own, question, { ...decision, side: side ?? decision.side }),
    };
  }

  function aside<Other>(
    other: Other,
    side: number,
    nameOf: (id: string) => string,
  ): Context<Other> {
    const named = (actor?: Actor): Actor | undefined => actor && { id: nameOf(actor.id), side };
    const told = (about: About): About => ({
      ...about,
      side,
      who: named(about.who),
      whom: named(about.whom),
    });
    return contextOf(other, told, side);
  }

  try {
    rules(state, { ...contextOf(state), aside });
  } catch (thrown) {
    if (thrown instanceof Suspension) return { inputs, log, need: thrown.need };
    throw thrown;
  }
  return { inputs, log, need: null };
}
