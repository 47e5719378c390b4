import { z } from 'zod';
import { asSaved } from './saved.ts';

/** What a player is being asked. Plain data; each kind adds the facts that it needs. */
export interface Decision {
  readonly kind: string;
  readonly side: number;
  /** The id of the rule that asks. */
  readonly rule: string;
  /** What to do now, in a sentence. */
  readonly prompt: string;
}

/** Why an answer is not allowed, in words that a player understands. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** A kind of decision: the shape of its answers, and the rules that they must keep. */
export interface Question<State, D extends Decision, Answer, Plan = Answer> {
  readonly shape: z.ZodType<Answer>;
  /** Changes nothing. What it works out on the way goes to the rule that asked. */
  review(state: State, decision: D, answer: Answer): Plan | Refusal;
}

/** An answer from outside, held first to its question's shape and then to its rules. */
export function reviewAnswer<State, D extends Decision, Answer, Plan>(
  question: Question<State, D, Answer, Plan>,
  state: State,
  decision: D,
  given: unknown,
): { readonly answer: Answer; readonly plan: Plan } | Refusal {
  const { success, data } = question.shape.safeParse(given);
  if (!success) return new Refusal(`That is not an answer to: ${decision.prompt}`);
  // The rules see it just as they will when it is read back: with 0 for -0, say.
  const answer = asSaved(data);
  const plan = question.review(state, decision, answer);
  return plan instanceof Refusal ? plan : { answer, plan };
}

export interface Option {
  readonly id: string;
  readonly label: string;
  /** The model that the option is about, for the screen to point at. */
  readonly who?: string;
  /** Or the place, and what would appear there, as plain data. */
  readonly shows?: unknown;
  /** The asking rule's rough advice. Bots take the highest, so they need not know the rule. */
  readonly worth?: number;
  /** It gives up the game, which no bot does. */
  readonly resigns?: boolean;
}

/** One of a few options. The answer is its id. */
export interface Choice extends Decision {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

export const choice: Question<unknown, Choice, string> = {
  shape: z.string(),
  review: (_, { options }, id) =>
    options.some((option) => option.id === id)
      ? id
      : new Refusal(`Choose one of: ${options.map((option) => option.label).join('; ')}.`),
};
