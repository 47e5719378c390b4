import type { z } from 'zod';
import type { Link, rearrange, relink } from '../online/protocol.ts';
import { firstSetup, seatingOf } from './lobby.ts';
import { Denial, WRONG_LINK } from './refusal.ts';
import { requireLobby } from './requests.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { hashOf, newSecret } from './secrets.ts';
import { nameOf } from './sheet.ts';

function hostedRoom(rooms: Rooms, link: Link): Room {
  const { room, role } = rooms.enter(link);
  if (role !== 'host') throw new Denial('forbidden', 'Only the host’s link can do that.');
  return room;
}

/** Everyone is told, since the host could otherwise take over a seat unseen. */
export function replaceLink(rooms: Rooms, wanted: z.output<typeof relink>): { secret: string } {
  const room = hostedRoom(rooms, wanted);
  const { sheet } = room;
  const { seat } = wanted;
  const old = seat === 'spectator' ? sheet.spectator : sheet.seats[seat];
  if (!old || ('hash' in old && !old.hash)) throw new Denial('illegal', 'No person has that seat.');
  if (old.issue !== wanted.issue) throw new Denial('stale', 'That link has been replaced already.');

  const [secret, issue] = [newSecret(), old.issue + 1];
  if (seat === 'spectator') sheet.spectator = { secret, issue };
  else Object.assign(old, { hash: hashOf(secret), issue });
  for (const peer of [...room.peers]) if (peer.role === seat) peer.dismiss(WRONG_LINK);
  room.publish();
  const whose = seat === 'spectator' ? 'spectators' : nameOf(sheet, seat);
  room.say(null, `The host has replaced the link for ${whose}.`);
  return { secret };
}

export function changeOptions(rooms: Rooms, wanted: z.output<typeof rearrange>): object {
  const room = hostedRoom(rooms, wanted);
  requireLobby(room);
  const { sheet, services } = room;
  const plan = { scenario: sheet.scenario, options: wanted.options };
  const { options } = firstSetup(plan, [seatingOf(sheet, services)], services.catalogue);
  if (JSON.stringify(options) === JSON.stringify(sheet.options)) return {};
  Object.assign(sheet, { options, whyNot: null });
  for (const seat of sheet.seats) seat.ready = seat.player !== 'person';
  room.publish();
  return {};
}
