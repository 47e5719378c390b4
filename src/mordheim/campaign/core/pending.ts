// Signatures only, until each has its own file.
import type { Refusal } from '../../../engine/decision.ts';
import type { Random } from '../../../engine/random.ts';
import type { Roster } from '../../roster/roster.ts';
import type { Aftermath, Camp } from '../camp.ts';
import type { Outcome } from '../outcome.ts';
import type { Rival } from '../post-battle.ts';
import type { Run } from '../sequence.ts';
import type { BattleResult, CampaignBattle, Fighter, Sequence } from './battle.ts';
import type { Command, Edit, EnteredSide } from './commands.ts';
import type { Backup, Band, Campaign, Entry } from './state.ts';

export interface Circumstances {
  /** The command's own id. */
  readonly id: string;
  /** The sender's id as a player. Null is the host, which may only `startBattle`, `reportGame` and `cancelBattle`. */
  readonly by: string | null;
  readonly at: number;
  /** Fresh and secret for each command. */
  readonly random: Random;
  readonly rival: Rival;
  /** Those of `battlesNamedBy(command)` that are in the archive. */
  readonly archived: readonly CampaignBattle[];
}

export interface Applied {
  /** The very same object if the command was a repeat. */
  readonly campaign: Campaign;
  readonly entries: readonly Entry[];
  /** Battles to put in the archive, each in place of any with its id. */
  readonly closed: readonly CampaignBattle[];
  /** The ids of battles to take out of the archive: they are in the campaign again. */
  readonly reopened: readonly string[];
}

export interface Progress extends Run {
  readonly battle: CampaignBattle;
  readonly seat: number;
  readonly sequence: Sequence;
  readonly state: Aftermath;
  readonly camp: Camp;
  readonly changes: readonly string[];
}

function pending(): never {
  throw new Error('Not written yet.');
}

export const apply: (
  campaign: Campaign,
  command: Command,
  circumstances: Circumstances,
) => Applied | Refusal = pending;
export const progressOf: (campaign: Campaign, band: string) => Progress | undefined = pending;
export const whyNotStepBack: (
  campaign: Campaign,
  player: string | null,
  progress: Progress,
) => string | undefined = pending;
export const campBetweenBattles: (campaign: Campaign, band: Band) => Camp = pending;
export const reviewEdits: (
  campaign: Campaign,
  band: Band,
  edits: readonly Edit[],
) => Roster | Refusal = pending;
export const faultsOnJoining: (campaign: Campaign, roster: Roster) => string[] = pending;
export const lineUpOf: (roster: Roster) => Fighter[] = pending;
export const enteredSidesOf: (battle: CampaignBattle, result: BattleResult) => EnteredSide[] =
  pending;
export const describeResult: (result: BattleResult) => string[] = pending;
export const isSameOutcome: (a: Outcome, b: Outcome) => boolean = pending;
export const suggestPairings: (campaign: Campaign) => string[][] = pending;
export const writeBackup: (backup: Backup) => string = pending;
export const readBackup: (text: string) => Backup | Refusal = pending;
export const checkBackup: (data: unknown) => Backup | Refusal = pending;
export const checkCampaign: (data: unknown) => Campaign | Refusal = pending;
export const copyOf: (backup: Backup, id: string, name?: string) => Backup = pending;
