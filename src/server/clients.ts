import type { Limits } from '../online/api.ts';
import { Allowance } from './allowance.ts';
import { Denial } from './refusal.ts';

const DAY_MS = 86_400_000;
/** A client's sockets may together send this many times as much as one. */
const SOCKETS_WORTH = 10;
const RECOVERY_SECONDS = 100;
/** A message that takes longer is charged for its time. */
const SLOW_MS = 50;

/** One network address, and what it has used. */
export interface Client {
  readonly address: string;
  readonly messages: Allowance;
  /** Of moves added to the disk. */
  readonly bytes: Allowance;
  /** For which its slow messages have kept every other game waiting. */
  readonly seconds: Allowance;
  sockets: number;
  games: number;
}

export function requireTime({ seconds }: Client): void {
  if (seconds.spend(0) < 0)
    throw new Denial('limit', 'Games at this address have kept the server busy. Wait a moment.');
}

export function chargeTime({ seconds }: Client, ms: number): void {
  if (ms > SLOW_MS) seconds.spend(ms / 1000);
}

export function requireDisk({ bytes }: Client): void {
  if (bytes.spend(0) >= 0) return;
  throw new Denial(
    'limit',
    'Games at this address have stored a day’s worth of moves. Try again in a while.',
  );
}

/** Kept only in memory, so that no address is ever written to disk, and forgotten daily. */
export class Clients {
  readonly #limits: Limits;
  readonly #clients = new Map<string, Client>();
  #since = Date.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  at(address: string): Client {
    if (Date.now() - this.#since > DAY_MS) this.#beginDay();
    const { messagesPerSecond, messagesInBurst, bytesPerDay, slowSeconds } = this.#limits;
    const client = this.#clients.get(address) ?? {
      address,
      messages: new Allowance(SOCKETS_WORTH * messagesPerSecond, SOCKETS_WORTH * messagesInBurst),
      bytes: new Allowance((1000 * bytesPerDay) / DAY_MS, bytesPerDay),
      seconds: new Allowance(slowSeconds / RECOVERY_SECONDS, slowSeconds),
      sockets: 0,
      games: 0,
    };
    this.#clients.set(address, client);
    return client;
  }

  /** Throws if the client has made too many. */
  countGame(address: string): void {
    const client = this.at(address);
    const { gamesPerDay } = this.#limits;
    if (client.games >= gamesPerDay)
      throw new Denial('limit', `One address may start ${gamesPerDay} games a day.`);
    client.games++;
  }

  #beginDay(): void {
    this.#since = Date.now();
    for (const client of this.#clients.values()) {
      client.games = 0;
      if (client.sockets === 0) this.#clients.delete(client.address);
    }
  }
}
