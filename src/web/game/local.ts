import type { Decision, Refusal } from '../../engine/decision.ts';
import type { Correction } from '../../engine/override.ts';
import { answerInTurn } from '../../session/batch.ts';
import { delegationOf, isDelegated } from '../../session/delegation.ts';
import type { Session, Solution } from '../../session/index.ts';
import type { OpenGame } from '../storage/games.ts';
import type { Saver } from '../storage/saver.ts';
import type { Game } from './game.ts';
import { Match, peopleIn } from './match.ts';

/** A game in this browser: it lets bots answer, paces them by the playback, and saves each step. */
export class LocalMatch extends Match {
  readonly id: string;
  readonly session: Session;
  readonly seats: readonly number[];
  readonly saver: Saver;
  /** For each seat, what it has left to the computer. */
  readonly #delegated = new Map<number, string>();
  /** How many inputs the game had before each thing that a person did, so that each undoes as one. */
  #deeds: number[] = [];
  /** The decision that was last put to the worker, and what came back. */
  #search: { readonly decision: Decision; solution?: Solution } | undefined;
  #callOff: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ id, session, saver }: OpenGame, game: Game) {
    super(session, game);
    this.id = id;
    this.session = session;
    this.seats = peopleIn(session.setup);
    this.saver = saver;
  }

  override start(): () => void {
    const warnIfUnsaved = (event: Event): void => {
      if (this.saver.get().status === 'failed') event.preventDefault();
    };
    addEventListener('beforeunload', warnIfUnsaved);
    const stop = super.start();
    return () => {
      removeEventListener('beforeunload', warnIfUnsaved);
      stop();
      clearTimeout(this.#timer);
      this.#search = undefined;
    };
  }

  get whyNoUndo(): string | undefined {
    return this.session.whyNoUndo;
  }

  give(answers: readonly unknown[]): void {
    if (!this.get().asking) return;
    this.#beginDeed();
    let reason: string | undefined;
    const { session } = this;
    this.change(() => ({ reason } = answerInTurn(session, answers, (one) => session.answer(one))));
    this.refuse(reason);
  }

  override overrule(correction: Correction): void {
    this.#attempt(() => this.session.overrule(correction));
  }

  concede(seat: number): void {
    this.playback.skip();
    this.#attempt(() => this.session.concede(seat));
  }

  delegate(): void {
    const { asking } = this.get();
    if (!asking) return;
    this.#beginDeed();
    this.#delegated.set(asking.side, delegationOf(this.session, this.#stage));
    this.settle();
  }

  undo(): void {
    const before = this.#inputs;
    const target = this.#deeds.findLast((inputs) => inputs < before) ?? before;
    this.#delegated.clear();
    this.change(() => {
      do this.session.undo();
      while (this.session.canUndo && this.#inputs > target);
    });
    this.playback.skip();
  }

  /** Does something to the session, saves it and plays it out. */
  change(act: () => void): void {
    const before = this.session.scene.game.clock;
    try {
      act();
    } catch (fault) {
      this.set({ fault });
    }
    this.saver.save();
    this.follow(before);
  }

  protected isOurs({ side }: Decision): boolean {
    const delegation = this.#delegated.get(side);
    return this.seats.includes(side) && !isDelegated(this.session, this.#stage, delegation);
  }

  /** One answer a tick, so that the page draws and hears input in between. */
  protected override settle(): void {
    clearTimeout(this.#timer);
    super.settle();
    const { decision } = this.session;
    const sought = this.session.player === 'strong' ? decision : undefined;
    if (this.#search?.decision !== sought) this.#beginSearch(sought);
    const { shown, events, busy, paused } = this.playback.get();
    const halted = paused || this.get().fault || this.saver.get().status === 'overtaken';
    if (!decision || this.isOurs(decision) || shown < events.length || busy || halted) return;
    if (this.#search && !this.#search.solution) return;
    this.#timer = setTimeout(() => this.change(() => this.#answerAutomatically()));
  }

  get #inputs(): number {
    return this.session.record().inputs.length;
  }

  get #stage(): string {
    return this.game.stageOf(this.session.state);
  }

  #attempt(deed: () => Refusal | undefined): void {
    this.#beginDeed();
    let reason: string | undefined;
    this.change(() => (reason = deed()?.reason));
    this.refuse(reason);
  }

  #beginDeed(): void {
    const now = this.#inputs;
    this.#deeds = [...this.#deeds.filter((inputs) => inputs < now), now];
  }

  /** It does not wait for the playback, so the strong bot thinks while its last move is shown. */
  #beginSearch(decision: Decision | undefined): void {
    this.#callOff?.();
    this.#search = decision && { decision };
    const search = this.#search;
    this.set({ thinking: undefined });
    if (!search) return;
    this.#callOff = this.thinker.think(this.session.puzzle('strong'), {
      progress: (thinking) => this.set({ thinking }),
      failed: (fault) => this.set({ fault }),
      done: (solution) => {
        search.solution = solution;
        this.set({ thinking: undefined });
        this.settle();
      },
    });
  }

  #answerAutomatically(): void {
    const { session } = this;
    if (this.#search?.solution) return session.playSolved(this.#search.solution);
    if (session.player !== 'person') return session.playBot();
    const refusal = session.answer(session.suggest());
    if (refusal) throw new Error(`The computer’s answer was refused: ${refusal.reason}`);
  }
}
