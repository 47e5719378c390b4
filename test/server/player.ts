// A program that plays online as a page does. The benchmark and the soak use it too.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PATHS, PROTOCOL_VERSION } from '../../src/online/api.ts';
import type { Created, Message } from '../../src/online/messages.ts';
import { reflect, type Mirror } from '../../src/online/mirror.ts';
import type { Link, NewGame, Request } from '../../src/online/protocol.ts';
import { catalogue as builtIn } from '../../src/session/catalogue.ts';
import type { Catalogue } from '../../src/session/index.ts';

export type Reply = Extract<Message, { type: 'done' | 'refused' }>;
type Unnumbered<R> = R extends { id: string } ? Omit<R, 'id'> & { id?: string } : never;
type Headers = Record<string, string>;

export interface Site {
  readonly url: string;
  readonly catalogue?: Catalogue;
  readonly headers?: Headers;
}

export async function post({ url, headers }: Site, path: string, body: unknown) {
  const response = await fetch(new URL(path, url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export async function create(site: Site, game: NewGame): Promise<Created> {
  const { status, body } = await post(site, PATHS.games, game);
  if (status !== 200) throw new Error(JSON.stringify(body));
  return body as Created;
}

const OF_THE_GAME = /^{"type":"(moved|begun)"/;

let requests = 0;

export class Player {
  readonly socket: WebSocket;
  /** The latest message of each type. */
  readonly last: { [M in Message as M['type']]?: M } = {};
  isClosed = false;
  /** Without it, the player keeps no copy of the game. */
  follows = true;
  #mirror: Mirror | undefined;
  readonly #watchers = new Set<() => void>();

  private constructor({ url, headers = {}, catalogue = builtIn }: Site) {
    const socket = (this.socket = new WebSocket(new URL(PATHS.socket, url), { headers }));
    // A server that is killed resets its sockets, which then close.
    socket.on('error', () => undefined);
    const notify = () => [...this.#watchers].forEach((watch) => watch());
    socket.on('message', (data: Buffer) => {
      // A thousand players in one process would take a core from the server to read their games.
      if (!this.follows && OF_THE_GAME.test(data.toString('latin1', 0, 15))) return;
      const message = JSON.parse(String(data)) as Message;
      Object.assign(this.last, { [message.type]: message });
      if (this.follows) this.#mirror = reflect(this.#mirror, message, catalogue);
      notify();
    });
    socket.on('close', () => {
      this.isClosed = true;
      notify();
    });
  }

  static async connect(site: Site): Promise<Player> {
    const player = new Player(site);
    await once(player.socket, 'open');
    return player;
  }

  /** Resolves once welcomed or refused. */
  static async join(site: Site, { game, secret }: Link, follows = true): Promise<Player> {
    const player = await Player.connect(site);
    player.follows = follows;
    player.send({ type: 'hello', protocol: PROTOCOL_VERSION, game, secret });
    await player.until(() => player.last.welcome ?? player.last.refused);
    return player;
  }

  get mirror(): Mirror {
    return this.#mirror!;
  }

  get session() {
    return this.mirror.session!;
  }

  get at(): number {
    return this.mirror.head.version;
  }

  send(message: unknown): void {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Rejects if the socket closes first. */
  until<T>(found: () => T | undefined | null | false): Promise<T> {
    return new Promise((resolve, reject) => {
      const watch = () => {
        const value = found();
        if (!value && !this.isClosed) return;
        this.#watchers.delete(watch);
        if (value) resolve(value);
        else reject(new Error(`The socket closed. ${this.last.refused?.reason ?? ''}`));
      };
      this.#watchers.add(watch);
      watch();
    });
  }

  ask(request: Unnumbered<Request>): Promise<Reply> {
    const { id = `${process.pid}-${++requests}` } = request;
    delete this.last.done;
    delete this.last.refused;
    this.send({ ...request, id });
    return this.until(() => [this.last.done, this.last.refused].find((reply) => reply?.id === id));
  }

  /** Throws if it is refused. */
  async must(request: Unnumbered<Request>): Promise<void> {
    const reply = await this.ask(request);
    if (reply.type === 'refused') throw new Error(`${request.type}: ${reply.reason}`);
  }

  answer(...answers: unknown[]): Promise<Reply> {
    return this.ask({ type: 'answer', at: this.at, answers });
  }

  async leave(): Promise<void> {
    this.socket.close();
    await this.until(() => this.isClosed);
  }
}

/** Every person of a game, in seat order. */
export function joinAll(site: Site, { game, seats }: Created): Promise<Player[]> {
  return Promise.all(
    seats.flatMap((secret) => (secret ? Player.join(site, { game, secret }) : [])),
  );
}

/** Has everyone catch up with all that has happened. */
export async function settle(...players: Player[]): Promise<void> {
  await Promise.all(players.map((player) => player.must({ type: 'ping' })));
}

export async function begin(players: Player[]): Promise<void> {
  await Promise.all(
    players.map((player, i) => player.must({ type: 'sit', name: `Player ${i + 1}`, ready: true })),
  );
  await settle(...players);
}

/** Plays the quick bot's answers for whichever of these players is asked, until `stop` or the end. */
export async function playOn(players: Player[], stop = () => false, most = 3000): Promise<void> {
  const [first] = players as [Player];
  for (let move = 0; move < most; move++) {
    await first.until(() => first.mirror.head.asked !== null || first.session.result);
    await settle(...players);
    if (first.session.result || stop()) return;
    const asked = players.find(({ mirror }) => mirror.you.role === mirror.head.asked);
    await asked?.must({ type: 'answer', at: asked.at, answers: [asked.session.suggest()] });
    await settle(first);
  }
  throw new Error(`The game is still going after ${most} moves.`);
}
