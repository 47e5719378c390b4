import { inlineContext } from '../engine/context.ts';
import type { Decision } from '../engine/decision.ts';
import { Random } from '../engine/random.ts';
import { underRules } from '../engine/rule.ts';
import type { Foresight, Progress, Scenario } from '../engine/scenario.ts';
import { concedable, isConceding } from './concession.ts';
import type { AnswerInput, RollInput } from './record.ts';
import { findScenario, type BotName, type Catalogue } from './setup.ts';

/** A step as far as it has been played: where it began, and its rolls and answers since. */
export interface StepSoFar<State> {
  readonly state: State;
  readonly scenery: readonly number[];
  readonly inputs: readonly (Pick<RollInput, 'faces'> | Pick<AnswerInput, 'answer' | 'scenery'>)[];
}

/** All that a bot needs for one decision, as plain data that another thread can be sent. */
export interface Puzzle<State extends Progress = Progress> {
  readonly scenario: string;
  readonly bot: BotName;
  readonly step: StepSoFar<State>;
  readonly state: State;
  readonly decision: Decision;
  readonly bots: readonly number[];
  readonly plan?: unknown;
}

export interface Solution {
  readonly answer: unknown;
  /** The bots' generator afterwards. */
  readonly bots: readonly number[];
  /** What is kept for the bots' next decision. */
  readonly plan?: unknown;
}

/** A record has no such key unless there is a plan, so that it equals its own JSON. */
export function keeping(plan: unknown): { plan?: unknown } {
  return plan === undefined ? {} : { plan };
}

/** A fork plays the step again from its start, since a clone cannot hold a half-run function. */
export function foresightOf<State extends Progress>(
  scenario: Scenario<State>,
  step: StepSoFar<State>,
  plan?: unknown,
): Foresight<State> {
  return {
    scenario,
    get plan() {
      return plan;
    },
    keep: (kept) => void (plan = kept),
    fork(answer, sourcesFor) {
      const state = scenario.clone(step.state);
      const own = sourcesFor(state);
      const known = [...step.inputs, { answer }].reverse();
      const scenery = new Random(step.scenery);
      const ctx = inlineContext(state, {
        scenery,
        faces(count, sides, about) {
          const input = known.pop() as RollInput | undefined;
          return input ? [...input.faces] : own.faces(count, sides, about);
        },
        answer(decision) {
          const input = known.pop() as AnswerInput | undefined;
          if (input?.scenery) scenery.reseed(input.scenery);
          // Scenery that is yet to be made is as unknown as the dice.
          if (input && known.length === 0) Object.assign(ctx, { scenery: own.scenery });
          return input ? input.answer : own.answer(decision);
        },
        witness: own.witness && ((about, roll) => known.length > 0 || own.witness!(about, roll)),
      });
      const conceded = step.inputs.some((input) => 'answer' in input && isConceding(input.answer));
      (conceded ? concedable(scenario) : scenario).step(state, ctx);
      return state;
    },
  };
}

export function solve<State extends Progress>(
  { scenario, bot, step, state, decision, bots, plan }: Puzzle<State>,
  catalogue: Catalogue<State>,
  watch: Pick<Foresight, 'progress' | 'explain'> = {},
): Solution {
  const random = new Random(bots);
  const foresight = Object.assign(
    foresightOf(findScenario(scenario, catalogue), step, plan),
    watch,
  );
  const answer = underRules(foresight.scenario.ownRules, () =>
    catalogue.bots[bot](state, decision, random, foresight),
  );
  return { answer, bots: random.state, ...keeping(foresight.plan) };
}
