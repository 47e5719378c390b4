import type { Context } from '../engine/context.ts';
import { Refusal, reviewAnswer, type Decision, type Question } from '../engine/decision.ts';
import { Dice, type FaceSource } from '../engine/dice.ts';
import type { About, GameEvent, Roll } from '../engine/event.ts';
import { Random } from '../engine/random.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import { actorOf, eventOf, type Journal } from './journal.ts';
import type { Snapshot } from './record.ts';

/** A decision that the game is waiting for. */
export interface Prompt {
  readonly decision: Decision;
  /** Changes nothing. */
  check(answer: unknown): { readonly answer: unknown; readonly plan: unknown } | Refusal;
}

export type Ending<State> =
  | { readonly kind: 'finished'; readonly next: Snapshot<State> }
  | { readonly kind: 'suspended'; readonly state: State; readonly prompt: Prompt }
  | { readonly kind: 'astray' };

/** Unwinds a step. Not an Error, since a stack trace would cost more than the step. */
class Stop<State> {
  readonly ending: Ending<State>;

  constructor(ending: Ending<State>) {
    this.ending = ending;
  }
}

const ASTRAY = new Stop({ kind: 'astray' });

/** An event as text that does not depend on the order of its keys, which an editor may sort. */
export function fingerprint(event: GameEvent): string {
  return JSON.stringify({ ...event, changes: undefined }, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * Runs one step from its snapshot. It first takes the inputs that the journal already has, and
 * holds the step to the events already shown; after those it rolls, publishes and asks afresh.
 */
export function attemptStep<State extends Progress>(
  scenario: Scenario<State>,
  step: Snapshot<State>,
  journal: Journal<State>,
  freshFaces: FaceSource,
): Ending<State> {
  const state = scenario.clone(step.state);
  const scenery = new Random(step.scenery);
  const known = journal.extent;
  let { inputs, events } = step;

  function requireCaughtUp(): void {
    if (inputs < known.inputs || events < known.events) throw ASTRAY;
  }

  function faces(count: number, sides: number, about: About): number[] {
    if (inputs < known.inputs) {
      const old = journal.inputs[inputs++]!;
      const sameTag = old.rule === about.rule.id && old.actor === actorOf(about);
      if (!sameTag || old.kind !== 'roll') throw ASTRAY;
      if (old.sides !== sides || old.faces.length !== count) throw ASTRAY;
      return [...old.faces];
    }
    requireCaughtUp();
    const rolled = freshFaces(count, sides, about);
    journal.addRoll(about, sides, rolled);
    return rolled;
  }

  function witness(about: About, roll?: Roll): void {
    if (events < known.events) {
      const again = eventOf(events, state.round, about, roll);
      if (fingerprint(again) !== fingerprint(journal.events[events++]!)) throw ASTRAY;
      return;
    }
    requireCaughtUp();
    journal.addEvent(state, about, roll);
  }

  function ask<D extends Decision, Answer, Plan>(
    question: Question<State, D, Answer, Plan>,
    decision: D,
  ): Plan {
    const check = (given: unknown): { answer: Answer; plan: Plan } | Refusal =>
      reviewAnswer(question, state, decision, given);
    if (inputs >= known.inputs) {
      requireCaughtUp();
      throw new Stop({ kind: 'suspended', state, prompt: { decision, check } });
    }
    const old = journal.inputs[inputs++]!;
    const sameTag = old.rule === decision.rule && old.actor === decision.side;
    if (!sameTag || old.kind !== 'answer' || old.question !== decision.kind) throw ASTRAY;
    const checked = check(old.answer);
    if (checked instanceof Refusal) throw ASTRAY;
    if (old.scenery) scenery.reseed(old.scenery);
    return checked.plan;
  }

  const ctx: Context<State> = { dice: new Dice(faces, witness), scenery, note: witness, ask };
  try {
    scenario.step(state, ctx);
    requireCaughtUp();
  } catch (thrown) {
    if (thrown instanceof Stop) return thrown.ending as Ending<State>;
    throw thrown;
  }
  return { kind: 'finished', next: { state, scenery: scenery.state, ...journal.extent } };
}
