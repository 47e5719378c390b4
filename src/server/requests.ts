import { InputError } from '../engine/errors.ts';
import type { CheckedRequest } from '../online/protocol.ts';
import { whyNoUndo } from '../online/mirror.ts';
import { whyNotStanding } from '../online/standing.ts';
import { findScenario } from '../session/setup.ts';
import { delegationOf } from '../session/delegation.ts';
import { stageOf } from './autopilot.ts';
import { judged, titleOf } from './forces.ts';
import type { PlayerMove, Game } from './game.ts';
import { createRematch, firstSetup, seatingOf, trySetup } from './lobby.ts';
import { Denial } from './refusal.ts';
import type { Peer, Room } from './room.ts';
import { nameOf, peopleOf } from './sheet.ts';

export type Of<Type> = Extract<CheckedRequest, { type: Type }>;

export function requireLobby({ game }: Room): void {
  if (game) throw new Denial('stale', 'The game has already begun.');
}

/** The game, if it is being played and, given `at`, stands where the sender thinks it does. */
function gameAt({ game, sheet, services, isFull }: Room, at?: number): Game {
  if (!game) throw new Denial('turn', 'The game has not begun.');
  if (at !== undefined && at !== sheet.version)
    throw new Denial('stale', 'The game has moved on since then.');
  if (sheet.result) throw new Denial('turn', 'The game is over.');
  const { movesInGame, bytesInGame } = services.limits;
  if (at !== undefined && isFull) {
    throw new Denial(
      'limit',
      `A game may take at most ${movesInGame} moves, and ${bytesInGame / 1e6} MB.`,
    );
  }
  return game;
}

function gameAwaiting(room: Room, seat: number, at: number): Game {
  const game = gameAt(room, at);
  const { deciding } = room.sheet;
  if (deciding === seat) return game;
  throw new Denial('turn', `It is not your decision: ${nameOf(room.sheet, deciding!)} has it.`);
}

function sit(room: Room, seat: number, { name, force, ready }: Of<'sit'>): void {
  requireLobby(room);
  const { sheet, services } = room;
  const { catalogue, store } = services;
  const seats = seatingOf(sheet, services);
  const before = JSON.stringify(seats[seat]!.force);
  if (force !== undefined) {
    if (sheet.members) throw new Denial('forbidden', 'The campaign gives this game its warbands.');
    const scenario = findScenario(sheet.scenario, catalogue);
    const brought = judged(force, scenario);
    // A force need not suit the others yet, for their players may change them.
    const seatings = [undefined, ...scenario.defaultForces].map((rival) =>
      seats.map((other, i) => ({ ...other, force: i === seat ? brought : (rival ?? other.force) })),
    );
    seats[seat] = firstSetup(sheet, seatings, catalogue).seats[seat]!;
  }
  const setup = trySetup(sheet, seats, catalogue);
  const whyNot = setup instanceof InputError ? setup.message : null;
  const title = titleOf(seats[seat]!.force);
  // Nobody is taken into battle against a force that breaks the rules without having been told.
  const isNews = title.problems !== undefined && JSON.stringify(seats[seat]!.force) !== before;
  const readiness = sheet.seats.map((other, i) =>
    i === seat ? ready : other.ready && !(isNews && other.player === 'person'),
  );
  const asksAgain = sheet.seats.some((other, i) => i !== seat && other.ready && !readiness[i]);
  const allReady = readiness.every(Boolean);
  const game = allReady && !(setup instanceof InputError) ? room.prepare(setup) : undefined;

  Object.assign(sheet.seats[seat]!, { name, force: title });
  sheet.seats.forEach((each, i) => (each.ready = readiness[i]!));
  sheet.whyNot = whyNot;
  store.putForce(sheet.game, seat, seats[seat]!.force);
  room.publish();
  if (asksAgain)
    room.say(null, `${name}’s force breaks the rules, so say again whether you are ready.`, seat);
  if (game) room.begin(game);
}

function delegate(room: Room, seat: number, { at }: Of<'delegate'>): void {
  const { session } = gameAwaiting(room, seat, at);
  const stage = delegationOf(session, stageOf(session));
  room.sheet.seats[seat]!.delegated = { stage, begun: false };
  room.save();
  room.endProposal();
}

function goBack(room: Room, move: number): void {
  const change = room.game!.goBack(move);
  for (const seat of room.sheet.seats) {
    seat.delegated = null;
    seat.seen = Math.min(seat.seen, room.game!.session.extent.events);
  }
  room.moved(change);
  room.endProposal();
}

function undo(room: Room, seat: number, { at }: Of<'undo'>): void {
  const game = gameAt(room, at);
  const reason = whyNoUndo(game, seat);
  if (reason) throw new Denial('forbidden', reason);
  goBack(room, game.playerMoves.at(-1)!.move);
}

function agree(room: Room, seat: number): void {
  const { sheet } = room;
  const proposal = sheet.proposal!;
  const agreed = [...new Set([...proposal.agreed, seat])];
  if (!peopleOf(sheet).every((person) => agreed.includes(person))) {
    sheet.proposal = { ...proposal, agreed };
    return room.publish();
  }
  goBack(room, proposal.move);
  room.say(null, `The game has gone back, as ${nameOf(sheet, proposal.by)} asked.`, seat);
}

