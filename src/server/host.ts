import type { z } from 'zod';
import type { Link, rearrange, relink } from '../online/protocol.ts';
import { firstSetup, seatingOf } from './lobby.ts';
import { Denial, WRONG_LINK } from './refusal.ts';
import { requireLobby } from './requests.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { hashOf, newSecret } from './secrets.ts';
import { nameOf, type Sheet } from './sheet.ts';

function hostedRoom(rooms: Rooms, link: Link): Room {
  const { room, role } = rooms.enter(link);
  if (role !== 'host') throw new Denial('forbidden', 'Only the host’s link can do that.');
  return room;
}

type Holder = number | 'spectator';

/** Everyone is told, since the host could otherwise take over a seat unseen. */
function reissue(room: Room, holder: Holder, secret: string): void {
  const { sheet } = room;
  if (holder === 'spectator') sheet.spectator = { secret, issue: sheet.spectator.issue + 1 };
  else {
    const seat = sheet.seats[holder]!;
    Object.assign(seat, { hash: hashOf(secret), issue: seat.issue + 1 });
  }
  for (const peer of [...room.peers]) if (peer.role === holder) peer.dismiss(WRONG_LINK);
  room.publish();
  const whose = holder === 'spectator' ? 'spectators' : nameOf(sheet, holder);
  room.say(null, `The host has replaced the link for ${whose}.`);
}

/** Who has the same link in the rematch, unless it has been replaced there. */
function holderIn(rematch: Sheet, { seats, spectator }: Sheet, holder: Holder): Holder | undefined {
  if (holder === 'spectator')
    return rematch.spectator.secret === spectator.secret ? holder : undefined;
  const seat = rematch.seats.findIndex(({ hash }) => hash === seats[holder]!.hash);
  return seat < 0 ? undefined : seat;
}

/** A link opens a game's rematches too, so it is replaced in them as well. */
export function replaceLink(rooms: Rooms, wanted: z.output<typeof relink>): { secret: string } {
  let room = hostedRoom(rooms, wanted);
  let holder: Holder | undefined = wanted.seat;
  const old = holder === 'spectator' ? room.sheet.spectator : room.sheet.seats[holder];
  if (!old || ('hash' in old && !old.hash)) throw new Denial('illegal', 'No person has that seat.');
  if (old.issue !== wanted.issue) throw new Denial('stale', 'That link has been replaced already.');

  const places: [Room, Holder][] = [];
  while (holder !== undefined) {
    places.push([room, holder]);
    const { sheet } = room;
    if (!sheet.rematch) break;
    room = hostedRoom(rooms, { game: sheet.rematch, secret: wanted.secret });
    holder = holderIn(room.sheet, sheet, holder);
  }
  const secret = newSecret();
  for (const place of places) reissue(...place, secret);
  return { secret };
}

export function changeOptions(rooms: Rooms, wanted: z.output<typeof rearrange>): object {
  const room = hostedRoom(rooms, wanted);
  requireLobby(room);
  const { sheet, services } = room;
  const plan = { scenario: sheet.scenario, options: wanted.options };
  const { options } = firstSetup(plan, [seatingOf(sheet, services)], services.catalogue);
  const { hints = sheet.hints } = wanted;
  if (JSON.stringify(options) === JSON.stringify(sheet.options) && !hints === !sheet.hints)
    return {};
  Object.assign(sheet, { options, hints, whyNot: null });
  for (const seat of sheet.seats) seat.ready = seat.player !== 'person';
  room.publish();
  return {};
}
