import type { Notice } from '../../online/push.ts';
import { routeTo } from '../campaigns/shared.ts';
import type { Room } from '../room.ts';
import { nameOf, type Sheet } from '../sheet.ts';
import type { Push } from './push.ts';

function noticeFor(sheet: Sheet, seat: number): Notice {
  const { game, title, seats, version, proposal, campaign, members } = sheet;
  const rivals = seats.flatMap((_, other) => (other === seat ? [] : nameOf(sheet, other)));
  const isAsked = proposal && !proposal.agreed.includes(seat);
  const wanted = isAsked ? `${nameOf(sheet, proposal.by)} asks to go back` : 'Your turn';
  return {
    title: version === 0 ? 'A game waits for you' : wanted,
    body: `${title}, against ${rivals.join(' and ')}`,
    // A member's browser may never have opened the game.
    route: members && campaign ? routeTo(campaign.id) : `#/online/${game}`,
  };
}

/** A hidden tab does not say that it has shown a move. Of other waits, presence is all we know. */
function hasSeen({ sheet, game }: Room, seat: number): boolean {
  return seat !== sheet.deciding || sheet.seats[seat]!.seen >= game!.session.extent.events;
}

/**
 * Gives a watcher of games that tells a player once of each wait: at once if he is away, or else
 * when he leaves or a while has passed without his having seen it.
 */
export function turnNotices(push: Push): (room: Room) => void {
  const timers = new WeakMap<Room, NodeJS.Timeout>();

  function settle(room: Room, seat: number, isDue: boolean): void {
    const { sheet } = room;
    sheet.seats[seat]!.notice = 'settled';
    if (!isDue) return;
    const links = [sheet.seats[seat]!.hash, sheet.members?.[seat]];
    push.tell(
      links.filter((link) => typeof link === 'string'),
      noticeFor(sheet, seat),
    );
  }

  function release(room: Room): void {
    const held = room.awaited.filter((seat) => room.sheet.seats[seat]!.notice === 'held');
    for (const seat of held) settle(room, seat, !hasSeen(room, seat));
    if (held.length > 0) room.save();
  }

  function hold(room: Room, seat: number): void {
    room.sheet.seats[seat]!.notice = 'held';
    if (timers.get(room)?.refresh()) return;
    const ms = room.services.limits.unseenSeconds * 1000;
    timers.set(room, setTimeout(() => room.guard(() => release(room)), ms).unref());
  }

  return (room) => {
    const { awaited } = room;
    room.sheet.seats.forEach((each, seat) => {
      const isHere = room.msUntilAway(seat) === Infinity;
      if (!awaited.includes(seat)) each.notice = undefined;
      else if (each.notice === undefined && isHere) hold(room, seat);
      else if (each.notice !== 'settled' && !isHere)
        settle(room, seat, each.notice === undefined || !hasSeen(room, seat));
    });
  };
}
