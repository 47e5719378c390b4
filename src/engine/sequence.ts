import { z } from 'zod';
import type { Context } from './context.ts';
import { Refusal, type Choice, type Decision } from './decision.ts';
import type { About, Actor, Roll } from './event.ts';
import { Random } from './random.ts';
import type { Rule } from './rule.ts';
import { recordedContext, runUntilStopped, Stop, type Need } from './runner.ts';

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
    const asGiven = due && isSameAsker(due, need) && need.check(due.value);
    if (asGiven && !(asGiven instanceof Refusal)) {
      inputs.push(due);
      return asGiven.plan;
    }
    spare = rest();
    const kept = spare.find((each) => isSameAsker(each, need));
    const old = kept && !(need.check(kept.value) instanceof Refusal) ? kept : undefined;
    const value = old ? old.value : supply?.(need, inputs);
    if (value === undefined) throw new Stop(need);
    const checked = need.check(value);
    if (checked instanceof Refusal)
      throw new Error(`Illegal answer ${JSON.stringify(value)}: ${checked.reason}`);
    inputs.push({ rule, side, value, automatic: old?.automatic ?? true });
    spare = spareAfter(spare, need);
    return checked.plan;
  }

  const scenery = Random.seeded(0, 0, 'terrain');
  const witness = (about: About, roll?: Roll): void => void log.push({ about, roll });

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
    const ctx = recordedContext(other, scenery, {
      meet: (need) =>
        meet(need.kind === 'roll' ? { ...need, side, about: told(need.about) } : need),
      witness: (about, roll) => witness(told(about), roll),
    });
    return {
      ...ctx,
      // A battle's usual answer is its first, and is what happened before its rule asked.
      ask: (question, decision) =>
        decision.kind === 'choice' && hasGonePast({ rule: decision.rule, side })
          ? ((decision as Decision as Choice).options[0]!.id as never)
          : ctx.ask(question, { ...decision, side }),
    };
  }

  const need = runUntilStopped<Need>(() =>
    rules(state, {
      ...recordedContext(state, scenery, { meet, witness }),
      aside,
      position: () => inputs.length,
      isNext: ({ id }) => next()?.rule === id,
      hasGonePast: ({ id }, side) => hasGonePast({ rule: id, side }),
    }),
  );
  return { inputs, spare: rest(), log, need };
}
