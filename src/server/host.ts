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

/** A game with those before and after it, which the same links open. */
function seriesOf(rooms: Rooms, link: Link): Room[] {
  const beyond = (game: string, way: 'previous' | 'rematch'): string[] => {
    const next = rooms.find({ ...link, game })?.sheet[way];
    return next ? [next, ...beyond(next, way)] : [];
  };
  const games = [...beyond(link.game, 'previous'), link.game, ...beyond(link.game, 'rematch')];
  return games.flatMap((game) => {
    try {
      return hostedRoom(rooms, { ...link, game });
    } catch (error) {
      // A damaged game opens for nobody, and must not keep the link alive in the others.
      if (error instanceof Denial && error.code === 'broken') return [];
      throw error;
    }
  });
}

/** Gives a seat, if there is one of that number, its new secret, and the spectators theirs. */
export function shutOut(room: Room, holder: number, secret: string, spectator: string): void {
  const { sheet } = room;
  const seat = sheet.seats[holder];
  if (seat) Object.assign(seat, { hash: hashOf(secret), issue: seat.issue + 1 });
  sheet.spectator = { secret: spectator, issue: sheet.spectator.issue + 1 };
  for (const peer of [...room.peers])
    if (peer.role === holder || peer.role === 'spectator') peer.dismiss(WRONG_LINK);
  room.publish();
}

function reissue(room: Room, old: string | undefined, secret: string, spectator: string): void {
  const { sheet } = room;
  const holder = sheet.seats.findIndex(({ hash }) => hash === old);
  shutOut(room, holder, secret, spectator);
  // Everyone is told, since the host could otherwise take over a seat unseen.
  const whose = holder >= 0 ? `links for ${nameOf(sheet, holder)} and` : 'link for';
  room.say(null, `The host has replaced the ${whose} spectators.`);
}

/** A seat's holder has been shown the spectators' link, so that one is always replaced. */
export function replaceLink(rooms: Rooms, wanted: z.output<typeof relink>): { secret: string } {
  const { sheet } = hostedRoom(rooms, wanted);
  const seat = wanted.seat === 'spectator' ? undefined : sheet.seats[wanted.seat];
  const old = seat?.hash ?? undefined;
  if (wanted.seat !== 'spectator' && !old) throw new Denial('illegal', 'No person has that seat.');
  if ((seat ?? sheet.spectator).issue !== wanted.issue)
    throw new Denial('stale', 'That link has been replaced already.');
  const secret = newSecret();
  const spectator = seat ? newSecret() : secret;
  for (const room of seriesOf(rooms, wanted)) reissue(room, old, secret, spectator);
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
  room.say(null, 'The host has changed the options, so say again whether you are ready.');
  return {};
}
