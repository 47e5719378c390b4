import type { WebSocket } from '@fastify/websocket';
import { LIMITS, PROTOCOL_VERSION } from '../online/api.ts';
import type { Refused, Reply } from '../online/messages.ts';
import { Allowance } from './allowance.ts';
import { chargeTime, requireTime, type Client } from './clients.ts';
import { Denial, deny, FAULT, oversized, refusalOf } from './refusal.ts';
import type { Services } from './room.ts';
import { stopwatch } from './time-limit.ts';

/** Often enough for a proxy to keep the socket open, and to notice a player who has vanished. */
const HEARTBEAT_MS = 20_000;
/** A page that reads nothing is dropped before it can fill the server's memory. */
const MOST_UNSENT_BYTES = 32_000_000;
const BYTES_A_TOKEN = 2000;

const TOO_FAST: Refused = { code: 'limit', reason: 'Too many messages at once. Wait a moment.' };
const NO_HELLO: Refused = { code: 'malformed', reason: 'A socket must begin with a hello.' };

function parse(data: Buffer): Partial<Record<'id' | 'type' | 'protocol', unknown>> | null {
  try {
    return JSON.parse(data.toString()) as object | null;
  } catch {
    throw new Denial('malformed', 'That message is not JSON.');
  }
}

/**
 * One page's socket: it holds each message to the limits, and answers only once the outcome is on
 * disk. `Place` is what its link has opened.
 */
export abstract class Channel<Place> {
  protected readonly client: Client;
  protected readonly services: Services;
  protected place: Place | undefined;
  protected isDismissed = false;
  readonly #socket: WebSocket;
  readonly #allowance: Allowance;
  readonly #greeting: NodeJS.Timeout;

  constructor(socket: WebSocket, client: Client, services: Services) {
    this.#socket = socket;
    this.client = client;
    this.services = services;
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
    socket.on('message', (data: Buffer) => this.receive(data));
    socket.on('close', () => {
      clearInterval(heartbeat);
      this.#leave();
    });
  }

  dismiss(why: Refused): void {
    if (this.isDismissed) return;
    this.isDismissed = true;
    this.services.store.whenSaved(() => {
      this.#socket.send(JSON.stringify({ type: 'refused', ...why } satisfies Reply));
      this.#socket.close();
    });
    this.#leave();
  }

  /** Takes the first message, and sets `place` or throws a refusal. */
  protected abstract greet(hello: unknown): void;
  /** Takes any later one. It may throw a refusal. */
  protected abstract handle(place: Place, message: unknown): void;
  protected abstract leave(place: Place): void;
  /** After a fault of the server's own. */
  protected abstract fail(place: Place, error: unknown): void;

  protected send(text: string): void {
    this.services.store.whenSaved((saved) => {
      if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
      else if (saved) this.#socket.send(text);
    });
  }

  protected reply(reply: Reply): void {
    this.send(JSON.stringify(reply));
  }

  /** Gives the share that is left of the socket's allowance or its client's, whichever is less. */
  protected spend(tokens: number): number {
    return Math.min(this.#allowance.spend(tokens), this.client.messages.spend(tokens));
  }

  /** Each link has its own share, so that no crowd of spectators can keep a player out. */
  protected requireSpace(socketsOfLink: number): void {
    const { socketsPerLink } = this.services.limits;
    if (socketsOfLink >= socketsPerLink)
      throw new Denial('limit', `A link can be open in at most ${socketsPerLink} places at once.`);
  }

  protected receive(data: Buffer): void {
    if (this.isDismissed) return;
    const left = this.spend(
      Math.ceil(Math.min(data.length + 1, LIMITS.messageBytes) / BYTES_A_TOKEN),
    );
    if (left < -1) return this.dismiss(TOO_FAST);
    const worked = stopwatch();
    let id: string | undefined;
    try {
      const message = parse(data);
      if (typeof message?.id === 'string') id = message.id.slice(0, 40);
      if (data.length > LIMITS.messageBytes) deny(oversized(LIMITS.messageBytes));
      // A player who gives up must never be kept in the game.
      if (message?.type !== 'concede') {
        if (left < 0) deny(TOO_FAST);
        requireTime(this.client);
      }
      if (this.place) return this.handle(this.place, message);

      if (typeof message?.protocol === 'number' && message.protocol !== PROTOCOL_VERSION)
        throw new Denial('outdated', 'The server runs another version of Wyrdtable.');
      this.greet(message);
      clearTimeout(this.#greeting);
    } catch (error) {
      this.refuse(error, id);
    } finally {
      chargeTime(this.client, worked());
    }
  }

  protected refuse(error: unknown, id: string | undefined): void {
    const refusal = refusalOf(error);
    if (!this.place) {
      if (!refusal) this.services.report(error);
      return this.dismiss(refusal ?? FAULT);
    }
    this.reply({ type: 'refused', id, ...(refusal ?? FAULT) });
    if (!refusal) this.fail(this.place, error);
  }

  #leave(): void {
    clearTimeout(this.#greeting);
    if (this.place) this.leave(this.place);
  }
}
