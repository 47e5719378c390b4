import { inlineContext, type Sources } from '../../engine/context.ts';
import type { Decision } from '../../engine/decision.ts';
import { Random } from '../../engine/random.ts';
import type { Bot, Foresight, Progress } from '../../engine/scenario.ts';
import type { Commander, Outcome } from './commander.ts';
import { matchedDice } from './dice.ts';

/** Something to try: a bot that gives the present answer and its side's others in this turn. */
export type Course<State extends Progress> = Bot<State>;

/** Far more than any playout takes, so only rules that go round in circles reach it. */
const MOST_STEPS = 5000;
/** What setting up and appraising a playout cost, in steps. */
const OVERHEAD = 5;

/** Plays the game on from one decision, again and again, and counts the work. */
export class Lookahead<State extends Progress> {
  readonly commander: Commander<State>;
  readonly state: State;
  readonly decision: Decision;
  readonly random: Random;
  readonly #foresight: Foresight<State>;
  readonly #budget: number;
  readonly #dice = matchedDice();
  #steps = 0;

  constructor(
    commander: Commander<State>,
    state: State,
    decision: Decision,
    random: Random,
    foresight: Foresight<State>,
    budget: number,
  ) {
    this.commander = commander;
    this.state = state;
    this.decision = decision;
    this.random = random;
    this.#foresight = foresight;
    this.#budget = budget;
  }

  /** The share of the budget that is used. */
  get spent(): number {
    return this.#steps / this.#budget;
  }

  /** Playouts with the same seed have the same luck. */
  newSeed(): number {
    return this.random.int(1, 0x7fffffff);
  }

  /** The course of giving one answer now, and playing as usual after it. */
  giving(answer: unknown): Course<State> {
    return (state, asked, random) =>
      asked === this.decision ? answer : this.commander.usual(state, asked, random);
  }

  /** Where the game stands at the horizon, and what that is worth. */
  playOut(course: Course<State>, seed: number): Outcome<State> {
    const { commander, decision } = this;
    const { scenario } = this.#foresight;
    const [now, horizon] = [commander.turnOf(this.state), commander.horizonOf(this.state)];
    const random = new Random([seed, 0x9e3779b9 | 0, ~seed, 0x2545f491]);
    // The chance that the game gets this far, and the worth of the ways in which it does not.
    let [reached, settled] = [1, 0];
    let sources!: Sources;
    const state = this.#foresight.fork(course(this.state, decision, random), (forked) => {
      const turnNow = (): number => commander.turnOf(forked);
      const dice = this.#dice(seed, turnNow);
      return (sources = {
        scenery: random,
        faces(count, sides, about) {
          const ending = commander.suddenDeath?.(forked, about, decision.side);
          if (!ending) return dice(count, sides, about);
          settled += reached * ending.chance * ending.value;
          reached *= 1 - ending.chance;
          return Array<number>(count).fill(1);
        },
        answer(asked) {
          const isOurs = asked.side === decision.side && turnNow() === now;
          return (isOurs ? course : commander.usual)(forked, asked, random);
        },
      });
    });
    const ctx = inlineContext(state, sources);
    let steps = OVERHEAD;
    for (; !state.result && commander.turnOf(state) < horizon && steps < MOST_STEPS; steps++)
      scenario.step(state, ctx);
    this.#steps += steps;
    this.#foresight.progress?.(Math.min(1, this.spent));
    return { state, value: settled + reached * commander.appraise(state, decision.side) };
  }

  valueOf(course: Course<State>, seed: number): number {
    return this.playOut(course, seed).value;
  }
}
