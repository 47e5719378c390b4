import type { Limits } from '../online/api.ts';
import type { Head, Message, Presence, Refused, Role, You } from '../online/messages.ts';
import { ASK_ME } from '../online/standing.ts';
import type { Catalogue, Setup } from '../session/setup.ts';
import { Autopilot } from './autopilot.ts';
import type { Think } from './bots.ts';
import type { Clients } from './clients.ts';
import { Game } from './game.ts';
import { seatingOf } from './lobby.ts';
import type { MoveQueue } from './queue.ts';
import { FAULT } from './refusal.ts';
import { nameOf, peopleOf, viewOf, waitingIn, type Sheet } from './sheet.ts';
import type { Store } from './store.ts';

/** What every game on a server shares. */
export interface Services {
  readonly store: Store;
  readonly queue: MoveQueue;
  readonly catalogue: Catalogue;
  readonly limits: Limits;
  readonly think: Think;
  readonly clients: Clients;
  /** When the server started, which is the last that it can have seen of anyone. */
  readonly started: number;
  /** Told of a game just before each write of its sheet, and when someone joins. */
  readonly watchers: Set<(room: Room) => void>;
  /** For faults of the server's own. It is never given a secret. */
  report(error: unknown, game?: string): void;
}

/** A socket whose link has been accepted. */
export interface Peer {
  readonly role: Role;
  readonly client: string;
  /** Goes out once all that has been written so far is on disk. */
  send(text: string): void;
  dismiss(why: Refused): void;
}

/** One game while it is in memory, and those who are connected to it. */
export class Room {
  readonly sheet: Sheet;
  readonly services: Services;
  readonly peers = new Set<Peer>();
  /** Undefined in the lobby. */
  game: Game | undefined;
  /** Whose allowance the bots' work comes out of: the last player to connect. */
  client = '';
  isClosed = false;
  readonly #autopilot = new Autopilot(this);
  readonly #leftAt: number[];
  #lastActive = Date.now();
  #toldHead = '';

  /** Throws if the stored game cannot be taken up. */
  constructor(sheet: Sheet, services: Services) {
    this.sheet = sheet;
    this.services = services;
    this.#leftAt = sheet.seats.map(() => services.started);
    if (sheet.version === 0) return;
    const { scenario, options, seed, campaign } = sheet;
    const setup = {
      scenario,
      options,
      seed,
      game: 1,
      seats: seatingOf(sheet, services),
      ...(campaign && { campaign }),
    };
    this.game = new Game(sheet.game, setup, services, 'stored');
    if (this.game.moves !== sheet.moves) throw new Error('Some of its moves are missing.');
    for (const [side, seat] of sheet.seats.entries()) {
      if (seat.conceding) this.game.concede(side);
      delete seat.conceding;
    }
    // Newer rules may have restarted the step, or put its question to another seat.
    const deciding = this.game.session.decision?.side ?? null;
    if (this.game.isSaved && deciding === sheet.deciding) this.#autopilot.plan();
    else this.moved(this.game.save(null));
  }

  get isIdle(): boolean {
    return this.peers.size === 0 && !this.#autopilot.isBusy;
  }

