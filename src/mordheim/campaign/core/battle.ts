import type { Outcome } from '../outcome.ts';
import type { Input } from '../../../engine/sequence.ts';
import type { Arrival, Sent } from '../transfer.ts';
import type { Holdings } from './state.ts';

export const RESULTS = ['won', 'drawn', 'lost'] as const;
export type Result = (typeof RESULTS)[number];

/** Online, on one screen, with the referee, or without the app. */
export const WAYS = ['online', 'screen', 'referee', 'table'] as const;
export type Way = (typeof WAYS)[number];

/** A Hero, a group or a hired sword, as it took the field. */
export interface Fighter {
  readonly member: string;
  readonly name: string;
  readonly count: number;
  readonly rank: 'leader' | 'hero' | 'henchman' | 'hiredSword';
}

/** How a battle went. */
export interface BattleResult {
  /** The player who gave it. Null for the host. */
  readonly by: string | null;
  /** It came from a game that the app enforced, and was not entered by hand. */
  readonly played: boolean;
  /** YYYY-MM-DD. Null if it is not known. */
  readonly date: string | null;
  readonly notes: string;
  /** Its `scenario` is the title. */
  readonly outcome: Outcome;
  /** By seat. Empty for a warband from outside. */
  readonly lineUps: readonly (readonly Fighter[])[];
}

/** One warband's post-battle sequence, as the rolls and answers so far. */
export interface Sequence {
  /** Goes up whenever its inputs or its result change. */
  readonly revision: number;
  readonly inputs: readonly Input[];
  /** Every roll that the app has made for it, by rule and turn, so that none is made afresh. */
  readonly dice: Readonly<Record<string, readonly number[]>>;
  readonly arrivals: readonly Arrival[];
  readonly sent: readonly Sent[];
  /** The seat that must roll or answer: its own, or a captor's. Null when it needs only finishing. */
  readonly waitsFor: number | null;
}

/** What a finished sequence did. */
export interface Summary {
  readonly rating: number;
  readonly changes: readonly string[];
  /** It is a rival that could fight no more, and has started again. */
  readonly restarted: boolean;
  /** The warband as the sequence found it. Null if the game can no longer be taken back. */
  readonly before: Holdings | null;
}

/** One seat of a battle. */
export interface Side {
  /** Null for a warband from outside the campaign. */
  readonly band: string | null;
  readonly name: string;
  /** It has agreed to the challenge. */
  readonly accepted: boolean;
  /** Null for an outsider, and until a result stands. */
  readonly sequence: Sequence | null;
  /** Null until its sequence is finished. */
  readonly summary: Summary | null;
}

export interface CampaignBattle {
  readonly id: string;
  /** Goes up whenever anything but a sequence changes. */
  readonly revision: number;
  /** Its place among the campaign's games, from 1. Null until a result has stood. */
  readonly number: number | null;
  readonly round: number | null;
  /** The player who made it. */
  readonly by: string | null;
  /** A null id is a scenario that the app does not have. Null until the players have chosen. */
  readonly scenario: { readonly id: string | null; readonly title: string } | null;
  /** Once the scenario is rolled for: who rolled, and whether he has yet to choose it or his part in it. */
  readonly roll?: { readonly band: string; readonly isOpen: boolean } | undefined;
  readonly way: Way | null;
  /** The id of the game that is being played for it. */
  readonly game: string | null;
  readonly sides: readonly Side[];
  /** A result, or a correction of the one that stands, that waits to be confirmed. */
  readonly claim: BattleResult | null;
  /** Its revision once a claim was last withdrawn. A result given before that is stale. */
  readonly withdrawn?: number | undefined;
  /** Why an opponent disputes the claim. */
  readonly dispute: string | null;
  /** The result that stands, unless the battle is cancelled. */
  readonly result: BattleResult | null;
  /** Declined, called off or struck out. It counts for nothing. */
  readonly cancelled: boolean;
}

export type BattleStatus =
  'challenged' | 'underWay' | 'reported' | 'disputed' | 'postBattle' | 'finished' | 'cancelled';

export function isUnfinished({ sequence, summary }: Side): boolean {
  return sequence !== null && summary === null;
}

export function statusOf(battle: CampaignBattle): BattleStatus {
  const { cancelled, claim, dispute, result, sides } = battle;
  if (cancelled) return 'cancelled';
  if (claim) return dispute === null ? 'reported' : 'disputed';
  if (result) return sides.some(isUnfinished) ? 'postBattle' : 'finished';
  return sides.every(({ accepted }) => accepted) ? 'underWay' : 'challenged';
}

/** A closed battle is in the archive, and any other is in the campaign. */
export function isClosed(battle: CampaignBattle): boolean {
  return ['finished', 'cancelled'].includes(statusOf(battle));
}

/** By seat. */
export function resultsOf({ reports }: Outcome): Result[] {
  const drawn = reports.length > 1 && !reports.some(({ won }) => won);
  return reports.map(({ won }) => (won ? 'won' : drawn ? 'drawn' : 'lost'));
}

export function seatOf({ sides }: CampaignBattle, band: string): number {
  return sides.findIndex((side) => side.band === band);
}

export function bandsOf({ sides }: Pick<CampaignBattle, 'sides'>): string[] {
  return sides.flatMap(({ band }) => band ?? []);
}

/** Such as "The Hammers v The Rats". */
export function titleOf({ sides }: Pick<CampaignBattle, 'sides'>): string {
  return sides.map(({ name }) => name).join(' v ');
}
