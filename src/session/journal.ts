import { eventOf } from '../engine/event-of.ts';
import type { Decision } from '../engine/decision.ts';
import type { About, GameEvent, Roll } from '../engine/event.ts';
import { asSaved } from '../engine/saved.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import { changesBetween, withChanges } from '../engine/scene.ts';
import type { TableScene } from '../table/scene.ts';
import type { Extent, GameRecord, Input, RollInput } from './record.ts';
import { sceneAfter, sceneOf } from './scenes.ts';

export function actorOf({ who, side }: About): RollInput['actor'] {
  return who?.id ?? side ?? null;
}

export { eventOf };

const START: Extent = { inputs: 0, events: 0 };

export type History = Pick<GameRecord, 'inputs' | 'events'>;

/** A game's inputs and events. It only grows, and an event's `seq` is its index. */
export class Journal<State extends Progress> {
  readonly #scenario: Scenario<State>;
  #inputs: Input[];
  #events: GameEvent[];
  /** How much comes before those, and the way to get it back. */
  #shelved: (Extent & { recall(): History }) | undefined;
  /** Worked out when the first event is added, since only that needs it. */
  #lastScene: TableScene | undefined;

  constructor(
    scenario: Scenario<State>,
    inputs: readonly Input[] = [],
    events: readonly GameEvent[] = [],
  ) {
    this.#scenario = scenario;
    this.#inputs = [...inputs];
    this.#events = [...events];
  }

  get inputs(): readonly Input[] {
    this.#unshelve();
    return this.#inputs;
  }

  get events(): readonly GameEvent[] {
    this.#unshelve();
    return this.#events;
  }

  get extent(): Extent {
    const { inputs, events } = this.#shelved ?? START;
    return { inputs: inputs + this.#inputs.length, events: events + this.#events.length };
  }

  since(moment: Extent): { inputs: Input[]; events: GameEvent[] } {
    const { inputs, events } = this.#shelved ?? START;
    if (moment.inputs < inputs || moment.events < events) {
      this.#unshelve();
      return this.since(moment);
    }
    return {
      inputs: this.#inputs.slice(moment.inputs - inputs),
      events: this.#events.slice(moment.events - events),
    };
  }

  /** The journal as it was at an earlier moment. */
  upTo({ inputs, events }: Extent): Journal<State> {
    return new Journal(this.#scenario, this.inputs.slice(0, inputs), this.events.slice(0, events));
  }

  /** Frees all before a moment. `recall` gives at least that much, should it be wanted again. */
  shelve(moment: Extent, recall: () => History): void {
    ({ inputs: this.#inputs, events: this.#events } = this.since(moment));
    this.#shelved = { inputs: moment.inputs, events: moment.events, recall };
  }

  addRoll(about: About, sides: number, faces: readonly number[]): void {
    const rule = about.rule.id;
    this.#inputs.push({ kind: 'roll', rule, actor: actorOf(about), sides, faces: [...faces] });
  }

  addAnswer({ rule, side, kind }: Decision, answer: unknown, scenery?: readonly number[]): void {
    this.#inputs.push(
      asSaved({ kind: 'answer', rule, actor: side, question: kind, answer, scenery }),
    );
  }

  addEvent(state: State, about: About, roll?: Roll): void {
    const event = eventOf(this.extent.events, state.round, about, roll);
    const scene = sceneOf(this.#scenario, state);
    const changes = changesBetween(this.#lastScene ?? sceneAfter(this.events), scene);
    // Only what has changed is kept, so that the rest of the new scene is garbage at once.
    this.#lastScene = this.#lastScene ? withChanges(this.#lastScene, changes) : scene;
    this.#events.push(changes ? Object.assign(event, { changes }) : event);
  }

  #unshelve(): void {
    if (!this.#shelved) return;
    const { inputs, events } = this.#shelved.recall();
    this.#inputs = [...inputs.slice(0, this.#shelved.inputs), ...this.#inputs];
    this.#events = [...events.slice(0, this.#shelved.events), ...this.#events];
    this.#shelved = undefined;
  }
}
