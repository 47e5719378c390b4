import { z } from 'zod';
import { InputError } from '../../../engine/errors.ts';
import { placeInWords } from '../../../engine/shape-errors.ts';
import { memberShape, rosterShape, ROSTER_LIMITS } from '../../roster/roster.ts';
import { outcomeShape } from '../outcome.ts';
import { inputShape } from '../../../engine/sequence.ts';
import { WAYS, type CampaignBattle } from './battle.ts';
import { revision as count, scenarioShape, settingsShape } from './commands.ts';
import {
  BAND_STATUSES,
  CAMPAIGN_FORMAT,
  CAMPAIGN_LIMITS as LIMITS,
  CAMPAIGN_VERSION,
  ENTRY_KINDS,
  ROLES,
  type Campaign,
  type Entry,
} from './state.ts';

/** Throws an InputError that gives the place and the cause, after `lead`. */
export function checked<T>(shape: z.ZodType<T>, data: unknown, lead: string): T {
  const parsed = shape.safeParse(data);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const where = placeInWords(path);
  throw new InputError(
    `${lead}${where && ` at ${where}`}: ${message.replace(/^Invalid input: /, '')}.`,
  );
}

const text = z.string().max(200);
const texts = z.array(text);
const notes = z.string().max(ROSTER_LIMITS.notes);
const lines = z.array(z.string().max(LIMITS.line));
const seat = count.max(LIMITS.sides - 1);

const transfer = z.object({
  reason: notes,
  corrects: text.optional(),
  gold: z.int().optional(),
  wyrdstone: z.int().optional(),
  zombies: z.int().min(-100).max(100).optional(),
  gained: texts.optional(),
  lost: texts.optional(),
  experience: z.array(z.object({ member: text.nullable(), points: z.int() })).optional(),
  raised: memberShape.optional(),
  laidToRest: text.optional(),
  pressed: memberShape.optional(),
  willingly: z.boolean().optional(),
  unpressed: text.optional(),
});

const holdings = z.object({
  roster: rosterShape,
  fortunes: texts.max(50),
  advances: texts.max(LIMITS.inputs),
  advancesAhead: texts.max(LIMITS.inputs).optional(),
  lastBattle: text.nullable(),
  edits: lines,
  received: z.array(transfer),
});

const fighter = z.object({
  member: text,
  name: text,
  count: count.max(ROSTER_LIMITS.groupSize),
  rank: z.enum(['leader', 'hero', 'henchman', 'hiredSword']),
});

const result = z.object({
  by: text.nullable(),
  played: z.boolean(),
  date: z.iso.date().nullable(),
  notes,
  outcome: outcomeShape,
  lineUps: z.array(z.array(fighter).max(ROSTER_LIMITS.members)),
});

const sequence = z.object({
  revision: count,
  inputs: z.array(inputShape),
  dice: z.record(text, z.array(z.int().min(1))),
  arrivals: z.array(z.object({ after: count, transfer })),
  sent: z.array(z.object({ key: notes, to: seat, transfer })),
  waitsFor: seat.nullable(),
});

const side = z.object({
  band: text.nullable(),
  name: text,
  accepted: z.boolean(),
  sequence: sequence.nullable(),
  summary: z
    .object({ rating: count, changes: lines, restarted: z.boolean(), before: holdings.nullable() })
    .nullable(),
});

function isWhole({ sides, claim, result: standing, number }: CampaignBattle): boolean {
  const seats = [claim, standing].flatMap((each) =>
    each ? [each.outcome.reports, each.lineUps] : [],
  );
  const isInside = (at: number | null): boolean => at === null || !!sides[at]?.band;
  return (
    seats.every(({ length }) => length === sides.length) &&
    (standing === null) === (number === null) &&
    sides.every(({ band, sequence: own }) =>
      own
        ? standing &&
          band !== null &&
          isInside(own.waitsFor) &&
          own.sent.every(({ to }) => isInside(to))
        : !standing || band === null,
    )
  );
}

export const battleShape: z.ZodType<CampaignBattle> = z
  .object({
    id: text,
    revision: count,
    number: count.nullable(),
    round: count.nullable(),
    by: text.nullable(),
    scenario: scenarioShape.nullable(),
    roll: z.object({ band: text, isOpen: z.boolean() }).optional(),
    withdrawn: count.optional(),
    way: z.enum(WAYS).nullable(),
    game: text.nullable(),
    sides: z.array(side).max(LIMITS.sides),
    claim: result.nullable(),
    dispute: notes.nullable(),
    result: result.nullable(),
    cancelled: z.boolean(),
  })
  .refine(isWhole, 'its warbands, result and sequences do not agree');

export const entryShape = z.object({
  number: count,
  at: z.number().nullable(),
  by: text.nullable(),
  kind: z.enum(ENTRY_KINDS),
  text: notes,
  details: lines,
  events: z.array(
    z.looseObject({
      seq: count,
      rule: text,
      round: count,
      dice: z.array(z.int()).optional(),
      rerolled: z.array(z.int()).optional(),
      why: z.array(z.object({ name: text, value: z.number() })).optional(),
    }),
  ),
  names: texts,
  bands: texts,
  battle: text.nullable(),
}) as z.ZodType<Entry>;

export function areDistinct(all: readonly { readonly id: string }[]): boolean {
  return new Set(all.map(({ id }) => id)).size === all.length;
}

const band = holdings.extend({
  id: text,
  revision: count,
  status: z.enum(BAND_STATUSES),
  owner: text.nullable(),
  origin: text.nullable(),
  record: z.object({ won: count, drawn: count, lost: count }),
  opponents: texts,
  restarted: text.nullable(),
});

export const campaignShape: z.ZodType<Campaign> = z.object({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(CAMPAIGN_VERSION),
  id: text,
  name: z.string().max(ROSTER_LIMITS.name),
  revision: count,
  settings: settingsShape,
  settingsRevision: count,
  players: z
    .array(z.object({ id: text, name: text, role: z.enum(ROLES) }))
    .max(LIMITS.players)
    .refine(areDistinct, 'two players have the same id')
    .refine((all) => all.some(({ role }) => role === 'organiser'), 'nobody is the organiser'),
  bands: z.array(band).max(LIMITS.allBands).refine(areDistinct, 'two warbands have the same id'),
  battles: z.array(battleShape),
  corpses: z.array(z.object({ id: text, band: text, hero: memberShape })),
  artefacts: z
    .array(z.object({ id: text, band: text.nullable(), battle: text.nullable() }))
    .max(50),
  round: count,
  games: count,
  entries: count,
  recentCommands: texts.max(LIMITS.remembered),
  recentResults: z
    .array(z.object({ battle: text, bands: texts, scenario: text, date: text.nullable() }))
    .max(LIMITS.remembered),
});
