import type { WebSocket } from '@fastify/websocket';
import { LIMITS, PROTOCOL_VERSION } from '../online/api.ts';
import type { Message, Refused } from '../online/messages.ts';
import { hello, request, type CheckedRequest } from '../online/protocol.ts';
import { Allowance } from './allowance.ts';
import type { Client } from './clients.ts';
import { checked, Denial, deny, FAULT, OVERSIZED, refusalOf } from './refusal.ts';
import { handle, play, type Of } from './requests.ts';
import type { Peer, Room, Services } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Often enough for a proxy to keep the socket open, and to notice a player who has vanished. */
const HEARTBEAT_MS = 20_000;
/** A page that reads nothing is dropped before it can fill the server's memory. */
const MOST_UNSENT_BYTES = 32_000_000;
const BYTES_A_TOKEN = 2000;
/** A message that takes longer is charged for its time. */
const SLOW_MS = 50;
/** These load a game or try out a force, so they count as more messages. */
const SURCHARGES: Partial<Record<CheckedRequest['type'], number>> = {
  sit: 20,
  undo: 10,
  rewind: 10,
  consent: 10,
};

const TOO_FAST: Refused = { code: 'limit', reason: 'Too many messages at once. Wait a moment.' };
const TOO_SLOW: Refused = {
  code: 'limit',
  reason: 'Games at this address have kept the server busy. Wait a moment.',
};
const TOO_MUCH: Refused = {
  code: 'limit',
  reason: 'Games at this address have stored a day’s worth of moves. Try again in a while.',
};
const NO_HELLO: Refused = { code: 'malformed', reason: 'A socket must begin with a hello.' };

function parse(data: Buffer): { readonly id?: unknown; readonly protocol?: unknown } | null {
  try {
    return JSON.parse(data.toString()) as object | null;
  } catch {
    throw new Denial('malformed', 'That message is not JSON.');
  }
}

