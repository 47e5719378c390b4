import { z } from 'zod';
import { rosterShape, ROSTER_LIMITS } from '../../roster/roster.ts';
import { outcomeShape } from '../outcome.ts';
import { inputShape } from '../../../engine/sequence.ts';
import { RESULTS } from './battle.ts';
import { areDistinct } from './shapes.ts';

const text = z.string().max(200);
const ids = z.array(text).max(50);

const bands = z
  .array(z.object({ id: text, rival: z.boolean(), roster: rosterShape, fortunes: ids }))
  .max(32)
  .refine(areDistinct, 'two warbands have the same id');

const showing = z.object({
  band: text.nullable(),
  name: text,
  result: z.enum(RESULTS),
  rating: z.int().min(0),
  changes: z.array(z.string().max(1000)).max(60),
  restarted: z.boolean().optional(),
});

/** A campaign as release 0.1.0 stored it. */
export const format1Shape = z.object({
  name: z.string().max(ROSTER_LIMITS.name),
  seed: z.int().min(0),
  houseRules: z.record(text, text),
  bands,
  artefacts: ids,
  games: z
    .array(z.object({ id: text, scenario: text, sides: z.array(showing).min(1).max(8) }))
    .max(5000),
  /** For the latest games: their warbands before (`bands`) and after (`left`). */
  checkpoints: z
    .array(z.object({ outcome: outcomeShape, bands, artefacts: ids, left: bands }))
    .max(5),
  /** One sequence for all of a game's warbands. */
  underWay: z.object({ outcome: outcomeShape, inputs: z.array(inputShape).max(10_000) }).nullable(),
});

export type Format1 = z.infer<typeof format1Shape>;
