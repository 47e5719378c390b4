import { PATHS, PROTOCOL_VERSION } from '../../online/api.ts';
import type { Message, Refused } from '../../online/messages.ts';
import { reflect, type Mirror } from '../../online/mirror.ts';
import type { Hello, Link, Request } from '../../online/protocol.ts';
import { catalogue } from '../../session/catalogue.ts';
import { findScenario } from '../../session/setup.ts';
import { Store } from '../common/store.ts';
import { newId } from '../storage/database.ts';
import { hold, keepTitle, keyringWith, remember } from './links.ts';
import { titleOf } from './names.ts';
import { FINAL, ServerSocket } from './socket.ts';

type Acknowledged = Extract<Request, { id: string }>;
type WithoutId<R> = R extends unknown ? Omit<R, 'id'> : never;
export type Asking = WithoutId<Acknowledged>;

export interface ConnectionState {
  /** Undefined until the server has first answered. */
  readonly mirror?: Mirror | undefined;
  readonly status: 'opening' | 'live' | 'lost';
  /** What the server has yet to acknowledge, oldest first. */
  readonly outbox: readonly Acknowledged[];
  /** Why the server last turned the connection away. */
  readonly turnedAway?: string | undefined;
  /** Why trying again would not help. */
  readonly ended?: Refused & { readonly unsent: boolean };
}

/** One link's line to the server. A request is sent again after every break until it is answered. */
export class Connection extends Store<ConnectionState> {
  readonly link: Link;
  /** Told of every message, once the mirror has it. */
  readonly listeners = new Set<(message: Message) => void>();
  readonly #waiting = new Map<string, (objection: string | undefined) => void>();
  /** The requests that were sent before the last break, and so may have been carried out. */
  #resent: readonly string[] = [];
  #socket: ServerSocket<Message> | undefined;

  constructor(link: Link) {
    super({ status: 'opening', outbox: [] });
    this.link = link;
  }

  /** Stays connected until the function that it returns is called, and all has been sent. */
  open(): () => void {
    const socket = (this.#socket = new ServerSocket<Message>(PATHS.socket, {
      hello: (): Hello => ({ type: 'hello', protocol: PROTOCOL_VERSION, ...this.link }),
      hear: (message) => this.#hear(message),
      lost: () => this.set({ status: 'lost' }),
    }));
    addEventListener(
      'beforeunload',
      (event) => void (this.get().outbox.length > 0 && event.preventDefault()),
      { signal: socket.closed },
    );
    const closeIfSent = (): void => {
      if (this.get().outbox.length === 0) socket.close();
    };
    return () => {
      if (socket.closed.aborted) return;
      socket.closed.addEventListener('abort', this.subscribe(closeIfSent));
      closeIfSent();
    };
  }

  /** Settles when the server has answered, with its reason if it did not do it all. */
  ask(asking: Asking): Promise<string | undefined> {
    const request = { ...asking, id: newId() };
    this.set({ outbox: [...this.get().outbox, request] });
    this.tell(request);
    return new Promise((resolve) => this.#waiting.set(request.id, resolve));
  }

  /** Sends it once, if there is a connection. */
  tell(request: Request): void {
    if (this.get().status === 'live') this.#socket!.send(request);
  }

  #end({ code, reason }: Refused): void {
    this.#socket!.close();
    this.set({ ended: { code, reason, unsent: this.get().outbox.length > 0 }, outbox: [] });
  }

  #hear(message: Message): void {
    try {
      this.set({ mirror: reflect(this.get().mirror, message, catalogue) });
    } catch (error) {
      return this.#end({ code: 'outdated', reason: String(error) });
    }
    if (message.type === 'welcome' || message.type === 'room') {
      const { game, scenario, seats } = message.room;
      keepTitle(game, titleOf(findScenario(scenario, catalogue).title, seats));
    }
    if (message.type === 'welcome') this.#welcome(message.you.role === 'host');
    else if (message.type === 'done') this.#answered(message.id, message.stopped);
    else if (message.type === 'refused') {
      const { id, code, reason } = message;
      if (FINAL.includes(code)) this.#end(message);
      else if (id === undefined) this.set({ turnedAway: reason });
      else this.#answered(id, code === 'stale' && this.#resent.includes(id) ? undefined : reason);
    }
    for (const listener of this.listeners) listener(message);
  }

  #welcome(asHost: boolean): void {
    const { secret } = this.link;
    remember(this.link);
    if (asHost && !keyringWith(secret)) hold({ host: secret, seats: [] });
    const { outbox } = this.get();
    this.#resent = outbox.map(({ id }) => id);
    for (const request of outbox) this.#socket!.send(request);
    this.set({ status: 'live', turnedAway: undefined });
  }

  #answered(id: string, objection: string | undefined): void {
    this.set({ outbox: this.get().outbox.filter((request) => request.id !== id) });
    this.#waiting.get(id)?.(objection);
    this.#waiting.delete(id);
  }
}

/** For the parts of a page that are drawn only once the server has answered. */
export interface Seated {
  readonly connection: Connection;
  readonly mirror: Mirror;
}

export function seatOf({ you: { role } }: Mirror): number | undefined {
  return typeof role === 'number' ? role : undefined;
}
