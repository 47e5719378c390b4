import { Refusal } from '../engine/decision.ts';
import type { FaceSource } from '../engine/dice.ts';
import type { About, GameEvent, Roll } from '../engine/event.ts';
import { Random } from '../engine/random.ts';
import {
  recordedContext,
  runUntilStopped,
  Stop,
  type DecisionNeed,
  type Need,
  type RollNeed,
} from '../engine/runner.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import { isSame } from '../engine/scene.ts';
import { actorOf, eventOf, type Journal } from './journal.ts';
import type { Snapshot } from './record.ts';

/** An answer to the first question that the journal has none for. */
export interface Offer {
  readonly answer: unknown;
  readonly scenery: readonly number[] | undefined;
}

export type Ending<State> =
  | { readonly kind: 'finished'; readonly next: Snapshot<State> }
  | { readonly kind: 'suspended'; readonly state: State; readonly prompt: DecisionNeed }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'astray' };

const ASTRAY = new Stop({ kind: 'astray' });

const TELLING = { changes: undefined, ruled: undefined, why: undefined, reasons: undefined };

/**
 * Whatever the order of their keys, which an editor may sort, and however they are drawn or explained.
 * An event that an earlier release has `shown` may lack fields that it has when played `again`.
 */
export function isSameEvent(again: GameEvent, shown: GameEvent): boolean {
  return isSame({ ...again, ...TELLING }, { ...again, ...shown, ...TELLING });
}

/**
 * Runs one step from its snapshot. It first takes the inputs that the journal already has, and
 * holds the step to the events already shown; after those it rolls, publishes and asks afresh.
 * Only an offer can be refused, and the journal is then as it was.
 */
export function attemptStep<State extends Progress>(
  scenario: Scenario<State>,
  step: Snapshot<State>,
  journal: Journal<State>,
  freshFaces: FaceSource,
  offer?: Offer,
): Ending<State> {
  const state = scenario.clone(step.state);
  const scenery = new Random(step.scenery);
  const known = journal.since(step);
  let [inputs, events] = [0, 0];

  function requireCaughtUp(): void {
    if (inputs < known.inputs.length || events < known.events.length) throw ASTRAY;
  }

  function faces({ count, sides, about }: RollNeed): number[] {
    if (inputs < known.inputs.length) {
      const old = known.inputs[inputs++]!;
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
    if (events < known.events.length) {
      const again = eventOf(step.events + events, state.round, about, roll);
      if (!isSameEvent(again, known.events[events++]!)) throw ASTRAY;
      return;
    }
    requireCaughtUp();
    journal.addEvent(state, about, roll);
  }

  function answer(prompt: DecisionNeed): unknown {
    const { decision, check } = prompt;
    if (inputs >= known.inputs.length) {
      requireCaughtUp();
      if (!offer) throw new Stop({ kind: 'suspended', state, prompt });
      const checked = check(offer.answer);
      if (checked instanceof Refusal) throw new Stop({ kind: 'refused', refusal: checked });
      journal.addAnswer(decision, checked.answer, offer.scenery);
      if (offer.scenery) scenery.reseed(offer.scenery);
      offer = undefined;
      return checked.plan;
    }
    const old = known.inputs[inputs++]!;
    const sameTag = old.rule === decision.rule && old.actor === decision.side;
    if (!sameTag || old.kind !== 'answer' || old.question !== decision.kind) throw ASTRAY;
    const checked = check(old.answer);
    if (checked instanceof Refusal) throw ASTRAY;
    if (old.scenery) scenery.reseed(old.scenery);
    return checked.plan;
  }

  const meet = (need: Need): unknown => (need.kind === 'roll' ? faces(need) : answer(need));
  const stopped = runUntilStopped<Ending<State>>(() => {
    scenario.step(state, recordedContext(state, scenery, { meet, witness }));
    requireCaughtUp();
  });
  if (stopped) return stopped;
  return { kind: 'finished', next: { state, scenery: scenery.state, ...journal.extent } };
}
