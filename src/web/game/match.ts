import { Refusal, type Decision } from '../../engine/decision.ts';
import type { Correction } from '../../engine/override.ts';
import type { Progress } from '../../engine/scenario.ts';
import type { Setup } from '../../session/index.ts';
import type { Clock } from '../../table/scene.ts';
import { Store } from '../common/store.ts';
import { isSameTurn } from '../playback/beats.ts';
import { Playback } from '../playback/playback.ts';
import { paced } from '../playback/speed.ts';
import type { Game, Shown } from './game.ts';
import { Thinker } from './thinker.ts';

export interface MatchState {
  readonly battle: Progress;
  /** What a person at this screen has to decide, once everything that led to it has been shown. */
  readonly asking: Decision | undefined;
  /** The game has ended, and its last event has been shown. */
  readonly over: boolean;
  /** Why the last thing asked for was refused, while the game still stands at that decision. */
  readonly refused?: { readonly at: Decision | undefined; readonly reason: string } | undefined;
  /** What the game is waiting for, if that is more than the playback. */
  readonly awaited?: string | undefined;
  /** The seat that is deciding elsewhere, once everything that led to it has been shown. */
  readonly deciding?: number | undefined;
  /** How far the computer has got with its decision, from 0 to 1. */
  readonly thinking?: number | undefined;
  /** What a rule or a bot threw. */
  readonly fault?: unknown;
}

export function peopleIn({ seats }: Setup): number[] {
  return seats.flatMap(({ player }, seat) => (player === 'person' ? seat : []));
}

/** One game on this screen, wherever it is played. It holds each question back for the playback. */
export abstract class Match extends Store<MatchState> {
  readonly game: Game;
  readonly playback: Playback;
  readonly thinker = new Thinker();
  /** Nothing is played out until a person is next asked something or the turn ends. */
  #hurriedTurn: Clock | undefined;

  constructor(session: Shown, game: Game) {
    super({ battle: session.state, asking: undefined, over: false });
    this.game = game;
    this.playback = new Playback(session.events, session.scene);
  }

  abstract readonly id: string;
  abstract readonly session: Shown;
  /** The seats of the people at this screen. */
  abstract readonly seats: readonly number[];
  abstract readonly whyNoUndo: string | undefined;

  /** Gives answers one after another, as one deed. After a refusal it gives no more. */
  abstract give(answers: readonly unknown[]): void;
  /** Has the computer answer for the asked seat until this stage of the turn is over. */
  abstract delegate(): void;
  abstract undo(): void;
  /** One of `seats` gives up, at any moment. */
  abstract concede(seat: number): void;
  /** The referee's override, where the players share a screen. */
  overrule?(correction: Correction): void;
  /** Whether a decision is for a person at this screen to make. */
  protected abstract isOurs(decision: Decision): boolean;

  /** Runs the game until the function that it returns is called. */
  start(): () => void {
    const unsubscribe = this.playback.subscribe(() => this.settle());
    this.settle();
    return () => {
      unsubscribe();
      this.thinker.close();
    };
  }

  /** Why the rules would refuse an answer. */
  whyNot(answer: unknown): string | undefined {
    const plan = this.session.review(answer);
    return plan instanceof Refusal ? plan.reason : undefined;
  }

  /** Why an order that is given from the menu cannot be now. */
  whyNotOrder(type: string): string | undefined {
    return this.get().asking?.kind === 'orders'
      ? this.whyNot({ type })
      : 'That is done while giving orders, in your own turn.';
  }

  get offersHints(): boolean {
    return true;
  }

  hurry(): void {
    this.#hurriedTurn = this.session.scene.game.clock;
    this.playback.skip();
  }

  refuse(reason: string | undefined): void {
    this.set({ refused: reason ? { at: this.session.decision, reason } : undefined });
  }

  protected get isInstant(): boolean {
    return paced(1) === 0;
  }

  /** Plays out what has happened since the game stood at `before`. */
  protected follow(before: Clock): void {
    const hurried =
      this.isInstant || (!!this.#hurriedTurn && isSameTurn(this.#hurriedTurn, before));
    this.playback.follow(this.session.events, this.session.scene, hurried);
  }

  protected settle(): void {
    const { decision, state } = this.session;
    const { shown, events, busy } = this.playback.get();
    const caughtUp = shown === events.length;
    const asking = caughtUp && decision && this.isOurs(decision) ? decision : undefined;
    if (asking) this.#hurriedTurn = undefined;
    const before = this.get();
    if (before.over && decision) this.game.reopened?.(before.battle, this.session);
    this.set({ battle: state, asking, over: caughtUp && !busy && !decision });
  }
}
