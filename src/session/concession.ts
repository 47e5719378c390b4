// A concession is recorded as an answer to whatever was being asked, so it replays like any other.
import { z } from 'zod';
import type { Context } from '../engine/context.ts';
import { Refusal, type Decision, type Question } from '../engine/decision.ts';
import { remembering } from '../engine/memory.ts';
import type { Concession, Progress, Scenario } from '../engine/scenario.ts';

const concedingShape = z.object({ concedes: z.int().min(0) });
type Conceding = z.infer<typeof concedingShape>;

const orConceding = remembering((shape: z.ZodType) => z.union([concedingShape, shape]));

export function isConceding(answer: unknown): answer is Conceding {
  return typeof answer === 'object' && answer !== null && 'concedes' in answer;
}

export function concessionOf<State extends Progress>(
  { scenario, state }: { readonly scenario: Scenario<State>; readonly state: State },
  side: number,
): Concession<State> | Refusal {
  if (state.result) return new Refusal('The game is over.');
  return scenario.concession?.(state, side) ?? new Refusal('This scenario cannot be conceded.');
}

/** Unwinds a step that a concession has ended. What it had done so far stands. */
const STEP_ENDED = new Error('A concession has ended the step.');

class Conceded<State> {
  readonly side: number;
  readonly concession: Concession<State>;

  constructor(side: number, concession: Concession<State>) {
    this.side = side;
    this.concession = concession;
  }
}

/** The scenario, with a step in which any seat may give up at any question. */
export function concedable<State extends Progress>(scenario: Scenario<State>): Scenario<State> {
  function step(state: State, outer: Context<State>): void {
    function ask<D extends Decision, Answer, Plan>(
      question: Question<State, D, Answer, Plan>,
      decision: D,
    ): Plan {
      const widened: Question<State, D, Answer | Conceding, Plan | Conceded<State>> = {
        shape: orConceding(question.shape) as z.ZodType<Answer | Conceding>,
        review(now, asked, answer) {
          if (!isConceding(answer)) return question.review(now, asked, answer);
          const concession = concessionOf({ scenario, state: now }, answer.concedes);
          return concession instanceof Refusal
            ? concession
            : new Conceded(answer.concedes, concession);
        },
      };
      const plan = outer.ask(widened, decision);
      if (!(plan instanceof Conceded)) return plan;
      const { side, concession } = plan as Conceded<State>;
      concession.make(ctx);
      if (state.result || concession.endsStep || side === decision.side) throw STEP_ENDED;
      return ask(question, decision);
    }
    // A bot's fork changes its scenery in mid-step, so the rest is read through and not copied.
    const ctx = Object.assign(Object.create(outer) as Context<State>, { ask });
    try {
      scenario.step(state, ctx);
    } catch (thrown) {
      if (thrown !== STEP_ENDED) throw thrown;
    }
  }
  return { ...scenario, step };
}
