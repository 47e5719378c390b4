import ReconnectingWebSocket from 'partysocket/ws';
import type { Code } from '../../online/messages.ts';
import { newId } from '../storage/database.ts';

/** After a refusal with one of these, trying again would not help. */
export const FINAL: readonly Code[] = ['link', 'outdated', 'broken'];

/** A connection can die unnoticed. One that is silent for a beat is pinged, and for two dropped. */
const HEARTBEAT = 10_000;
const RETRYING = {
  minReconnectionDelay: 400,
  maxReconnectionDelay: 5000,
  connectionTimeout: 10_000,
  maxEnqueuedMessages: 0,
};

export interface Listener<Message> {
  /** The first message after each break. */
  hello(): object;
  hear(message: Message): void;
  lost(): void;
}

/** What a socket needs of the browser's window. */
export interface Network {
  readonly location: { readonly href: string };
  readonly WebSocket: unknown;
  addEventListener(type: 'online', listener: () => void, options: { signal: AbortSignal }): void;
}

/** A socket to the server that opens again after every break, until it is closed. */
export class ServerSocket<Message> {
  readonly #socket: ReconnectingWebSocket;
  readonly #closing = new AbortController();
  #silentBeats = 0;

  constructor(path: string, listener: Listener<Message>, network: Network = window) {
    const address = new URL(path, network.location.href).href.replace(/^http/, 'ws');
    const options = { ...RETRYING, WebSocket: network.WebSocket };
    const socket = (this.#socket = new ReconnectingWebSocket(address, [], options));
    socket.onopen = () => this.send(listener.hello());
    socket.onclose = () => listener.lost();
    socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      listener.hear(JSON.parse(data as string) as Message);
    };
    const heart = setInterval(() => this.#beat(), HEARTBEAT);
    this.closed.addEventListener('abort', () => clearInterval(heart));
    network.addEventListener('online', () => this.reconnect(), { signal: this.closed });
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  /** It is dropped if there is no connection. */
  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  reconnect(): void {
    this.#silentBeats = 0;
    if (!this.closed.aborted) this.#socket.reconnect();
  }

  close(): void {
    this.#closing.abort();
    this.#socket.close();
  }

  #beat(): void {
    if (++this.#silentBeats > 2) this.reconnect();
    else if (this.#silentBeats > 1) this.send({ type: 'ping', id: newId() });
  }
}
