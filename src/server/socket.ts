import type { WebSocket } from '@fastify/websocket';
import { hello, request, type CheckedRequest } from '../online/protocol.ts';
import { Channel } from './channel.ts';
import { chargeTime, requireDisk, requireTime, type Client } from './clients.ts';
import { checked, deny, FAULT } from './refusal.ts';
import { handle, play, type Of } from './requests.ts';
import type { Peer, Room, Services } from './room.ts';
import type { Rooms } from './rooms.ts';
import { stopwatch } from './time-limit.ts';

/** These load a game or try out a force, so they count as more messages. */
const SURCHARGES: Partial<Record<CheckedRequest['type'], number>> = {
  sit: 20,
  undo: 10,
  rewind: 10,
  consent: 10,
};

interface Place {
  readonly room: Room;
  readonly peer: Peer;
}

/** A page's socket to a game. */
export class Connection extends Channel<Place> {
  readonly #rooms: Rooms;

  constructor(socket: WebSocket, client: Client, rooms: Rooms, services: Services) {
    super(socket, client, services);
    this.#rooms = rooms;
  }

  protected greet(message: unknown): void {
    const { room, role } = this.#rooms.enter(checked(hello, message));
    this.requireSpace([...room.peers].filter((peer) => peer.role === role).length);
    const peer: Peer = {
      role,
      client: this.client.address,
      send: (text) => this.send(text),
      dismiss: (why) => this.dismiss(why),
    };
    this.place = { room, peer };
    room.join(peer);
  }

  protected override receive(data: Buffer): void {
    if (this.place) this.services.queue.catchUp(this.place.room.sheet.game);
    super.receive(data);
  }

  protected handle({ room, peer }: Place, message: unknown): void {
    const asked = checked(request, message);
    this.spend(SURCHARGES[asked.type] ?? 0);
    if (asked.type === 'answer') return this.#queue(room, peer, asked);
    this.#chargingBytes(room, () => handle(room, peer, asked));
    if ('id' in asked) this.reply({ type: 'done', id: asked.id });
  }

  protected leave({ room, peer }: Place): void {
    room.guard(() => room.leave(peer));
  }

  protected fail({ room }: Place, error: unknown): void {
    room.fail(error);
  }

  #queue(room: Room, peer: Peer, move: Of<'answer'>): void {
    // Its game may be closed, or its link replaced, while it waits.
    const hasLapsed = (): boolean => room.isClosed || this.isDismissed;
    this.services.queue.add(room.sheet.game, {
      play: () => {
        if (hasLapsed()) deny(FAULT);
        requireTime(this.client);
        requireDisk(this.client);
        const save = play(room, peer, move);
        return () =>
          this.reply({ type: 'done', id: move.id, stopped: this.#chargingBytes(room, save) });
      },
      finish: (rest, ms) => {
        const worked = stopwatch();
        try {
          if (!hasLapsed()) rest();
        } catch (error) {
          this.refuse(error, move.id);
        }
        chargeTime(this.client, ms + worked());
      },
    });
  }

  #chargingBytes<T>(room: Room, work: () => T): T {
    const stored = room.game?.bytes ?? 0;
    const outcome = work();
    this.client.bytes.spend(Math.max(0, (room.game?.bytes ?? 0) - stored));
    return outcome;
  }
}
