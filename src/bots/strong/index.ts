import { z } from 'zod';
import type { Bot, Progress, SearchingBot } from '../../engine/scenario.ts';
import type { Commander } from './commander.ts';
import { Lookahead } from './lookahead.ts';
import { planShape, type Plan } from './plan.ts';
import { race, type Trials } from './race.ts';
import { refine } from './refine.ts';

const keptShape = z.object({ occasion: z.string(), plan: planShape });

/** The shares of a plan's budget that go on the tactic of the whole force, and on a lesser decision. */
const ON_DOCTRINE = 0.6;
const ON_AN_ANSWER = 0.2;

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
  const { all } = plans[race(trials, plans, ON_DOCTRINE)]!;
  return refine(
    trials,
    all,
    commander.variations(state, decision.side, all),
    commander.margin,
    random,
  );
}

/** A bot that searches once for each run of orders, and then follows the plan that it found. */
export function searcher<State extends Progress>(commander: Commander<State>): SearchingBot<State> {
  return (state, decision, random, foresight) => {
    const lookahead = (share: number): Lookahead<State> =>
      new Lookahead(
        commander,
        state,
        decision,
        random,
        foresight,
        share * commander.budgetOf(state),
      );
    const occasion = commander.occasionOf(state, decision);
    if (occasion === undefined) {
      const answers = commander.answersTo(state, decision, random);
      const courses = answers.map(
        (answer): Bot<State> =>
          (now, asked, dice) =>
            asked === decision ? answer : commander.usual(now, asked, dice),
      );
      return answers[race(lookahead(ON_AN_ANSWER), courses, 1)];
    }
    const kept = keptShape.safeParse(foresight.plan).data;
    const plan = kept?.occasion === occasion ? kept.plan : makePlan(lookahead(1));
    foresight.keep?.({ occasion, plan });
    return commander.staff()(plan)(state, decision, random);
  };
}
