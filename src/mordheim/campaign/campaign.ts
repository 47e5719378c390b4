import { z } from 'zod';
import { Refusal } from '../../engine/decision.ts';
import type { Options } from '../../engine/scenario.ts';
import { rosterShape, ROSTER_LIMITS, type Roster } from '../roster/roster.ts';
import { outcomeShape, type Outcome } from './outcome.ts';
import { inputShape, type Input } from './sequence.ts';

export const CAMPAIGN_FORMAT = 'wyrdtable-campaign';
export const CAMPAIGN_VERSION = 1;

export const CAMPAIGN_LIMITS = {
  bands: 32,
  games: 5000,
  /** How many of the latest games can be reverted. */
  undo: 5,
  /** Lines of history for one warband in one game. */
  changes: 60,
  line: 1000,
  inputs: 10_000,
} as const;

/** A warband in a campaign. One with no members has disbanded. */
export interface Band {
  readonly id: string;
  /** A bot makes a rival's choices. */
  readonly rival: boolean;
  readonly roster: Roster;
  /** The ids of the rules that hang over the whole warband, such as a map to follow. */
  readonly fortunes: readonly string[];
}

export const RESULTS = ['won', 'drawn', 'lost'] as const;

/** One seat's line in the history. */
export interface Showing {
  /** Null for a warband from outside the campaign. */
  readonly band: string | null;
  readonly name: string;
  readonly result: (typeof RESULTS)[number];
  /** After the post-battle sequence. */
  readonly rating: number;
  readonly changes: readonly string[];
  /** It is a rival that could fight no more, and has started again. */
  readonly restarted?: boolean | undefined;
}

export interface GamePlayed {
  readonly id: string;
  readonly scenario: string;
  readonly sides: readonly Showing[];
}

/** What a game's post-battle sequence found, kept so that it can be put back. */
export interface Checkpoint {
  readonly outcome: Outcome;
  readonly bands: readonly Band[];
  readonly artefacts: readonly string[];
  /** The warbands as it left them, by which later edits are known. */
  readonly left: readonly Band[];
}

export interface Campaign {
  readonly format: typeof CAMPAIGN_FORMAT;
  readonly version: number;
  readonly name: string;
  /** Of the dice that are rolled for the players, and of the rivals' whims. */
  readonly seed: number;
  readonly houseRules: Options;
  readonly bands: readonly Band[];
  /** The magical artefacts that have turned up. */
  readonly artefacts: readonly string[];
  readonly games: readonly GamePlayed[];
  /** For the latest games, oldest first. */
  readonly checkpoints: readonly Checkpoint[];
  /** A post-battle sequence that has begun. Nothing else changes until it is applied. */
  readonly underWay: { readonly outcome: Outcome; readonly inputs: readonly Input[] } | null;
  /** The number in the next warband's id. */
  readonly nextId: number;
}

const text = z.string().max(200);
const ids = z.array(text).max(50);

const bands = z
  .array(z.object({ id: text, rival: z.boolean(), roster: rosterShape, fortunes: ids }))
  .max(CAMPAIGN_LIMITS.bands)
  .refine(
    (all) => new Set(all.map(({ id }) => id)).size === all.length,
    'two warbands have the same id',
  );

const showing = z.object({
  band: text.nullable(),
  name: text,
  result: z.enum(RESULTS),
  rating: z.int().min(0),
  changes: z.array(z.string().max(CAMPAIGN_LIMITS.line)).max(CAMPAIGN_LIMITS.changes),
  restarted: z.boolean().optional(),
});

export const campaignShape: z.ZodType<Campaign> = z.object({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(CAMPAIGN_VERSION),
  name: z.string().max(ROSTER_LIMITS.name),
  seed: z.int().min(0),
  houseRules: z.record(text, text),
  bands,
  artefacts: ids,
  games: z
    .array(z.object({ id: text, scenario: text, sides: z.array(showing).max(8) }))
    .max(CAMPAIGN_LIMITS.games),
  checkpoints: z
    .array(z.object({ outcome: outcomeShape, bands, artefacts: ids, left: bands }))
    .max(CAMPAIGN_LIMITS.undo),
  underWay: z
    .object({ outcome: outcomeShape, inputs: z.array(inputShape).max(CAMPAIGN_LIMITS.inputs) })
    .nullable(),
  nextId: z.int().min(1),
});

export function newCampaign(name: string, seed: number, houseRules: Options = {}): Campaign {
  return {
    format: CAMPAIGN_FORMAT,
    version: CAMPAIGN_VERSION,
    name,
    seed,
    houseRules,
    bands: [],
    artefacts: [],
    games: [],
    checkpoints: [],
    underWay: null,
    nextId: 1,
  };
}

export function findBand({ bands }: Campaign, id: string | null): Band | undefined {
  return bands.find((band) => band.id === id);
}

/** It comes last in `bands`. Its id has the seed in it, so another campaign's games do not fit it. */
export function addBand(campaign: Campaign, roster: Roster, rival = false): Campaign | Refusal {
  const { seed, bands, nextId } = campaign;
  if (bands.length >= CAMPAIGN_LIMITS.bands)
    return new Refusal(`A campaign holds at most ${CAMPAIGN_LIMITS.bands} warbands.`);
  const band = { id: `band-${seed}-${nextId}`, rival, roster, fortunes: [] };
  return { ...campaign, bands: [...bands, band], nextId: nextId + 1 };
}

export function withBands(campaign: Campaign, changed: readonly Band[]): Campaign {
  const bands = campaign.bands.map((band) => changed.find(({ id }) => id === band.id) ?? band);
  return { ...campaign, bands };
}

/** An edit between games. A sequence under way is replayed on it, and keeps its inputs. */
export function setRoster(campaign: Campaign, id: string, roster: Roster): Campaign {
  const band = findBand(campaign, id);
  return band ? withBands(campaign, [{ ...band, roster }]) : campaign;
}

/** Its games stay in the history. */
export function removeBand(campaign: Campaign, id: string): Campaign {
  return { ...campaign, bands: campaign.bands.filter((band) => band.id !== id) };
}
