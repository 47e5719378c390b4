import type { Decision } from '../../engine/decision.ts';
import type { Message } from '../../online/messages.ts';
import { whyNoUndo, type Mirror } from '../../online/mirror.ts';
import type { Session } from '../../session/index.ts';
import type { Game } from '../game/game.ts';
import { Match } from '../game/match.ts';
import { seatOf, type Asking, type Connection } from './connection.ts';
import { playerAt } from './names.ts';

const MOVES: readonly string[] = ['answer', 'delegate', 'undo'];
/** How often the server is told how much has been shown, in milliseconds. */
const REPORT_EVERY = 1000;

/** A game on a server, which alone moves it. This shows what comes, and sends what is decided. */
export class OnlineMatch extends Match {
  readonly id: string;
  readonly session: Session;
  readonly seats: readonly number[];
  readonly connection: Connection;
  /** The events before this one happened while the player was away. */
  #missedUpTo = 0;
  /** How many events the server knows that this seat has been shown. */
  #seen: number;

  constructor(connection: Connection, game: Game) {
    const mirror = connection.get().mirror!;
    super(mirror.session!, game);
    const seat = seatOf(mirror);
    this.id = connection.link.game;
    this.session = mirror.session!;
    this.seats = seat === undefined ? [] : [seat];
    this.connection = connection;
    this.#seen = mirror.you.seen;
  }

  override start(): () => void {
    const { connection, playback, session } = this;
    const hear = (message: Message): void => this.#hear(message);
    // What happens behind another tab is played out when the player looks again.
    const watch = (): void => playback.pause(document.hidden);
    playback.follow(session.events, session.scene, true);
    watch();
    this.#replayMissed();
    connection.listeners.add(hear);
    addEventListener('visibilitychange', watch);
    const stops = [super.start(), connection.subscribe(() => this.#hearState())];
    const reporting = setInterval(() => this.#reportSeen(), REPORT_EVERY);
    return () => {
      clearInterval(reporting);
      connection.listeners.delete(hear);
      removeEventListener('visibilitychange', watch);
      for (const stop of stops) stop();
    };
  }

  get whyNoUndo(): string | undefined {
    const { head, you } = this.#mirror;
    return this.#whyNoSay ?? whyNoUndo(head, you.role);
  }

  override get offersHints(): boolean {
    return this.#mirror.room.hints;
  }

  give(answers: readonly unknown[]): void {
    this.#move({ type: 'answer', at: this.#mirror.head.version, answers: [...answers] });
  }

  delegate(): void {
    this.#move({ type: 'delegate', at: this.#mirror.head.version });
  }

  undo(): void {
    this.#move({ type: 'undo', at: this.#mirror.head.version });
  }

  concede(): void {
    this.playback.skip();
    this.ask({ type: 'concede', conceding: true });
  }

  /** Another person's turn may last minutes, so only what has already happened is skipped. */
  override hurry(): void {
    this.playback.skip();
  }

  /** A refusal is shown in the prompt. */
  ask(asking: Asking): void {
    void this.connection.ask(asking).then((reason) => this.refuse(reason));
  }

  protected isOurs({ side }: Decision): boolean {
    const stuck = this.#isSending && this.connection.get().status !== 'live';
    return this.seats.includes(side) && this.#mirror.head.asked === side && !stuck;
  }

  protected override settle(): void {
    super.settle();
    const { shown, events } = this.playback.get();
    const deciding = shown === events.length ? this.session.decision?.side : undefined;
    this.set({ deciding, awaited: this.#awaited(shown, events.length) });
  }

  get #mirror(): Mirror {
    return this.connection.get().mirror!;
  }

  get #whyNoSay(): string | undefined {
    if (this.seats.length === 0) return 'You are only watching.';
    return this.session.result ? 'The game is over.' : undefined;
  }

  get #isSending(): boolean {
    return this.connection.get().outbox.some(({ type }) => MOVES.includes(type));
  }

  /** One at a time: a second press before the answer would be meant for a game that has gone. */
  #move(asking: Asking): void {
    if (!this.#isSending) this.ask(asking);
  }

  #reportSeen(): void {
    const { shown } = this.playback.get();
    const live = this.connection.get().status === 'live';
    if (shown === this.#seen || this.seats.length === 0 || document.hidden || !live) return;
    this.#seen = shown;
    this.connection.tell({ type: 'seen', events: shown });
  }

  #replayMissed(): void {
    const { length } = this.session.events;
    if (this.seats.length === 0 || this.#seen >= length || this.isInstant) return;
    if (this.#seen > 0) this.#missedUpTo = length;
    this.playback.seek(Math.max(1, this.#seen));
  }

  #hearState(): void {
    // A move is settled once the playback has it.
    if (this.playback.get().events === this.session.events) this.settle();
  }

  #hear(message: Message): void {
    if (message.type === 'thinking') this.set({ thinking: message.share });
    if (message.type !== 'moved' && message.type !== 'welcome') return;
    if (message.type === 'welcome') this.#seen = message.you.seen;
    this.set({ thinking: undefined });
    this.follow(this.session.scene.game.clock);
  }

  #awaited(shown: number, total: number): string | undefined {
    if (shown < Math.min(total, this.#missedUpTo))
      return 'This is what you missed. Press the map to skip it.';
    if (shown < total || this.get().asking || !this.session.decision) return undefined;
    const { head, room, presence } = this.#mirror;
    if (head.asked === null) return 'The computer is playing.';
    if (this.seats.includes(head.asked)) return 'Your order will be sent when the server is back.';
    const away = presence.connected[head.asked] ? '' : ', who is away';
    return `Waiting for ${playerAt(room.seats, head.asked)}${away}.`;
  }
}
