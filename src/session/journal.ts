import type { Decision } from '../engine/decision.ts';
import type { About, GameEvent, Roll } from '../engine/event.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import { changesBetween } from '../engine/scene.ts';
import type { TableScene } from '../table/scene.ts';
import type { Extent, Input, RollInput } from './record.ts';
import { sceneAfter, sceneOf } from './scenes.ts';

/** A copy that shares nothing with the state, and is just what a saved file would give back. */
export function asSaved<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function actorOf({ who, side }: About): RollInput['actor'] {
  return who?.id ?? side ?? null;
}

/** An event without its scene changes. */
export function eventOf(seq: number, round: number, about: About, roll?: Roll): GameEvent {
  return asSaved({
    seq,
    rule: about.rule.id,
    round,
    side: about.who?.side ?? about.side,
    who: about.who?.id,
    whom: about.whom?.id,
    outcome: about.outcome,
    ...about.facts,
    ...roll,
  });
}

/** A game's inputs and events. It only grows, and an event's `seq` is its index. */
export class Journal<State extends Progress> {
  readonly inputs: Input[];
  readonly events: GameEvent[];
  readonly #scenario: Scenario<State>;
  /** Worked out when the first event is added, since only that needs it. */
  #lastScene: TableScene | undefined;

  constructor(
    scenario: Scenario<State>,
    inputs: readonly Input[] = [],
    events: readonly GameEvent[] = [],
  ) {
    this.#scenario = scenario;
    this.inputs = [...inputs];
    this.events = [...events];
  }

  get extent(): Extent {
    return { inputs: this.inputs.length, events: this.events.length };
  }

  /** The journal as it was at an earlier moment. */
  upTo({ inputs, events }: Extent): Journal<State> {
    return new Journal(this.#scenario, this.inputs.slice(0, inputs), this.events.slice(0, events));
  }

  addRoll(about: About, sides: number, faces: readonly number[]): void {
    const rule = about.rule.id;
    this.inputs.push({ kind: 'roll', rule, actor: actorOf(about), sides, faces: [...faces] });
  }

  addAnswer({ rule, side, kind }: Decision, answer: unknown, scenery?: readonly number[]): void {
    this.inputs.push(
      asSaved({ kind: 'answer', rule, actor: side, question: kind, answer, scenery }),
    );
  }

  addEvent(state: State, about: About, roll?: Roll): void {
    const event = eventOf(this.events.length, state.round, about, roll);
    const scene = sceneOf(this.#scenario, state);
    const changes = changesBetween(this.#lastScene ?? sceneAfter(this.events), scene);
    this.#lastScene = scene;
    this.events.push(changes ? { ...event, changes } : event);
  }
}
