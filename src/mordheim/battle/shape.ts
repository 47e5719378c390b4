import { z } from 'zod';
import { findRule } from '../../engine/rule.ts';
import { NOBODY, PLACES, POSTURES } from '../../table/scene.ts';
import { markerShape, pointShape, regionShape, spotShape, tableShape } from '../../table/shape.ts';
import { EDGES } from '../../table/terrain.ts';
import { profileShape } from '../../warhammer/profile.ts';
import { ACTIONS, STAGES, type Battle } from './battle.ts';

const count = z.int().min(0);
const seat = z.int().min(NOBODY);
const size = z.number().positive().max(10);
const counters = z.record(z.string(), z.number());

const ruleId = z.string().refine((id) => findRule(id) !== undefined, {
  error: ({ input }) => `there is no rule or item called "${String(input)}"`,
});

const enmity = z
  .object({ warband: z.string(), list: z.string(), warrior: z.string(), leader: z.boolean() })
  .partial();

export const cardShape = z.object({
  name: z.string(),
  ref: z.string().optional(),
  kind: z.string(),
  title: z.string(),
  rank: z.enum(['leader', 'hero', 'henchman', 'hiredSword']),
  group: z.string().optional(),
  profile: profileShape,
  base: z.number().min(10).max(200).optional(),
  equipment: z.array(ruleId).max(30),
  rules: z.array(ruleId),
  spells: z.array(ruleId).optional(),
  easier: z.record(z.string(), count).optional(),
  experience: count.optional(),
  purse: count.optional(),
  baggage: z.array(z.string()).optional(),
  enmities: z.array(enmity).optional(),
});

const turn = z.object({
  barred: z.record(z.enum(ACTIONS), z.string().nullable()),
  moved: z.boolean(),
  ran: z.boolean(),
  setOutFrom: spotShape.nullable(),
  spent: z.number(),
  stoodUp: z.boolean(),
  charged: z.boolean(),
  stumbled: z.boolean(),
  dived: z.boolean(),
  afraid: z.boolean(),
  secondShot: ruleId.nullable(),
  fought: z.boolean(),
  hitsFaced: count,
  shotWith: ruleId.nullable(),
  shots: count,
  causedCritical: z.boolean(),
  downedBy: z.string().nullable(),
});

const warrior = spotShape.extend({
  id: z.string(),
  card: cardShape,
  owner: seat,
  side: seat,
  summoned: z.boolean(),
  place: z.enum(PLACES),
  facing: pointShape,
  radius: size,
  stature: size,
  height: size,
  posture: z.enum(POSTURES),
  profile: profileShape,
  wounds: count,
  rules: z.array(ruleId),
  effects: z.array(z.object({ rule: ruleId, by: z.string().nullable() })),
  equipment: z.array(ruleId),
  spells: z.array(ruleId),
  hands: z.array(ruleId),
  hidden: z.boolean(),
  fleeing: z.boolean(),
  locked: z.boolean(),
  counters,
  kills: count,
  awards: z.array(z.object({ reason: z.string(), points: count })),
  fellOnTurn: count.nullable(),
  felledBy: z.string().nullable(),
  usedUp: z.array(ruleId),
  aftermath: z.array(ruleId),
  turn,
});

const side = z.object({
  name: z.string(),
  force: z.string(),
  list: z.string(),
  role: z.string().nullable(),
  edge: z.enum(EDGES).nullable(),
  beaten: z.boolean(),
});

const result = z.object({
  winners: z.array(count),
  rule: ruleId,
  summary: z.string(),
  roles: z.array(z.string()).optional(),
});

export const battleShape: z.ZodType<Battle> = z
  .object({
    round: count,
    result: result.nullable(),
    options: z.record(z.string(), z.string()),
    rules: z.array(ruleId),
    table: tableShape,
    regions: z.array(regionShape),
    markers: z.array(markerShape.and(z.object({ rule: ruleId }))),
    visibility: z.number().nullable(),
    spoils: z.array(
      z.object({
        side: count,
        name: z.string(),
        kind: z.enum(['gold', 'wyrdstone', 'item', 'artefact']),
        count,
      }),
    ),
    sides: z.array(side).min(1),
    warriors: z.array(warrior),
    side: seat,
    firstSide: count,
    turn: count,
    stage: z.enum(STAGES),
    setUpSteps: count,
    begun: z.boolean(),
    counters,
  })
  .refine(
    (battle) =>
      [battle.side, battle.firstSide, ...battle.warriors.flatMap((w) => [w.side, w.owner])].every(
        (each) => each < battle.sides.length,
      ),
    'a turn or a warrior belongs to a seat that the game does not have',
  )
  .refine(
    (battle) => battle.result !== null || battle.sides.some(({ beaten }) => !beaten),
    'every side is beaten, yet the game is not over',
  );
