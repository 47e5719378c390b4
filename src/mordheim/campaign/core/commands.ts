import { z } from 'zod';
import { rosterShape, ROSTER_LIMITS } from '../../roster/roster.ts';
import { dealShape } from '../market.ts';
import { outcomeShape, spoilsShape } from '../outcome.ts';
import { WAYS } from './battle.ts';
import { CAMPAIGN_LIMITS, ROLES } from './state.ts';

export const id = z.string().min(1).max(100);
export const revision = z.int().min(0);
const name = z.string().trim().min(1).max(ROSTER_LIMITS.name);
const notes = z.string().max(ROSTER_LIMITS.notes);
const seat = z
  .int()
  .min(0)
  .max(CAMPAIGN_LIMITS.sides - 1);
const points = z.int().min(-100).max(100);

export const scenarioShape = z.object({ id: id.nullable(), title: z.string().min(1).max(200) });

export const settingsShape = z.object({
  houseRules: z
    .record(z.string().max(200), z.string().max(200))
    .refine((rules) => Object.keys(rules).length <= 100, 'there are too many house rules'),
  lists: z.array(id).max(500).nullable(),
  scenarios: z.array(id).max(500).nullable(),
  points: z.object({ won: points, drawn: points, lost: points }),
  typedDice: z.boolean(),
  open: z.boolean(),
});

const fallenShape = z.object({
  /** For a warband from outside, any label. */
  member: id,
  /** Its place in its group, from 0. */
  place: z.int().min(0).max(ROSTER_LIMITS.groupSize).optional(),
  /** Gone for good, with no injury roll. */
  lost: z.boolean().optional(),
  /** The enemy's seat, and the member who did it. A Hero earns experience for it. */
  by: z.object({ side: seat, member: id.optional() }).optional(),
});

const enteredSideShape = z.object({
  /** Null for a warband from outside, which then has a name, and may have a list and a rating. */
  band: id.nullable(),
  name: name.optional(),
  list: id.optional(),
  rating: z.int().min(0).max(100_000).optional(),
  won: z.boolean(),
  /** Members who were fit and did not fight. */
  absent: z.array(id).max(ROSTER_LIMITS.members).optional(),
  fallen: z.array(fallenShape).max(200).optional(),
  /** Beyond that for surviving, leading the winners, felling enemies and being the underdog. */
  experience: z
    .array(z.object({ member: id, points: z.int().min(1).max(99), reason: name.optional() }))
    .max(200)
    .optional(),
  loot: spoilsShape.optional(),
});

/** One warband's part of a result that is entered by hand. */
export type EnteredSide = z.infer<typeof enteredSideShape>;

const editShape = z.union([
  dealShape,
  /** Of the warband, or with `member` of one of its members. `names` are those of a group's models. */
  z.object({
    deal: z.literal('describe'),
    member: id.optional(),
    name: name.optional(),
    names: z.array(z.string().max(ROSTER_LIMITS.name)).max(ROSTER_LIMITS.groupSize).optional(),
    notes: notes.optional(),
  }),
]);

/** What a player may do to his warband between battles. */
export type Edit = z.infer<typeof editShape>;

const bands = z.array(id).min(2).max(CAMPAIGN_LIMITS.sides);
/** A name alone is a warband from outside the campaign. */
const seats = z
  .array(z.union([id, z.object({ name })]))
  .min(1)
  .max(CAMPAIGN_LIMITS.sides);
const ofBand = { band: id, revision };
const ofBattle = { battle: id, revision };
/** `band` is the one whose sequence it is, and `revision` is the sequence's. */
const ofSequence = { battle: id, band: id, revision };

/** A new battle's id is made by the sender. `revision` is needed to replace a claim or a result. */
const ofResult = {
  battle: id,
  revision: revision.optional(),
  date: z.iso.date().optional(),
  notes: notes.optional(),
};

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape }) as never;
}

