import { Refusal, type Decision } from '../../engine/decision.ts';
import type { Progress } from '../../engine/scenario.ts';
import type { Session } from '../../session/index.ts';
import type { Clock } from '../../table/scene.ts';
import { Store } from '../common/store.ts';
import { isSameTurn } from '../playback/beats.ts';
import { Playback } from '../playback/playback.ts';
import { paced } from '../playback/speed.ts';
import type { OpenGame } from '../storage/games.ts';
import type { Saver } from '../storage/saver.ts';
import type { Game } from './game.ts';

export interface MatchState {
  readonly battle: Progress;
  /** What a person has to decide, once everything that led to it has been shown. */
  readonly asking: Decision | undefined;
  /** The game has ended, and its last event has been shown. */
  readonly over: boolean;
  /** What a rule or a bot threw. */
  readonly fault?: unknown;
}

/** One game on this screen: it lets bots answer, paces them by the playback, and saves each step. */
export class Match extends Store<MatchState> {
  readonly id: string;
  readonly session: Session;
  readonly game: Game;
  readonly saver: Saver;
  readonly playback: Playback;
  /** For each seat, the stage of a turn that it has left to the computer. */
  readonly #delegated = new Map<number, string>();
  /** How many inputs the game had before each thing that a person did, so that each undoes as one. */
  #deeds: number[] = [];
  /** Nothing is played out until a person is next asked something or the turn ends. */
  #hurriedTurn: Clock | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ id, session, saver }: OpenGame, game: Game) {
    super({ battle: session.state, asking: undefined, over: false });
    this.id = id;
    this.session = session;
    this.game = game;
    this.saver = saver;
    this.playback = new Playback(session.events, session.scene);
  }

  /** Runs the game until the function that it returns is called. */
  start(): () => void {
    const unsubscribe = this.playback.subscribe(() => this.#settle());
    const warnIfUnsaved = (event: Event): void => {
      if (this.saver.get().status === 'failed') event.preventDefault();
    };
    addEventListener('beforeunload', warnIfUnsaved);
    this.#settle();
    return () => {
      removeEventListener('beforeunload', warnIfUnsaved);
      unsubscribe();
      clearTimeout(this.#timer);
    };
  }

  /** Why the rules would refuse an answer. */
  whyNot(answer: unknown): string | undefined {
    const plan = this.session.review(answer);
    return plan instanceof Refusal ? plan.reason : undefined;
  }

  /** Gives answers one after another. Returns the reason if one is refused, and gives no more. */
  give(answers: readonly unknown[]): string | undefined {
    const { asking } = this.get();
    if (!asking) return undefined;
    this.#beginDeed();
    let reason: string | undefined;
    this.#change(() => {
      for (const answer of answers) {
        const { decision } = this.session;
        if (decision?.side !== asking.side || decision.kind !== asking.kind) break;
        if ((reason = this.session.answer(answer)?.reason)) break;
      }
    });
    return reason;
  }

  /** Has the computer answer for the asked seat until this stage of the turn is over. */
  delegate(): void {
    const { asking } = this.get();
    if (!asking) return;
    this.#beginDeed();
    this.#delegated.set(asking.side, this.#stage);
    this.#settle();
  }

  undo(): void {
    const before = this.#inputs;
    const target = this.#deeds.findLast((inputs) => inputs < before) ?? before;
    this.#delegated.clear();
    this.#change(() => {
      do this.session.undo();
      while (this.session.canUndo && this.#inputs > target);
    });
    this.playback.skip();
  }

  hurry(): void {
    this.#hurriedTurn = this.session.scene.game.clock;
    this.playback.skip();
  }

  get #inputs(): number {
    return this.session.record().inputs.length;
  }

  get #stage(): string {
    return this.game.stageOf(this.session.state);
  }

  #beginDeed(): void {
    const now = this.#inputs;
    this.#deeds = [...this.#deeds.filter((inputs) => inputs < now), now];
  }

  #change(act: () => void): void {
    const { session, playback } = this;
    const hurried =
      paced(1) === 0 ||
      (!!this.#hurriedTurn && isSameTurn(this.#hurriedTurn, session.scene.game.clock));
    try {
      act();
    } catch (fault) {
      this.set({ fault });
    }
    this.saver.save();
    playback.follow(session.events, session.scene, hurried);
  }

  /** One answer a tick, so that the page draws and hears input in between. */
  #settle(): void {
    clearTimeout(this.#timer);
    const { session } = this;
    const { decision, player } = session;
    const { shown, events, busy, paused } = this.playback.get();
    const caughtUp = shown === events.length;
    const automatic =
      decision && (player !== 'person' || this.#delegated.get(decision.side) === this.#stage);
    const asking = caughtUp && !automatic ? decision : undefined;
    if (asking) this.#hurriedTurn = undefined;
    this.set({ battle: session.state, asking, over: caughtUp && !busy && !decision });

    const halted = paused || this.get().fault || this.saver.get().status === 'overtaken';
    if (!automatic || !caughtUp || busy || halted) return;
    this.#timer = setTimeout(() => this.#change(() => this.#answerAutomatically()));
  }

  #answerAutomatically(): void {
    if (this.session.player !== 'person') return this.session.playBot();
    const refusal = this.session.answer(this.session.suggest());
    if (refusal) throw new Error(`The computer’s answer was refused: ${refusal.reason}`);
  }
}
