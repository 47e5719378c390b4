import { z } from 'zod';
import { findRule } from '../../engine/rule.ts';
import { FIELD_SHAPES, footprintShape, ROLES, UNIT_PLACES } from '../../table/field.ts';
import { profileShape } from '../../warhammer/profile.ts';
import { OUTCOMES, STAGES, type Battle } from './battle.ts';
import { FACES } from './footprint.ts';

const count = z.int().min(0).max(100_000);
const seat = z.int().min(0).max(1);
const inches = z.number().min(0).max(1000);
const offset = z.number().min(-1000).max(1000);
const text = z.string();
const flag = z.boolean();
const counters = z.record(text, z.number());

const ruleId = text.refine((id) => findRule(id) !== undefined, {
  error: ({ input }) => `there is no rule or item called "${String(input)}"`,
});

const card = z.object({
  name: text,
  kind: text,
  role: z.enum(ROLES),
  profile: profileShape,
  width: inches,
  depth: inches,
  unitStrength: count,
  rules: z.array(ruleId),
});

const model = z.object({
  id: text,
  home: text,
  card,
  standard: flag,
  musician: flag,
  wounds: count,
  grip: ruleId.nullable(),
  rival: text.nullable(),
  retired: flag,
  dazed: flag,
  spot: z.object({ along: offset, across: offset }).optional(),
  post: z.object({ rank: count, file: count }).optional(),
});

const turn = z.object({
  spent: inches,
  moved: flag,
  held: flag,
  noMove: ruleId.nullable(),
  noMarch: ruleId.nullable(),
  noShooting: ruleId.nullable(),
  noMagic: ruleId.nullable(),
  fled: flag,
  rallied: flag,
  joined: flag,
  fired: z.array(ruleId),
  panicked: text.nullable(),
  standing: count,
  outcome: z.enum(OUTCOMES).nullable(),
});

const unit = z
  .object({
    id: text,
    side: seat,
    name: text,
    card,
    size: count,
    cost: z.int().min(0),
    general: flag,
    place: z.enum(UNIT_PLACES),
    host: text.nullable(),
    entrance: ruleId.nullable(),
    at: footprintShape,
    files: count.min(1),
    loose: flag,
    models: z.array(model).max(1100),
    effects: z.array(z.object({ rule: ruleId, by: text.nullable(), on: text.optional() })),
    rules: z.array(ruleId),
    fleeing: flag,
    terrorTested: flag,
    trophies: count,
    foes: z.array(z.object({ id: text, face: z.enum(FACES) })),
    impetus: z.object({ target: text, inches, order: count }).nullable(),
    rounds: count,
    won: flag,
    lapping: count.max(1000),
    blocked: z.array(z.enum(FACES)).optional(),
    hindered: ruleId.nullable(),
    entered: z.array(text).optional(),
    turn,
  })
  .refine(
    ({ place, files, models }) => place !== 'table' || files <= models.length,
    'a unit has more files than models',
  );

const charge = z.object({
  who: text,
  target: text,
  face: z.enum(FACES),
  answered: flag,
  passedOver: z.array(text).nullable(),
  facing: z.object({ x: offset, y: offset }).optional(),
});

function namesOnlyItsUnits({ units, charges, captives }: Battle): boolean {
  const ids = new Set<string | null>([null, ...units.map(({ id }) => id)]);
  return [
    ...units.flatMap(({ host, foes, models, effects }) => [
      host,
      ...foes.map(({ id }) => id),
      ...models.map(({ home }) => home),
      ...effects.flatMap(({ by, on }) => [by, on ?? null]),
    ]),
    ...charges.flatMap(({ who, target }) => [who, target]),
    ...captives.map(({ captor }) => captor),
  ].every((id) => ids.has(id));
}

export const battleShape: z.ZodType<Battle> = z
  .object({
    game: z.literal('fantasy'),
    round: count,
    result: z.object({ winners: z.array(seat), rule: ruleId, summary: text }).nullable(),
    width: inches,
    depth: inches,
    points: count,
    options: z.record(text, text),
    scoring: counters,
    sides: z
      .array(
        z.object({
          name: text,
          force: text,
          list: text,
          rules: z.array(ruleId),
          notices: z.array(text),
        }),
      )
      .length(2),
    units: z.array(unit).max(240),
    features: z.array(FIELD_SHAPES.features).max(200),
    zones: z.array(FIELD_SHAPES.zones).max(20),
    stage: z.enum(STAGES),
    setUpSteps: count,
    side: seat,
    firstSide: seat,
    charges: z.array(charge),
    chargesMade: count,
    magic: z.object({
      power: count.max(250),
      dispel: count.max(250),
      tried: z.array(text),
      cast: z.array(ruleId),
    }),
    captives: z.array(z.object({ home: text, captor: text, wounds: count })),
    counters,
  })
  .refine(namesOnlyItsUnits, 'it names a unit that is not in the battle');