/** One page's socket: it checks each message, and answers only once the outcome is on disk. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #client: Client;
  readonly #allowance: Allowance;
  readonly #rooms: Rooms;
  readonly #services: Services;
  readonly #greeting: NodeJS.Timeout;
  #place: { readonly room: Room; readonly peer: Peer } | undefined;
  #isDismissed = false;

  constructor(socket: WebSocket, client: Client, rooms: Rooms, services: Services) {
    this.#socket = socket;
    this.#client = client;
    this.#rooms = rooms;
    this.#services = services;
    const { messagesPerSecond, messagesInBurst, helloSeconds } = services.limits;
    this.#allowance = new Allowance(messagesPerSecond, messagesInBurst);
    this.#greeting = setTimeout(() => this.dismiss(NO_HELLO), helloSeconds * 1000);

    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive) return socket.terminate();
      isAlive = false;
      socket.ping();
    }, HEARTBEAT_MS);
    socket.on('pong', () => (isAlive = true));
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.on('close', () => {
      clearInterval(heartbeat);
      this.#leave();
    });
  }

  dismiss(why: Refused): void {
    if (this.#isDismissed) return;
    this.#isDismissed = true;
    this.#services.store.whenSaved(() => {
      this.#socket.send(JSON.stringify({ type: 'refused', ...why } satisfies Message));
      this.#socket.close();
    });
    this.#leave();
  }

  #leave(): void {
    clearTimeout(this.#greeting);
    const place = this.#place;
    place?.room.guard(() => place.room.leave(place.peer));
  }

  #send(text: string): void {
    this.#services.store.whenSaved((saved) => {
      if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
      else if (saved) this.#socket.send(text);
    });
  }

  #reply(message: Message): void {
    this.#send(JSON.stringify(message));
  }

  /** Gives the share that is left of the socket's allowance or its client's, whichever is less. */
  #spend(tokens: number): number {
    return Math.min(this.#allowance.spend(tokens), this.#client.messages.spend(tokens));
  }

  #receive(data: Buffer): void {
    if (this.#place) this.#services.queue.catchUp(this.#place.room.sheet.game);
    if (this.#isDismissed) return;
    const left = this.#spend(
      Math.ceil(Math.min(data.length + 1, LIMITS.messageBytes) / BYTES_A_TOKEN),
    );
    if (left < -1) return this.dismiss(TOO_FAST);
    const began = performance.now();
    let id: string | undefined;
    try {
      const message = parse(data);
      if (typeof message?.id === 'string') id = message.id.slice(0, 40);
      if (data.length > LIMITS.messageBytes) deny(OVERSIZED);
      if (left < 0) deny(TOO_FAST);
      this.#requireTime();
      if (!this.#place) return this.#greet(message);

      const asked = checked(request, message);
      this.#spend(SURCHARGES[asked.type] ?? 0);
      const { room, peer } = this.#place;
      if (asked.type === 'answer') return this.#queue(room, peer, asked);
      this.#chargingBytes(room, () => handle(room, peer, asked));
      if ('id' in asked) this.#reply({ type: 'done', id: asked.id });
    } catch (error) {
      this.#refuse(error, id);
    } finally {
      this.#chargeTime(performance.now() - began);
    }
  }

  #queue(room: Room, peer: Peer, move: Of<'answer'>): void {
    // Its game may be closed, or its link replaced, while it waits.
    const hasLapsed = (): boolean => room.isClosed || this.#isDismissed;
    this.#services.queue.add(room.sheet.game, {
      play: () => {
        if (hasLapsed()) deny(FAULT);
        this.#requireTime();
        if (this.#client.bytes.spend(0) < 0) deny(TOO_MUCH);
        const save = play(room, peer, move);
        return () =>
          this.#reply({ type: 'done', id: move.id, stopped: this.#chargingBytes(room, save) });
      },
      finish: (rest, ms) => {
        const began = performance.now();
        try {
          if (!hasLapsed()) rest();
        } catch (error) {
          this.#refuse(error, move.id);
        }
        this.#chargeTime(ms + performance.now() - began);
      },
    });
  }

  #requireTime(): void {
    if (this.#client.seconds.spend(0) < 0) deny(TOO_SLOW);
  }

  #chargeTime(ms: number): void {
    if (ms > SLOW_MS) this.#client.seconds.spend(ms / 1000);
  }

  #chargingBytes<T>(room: Room, work: () => T): T {
    const stored = room.game?.bytes ?? 0;
    const outcome = work();
    this.#client.bytes.spend(Math.max(0, (room.game?.bytes ?? 0) - stored));
    return outcome;
  }

  #refuse(error: unknown, id: string | undefined): void {
    const refusal = refusalOf(error);
    if (!this.#place) {
      if (!refusal) this.#services.report(error);
      return this.dismiss(refusal ?? FAULT);
    }
    this.#reply({ type: 'refused', id, ...(refusal ?? FAULT) });
    if (!refusal) this.#place.room.fail(error);
  }

  #greet(message: { readonly protocol?: unknown } | null): void {
    if (typeof message?.protocol === 'number' && message.protocol !== PROTOCOL_VERSION)
      throw new Denial('outdated', 'The server runs another version of Wyrdtable.');
    const { room, role } = this.#rooms.enter(checked(hello, message));
    // Each link has its own share, so that no crowd of spectators can keep a player out.
    const { socketsPerLink } = this.#services.limits;
    if ([...room.peers].filter((peer) => peer.role === role).length >= socketsPerLink)
      throw new Denial('limit', `A link can be open in at most ${socketsPerLink} places at once.`);
    clearTimeout(this.#greeting);
    const peer: Peer = {
      role,
      client: this.#client.address,
      send: (text) => this.#send(text),
      dismiss: (why) => this.dismiss(why),
    };
    this.#place = { room, peer };
    room.join(peer);
  }
}
