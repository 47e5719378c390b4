import { choice, Refusal, type Decision, type Option, type Question } from './decision.ts';
import { Dice, type FaceSource } from './dice.ts';
import type { About, Witness } from './event.ts';
import type { Random } from './random.ts';
import type { Rule } from './rule.ts';

/** Everything that a step does not control. */
export interface Context<State> {
  readonly dice: Dice;
  /** Shapes the scenery, apart from the dice so that the same seed gives the same table. */
  readonly scenery: Random;
  /**
   * Every player knows when he has nothing to do, says so and rolls no dice about it. A step may then
   * ask him without first making sure that he has a choice, and the game is the same.
   */
  readonly asksFreely?: boolean | undefined;
  /** Tells of something that has just happened without a roll. */
  note(about: About): void;
  ask<D extends Decision, Answer, Plan>(
    question: Question<State, D, Answer, Plan>,
    decision: D,
  ): Plan;
}

export interface Sources {
  readonly faces: FaceSource;
  readonly scenery: Random;
  readonly answer: (decision: Decision) => unknown;
  readonly witness?: Witness | undefined;
  readonly asksFreely?: boolean | undefined;
}

/** A context whose answers come at once, from bots or a script. An illegal one is a bug. */
export function inlineContext<State>(state: State, sources: Sources): Context<State> {
  const { faces, scenery, answer, witness, asksFreely } = sources;
  return {
    dice: new Dice(faces, witness),
    scenery,
    asksFreely,
    note: witness ?? (() => undefined),
    ask<D extends Decision, Answer, Plan>(
      question: Question<State, D, Answer, Plan>,
      decision: D,
    ): Plan {
      const given = answer(decision) as Answer;
      const plan = question.review(state, decision, given);
      if (plan instanceof Refusal) {
        throw new Error(`Illegal answer ${JSON.stringify(given)}: ${plan.reason}`);
      }
      return plan;
    },
  };
}

/** Has a player choose, unless there is only one option. */
export function choose<State, O extends Option>(
  ctx: Context<State>,
  { side, rule, prompt }: { side: number; rule: Rule; prompt: string },
  options: readonly O[],
): O {
  if (options.length === 1) return options[0]!;
  const id = ctx.ask(choice, {
    kind: 'choice',
    side,
    rule: rule.id,
    prompt,
    options: options.map(({ id, label, who, shows, worth, resigns }) => ({
      id,
      label,
      who,
      shows,
      worth,
      resigns,
    })),
  });
  return options.find((option) => option.id === id)!;
}