export const commandShape = z.discriminatedUnion('type', [
  /** `revision` is the campaign's `settingsRevision`. */
  command('settings', {
    revision,
    name: name.optional(),
    settings: settingsShape.partial().optional(),
  }),
  /** `round` is the number of the new round. Each pairing becomes a battle under way. */
  command('startRound', {
    round: z.int().min(1),
    pairings: z
      .array(z.object({ battle: id, bands, scenario: scenarioShape.optional() }))
      .max(CAMPAIGN_LIMITS.bands),
  }),

  /** The sender is the newcomer, under an id that the host has made for him. */
  command('join', { name }),
  command('renamePlayer', { player: id, name }),
  /** Admits an applicant, or makes or unmakes an organiser. */
  command('setRole', { player: id, role: z.enum(ROLES).exclude(['applicant']) }),
  /** His warbands retire. */
  command('removePlayer', { player: id }),

  /** `owner` is the sender unless the organiser names another, or null for a rival. */
  command('bringBand', {
    band: id,
    roster: rosterShape,
    owner: id.nullable().optional(),
    origin: id.optional(),
  }),
  /** Admits a proposed warband as it is, or brings back a retired one. */
  command('admitBand', ofBand),
  command('retireBand', ofBand),
  command('assignBand', { ...ofBand, owner: id.nullable() }),
  command('editBand', { ...ofBand, edits: z.array(editShape).min(1).max(100) }),
  /** The organiser's correction, or its owner's rebuilding of a warband that has yet to fight. */
  command('setRoster', { ...ofBand, roster: rosterShape, reason: notes.optional() }),
  command('settleCorpse', { corpse: id, raise: z.boolean() }),

  /** The sender's warbands and rivals have accepted already, and for the organiser with `agreed` all have. */
  command('challenge', {
    battle: id,
    bands: seats,
    scenario: scenarioShape.optional(),
    way: z.enum(WAYS).optional(),
    agreed: z.boolean().optional(),
  }),
  command('accept', ofBattle),
  command('rollScenario', ofBattle),
  /** What the roll has left to the roller. `attacks` gives him the first seat, or the second. */
  command('chooseScenario', {
    ...ofBattle,
    scenario: scenarioShape,
    attacks: z.boolean().optional(),
  }),
  /** Says how it is being played. `bands` may put its warbands in other seats. */
  command('startBattle', {
    ...ofBattle,
    way: z.enum(WAYS),
    scenario: scenarioShape.optional(),
    game: id.optional(),
    bands: seats.optional(),
  }),
  /** With `another`, it is a second game between the same warbands, and not a `similarResult` again. */
  command('enterResult', {
    ...ofResult,
    scenario: scenarioShape,
    sides: z.array(enteredSideShape).min(1).max(CAMPAIGN_LIMITS.sides),
    another: z.boolean().optional(),
  }),
  /** `bands` says whose each seat is, where the forces' ids are not those of the campaign. */
  command('reportGame', {
    ...ofResult,
    outcome: outcomeShape,
    scenario: id.optional(),
    bands: z.array(id.nullable()).max(CAMPAIGN_LIMITS.sides).optional(),
  }),
  command('confirm', ofBattle),
  command('dispute', { ...ofBattle, reason: notes }),
  /** Takes back a claim. A result that stood before it goes on standing. */
  command('withdraw', ofBattle),
  /** Declines or calls off a battle. The organiser can strike out one whose result stands. */
  command('cancelBattle', { ...ofBattle, reason: notes.optional() }),

  /** Answers to the decisions that wait, or typed faces, in order. A captor answers in his captive's sequence. */
  command('answer', { ...ofSequence, values: z.array(z.json()).min(1).max(100) }),
  /** The app rolls the dice that wait, and with `all` goes on until there is a decision. */
  command('roll', { ...ofSequence, all: z.boolean().optional() }),
  command('stepBack', ofSequence),
  /** The bot makes the sender's remaining choices for this one warband. It does not finish. */
  command('doTheRest', ofSequence),
  command('finishSequence', ofSequence),
  /** The organiser takes a warband back to before its latest sequence, which keeps its rolls and answers. */
  command('reopenSequence', ofSequence),
]);

export type Command = z.infer<typeof commandShape>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The ids of the battles that `apply` must be given, if they are in the archive. */
export function battlesNamedBy(command: Command): string[] {
  if (command.type === 'startRound') return command.pairings.map(({ battle }) => battle);
  return 'battle' in command ? [command.battle] : [];
}