function rewind(room: Room, seat: number, { at, event }: Of<'rewind'>): void {
  const { sheet } = room;
  const fits = (made: PlayerMove): boolean =>
    event === undefined ? made.seat === seat : made.before.events <= event;
  const made = gameAt(room, at).playerMoves.findLast(fits);
  if (!made) throw new Denial('illegal', 'There is no move there to go back to.');
  const { move, before } = made;
  sheet.proposal = { id: ++sheet.proposals, by: seat, move, events: before.events, agreed: [] };
  agree(room, seat);
  if (sheet.proposal) room.say(null, `${nameOf(sheet, seat)} asks to go back.`, seat);
}

function consent(room: Room, seat: number, request: Of<'consent'>): void {
  const { sheet } = room;
  if (sheet.proposal?.id !== request.proposal)
    throw new Denial('stale', 'That request to go back has lapsed.');
  if (request.agree) return agree(room, seat);
  if (seat !== sheet.proposal.by)
    room.say(null, `${nameOf(sheet, seat)} would rather play on.`, seat);
  room.endProposal();
}

/** No limit stands in its way, since a seat can do it only once. */
function concede(room: Room, seat: number, { id }: Of<'concede'>): void {
  const { sheet, services } = room;
  if (services.store.hasRequest(sheet.game, seat, id)) return;
  const game = gameAt(room);
  const reason = game.concede(seat);
  if (reason) throw new Denial('illegal', reason);
  services.store.addRequest(sheet.game, seat, id);
  room.moved(game.save(seat));
  room.endProposal();
  room.say(null, `${nameOf(sheet, seat)} has conceded.`, seat);
}

function keepStanding(room: Room, seat: number, { standing }: Of<'standing'>): void {
  const reason = whyNotStanding(standing);
  if (reason) throw new Denial('illegal', reason);
  room.sheet.seats[seat]!.standing = standing;
  room.save();
  room.tellSeat(seat);
}

/** Like what a seat has seen, it is saved with the next write. */
function readChat(room: Room, seat: number): void {
  room.sheet.seats[seat]!.unread = undefined;
  room.tellSeat(seat);
}

function rematch(room: Room, seat: number, client: string): void {
  const { sheet, services } = room;
  if (!sheet.result) throw new Denial('turn', 'A rematch must wait until the game is over.');
  if (sheet.rematch) return;
  sheet.rematch = createRematch(sheet, client, services);
  room.publish();
  room.say(null, `${nameOf(sheet, seat)} offers a rematch.`, seat);
}

/** Moves are guarded by the game's version. Any other request is remembered, to be done only once. */
function once(room: Room, seat: number, id: string, act: () => void): void {
  const { sheet, services } = room;
  const { store, limits } = services;
  if (store.hasRequest(sheet.game, seat, id)) return;
  if (sheet.seats[seat]!.requests >= limits.requestsPerSeat) {
    throw new Denial(
      'limit',
      `In one game, a seat may send ${limits.requestsPerSeat} chat lines and other requests that are not moves.`,
    );
  }
  act();
  sheet.seats[seat]!.requests++;
  store.addRequest(sheet.game, seat, id);
  room.save();
}

function seatOf({ role }: Peer): number {
  if (typeof role === 'number') return role;
  throw new Denial('forbidden', 'This link is for watching: it acts for no seat.');
}

/**
 * Runs the rules for a move, or throws a refusal with nothing changed. What it gives stores the
 * move, and gives the reason if one of the later answers was refused.
 */
export function play(
  room: Room,
  peer: Peer,
  { at, answers }: Of<'answer'>,
): () => string | undefined {
  const seat = seatOf(peer);
  const game = gameAwaiting(room, seat, at);
  const seen = game.session.extent.events;
  const { taken, reason } = game.play(answers);
  if (taken === 0) throw new Denial('illegal', reason!);
  return () => {
    room.sheet.seats[seat]!.seen = seen;
    room.moved(game.save(seat));
    room.endProposal();
    return reason;
  };
}

/** Does anything else that a peer asks, or throws a refusal with nothing changed. */
export function handle(
  room: Room,
  peer: Peer,
  request: Exclude<CheckedRequest, Of<'answer'>>,
): void {
  if (request.type === 'ping' || (request.type === 'seen' && typeof peer.role !== 'number')) return;
  const seat = seatOf(peer);
  if (request.type === 'delegate') delegate(room, seat, request);
  else if (request.type === 'undo') undo(room, seat, request);
  else if (request.type === 'concede') concede(room, seat, request);
  else if (request.type === 'read') readChat(room, seat);
  else if (request.type === 'point') room.tell({ ...request, seat });
  else if (request.type === 'seen')
    room.sheet.seats[seat]!.seen = Math.min(request.events, room.game?.session.extent.events ?? 0);
  else {
    once(room, seat, request.id, () => {
      switch (request.type) {
        case 'sit':
          return sit(room, seat, request);
        case 'rewind':
          return rewind(room, seat, request);
        case 'consent':
          return consent(room, seat, request);
        case 'standing':
          return keepStanding(room, seat, request);
        case 'chat':
          return room.say(seat, request.text);
        case 'rematch':
          return rematch(room, seat, peer.client);
      }
    });
  }
}
