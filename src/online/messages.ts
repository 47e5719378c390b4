// What the server sends. Nothing is sent until all that it tells of is on disk.
import type { Force, Options, Result } from '../engine/scenario.ts';
import type { GameEvent } from '../engine/event.ts';
import type { Extent, GameRecord, Input } from '../session/record.ts';
import type { CampaignTag, Player } from '../session/setup.ts';
import type { Patch } from '../session/patch.ts';
import type { StandingChoices } from './protocol.ts';

/** A seat's number, or one of the two who only watch. */
export type Role = number | 'host' | 'spectator';

/** The only time that the host's and the seats' secrets are told. A bot's seat has none. */
export interface Created {
  readonly game: string;
  readonly host: string;
  readonly spectator: string;
  readonly seats: readonly (string | null)[];
}

/** No more of a force than its name, its description and any rules that it breaks. */
export interface ForceTitle extends Force {
  readonly problems?: readonly string[];
}

export interface SeatView {
  readonly player: Player;
  /** Null until a person gives one, and for a bot. */
  readonly name: string | null;
  readonly force: ForceTitle;
  readonly ready: boolean;
  /** How often its link has been replaced. */
  readonly issue: number;
}

export interface Proposal {
  readonly id: number;
  readonly by: number;
  /** How many events would be left. */
  readonly events: number;
  readonly agreed: readonly number[];
}

export interface RoomView {
  readonly game: string;
  readonly scenario: string;
  readonly options: Options;
  /** Whether a page offers the strong bot's hints. */
  readonly hints: boolean;
  readonly seats: readonly SeatView[];
  /** In the lobby: why these forces and options cannot be played. */
  readonly whyNot: string | null;
  readonly proposal: Proposal | null;
  /** The id of the next game. */
  readonly rematch: string | null;
  readonly spectator: { readonly secret: string; readonly issue: number };
  /** The shared campaign that gives its forces and seats, and takes its result. */
  readonly campaign?: CampaignTag | undefined;
}

export interface You {
  readonly role: Role;
  /** How many events this seat had been shown. Those after it are what it missed. */
  readonly seen: number;
  /** How many lines of the chat have come since this seat last read it. */
  readonly unread: number;
  readonly standing: StandingChoices;
}

export interface Presence {
  /** By seat. */
  readonly connected: readonly boolean[];
  readonly spectators: number;
}

export interface ChatLine {
  /** Null for a notice from the server, as when a link is replaced. */
  readonly seat: number | null;
  readonly text: string;
  /** Milliseconds since 1970. */
  readonly time: number;
}

export interface Head {
  /** 0 in the lobby. It goes up with every move, and every going back. */
  readonly version: number;
  /** The person who is awaited. Null while the computer is about to answer, for whomever. */
  readonly asked: number | null;
  /** Who made the last move by hand, and whether dice or any other fact have come out since. */
  readonly lastPlayerMove: {
    readonly seat: number;
    readonly rolled: boolean;
    readonly revealed: boolean;
  } | null;
}

/** Turns one record into the next. It is also how a move is stored. */
export interface Change {
  /** What stays. Only going back keeps less than there was. */
  readonly keep: Extent;
  readonly inputs: readonly Input[];
  readonly events: readonly GameEvent[];
  /** To the record's `step`. */
  readonly step?: Patch | undefined;
}

export type Code =
  /** A socket is closed after these three, and must not be opened again. */
  | 'link'
  | 'outdated'
  | 'broken'
  /** Worth trying again later. */
  | 'limit'
  | 'unavailable'
  | 'malformed'
  | 'oversized'
  | 'forbidden'
  | 'turn'
  | 'stale'
  | 'illegal';

/** Also the body of every failed call. Nothing has changed. */
export interface Refused {
  readonly code: Code;
  /** In a player's words. */
  readonly reason: string;
}

export type Reply =
  /** Follows what the request caused. `stopped` is why a later answer of several was not taken. */
  | { readonly type: 'done'; readonly id: string; readonly stopped?: string | undefined }
  | ({ readonly type: 'refused'; readonly id?: string | undefined } & Refused);

export type Message =
  | {
      readonly type: 'welcome';
      readonly you: You;
      readonly room: RoomView;
      readonly presence: Presence;
      readonly chat: readonly ChatLine[];
      readonly head: Head;
      /** Null in the lobby. Its seed and generators have no bearing on what is to come. */
      readonly record: GameRecord | null;
    }
  | { readonly type: 'begun'; readonly head: Head; readonly record: GameRecord }
  | { readonly type: 'moved'; readonly head: Head; readonly change: Change }
  | { readonly type: 'head'; readonly head: Head }
  | { readonly type: 'room'; readonly room: RoomView }
  | { readonly type: 'you'; readonly you: You }
  | { readonly type: 'presence'; readonly presence: Presence }
  | { readonly type: 'chat'; readonly line: ChatLine }
  | { readonly type: 'point'; readonly seat: number; readonly x: number; readonly y: number }
  /** From 0 to 1, while a bot takes long over a decision. */
  | { readonly type: 'thinking'; readonly share: number }
  | Reply;

export interface Summary {
  readonly game: string;
  readonly role: Role;
  readonly scenario: string;
  readonly title: string;
  readonly seats: readonly SeatView[];
  readonly status: 'lobby' | 'playing' | 'over';
  readonly round: number;
  /** The people who are awaited: to get ready, to decide, or to consent. */
  readonly waiting: readonly number[];
  /** The latest line of the chat that this seat has not read, with its speaker. */
  readonly missed: string | null;
  readonly result: Result | null;
  readonly rematch: string | null;
  /** Milliseconds since 1970. */
  readonly updated: number;
}
