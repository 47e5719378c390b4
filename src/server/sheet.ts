import type { Options, Result } from '../engine/scenario.ts';
import type {
  ForceTitle,
  Proposal,
  Role,
  RoomView,
  SeatView,
  Summary,
} from '../online/messages.ts';
import type { StandingChoices } from '../online/protocol.ts';
import type { CampaignTag, Player } from '../session/setup.ts';
import { hashOf } from './secrets.ts';

export interface SheetSeat {
  readonly player: Player;
  name: string | null;
  force: ForceTitle;
  ready: boolean;
  /** Release 0.1.0 kept a concession waiting here. It is made as the game is taken up. */
  conceding?: boolean;
  /** Of the link's secret. Null for a bot. */
  hash: string | null;
  issue: number;
  standing: StandingChoices;
  /** The stage that has been left to the computer, and whether it has begun on it. */
  delegated: { readonly stage: string; begun: boolean } | null;
  seen: number;
  /** The lines of the chat that it has not read: how many, and the last. */
  unread?: { readonly count: number; readonly last: string } | undefined;
  /** While it is awaited: whether a notice of that may yet be sent. */
  notice?: 'held' | 'settled' | undefined;
  requests: number;
}

/**
 * All about a game but its forces, moves and chat: enough to check a link and list the game
 * without loading it. It is stored as JSON, so a change to it needs a migration.
 */
export interface Sheet {
  readonly game: string;
  readonly scenario: string;
  readonly title: string;
  options: Options;
  /** The host has allowed them between people. */
  hints?: boolean | undefined;
  /** Gave the first scenery. It has no bearing on anything later. */
  seed: number;
  readonly seats: readonly SheetSeat[];
  /** The hash of the host's secret. */
  readonly host: string;
  /** Not hashed: every seat may pass it on, and it shows no more than the database does. */
  spectator: RoomView['spectator'];
  whyNot: string | null;
  /** 0 in the lobby. */
  version: number;
  /** How many are stored, so that a game with some missing is not taken for an earlier one. */
  moves: number;
  round: number;
  deciding: number | null;
  result: Result | null;
  /** `move` is the number of the first move that would go. */
  proposal: (Proposal & { readonly move: number }) | null;
  proposals: number;
  rematch: string | null;
  /** The game that this is the rematch of. */
  readonly previous?: string | undefined;
  campaign?: CampaignTag | undefined;
  /** Only if that campaign is on this server: by seat, the hash of its member's link. */
  members?: (string | null)[] | undefined;
  updated: number;
}

export function roleOf(sheet: Sheet, secret: string): Role | undefined {
  // Only hashes are compared, so the time taken tells nothing of a secret.
  const hash = hashOf(secret);
  const seat = sheet.seats.findIndex((each) => each.hash === hash);
  if (seat >= 0) return seat;
  if (hash === sheet.host) return 'host';
  return hash === hashOf(sheet.spectator.secret) ? 'spectator' : undefined;
}

export function nameOf({ seats }: Sheet, seat: number): string {
  return seats[seat]!.name ?? seats[seat]!.force.name;
}

export function peopleOf({ seats }: Sheet): number[] {
  return seats.flatMap(({ player }, seat) => (player === 'person' ? [seat] : []));
}

function seatView({ player, name, force, ready, issue }: SheetSeat): SeatView {
  return { player, name, force, ready, issue };
}

export function viewOf(sheet: Sheet): RoomView {
  const { game, scenario, options, seats, whyNot, proposal, rematch, spectator } = sheet;
  return {
    game,
    scenario,
    options,
    hints: sheet.hints === true || peopleOf(sheet).length === 1,
    seats: seats.map(seatView),
    whyNot,
    proposal,
    rematch,
    spectator,
    ...(sheet.members && { campaign: sheet.campaign }),
  };
}

function isAwaited({ version, seats, deciding, proposal, whyNot }: Sheet, seat: number): boolean {
  if (version === 0) return !seats[seat]!.ready || whyNot !== null;
  return seat === deciding || (proposal !== null && !proposal.agreed.includes(seat));
}

export function waitingIn(sheet: Sheet): number[] {
  return peopleOf(sheet).filter((seat) => isAwaited(sheet, seat));
}

export function summaryOf(sheet: Sheet, role: Role): Summary {
  const { game, scenario, title, seats, version, round, result, rematch, updated } = sheet;
  return {
    ...{ game, role, scenario, title, round, result, rematch, updated },
    seats: seats.map(seatView),
    status: version === 0 ? 'lobby' : result ? 'over' : 'playing',
    missed: (typeof role === 'number' ? seats[role]!.unread?.last : undefined) ?? null,
    waiting: waitingIn(sheet),
  };
}
