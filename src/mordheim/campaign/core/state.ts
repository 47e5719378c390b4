import type { GameEvent } from '../../../engine/event.ts';
import type { Options } from '../../../engine/scenario.ts';
import type { Member, Roster } from '../../roster/roster.ts';
import type { Transfer } from '../transfer.ts';
import type { CampaignBattle, Result } from './battle.ts';

export const CAMPAIGN_FORMAT = 'wyrdtable-campaign';
export const CAMPAIGN_VERSION = 2;

export const CAMPAIGN_LIMITS = {
  players: 64,
  /** Those that are not retired. */
  bands: 32,
  /** With the retired. */
  allBands: 96,
  /** That one player may bring, with his proposed and retired ones. */
  bandsEach: 8,
  /** Dead Heroes who wait to be raised. The oldest are forgotten. */
  corpses: 100,
  games: 20_000,
  /** Challenges, games under way, and results whose sequences are not all finished. */
  openBattles: 200,
  /** Of those, the ones that one player has made and that do not stand yet. */
  openBattlesEach: 20,
  sides: 8,
  /** Rolls and answers in one warband's sequence. */
  inputs: 2000,
  /** Lines of changes for one warband in one game. */
  changes: 60,
  /** Lines of one entry of the chronicle. */
  details: 400,
  line: 1000,
  /** How many command ids, and how many results, are remembered for telling a repeat. */
  remembered: 100,
  /** How many of a warband's latest games a backup can take back. */
  undo: 5,
} as const;

/** An applicant has asked to join, and can do nothing until he is admitted. */
export const ROLES = ['organiser', 'player', 'applicant'] as const;

/** A member of the campaign. (A `Member` is one of a roster.) */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly role: (typeof ROLES)[number];
}

export interface Settings {
  readonly houseRules: Options;
  /** The ids of the warband lists that may join, or null for all. */
  readonly lists: readonly string[] | null;
  /** The ids of the scenarios that may be played, or null for all. */
  readonly scenarios: readonly string[] | null;
  readonly points: Readonly<Record<Result, number>>;
  /** Players may type in their own dice. */
  readonly typedDice: boolean;
  /** Whoever joins is admitted at once. */
  readonly open: boolean;
}

/** All of a warband that a post-battle sequence changes, and that taking a game back restores. */
export interface Holdings {
  readonly roster: Roster;
  /** The ids of the rules that hang over the whole warband, such as a map to follow. */
  readonly fortunes: readonly string[];
  /** A member's id for each advance that he earned between sequences, and rolls in the next. */
  readonly advances: readonly string[];
  /** A member's id for each advance that he keeps though a correction took back its experience. */
  readonly advancesAhead?: readonly string[] | undefined;
  /** The battle whose sequence it finished last. */
  readonly lastBattle: string | null;
  /** What has been edited since then, in words. Taking that battle back loses it. */
  readonly edits: readonly string[];
  /** What has been transferred to it since then. Taking that battle back keeps it. */
  readonly received: readonly Transfer[];
}

/** A proposed warband breaks a rule for starting out, and waits for the organiser. */
export const BAND_STATUSES = ['proposed', 'active', 'retired'] as const;

/** A warband in a campaign. One with no members has disbanded. */
export interface Band extends Holdings {
  readonly id: string;
  /** Goes up whenever it changes. */
  readonly revision: number;
  readonly status: (typeof BAND_STATUSES)[number];
  /** A player's id. Null for a rival, which the bot runs. */
  readonly owner: string | null;
  /** The identity of the saved warband that it was copied from, which can join only once. */
  readonly origin: string | null;
  readonly record: Readonly<Record<Result, number>>;
  /** The warbands that it has met most lately, oldest first. */
  readonly opponents: readonly string[];
  /** The battle after which, as a rival that could fight no more, it last started again. */
  readonly restarted: string | null;
}

/** A dead enemy Hero whom a warband's necromancer may raise. */
export interface Corpse {
  readonly id: string;
  /** The warband that may raise him. */
  readonly band: string;
  readonly hero: Member;
}

/** A magical artefact that has turned up, and in whose sequence after which battle, if that is known. */
export interface Artefact {
  readonly id: string;
  readonly band: string | null;
  readonly battle: string | null;
}

/** Enough of a result to tell when somebody enters the same game again. */
export interface RecentResult {
  readonly battle: string;
  readonly bands: readonly string[];
  readonly scenario: string;
  readonly date: string | null;
}

/**
 * A campaign as it stands. It holds no secret, and does not grow with its history: closed battles
 * and the chronicle are kept beside it.
 */
export interface Campaign {
  readonly format: typeof CAMPAIGN_FORMAT;
  readonly version: typeof CAMPAIGN_VERSION;
  readonly id: string;
  readonly name: string;
  /** Goes up with every command that changes anything. */
  readonly revision: number;
  readonly settings: Settings;
  /** Goes up when the name or the settings change. */
  readonly settingsRevision: number;
  readonly players: readonly Player[];
  readonly bands: readonly Band[];
  /** The open battles, oldest first. */
  readonly battles: readonly CampaignBattle[];
  readonly corpses: readonly Corpse[];
  readonly artefacts: readonly Artefact[];
  /** The number of the current round, or 0 before the first. */
  readonly round: number;
  /** The last number given to a game. */
  readonly games: number;
  /** The number of entries in the chronicle. */
  readonly entries: number;
  readonly recentCommands: readonly string[];
  readonly recentResults: readonly RecentResult[];
}

export const ENTRY_KINDS = [
  'campaign',
  'player',
  'warband',
  'battle',
  'result',
  'sequence',
  'correction',
] as const;

/** One entry of the chronicle, which is only ever added to. */
export interface Entry {
  /** From 1, with no gaps. */
  readonly number: number;
  /** Milliseconds since 1970. Null for what was carried over from format 1. */
  readonly at: number | null;
  /** The name of the player whose command it was. Null for the host's. */
  readonly by: string | null;
  readonly kind: (typeof ENTRY_KINDS)[number];
  /** A whole sentence. */
  readonly text: string;
  /** What changed, a line each. */
  readonly details: readonly string[];
  /** Every roll and ruling. */
  readonly events: readonly GameEvent[];
  /** By seat, the names that the events' sides go by. */
  readonly names: readonly string[];
  readonly bands: readonly string[];
  readonly battle: string | null;
}

/** A whole campaign, as its backup file holds it. */
export interface Backup {
  readonly campaign: Campaign;
  /** The closed battles. */
  readonly archive: readonly CampaignBattle[];
  readonly chronicle: readonly Entry[];
}

export const DEFAULT_SETTINGS: Settings = {
  houseRules: {},
  lists: null,
  scenarios: null,
  points: { won: 3, drawn: 1, lost: 0 },
  typedDice: true,
  open: true,
};

export function newCampaign(
  id: string,
  name: string,
  organiser: Omit<Player, 'role'>,
  settings: Partial<Settings> = {},
): Campaign {
  return {
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    id,
    name,
    revision: 0,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    settingsRevision: 0,
    players: [{ id: organiser.id, name: organiser.name, role: 'organiser' }],
    bands: [],
    battles: [],
    corpses: [],
    artefacts: [],
    round: 0,
    games: 0,
    entries: 0,
    recentCommands: [],
    recentResults: [],
  };
}
