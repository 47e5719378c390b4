import { z } from 'zod';
import type { Progress, SearchingBot } from '../../engine/scenario.ts';
import type { Commander } from './commander.ts';
import { reasonFor } from './hint.ts';
import { Lookahead } from './lookahead.ts';
import { planShape, type Plan } from './plan.ts';
import { race, type Trials } from './race.ts';
import { refine } from './refine.ts';

const keptShape = z.object({ occasion: z.string(), plan: planShape });

/** A decision that no plan covers, and the figures of a hint, get this much of a plan's budget. */
const LESSER = 0.25;

function makePlan<State extends Progress>(lookahead: Lookahead<State>): Plan {
  const { commander, state, decision, random } = lookahead;
  const follow = commander.staff();
  const trials: Trials<Plan> = {
    get spent() {
      return lookahead.spent;
    },
    newSeed: () => lookahead.newSeed(),
    valueOf: (plan, seed) => lookahead.valueOf(follow(plan), seed),
  };
  const plans = commander.doctrines(state, decision.side).map((all) => ({ all, but: {} }));
  const { all } = plans[race(trials, plans)]!;
  return refine(trials, all, commander.variations(state, decision.side), random);
}

/** A bot that searches once for each run of orders, and then follows the plan that it found. */
export function searcher<State extends Progress>(commander: Commander<State>): SearchingBot<State> {
  return (state, decision, random, foresight) => {
    const lookahead = (share: number, sight = foresight): Lookahead<State> =>
      new Lookahead(commander, state, decision, random, sight, share * commander.budgetOf(state));
    const occasion = commander.occasionOf(state, decision);
    let answer: unknown;
    let plan: Plan | undefined;
    if (occasion === undefined) {
      const answers = commander.answersTo(state, decision, random);
      const trials = lookahead(LESSER);
      answer =
        answers[
          race(
            trials,
            answers.map((each) => trials.giving(each)),
          )
        ];
    } else {
      const kept = keptShape.safeParse(foresight.plan).data;
      plan = kept?.occasion === occasion ? kept.plan : makePlan(lookahead(1));
      foresight.keep?.({ occasion, plan });
      answer = commander.staff()(plan)(state, decision, random);
    }
    foresight.explain?.(
      reasonFor(lookahead(LESSER, { ...foresight, progress: undefined }), answer, plan),
    );
    return answer;
  };
}
