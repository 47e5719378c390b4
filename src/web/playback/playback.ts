import type { GameEvent } from '../../engine/event.ts';
import { sceneAfter } from '../../session/index.ts';
import type { TableScene } from '../../table/scene.ts';
import { Store } from '../common/store.ts';
import { holdOf } from './beats.ts';
import { paced } from './speed.ts';

/** What is on the screen, which may be some events behind the game. */
export interface Frame {
  readonly events: readonly GameEvent[];
  /** How many of the events have been shown. */
  readonly shown: number;
  /** The events from this one on were played out; earlier ones were jumped over. */
  readonly playedFrom: number;
  readonly scene: TableScene;
  /** An event still holds the stage. */
  readonly busy: boolean;
  readonly paused: boolean;
}

/** Folds events into the drawn scene one at a time, for live play and replay alike. */
export class Playback extends Store<Frame> {
  #folded: TableScene;
  /** The scene after the last event, with whatever has changed since, such as the phase. */
  #latest: TableScene;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(events: readonly GameEvent[], scene: TableScene) {
    const shown = events.length;
    super({ events, shown, playedFrom: shown, scene, busy: false, paused: false });
    this.#folded = sceneAfter(events);
    this.#latest = scene;
  }

  /** The game has moved on, or back. */
  follow(events: readonly GameEvent[], scene: TableScene, atOnce: boolean): void {
    const { shown, busy, events: before } = this.get();
    // It may have gone back and then another way, while the page was out of touch.
    const takenBack = events[shown - 1] !== before[shown - 1];
    this.#latest = scene;
    if (takenBack) this.#folded = sceneAfter(events);
    this.set({ events, shown: takenBack ? events.length : shown });
    if (atOnce || takenBack) this.skip();
    else if (events.length > shown || !busy) this.#advance();
    else this.set({ scene });
  }

  /** Jumps to the moment after `shown` events, and plays on from there unless paused. */
  seek(shown: number): void {
    clearTimeout(this.#timer);
    const { events, shown: from, paused } = this.get();
    this.#folded =
      shown >= from
        ? sceneAfter(events.slice(from, shown), this.#folded)
        : sceneAfter(events.slice(0, shown));
    this.#show({ shown, playedFrom: shown, busy: false });
    if (!paused && shown < events.length) this.#advance();
  }

  skip(): void {
    this.seek(this.get().events.length);
  }

  pause(paused: boolean): void {
    this.set({ paused });
    if (!this.get().busy) this.#advance();
  }

  /** Plays out one more event, even while paused. */
  step(): void {
    clearTimeout(this.#timer);
    const { events, shown } = this.get();
    const event = events[shown];
    if (!event) return this.#show({ busy: false });
    const before = this.#folded;
    this.#folded = sceneAfter([event], before);
    const hold = shown === 0 ? 0 : paced(holdOf(events, shown, before, this.#folded));
    this.#timer = setTimeout(() => this.#advance(), hold);
    this.#show({ shown: shown + 1, busy: true });
  }

  #advance(): void {
    if (this.get().paused) this.#show({ busy: false });
    else this.step();
  }

  #show(changes: Partial<Frame>): void {
    const { shown, events } = { ...this.get(), ...changes };
    this.set({ ...changes, scene: shown === events.length ? this.#latest : this.#folded });
  }
}
