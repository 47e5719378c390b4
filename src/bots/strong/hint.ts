import type { Choice } from '../../engine/decision.ts';
import type { Progress } from '../../engine/scenario.ts';
import type { Outcome } from './commander.ts';
import type { Course, Lookahead } from './lookahead.ts';
import type { Plan } from './plan.ts';
import { leadOf } from './race.ts';

/** Something else that the player might have done, named so as to follow "if you". */
interface Rival<State extends Progress> {
  readonly name: string;
  readonly course: Course<State>;
}

const MOST_PLAYOUTS = 100;

function rivalOption<State extends Progress>(
  lookahead: Lookahead<State>,
  answer: unknown,
): Rival<State> | undefined {
  const { decision } = lookahead;
  if (decision.kind !== 'choice') return undefined;
  const [next] = (decision as Choice).options
    .filter(({ id, resigns }) => id !== answer && !resigns)
    .sort((a, b) => (b.worth ?? 0) - (a.worth ?? 0));
  return next && { name: `choose “${next.label}”`, course: lookahead.giving(next.id) };
}

/**
 * Why an answer is good: what it does on the table, and then what playouts make of it. They are
 * fresh ones, since those that chose the answer would flatter it.
 */
export function reasonFor<State extends Progress>(
  lookahead: Lookahead<State>,
  answer: unknown,
  plan: Plan | undefined,
): string {
  const { commander, state, decision } = lookahead;
  const { options = [] } = decision as Partial<Choice>;
  if (options.length > 0 && options.every(({ id, resigns }) => id === answer || resigns))
    return 'Anything else gives up the game.';
  const why = commander.counsel.why(state, decision, answer, plan);
  if (state.round === 0) return why;
  const follow = commander.staff();
  const other = plan && commander.counsel.rivalTo(state, answer, plan);
  const rival = other
    ? { name: other.name, course: follow(other.plan) }
    : rivalOption(lookahead, answer);
  const course = plan ? follow(plan) : lookahead.giving(answer);
  const [ours, theirs]: [Outcome<State>[], Outcome<State>[]] = [[], []];
  // The same seeds each time, so that the figures of one hint agree with the next.
  for (let seed = 1; lookahead.spent < 1 && seed <= MOST_PLAYOUTS; seed++) {
    ours.push(lookahead.playOut(course, seed));
    if (rival) theirs.push(lookahead.playOut(rival.course, seed));
  }
  const outlookOf = (outcomes: Outcome<State>[]): string =>
    commander.counsel.outlook(state, outcomes, decision.side);
  const reason = `${why} On average over ${ours.length} playout${ours.length === 1 ? '' : 's'}, ${outlookOf(ours)}.`;
  if (!rival) return reason;
  const { mean, error } = leadOf(
    ours.map(({ value }) => value),
    theirs.map(({ value }) => value),
  );
  const isWorse = mean > error && outlookOf(theirs) !== outlookOf(ours);
  return isWorse ? `${reason} If you ${rival.name}, ${outlookOf(theirs)}.` : reason;
}
