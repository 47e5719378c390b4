import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Refused, Role } from '../online/messages.ts';
import type { Link } from '../online/protocol.ts';
import { brokenBy, deny, SERVER_FULL, WRONG_LINK } from './refusal.ts';
import { Room, type Services } from './room.ts';
import { roleOf, type Sheet } from './sheet.ts';

export const STOPPING: Refused = { code: 'unavailable', reason: 'The server is stopping.' };
export const UNSAVED: Refused = {
  code: 'unavailable',
  reason: 'The server cannot write to its disk, so nothing has changed.',
};

/** The games that are in memory. The rest are only rows, and cost nothing until someone comes. */
export class Rooms {
  readonly #services: Services;
  readonly #rooms = new Map<string, Room>();
  readonly #sweeping: NodeJS.Timeout;
  #isClosed = false;

  constructor(services: Services) {
    this.#services = services;
    const idleMs = services.limits.idleSeconds * 1000;
    this.#sweeping = setInterval(
      () => this.#sweep((room) => room.idleMs >= idleMs),
      idleMs / 2,
    ).unref();
    services.store.onLoss.add((error) => {
      services.report(error);
      this.#closeAll(UNSAVED);
    });
  }

  /** Takes up the games in which the computer was about to answer when the server stopped. */
  async wake(): Promise<void> {
    for (const game of this.#services.store.busyGames()) {
      await nextTurn();
      if (this.#isClosed) return;
      try {
        this.open(game);
      } catch {
        // Its players are told why when they come.
      }
    }
  }

  /** What a link opens, without loading the game. */
  find({ game, secret }: Link): { sheet: Sheet; role: Role } | undefined {
    const sheet = this.sheet(game);
    const role = sheet && roleOf(sheet, secret);
    return sheet && role !== undefined ? { sheet, role } : undefined;
  }

  enter(link: Link): { room: Room; role: Role } {
    if (this.#isClosed) deny(STOPPING);
    const { sheet, role } = this.find(link) ?? deny(WRONG_LINK);
    return { room: this.#open(sheet), role };
  }

  /** For the server's own use, of a game that it knows to be there. */
  open(game: string): Room {
    return this.#open(this.sheet(game)!);
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#sweeping);
    // What each seat has seen is otherwise saved as it leaves.
    for (const room of this.#rooms.values()) if (room.peers.size > 0) room.guard(() => room.save());
    this.#closeAll(STOPPING);
  }

  #inMemory(game: string): Room | undefined {
    const room = this.#rooms.get(game);
    return room?.isClosed ? undefined : room;
  }

  sheet(game: string): Sheet | undefined {
    return (
      this.#inMemory(game)?.sheet ?? this.#loading(game, () => this.#services.store.sheet(game))
    );
  }

  #open(sheet: Sheet): Room {
    const { game } = sheet;
    const open = this.#inMemory(game);
    if (open) return open;
    const isFull = (): boolean => this.#rooms.size >= this.#services.limits.gamesInMemory;
    if (isFull()) this.#sweep((room) => room.isIdle);
    if (isFull()) deny(SERVER_FULL);
    const room = this.#loading(game, () => new Room(sheet, this.#services));
    this.#rooms.set(game, room);
    return room;
  }

  #loading<T>(game: string, load: () => T): T {
    try {
      return load();
    } catch (error) {
      this.#services.report(error, game);
      throw brokenBy(error, 'game');
    }
  }

  #sweep(isDone: (room: Room) => boolean): void {
    for (const [game, room] of this.#rooms) {
      if (!room.isClosed && !isDone(room)) continue;
      room.close(STOPPING);
      this.#rooms.delete(game);
    }
  }

  #closeAll(why: Refused): void {
    for (const room of this.#rooms.values()) room.close(why);
    this.#rooms.clear();
  }
}
