import { z } from 'zod';
import type { Context } from '../../engine/context.ts';
import {
  Refusal,
  reviewAnswer,
  type Choice,
  type Decision,
  type Question,
} from '../../engine/decision.ts';
import { Dice } from '../../engine/dice.ts';
import type { About, Actor, Roll } from '../../engine/event.ts';
import { Random } from '../../engine/random.ts';
import type { Rule } from '../../engine/rule.ts';

/** A roll's faces or a decision's answer, tagged with the rule that asked. */
export interface Input {
  readonly rule: string;
  readonly side: number;
  readonly value: unknown;
  /** No person gave it, so going back passes over it. */
  readonly automatic: boolean;
  /** The rules went another way before they came to it. It waits until its rule asks again. */
  readonly spare?: boolean | undefined;
}

export const inputShape: z.ZodType<Input> = z.object({
  rule: z.string().max(100),
  side: z.int().min(0),
  value: z.unknown(),
  automatic: z.boolean(),
  spare: z.boolean().optional(),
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
  /** Those that were used, in order. */
  readonly inputs: readonly Input[];
  /** Those that were given and have not been used. */
  readonly spare: readonly Input[];
  readonly log: readonly Happening[];
  /** Null once the sequence has finished. */
  readonly need: Need | null;
}

export interface SequenceContext<State> extends Context<State> {
  /** How many inputs have been used. */
  position(): number;
  /** True if the next of the given inputs is this rule's. */
  isNext(rule: Rule): boolean;
  /** True if the given inputs go on from here without this rule: it asked nothing when they were given. */
  hasGonePast(rule: Rule, side: number): boolean;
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

type Asker = Pick<Input, 'rule' | 'side'>;

export function isSameAsker(a: Asker, b: Asker): boolean {
  return a.rule === b.rule && a.side === b.side;
}

/** A new input takes the place of the spare one that would not do. */
export function spareAfter(spare: readonly Input[], input: Asker): Input[] {
  const replaced = spare.findIndex((each) => isSameAsker(each, input));
  return spare.filter((_, at) => at !== replaced);
}

/**
 * Runs some rules from their start on the inputs so far, until they finish or need another.
 * The rules or the warbands may have changed since the inputs were given. From the first that no
 * longer fits they are all spare, and each rule takes its own from among them, in order.
 */
export function runSequence<State>(
  state: State,
  rules: (state: State, ctx: SequenceContext<State>) => void,
  given: readonly Input[],
  supply?: Supply,
): Run {
  const inputs: Input[] = [];
  const log: Happening[] = [];
  /** Null for as long as the given inputs fit. */
  let spare: Input[] | null = null;
  const rest = (): Input[] =>
    spare ?? given.slice(inputs.length).map((input) => ({ ...input, spare: true }));

  function next(): Input | undefined {
    const input = spare ? undefined : given[inputs.length];
    return input?.spare ? undefined : input;
  }

  function hasGonePast(asker: Asker): boolean {
    const input = next();
    return input !== undefined && !isSameAsker(input, asker);
  }

  function meet(need: Need): unknown {
    const { rule, side } = need;
    const due = next();
    if (due && isSameAsker(due, need) && !need.whyNot(due.value)) {
      inputs.push(due);
      return due.value;
    }
    spare = rest();
    const kept = spare.find((each) => isSameAsker(each, need));
    const old = kept && !need.whyNot(kept.value) ? kept : undefined;
    const value = old ? old.value : supply?.(need, inputs);
    if (value === undefined) throw new Suspension(need);
    const reason = need.whyNot(value);
    if (reason) throw new Error(`Illegal answer ${JSON.stringify(value)}: ${reason}`);
    inputs.push({ rule, side, value, automatic: old?.automatic ?? true });
    spare = spareAfter(spare, need);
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
    const ctx = contextOf(other, told, side);
    return {
      ...ctx,
      // A battle's usual answer is its first, and is what happened before its rule asked.
      ask: (question, decision) =>
        decision.kind === 'choice' && hasGonePast({ rule: decision.rule, side })
          ? ((decision as Decision as Choice).options[0]!.id as never)
          : ctx.ask(question, decision),
    };
  }

  try {
    rules(state, {
      ...contextOf(state),
      aside,
      position: () => inputs.length,
      isNext: ({ id }) => next()?.rule === id,
      hasGonePast: ({ id }, side) => hasGonePast({ rule: id, side }),
    });
  } catch (thrown) {
    if (thrown instanceof Suspension) return { inputs, spare: rest(), log, need: thrown.need };
    throw thrown;
  }
  return { inputs, spare: rest(), log, need: null };
}