  /** The people who must act before it goes on. */
  get awaited(): number[] {
    const { sheet } = this;
    return waitingIn(sheet).filter((seat) => seat !== sheet.deciding || !this.#autopilot.isBusy);
  }

  /** It may take no more moves. */
  get isFull(): boolean {
    const { movesInGame, bytesInGame } = this.services.limits;
    return this.sheet.version >= movesInGame || (this.game?.bytes ?? 0) >= bytesInGame;
  }

  get idleMs(): number {
    return this.isIdle ? Date.now() - this.#lastActive : 0;
  }

  /** How long until this seat counts as away: Infinity while it is connected. */
  msUntilAway(seat: number): number {
    if (this.#isConnected(seat)) return Infinity;
    return Math.max(0, this.#leftAt[seat]! + this.services.limits.awaySeconds * 1000 - Date.now());
  }

  join(peer: Peer): void {
    this.peers.add(peer);
    if (typeof peer.role === 'number') this.client = peer.client;
    this.#autopilot.plan();
    this.#tellWatchers();
    const presence = this.#presence;
    const welcome: Message = {
      type: 'welcome',
      you: this.youOf(peer.role),
      room: viewOf(this.sheet),
      presence,
      chat: this.services.store.chat(this.sheet.game),
      head: this.#head,
      record: this.game?.record ?? null,
    };
    peer.send(JSON.stringify(welcome));
    this.tell({ type: 'presence', presence }, (other) => other !== peer);
    this.#tellHead();
  }

  leave(peer: Peer): void {
    if (!this.peers.delete(peer)) return;
    this.#lastActive = Date.now();
    this.tell({ type: 'presence', presence: this.#presence });
    if (typeof peer.role !== 'number') return;
    this.#leftAt[peer.role] = Date.now();
    // What the seat has seen is not worth a write of its own until now.
    this.save();
  }

  youOf(role: Role): You {
    const seat = typeof role === 'number' ? this.sheet.seats[role]! : undefined;
    const { seen = 0, unread, standing = ASK_ME } = seat ?? {};
    return { role, seen, unread: unread?.count ?? 0, standing };
  }

  /** After a change to what only this seat sees. */
  tellSeat(seat: number): void {
    this.tell({ type: 'you', you: this.youOf(seat) }, ({ role }) => role === seat);
  }

  tell(message: Message | string, to: (peer: Peer) => boolean = () => true): void {
    const text = typeof message === 'string' ? message : JSON.stringify(message);
    for (const peer of this.peers) if (to(peer)) peer.send(text);
  }

  /** A null seat makes it a notice. It is news to every person but the one whom it is `from`. */
  say(seat: number | null, text: string, from = seat): void {
    const { sheet } = this;
    const line = { seat, text, time: Date.now() };
    this.services.store.addChat(sheet.game, line);
    this.tell({ type: 'chat', line });
    const last = seat === null ? text : `${nameOf(sheet, seat)}: ${text}`;
    for (const person of peopleOf(sheet).filter((each) => each !== from)) {
      const reader = sheet.seats[person]!;
      reader.unread = { count: (reader.unread?.count ?? 0) + 1, last };
      this.tellSeat(person);
    }
    this.save();
  }

  /** Stores the sheet, which may have given the computer something to do or taken it away. */
  save(): void {
    this.#store();
    this.#tellHead();
  }

  /** The same, after a change to what everyone sees of it. */
  publish(): void {
    this.sheet.updated = Date.now();
    this.save();
    this.tell({ type: 'room', room: viewOf(this.sheet) });
  }

  /** Throws, with nothing changed, if the rules fail to begin. */
  prepare(setup: Setup): Game {
    return new Game(this.sheet.game, setup, this.services, 'new');
  }

  begin(game: Game): void {
    this.game = game;
    this.sheet.seed = game.session.setup.seed;
    game.save(null);
    this.#advance();
    this.tell({ type: 'begun', head: this.#head, record: game.record });
  }

  /** After the game has stored a move or gone back. `change` is a `Change` as JSON. */
  moved(change: string): void {
    const endsProposal = this.sheet.proposal && this.game!.session.result;
    this.#advance();
    this.tell(`{"type":"moved","head":${this.#toldHead},"change":${change}}`);
    if (endsProposal) this.endProposal();
    this.game!.rest();
  }

  endProposal(): void {
    if (!this.sheet.proposal) return;
    this.sheet.proposal = null;
    this.publish();
  }

  /** For work that no request waits on. */
  guard(work: () => void): void {
    try {
      if (!this.isClosed) work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** What is in memory may be half changed, so the pages reconnect to what is on disk. */
  fail(error: unknown): void {
    if (this.isClosed) return;
    this.services.report(error, this.sheet.game);
    this.close(FAULT);
  }

  close(why: Refused): void {
    this.isClosed = true;
    this.#autopilot.stop();
    const peers = [...this.peers];
    this.peers.clear();
    for (const peer of peers) peer.dismiss(why);
  }

  #advance(): void {
    const { state, decision, result } = this.game!.session;
    const { sheet } = this;
    sheet.version++;
    sheet.moves = this.game!.moves;
    sheet.round = state.round;
    sheet.deciding = decision?.side ?? null;
    sheet.result = result;
    sheet.updated = this.#lastActive = Date.now();
    this.#store();
    this.#toldHead = JSON.stringify(this.#head);
  }

  #store(): void {
    this.#autopilot.plan();
    this.#tellWatchers();
    this.services.store.putSheet(this.sheet, this.#autopilot.isBusy);
  }

  #tellWatchers(): void {
    for (const watch of this.services.watchers) watch(this);
  }

  #tellHead(): void {
    const head = JSON.stringify(this.#head);
    if (this.#toldHead && head !== this.#toldHead) this.tell(`{"type":"head","head":${head}}`);
    this.#toldHead = head;
  }

  get #head(): Head {
    const { version, deciding, seats } = this.sheet;
    const isAsked = deciding !== null && seats[deciding]!.player === 'person';
    return {
      version,
      asked: isAsked && !this.#autopilot.isAnswering ? deciding : null,
      lastPlayerMove: this.game?.lastPlayerMove ?? null,
    };
  }

  #isConnected(seat: number): boolean {
    return [...this.peers].some(({ role }) => role === seat);
  }

  get #presence(): Presence {
    return {
      connected: this.sheet.seats.map((_, seat) => this.#isConnected(seat)),
      spectators: [...this.peers].filter(({ role }) => typeof role !== 'number').length,
    };
  }
}
